"""What `handoff run --merge` moves, what it keeps, and what it says of that."""

import json
import shutil

import pytest

from handoff import Session
from tests.stage import Say
from tests.stage.repository import add_submodules, bash, branches, command_to_go_on, shell, start_repository

MERGED = "Every check passed. The work is merged."
TAG = "Signature: 8a477f597d28d172789f06886806bc55"
needs_bubblewrap = pytest.mark.skipif(not shutil.which("bwrap"), reason="bubblewrap isn't installed")


@pytest.fixture
def merge(cli, provider, model, folder):
    """Runs a task in which the agent runs a script, and the user another meanwhile."""

    def go(script, check="true", *flags, meanwhile="", task="Change it"):
        def move(request):
            shell(meanwhile, folder)
            return bash(script)

        model.moves[None] = [move]
        sandbox = () if "--sandbox" in flags else ("--no-sandbox",)
        reach = ("-m", "chat:gpt-5", "--base-url", provider.base_url("chat"))
        return cli("run", task, "--check", check, "--merge", *reach, *sandbox, *flags)

    return go


def worktree(home):
    (found,) = home.glob("worktrees/*")
    return found


def every_committed_path():
    return set(shell("git log --branches --format= --name-only").split())


def assert_not_merged(done, before):
    assert done.status == 1 and done.last in done.err, done.err
    assert "nothing" in done.err and "work is merged" not in done.err and branches() == before


@pytest.mark.parametrize("meanwhile", ["git checkout -q main", "git checkout -q --detach", "git checkout -qb third"])
def test_only_the_branch_that_the_run_started_on_moves(merge, folder, meanwhile):
    start_repository()
    shell("git checkout -qb feature; git commit -q --allow-empty -m Feature")
    done = merge("echo new > code", meanwhile=f"{meanwhile}; git rev-parse HEAD > ../head")
    assert done.status == 0 and "merged into feature" in done.out
    assert shell("git log --format=%s feature") == "Change it\nFeature\nStart\n"
    assert shell("git rev-parse HEAD") == (folder / "../head").read_text()
    assert shell("git log --format=%s main") == "Start\n" and (folder / "code").read_text() == "old\n"


@pytest.mark.parametrize(
    "meanwhile",
    [
        "git commit -q --allow-empty -m More",
        "git reset -q --hard main",
        "git branch -m renamed",
        "git checkout -q main; git branch -qD feature",
        "git checkout -q main; git worktree add -q ../other feature",
        "GIT_SEQUENCE_EDITOR='sed -i s/^pick/edit/' git rebase -qi main",
        "git switch -qc side main; touch s; git add s; git commit -qm S; git switch -q -; git merge --no-commit side",
    ],
)
def test_a_branch_that_cant_simply_go_forward_is_left_alone(merge, folder, home, meanwhile):
    start_repository()
    shell("git checkout -qb feature; touch f; git add f; git commit -qm Feature")
    state = "git for-each-ref --format='%(refname) %(objectname)' | grep -v handoff/; git rev-parse HEAD; git status -s"
    done = merge("echo new > code", meanwhile=f"{meanwhile}; ({state}) > ../state")
    assert done.status == 1 and done.last in done.err and "nothing was merged" in done.err
    assert shell(state) == (folder / "../state").read_text()
    assert shell("git show HEAD:code", worktree(home)) == "new\n"


def test_work_that_the_user_has_rebased_is_checked_again_and_merged(merge, cli, home):
    start_repository()
    done = merge("echo new > code", meanwhile="touch more; git add more; git commit -qm More")
    shell("git rebase -q main", worktree(home))
    assert cli(*command_to_go_on(done.err)).last == MERGED
    assert shell("git log --format=%s") == "Change it\nMore\nStart\n"


def test_a_run_on_a_detached_head_is_refused_a_merge_before_any_request(merge, provider, home):
    start_repository()
    shell("git checkout -q --detach")
    done = merge("true")
    assert done.status == 2 and "detached" in done.err and not provider.requests and not list(home.glob("worktrees/*"))


