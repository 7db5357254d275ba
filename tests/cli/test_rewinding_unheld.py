"""A rewind, and what git's trees don't hold: folders, ignored files, large files and nested repositories."""

import stat

import pytest

from handoff.tools.survey import MOST_LISTED_IN_ONE
from tests.stage import Say
from tests.stage.repository import bash, shell
from tests.stage.terminal import Terminal

START = """
git init -q
printf '.env\\n*.log\\n*.o\\ndata/\\n__pycache__/\\n' > .gitignore
mkdir -p lib/deep data/deep
echo code > code; echo one > lib/one; echo two > lib/deep/two
echo ONLY=copy > .env; echo rows > data/deep/rows
"""


def call(tool, **arguments):
    return Say("", [(tool, arguments)])


def state(folder):
    """Every file, link and folder, with its mode."""
    found = {}
    for path in folder.rglob("*"):
        if ".git" not in path.parts:
            content = path.readlink() if path.is_symlink() else path.is_file() and path.read_bytes()
            found[str(path.relative_to(folder))] = content, stat.S_IMODE(path.lstat().st_mode)
    return found


@pytest.mark.parametrize(
    ("prepare", "commands", "copy", "original"),
    [
        ("", ["mv .env .env.local"], ".env.local", ".env"),
        ("", ["mv .env code"], "code", ".env"),
        ("", ["cat .env >> code", "rm .env"], "code", ".env"),
        ("", ["cp .env backup", "echo OTHER=value > .env"], "backup", ".env"),
        ("", ["mv .env ../away", "mv ../away back; echo more >> back"], "back", ".env"),
        ("", ["mv data/deep/rows rows"], "rows", "data/deep/rows"),
        ("", ["tar czf all.tgz data; rm -r data"], "all.tgz", "data/deep/rows"),
        ("", ["mv data public"], "public/deep/rows", "data/deep/rows"),
        ("tar czf all.tgz lib", ["tar czf all.tgz data; rm -r data"], "all.tgz", "data/deep/rows"),
        ("", ["gzip -k .env", "echo OTHER=value > .env"], ".env.gz", ".env"),
        ("echo mine > ../outside", ["mv ../outside inside"], "inside", "a file from elsewhere"),
        ("echo mine > ../outside", ["mv ../outside code"], "code", "a file from elsewhere"),
        ("head -c 9M /dev/zero > big", ["gzip big"], "big.gz", "big"),
        ("git init -q nested; echo work > nested/file", ["mv nested/file file"], "file", "nested/file"),
        ('echo "$OPENAI_API_KEY" > keys', ["gzip keys"], "keys.gz", "keys"),
        (f"cd data; touch $(seq {MOST_LISTED_IN_ONE})", ["mv data/deep/rows rows"], "rows", "data/"),
    ],
)
def test_what_may_be_the_only_copy_of_a_file_is_left(
    piped, model, folder, monkeypatch, prepare, commands, copy, original
):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-" + "a1B2" * 10)
    shell(START + prepare)
    model.moves[None] = [*map(bash, commands)]
    piped("Go.")
    held = state(folder)[copy]
    done = piped("/rewind 1 --files", flags=["-c"])
    assert state(folder)[copy] == held
    assert f"{copy} (it may hold the only copy of {original})" in done.out


@pytest.mark.parametrize(
    ("name", "commands", "copy"),
    [
        ("mine.log", ["mv mine.log notes"], "notes"),
        ("mine.log", ["gzip mine.log"], "mine.log.gz"),
        ("mine", ["gzip mine"], "mine.gz"),
        ("mine", ["gzip -k mine", "rm mine"], "mine.gz"),
        ("mine", ["cp mine copy", "rm mine"], "copy"),
        ("my notes", ["cat 'my notes' >> lib/one", "rm 'my notes'"], "lib/one"),
        ("lib/one", ["gzip -k lib/one", "rm lib/one"], "lib/one.gz"),
        ("lib/one", ["tr a-z A-Z < lib/one > loud", "echo one > lib/one"], "loud"),
    ],
)
def test_so_is_the_copy_of_one_that_the_user_made_after_that_point(piped, model, folder, name, commands, copy):
    shell(START)
    model.moves[None] = [bash("echo new > code"), "Done.", *map(bash, commands)]
    piped("One.")
    (folder / name).write_text("the user's")
    piped("Two.", flags=["-c"])
    held = state(folder)[copy]
    done = piped("/rewind 1 --files", flags=["-c"])
    assert state(folder)[copy] == held and f"{copy} (it may hold the only copy of {name})" in done.out