@pytest.mark.parametrize("remembers", [True, False], ids=["remembered", "from the reflog"])
def test_a_run_that_is_resumed_from_another_branch_merges_into_its_own(merge, cli, home, remembers):
    start_repository()
    shell("git checkout -qb feature")
    stopped = merge("echo new > code", "true", "--max-steps", 1)
    if not remembers:
        shutil.rmtree(Session(Session.ids()[0]).log.folder / "files")
    shell('GIT_COMMITTER_DATE="$(($(date +%s) + 5)) +0000" git checkout -q main')
    again = ["Change it", "--check", "true", "--no-sandbox", "--merge"]
    assert "merged into feature" in cli(*command_to_go_on(stopped.err), *again).out
    assert (shell("git show main:code"), shell("git show feature:code")) == ("old\n", "new\n")


@pytest.mark.parametrize(
    ("script", "log"),
    [
        ("echo new > code; git commit -qam Own; touch more", "Change it\nOwn\nStart\n"),
        ("git checkout -q other; echo new > code", "Change it\nStart\n"),
        ("git checkout -q --detach; echo new > code; git commit -qam Own", "Change it\nOwn\nStart\n"),
        ("echo staged > code; git add code; echo new > code; git rm -qf --cached code", "Change it\nStart\n"),
        ("git update-index --assume-unchanged code; echo new > code", "Change it\nStart\n"),
        ("git update-index --skip-worktree code; echo new > code", "Change it\nStart\n"),
    ],
)
def test_the_checked_files_are_merged_whatever_the_agent_did_with_git(merge, folder, script, log):
    start_repository()
    shell("git branch other")
    other = branches()["other"]
    assert merge(script, "grep new code").last == MERGED
    assert (folder / "code").read_text() == "new\n" and shell("git log --format=%s") == log
    assert branches()["other"] == other


def test_commits_that_the_agent_has_turned_its_back_on_are_kept(merge, home):
    start_repository()
    before = branches()
    assert_not_merged(merge("echo new > code; git commit -qam Own; git checkout -q --detach HEAD~"), before)
    assert shell(f"git show handoff/{worktree(home).name}:code") == "new\n"


def test_every_kind_of_change_to_files_is_merged(merge, folder):
    start_repository("mkdir was_folder was_real; touch was_folder/a was_real/a was_file gone")
    script = (
        "rm -r was_* gone; touch was_folder ':(odd) *' $'new\\nline' $'\\xff'; ln -s code was_real; chmod +x code; "
        "mkdir was_file; touch was_file/b; ls -AF . was_file > /tmp/$$; mv /tmp/$$ listing"
    )
    assert merge(script).last == MERGED
    assert shell("ls -AF . was_file | grep -av '^listing\\|^.git' | diff -a - <(grep -av ^.git listing)") == ""
    assert shell("git status --short") == ""


@pytest.mark.parametrize("sandbox", ["--no-sandbox", pytest.param("--sandbox", marks=needs_bubblewrap)])
@pytest.mark.parametrize("prepare", ["", "git submodule -q deinit lib"])
def test_submodules_are_filled_from_the_users_copies(merge, folder, home, sandbox, prepare):
    start_repository()
    add_submodules()
    shell("echo mine > lib/deep/deep.txt; git -C lib/deep commit -qam Later; git -C lib checkout -q -- .")
    shell(f"git -C lib submodule -q update; {prepare}" if prepare else "")
    check = "grep lib lib/lib.txt && grep deep lib/deep/deep.txt && git -C lib/deep status && touch lib/built.o"
    check += "" if prepare else " && git submodule update --init --recursive"
    done = merge("echo new > code", check, sandbox)
    assert done.last == MERGED, done.err
    assert shell("git show --format= --name-only") == "code\n" and not list(home.glob("worktrees/*"))


def test_a_shallow_submodule_and_one_with_its_own_git_folder_are_filled(merge):
    start_repository()
    shell("""
        git init -qb main ../far
        for n in 1 2 3; do echo $n > ../far/n; git -C ../far add n; git -C ../far commit -qm $n; done
        git clone -q ../far whole; git submodule -q add ../far whole
        git submodule -q add --depth 1 file://$PWD/../far 'with space'; cd 'with space'
        git fetch -q --depth 1 origin $(git -C ../../far rev-parse HEAD~); git checkout -q FETCH_HEAD; cd ..
        git commit -qam Both; git -C 'with space' checkout -q main; rm -rf ../far
    """)
    assert merge("echo new > code", "grep 3 whole/n && grep 2 'with space/n'").last == MERGED


def test_a_submodule_that_the_user_lacks_too_is_warned_of(merge):
    start_repository()
    add_submodules()
    shell("git submodule -q deinit lib; rm -rf .git/modules")
    done = merge("echo new > code")
    assert done.last == MERGED and "The submodule lib is empty" in done.err


@pytest.mark.parametrize(
    ("script", "named"),
    [
        ("echo work > lib/lib.txt", "submodule lib"),
        ("echo work > lib/new", "submodule lib"),
        ("rm lib/lib.txt", "submodule lib"),
        ("echo work > lib/deep/deep.txt", "submodule lib"),
        ("echo work > lib/lib.txt; git -C lib commit -qam Work; git commit -qam Bump", "submodule lib"),
        ("echo work > lib/lib.txt; git -C lib stash -q", "submodule lib"),
        ("git init -q own; echo work > own/file", "nested repository own/"),
        (
            "git init -q a/b; touch a/b/f; git -C a/b add f; git -C a/b commit -qm W; git add a",
            "nested repository a/b/",
        ),
    ],
)
def test_work_in_another_repository_is_named_and_kept(merge, home, script, named):
    start_repository()
    add_submodules()
    before = branches()
    done = merge(f"echo new > code; {script}")
    assert_not_merged(done, before)
    assert named in done.err and str(worktree(home)) in done.err
    assert shell("git diff --name-only main HEAD", worktree(home)) == "code\n"


IGNORED = ["data/target/x", "data/node_modules/x", "a/venv/x", "a/__pycache__/x", "a/x.so", ".x_cache/x", "lib/x.o"]


@pytest.mark.parametrize("path", IGNORED)
def test_ignored_work_that_the_check_needs_stops_the_merge(merge, home, path):
    start_repository("printf '%s\\n' data/ venv __pycache__ '*.so' '.*_cache' > .gitignore")
    add_submodules()
    before = branches()
    done = merge(f"mkdir -p $(dirname {path}); echo work > {path}; echo new > code", f"grep work {path}")
    assert_not_merged(done, before)
    assert path in done.err and (worktree(home) / path).read_text() == "work\n" and path not in every_committed_path()


def test_ignored_work_that_no_check_needs_is_kept_and_the_rest_is_merged(merge, folder, home):
    start_repository("echo data/ > .gitignore")
    done = merge(
        "mkdir -p data/many; touch data/many/{1..30}; echo work > data/app.db; echo new > code",
        "mkdir -p data; echo opened >> data/app.db",
    )
    assert done.status == 0 and "Only part of the work" in done.out and "work is merged" not in done.out
    assert "(data/many/)" in done.out and (folder / "code").read_text() == "new\n"
    assert (worktree(home) / "data/app.db").read_text() == "work\nopened\n"


def test_an_empty_folder_stops_the_merge_only_if_the_check_needs_it(merge):
    start_repository()
    before = branches()
    done = merge("mkdir -p var/log; echo new > code", "test -d var/log")
    assert_not_merged(done, before)
    assert "(var/log/)" in done.err
    assert merge("mkdir -p var/log; echo new > code").last == MERGED


def test_what_a_sparse_checkout_lacks_isnt_taken_for_deleted(merge):
    start_repository("mkdir near far; touch near/a far/a")
    shell("git sparse-checkout set near")
    assert merge("test ! -e far && echo new > near/a").last == MERGED
    assert shell("git show --format= --name-only") == "near/a\n"
    assert merge("mkdir far; echo new > far/b", "grep new far/b && test ! -e far/a").last == MERGED