@pytest.mark.parametrize(
    ("look", "remove"),
    [
        (call("read", path=".env"), "find -size 1 -name '.e??' -delete"),
        (bash("cat .e*"), "rm .e*"),
        (bash("cat data/deep/*"), "rm data/deep/*"),
        (bash("grep -r . data"), "rm -r data"),
    ],
)
def test_so_is_a_copy_that_the_model_typed(piped, model, folder, look, remove):
    shell(START)
    model.moves[None] = [look, call("write", path="toml", content="ONLY = 'copy'"), bash(remove)]
    piped("Go.", "/rewind 1 --files")
    assert (folder / "toml").exists()


def test_when_the_copy_is_found_the_rest_is_undone_and_the_user_is_asked_about_it(reach, model, folder):
    shell(START)
    model.moves[None] = [bash("mv .env .env.local; echo new | tee code made")]
    question = ".env.local may hold the only copy of .env"
    with Terminal(reach, folder, 40, 200) as terminal:
        terminal.enter("Go.").wait("Done.").enter("/rewind 1 --files").wait(question).enter("n").wait("Rewound")
    assert (folder / "code").read_text() == "code\n" and not (folder / "made").exists()
    assert (folder / ".env.local").exists()
    with Terminal([*reach, "-c"], folder, 40, 200) as terminal:
        terminal.wait("context").enter("/rewind 1 --files").wait(question).enter("y").wait("restored 1 file")
        assert not (folder / ".env.local").exists()


@pytest.mark.parametrize(
    "moves",
    [
        [bash("echo new > code; echo more >> run.log; touch .env; echo new > data/added")],
        [bash("echo new > code; rm lib/__pycache__/one; echo new > data/cache/entry")],
        [bash("echo new > code; mv .env env.log")],
        [bash("echo new > code; echo 1 > new.log"), bash("rm new.log")],
        [call("edit", path="code", old="code", new="new"), bash("for name in *.o; do echo new > $name; done")],
        [bash("echo new > code; cp .env backup"), call("edit", path=".env", old="copy", new="other")],
        [call("edit", path="code", old="code", new="new"), bash("echo new > built.o; cat built.o")],
        [bash("sed -i s/code/new/ code; echo new > data/deep/rows")],
        [bash("sed -i s/code/new/ code; find data/deep -type f -delete; echo new > data/deep/other")],
        [call("write", path="typed", content="new"), bash("echo new > code; rm binary.o; echo new > run.log")],
    ],
)
def test_nothing_is_held_back_when_no_file_can_be_an_only_copy(piped, model, folder, moves):
    shell(START + "mkdir lib/__pycache__ data/cache; echo old | tee run.log built.o lib/__pycache__/one")
    shell("echo old | tee data/cache/CACHEDIR.TAG data/cache/entry; head -c 9 /dev/zero > binary.o")
    model.moves[None] = list(moves)
    done = piped("Go.", "/rewind 1 --files")
    assert (folder / "code").read_text() == "code\n" and "only copy" not in done.out


@pytest.mark.parametrize("changes", [["rm lib/one"], ["echo mine > lib/one", "echo one > lib/one"]])
def test_nor_for_what_the_user_has_deleted_or_taken_back(piped, model, folder, changes):
    shell(START)
    model.moves[None] = [bash("echo new > made")]
    piped("Go.")
    for change in changes:
        shell(change)
        piped("Hello.", flags=["-c"])
    piped("/rewind 1 --files", flags=["-c"])
    assert not (folder / "made").exists()


def test_an_ignored_file_that_has_gone_is_named_in_a_later_run(piped, model):
    shell(START)
    model.moves[None] = [bash("rm -r .env data")]
    piped("Go.")
    assert "Not restored: .env, data/\n" in piped("/rewind 1 --files", flags=["-c"]).out


def test_a_file_that_was_ignored_by_the_repositorys_own_list_isnt_taken_for_new(piped, model, folder):
    shell(START + "mkdir -p .git/info; echo private > .git/info/exclude; echo mine > private")
    model.moves[None] = [bash(": > .git/info/exclude; echo more >> private")]
    piped("Go.", "/rewind 1 --files")
    assert (folder / "private").read_text() == "mine\nmore\n"