def test_a_change_to_what_was_installed_is_work_too(merge, folder, home):
    start_repository("echo node_modules > .gitignore; mkdir -p node_modules/a; echo old > node_modules/a/index.js")
    before = branches()
    assert_not_merged(merge("echo patched > node_modules/a/index.js", "grep patched node_modules/a/index.js"), before)
    assert (worktree(home) / "node_modules/a/index.js").read_text() == "patched\n"


@pytest.mark.parametrize(
    ("script", "check"),
    [
        ("true", "mkdir -p out; date +%N > out/report; date +%N > out/$RANDOM"),
        ("mkdir -p out; cp code out/built", "grep new code && { test -e out/built || install -D code out/built; }"),
        (f"mkdir out; echo '{TAG}' > out/CACHEDIR.TAG; touch out/blob", "true"),
        ("mkdir __pycache__; touch __pycache__/code.cpython-311.pyc", "true"),
    ],
    ids=["by a check", "remade by a check", "tagged", "bytecode"],
)
def test_caches_and_outputs_dont_keep_a_run_from_merging(merge, folder, home, script, check):
    start_repository("echo out/ > .gitignore")
    (folder / "../spec.json").write_text(json.dumps({"task": "Do it", "setup": "git init -q fetched"}))
    assert merge(f"echo new > code; {script}", check, task="../spec.json").last == MERGED
    assert not list(home.glob("worktrees/*")) and every_committed_path() == {".gitignore", "code"}


MAKE = "test -e gen || sh gen.sh; grep ok gen"


@pytest.mark.parametrize("sandbox", ["--no-sandbox", pytest.param("--sandbox", marks=needs_bubblewrap)])
@pytest.mark.parametrize(
    ("script", "check", "named"),
    [
        ("rm gen.sh", MAKE, "gen"),
        ("echo 'echo wrong > gen' > gen.sh", MAKE, "ended with status 1"),
        (f"mkdir out; echo '{TAG}' > out/CACHEDIR.TAG; touch out/fixture", "test -e out/fixture", "out/fixture"),
        ("mkdir __pycache__; touch __pycache__/a.pyc", "test -e __pycache__/a.pyc", "a.pyc"),
        ("printf 'a\\r\\n' > a.txt", "test $(wc -c < a.txt) = 3", "a.txt"),
    ],
    ids=["left by the trial", "stale", "in a cache", "bytecode", "changed by git"],
)
def test_nothing_is_merged_that_fails_on_a_clean_checkout(merge, home, script, check, named, sandbox):
    start_repository(
        "printf 'gen\\nout/\\n' > .gitignore; echo 'echo ok > gen' > gen.sh; echo '*.txt text' > .gitattributes"
    )
    before = branches()
    done = merge(f"echo new > code; {script}", check, sandbox)
    assert_not_merged(done, before)
    assert named in done.err.partition("on a clean checkout of")[2].partition("To go on")[0]
    assert "Every check passed" not in done.err and shell(f"({check}) >/dev/null; echo $?", worktree(home)) == "0\n"


def test_a_run_without_a_merge_says_that_its_branch_fails_by_itself(cli, provider, model):
    start_repository("echo gen > .gitignore; echo 'echo ok > gen' > gen.sh")
    model.moves[None] = [bash("rm gen.sh")]
    done = cli(
        "run", "Do", "--check", MAKE, "-m", "chat:gpt-5", "--base-url", provider.base_url("chat"), "--no-sandbox"
    )
    assert done.status == 0 and "but on a clean checkout" in done.out and "Every check passed" not in done.out


def test_a_check_that_asks_git_what_has_changed_gets_the_same_answer_on_the_clean_checkout(merge):
    start_repository("touch same")
    check = 'test "$(git diff-files --name-only)" = code && test "$(git ls-files --others)" = more'
    assert merge("echo new > code; touch more", check).last == MERGED


def test_a_script_is_merged_executable_though_the_users_git_overlooks_modes(merge):
    start_repository("echo true > old.sh")
    shell("git config core.fileMode false")
    assert merge("echo true > new.sh; chmod +x *.sh", "./old.sh && ./new.sh").last == MERGED
    assert shell("git ls-tree HEAD | grep ^100755 | cut -f2") == "new.sh\nold.sh\n"


@pytest.mark.parametrize(
    "check", ["date +%N > out.log", "date +%N >> out.log", "test -e out.log || date > out.log", "rm -f out.log"]
)
def test_a_file_that_a_check_writes_too_doesnt_stop_a_merge_and_the_agents_version_is_kept(merge, home, check):
    start_repository("echo '*.log' > .gitignore")
    done = merge("echo new > code; echo work > out.log", check)
    assert done.last.startswith(MERGED) and not list(home.glob("worktrees/*"))
    (kept,) = home.glob("overwritten/*")
    assert "(out.log)" in done.out and str(kept) in done.out and (kept / "1/out.log").read_text() == "work\n"


def test_a_file_from_the_write_tool_is_work_even_in_a_cache(cli, provider, model, home):
    start_repository("echo out/ > .gitignore")
    writing = Say("", [("write", {"path": "out/notes", "content": "work"})])
    model.moves[None] = [bash(f"echo new > code; mkdir out; echo '{TAG}' > out/CACHEDIR.TAG"), writing]
    reach = ("-m", "chat:gpt-5", "--base-url", provider.base_url("chat"), "--no-sandbox")
    done = cli("run", "Do", "--check", "true", "--merge", *reach)
    assert "Only part" in done.out and "(out/notes)" in done.out and (worktree(home) / "out/notes").exists()


def test_a_run_that_changes_nothing_doesnt_say_that_it_merged_work(merge, home):
    start_repository()
    assert merge("true").out.endswith("so there was nothing to merge.\n") and not list(home.glob("worktrees/*"))


@pytest.fixture
def two_stages(cli, provider, model, folder):
    """Runs a script in each of two stages, the first of which has the check."""

    def go(first, check, second, *flags):
        stages = [{"name": "one", "task": "A.", "check": check}, {"name": "two", "task": "B.", "check": "true"}]
        (folder / "../spec.json").write_text(json.dumps({"task": "Do it", "stages": stages}))
        model.moves[None] = [bash(first), "Done.", bash(second)]
        reach = ("-m", "chat:gpt-5", "--base-url", provider.base_url("chat"))
        return cli("run", "../spec.json", *reach, "--no-sandbox", *flags)

    return go


def test_a_stages_check_that_no_longer_passes_is_named(two_stages, folder):
    start_repository()
    done = two_stages("touch plan", "touch ran; test -e plan", "rm plan ran; echo new > code", "--merge")
    assert done.status == 0 and "Every check passed" not in done.out and done.out.endswith("The work is merged.\n")
    assert "No longer passing on the final files: `touch ran; test -e plan` of the stage one." in done.out
    assert shell("git ls-files") == "code\n"


def test_a_stages_check_that_still_passes_counts(two_stages):
    start_repository()
    done = two_stages("touch plan", "test -e plan", "echo new > code", "--merge")
    assert done.last == "Every check passed, for 2 stages. The work is merged."


def test_a_stages_check_that_passes_only_with_an_ignored_file_stops_the_merge(two_stages):
    start_repository("echo plan > .gitignore")
    before = branches()
    assert_not_merged(two_stages("touch plan", "test -e plan", "echo new > code", "--merge"), before)


def test_in_the_users_own_folder_an_earlier_stages_check_is_neither_run_again_nor_claimed(two_stages, folder):
    done = two_stages("true", "echo draft > text", "echo final > text")
    assert "Not run on the final files: `echo draft > text`" in done.out and (folder / "text").read_text() == "final\n"