@pytest.mark.parametrize(
    "command",
    [
        "mv lib src",
        "git mv lib src",
        "mkdir -p new/er; mv lib new/er",
        "mv lib swap; mv other lib; mv swap other",
        "mkdir -p a/b/c a/d e; touch a/b/file",
        "rm -r hollow; touch hollow",
        "rm code; mkdir -p code/inner/most; rm -r lib; echo file > lib",
        "mv lib src; ln -s src lib; ln -sfn other link",
        "rm link; cp -r lib link; rm code; ln -s nowhere code",
        "mv lib/deep/two hollow/inner; rm other/deep/three",
    ],
)
def test_everyday_changes_to_folders_and_links_are_undone_and_redone_exactly(piped, model, folder, command):
    shell("mkdir -p lib/deep lib/empty other/deep hollow/inner; chmod 750 hollow/inner; ln -s lib link")
    shell("echo 0 > code; echo 1 > lib/one; echo 2 > lib/deep/two; echo 3 > other/deep/three; git init -q; git add .")
    before = state(folder)
    model.moves[None] = [bash(command)]
    piped("Go.")
    after = state(folder)
    done = piped("/rewind 1 --files", flags=["-c"])
    assert state(folder) == before != after and "Not restored" not in done.out
    done = piped("/rewind undo --files", flags=["-c"])
    assert state(folder) == after and "Not restored" not in done.out


def test_an_empty_folder_of_the_users_is_left(piped, model, folder):
    model.moves[None] = [bash("mkdir agents")]
    piped("Go.")
    (folder / "mine").mkdir()
    piped("/rewind 1 --files", flags=["-c"])
    assert list(state(folder)) == ["mine"]


def test_files_can_be_restored_after_a_rewind_that_left_them(piped, model, folder):
    model.moves[None] = [bash("touch made")]
    piped("Go.", "/rewind 1", "/rewind 1 --files")
    assert list(state(folder)) == []


def test_what_is_left_out_goes_back_with_its_folder(piped, model, folder):
    shell(START + "cd lib; mkdir __pycache__ data; echo 1 | tee .env __pycache__/one data/rows")
    shell("git init -q lib/nested; echo work > lib/nested/file")
    before = state(folder)
    model.moves[None] = [bash("mv lib src")]
    piped("Go.")
    after = state(folder)
    done = piped("/rewind 1 --files", flags=["-c"])
    assert state(folder) == before and (folder / "lib/nested/.git").is_dir() and "Not restored" not in done.out
    piped("/rewind undo --files", flags=["-c"])
    assert state(folder) == after


@pytest.mark.parametrize("move", ["mv lib src", "mv .env lib/deep"])
def test_what_the_user_has_moved_stays_where_it_is(piped, folder, move):
    shell(START + "echo 1 > lib/.env")
    piped("Hello.")
    shell(move)
    after = state(folder)
    piped("/rewind 1 --files", flags=["-c"])
    assert state(folder) == after


def test_a_moved_folder_is_undone_beside_more_ignored_files_than_are_listed(piped, model, folder):
    shell(START + f"touch $(seq -f %g.o {MOST_LISTED_IN_ONE + 1})")
    model.moves[None] = [bash("mv lib src")]
    piped("Go.", "/rewind 1 --files")
    assert (folder / "lib/deep/two").exists() and not (folder / "src").exists()


def test_the_users_own_save_of_an_ignored_file_holds_back_only_a_copy_of_it(piped, model, folder):
    shell(START)
    model.moves[None] = [bash("echo new > code; cp .env backup")]
    piped("Go.")
    shell("echo OTHER=value > .env")
    piped("/rewind 1 --files", flags=["-c"])
    assert (folder / "code").read_text() == "code\n" and (folder / "backup").exists()


def test_an_ignored_file_whose_name_isnt_text_is_followed_too(piped, model, folder):
    shell(START + r"echo mine > $'\xff.log'; mkdir $'\xfe'")
    model.moves[None] = [bash("mv *.log copy; echo new > code")]
    piped("Go.")
    piped("/rewind 1 --files", flags=["-c"])
    assert (folder / "code").read_text() == "code\n" and (folder / "copy").exists()