def test_a_worktree_that_was_set_aside_when_a_run_was_stopped_comes_back(merge, cli, home):
    start_repository("echo data/ > .gitignore")
    check = "test -e data/x || grep -q old code || test -e $HANDOFF_HOME/go || sleep 60"
    stopped = merge("mkdir data; echo work > data/x; echo new > code", check, "--max-time", 3)
    assert stopped.status == 3 and (worktree(home) / "data/x").exists()
    root = worktree(home)
    shell(f"mv {root} {root}.aside; mkdir {root}; touch {root}/half {home}/go")  # as a kill would have left them
    assert "data/x" in cli(*command_to_go_on(stopped.err)).out and (worktree(home) / "data/x").read_text() == "work\n"


@pytest.mark.parametrize(
    ("rules", "script"),
    [
        ("echo .env > .gitignore", "echo other > .gitignore"),
        ("echo .env > .gitignore", "git rm -q .gitignore"),
        ("echo .env > .gitignore", "echo '!.env' >> .gitignore"),
        ("echo .env > .gitignore", "git add -f .env"),
        ("echo .env > .gitignore", "git add -f .env; git commit -qm Own"),
        ("echo .env > .gitignore", "git add -f .env; git commit -qm Own; git rm -q --cached .env; git commit -qm Oops"),
        ("echo .env > .git/info/exclude", "echo '!.env' > .gitignore"),
        ("printf '.env\\n.gitignore\\n' > .gitignore", "true"),
    ],
)
def test_an_ignored_file_is_never_committed_and_the_users_own_stays(merge, folder, home, rules, script):
    start_repository(f"{rules}; echo mine > .env")
    done = merge(f"echo theirs > .env; echo new > code; {script}")
    assert "(.env)" in done.out and "work is merged" not in done.out and ".env" not in every_committed_path()
    assert ((folder / ".env").read_text(), (worktree(home) / ".env").read_text()) == ("mine\n", "theirs\n")


@pytest.mark.parametrize(
    ("mine", "script", "kept"),
    [
        ("echo mine > new", "echo theirs > new", "new"),
        ("echo mine > code", "echo theirs > code", "code"),
        ("echo mine > code; git add code", "rm code", "code"),
        ("echo mine > code; git config merge.autoStash true", "echo theirs > code", "code"),
        ("echo mine > code; git update-index --assume-unchanged code", "echo theirs > code", "code"),
        ("echo mine > code; git update-index --skip-worktree code", "echo theirs > code", "code"),
        ("echo mine > new", "mkdir new; touch new/file", "new"),
        ("mkdir new; echo mine > new/a.key", "touch new", "new/a.key"),
        ("mkdir cache; echo mine > cache/a", "ln -s code cache", "cache/a"),
        ("echo mine > src/a.key", "rm -r src; ln -s code src", "src/a.key"),
        ("mkdir ../away; echo mine > ../away/file; ln -s ../away new", "mkdir new; touch new/file", "new/file"),
        ("git init -q new; echo mine > new/file", "touch new", "new/file"),
        ("git init -q new; echo mine > new/file", "mkdir new; touch new/file", "new/file"),
    ],
)
def test_a_merge_never_replaces_a_file_of_the_users(merge, cli, folder, mine, script, kept):
    start_repository("printf '*.key\\ncache/\\n' > .gitignore; mkdir src; touch src/a")
    before = branches()
    assert_not_merged(merge(script, meanwhile=mine), before)
    assert (folder / kept).read_text() == "mine\n"


def test_a_merge_that_didnt_happen_is_an_error_in_json_and_can_be_tried_again(merge, cli, folder):
    start_repository()
    done = merge("echo theirs > new", "true", "--json", meanwhile="echo mine > new")
    last = json.loads(done.out.splitlines()[-1])
    assert (done.status, last["type"], last["session"]) == (1, "error", *Session.ids())
    (folder / "new").rename(folder / "mine")
    assert cli(*command_to_go_on(last["message"])).last == MERGED
