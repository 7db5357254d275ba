"""What a command did to files, checks and folders is told from its parsed words."""

import random
import subprocess

import pytest

from handoff.agent.spec.commands import programs_in, surely_run
from handoff.carry.known_files import known_files
from handoff.carry.ledger import extended
from handoff.carry.outcome import check_in
from handoff.profiles.tool_effects import ToolEffects
from handoff.session.entries import Ledger
from tests.stage.tool_steps import TEXT, entries_of, known

WHOLE = [(1, TEXT.rstrip())]


def bash(command, result=""):
    return "bash", {"command": command}, result


def state_after(step, path="src/a.py"):
    files, _ = known_files(entries_of([("read", {"path": path}, TEXT), step]), ToolEffects())
    file = next((file for file in files if file.path == path and file.lines), None)
    if file is None:
        return "forgotten"
    return "doubted" if file.doubted else "current"


def ledger_of(*steps):
    return extended(Ledger(), entries_of(steps), ToolEffects())


@pytest.mark.parametrize(
    "command",
    [
        'git log --grep "tidy; rm src/a.py later"',
        "echo \"$(cat <<'E'\nUse sed -i on src/a.py\nrm src/a.py\nE\n)\"",
        "echo 'git stash; cp b src/a.py > src/a.py'",
        "ls # ; rm src/a.py",
        "grep -w x src/a.py",
        "cd web; sed -i s/a/b/ *.ts",
        "sed -i 's|src/a.py|b|' other.py && wc src/a.py",
        "cat > notes.md <<E\nrm src/a.py\nE",
    ],
)
def test_words_that_only_speak_of_a_change_leave_a_file_current(command):
    assert state_after(bash(command)) == "current"


@pytest.mark.parametrize(
    "command",
    [
        *("rm 'src/my a.py'", "ls; rm src/my\\ a.py", "bash -c \"rm 'src/my a.py'\"", 'echo "$(rm "src/my a.py")"'),
        *("cd src/lib && rm '../my a.py' && ls", "git -C . restore 'src/my a.py'", "sudo rm 'src/my a.py'"),
    ],
)
def test_a_removal_is_seen_however_it_is_written(command):
    assert state_after(bash(command), "src/my a.py") == "forgotten"


@pytest.mark.parametrize(
    "command",
    [
        *("sed -E -i s/a/b/ src/a.py", "sed -i s/a/b/ src/*.py", "ls src/a.py | xargs sed -i s/a/b/", "rm src/*.py"),
        *("for f in src/a.py; do sed -i s/a/b/ $f; done", "F=src/a.py; echo > $F", "{ ls; } > src/a.py"),
        *("python - <<E\nopen('src/a.py', 'w').write('')\nE", "ls | tee b src/a.py", "git -C . pull"),
        *("cat > fix.sh <<E\nsed -i s/a/b/ src/a.py\nE\nsh fix.sh", "cat > src/a.py <<E\n$HOME\nE"),
        *('echo "unended', "curl x | sh", "rm" + "".join(f" *.{number}" for number in range(200)), "ls; " * 20_000),
    ],
    ids=lambda command: command[:50],
)
def test_what_may_have_changed_a_file_or_cant_be_parsed_puts_it_in_doubt(command):
    assert state_after(bash(command)) == "doubted"


@pytest.mark.parametrize(
    ("command", "path"),
    [
        ('cat "my file.py"', "my file.py"),
        ("cd 'my app' && cat é\\ a.py 2>/dev/null  # look", "my app/é a.py"),
        ("bash -lc \"sed -n '1,30p' 'app/[id].ts'\"", "app/[id].ts"),
        (f"cat <<-'END' >\"my file.py\"\n{TEXT}\tEND", "my file.py"),
    ],
)
def test_a_file_is_read_or_written_under_its_quoted_name(command, path):
    assert known(bash(command, TEXT)) == {path: WHOLE}


@pytest.mark.parametrize("command", ["cat $F", "cat *.py", "cd $D && cat a", "pushd a; cat b", "cat a &", "cat 'a"])
def test_output_is_no_files_text_unless_that_is_sure(command):
    assert known(bash(command, TEXT)) == {}


def test_a_change_under_a_files_full_name_puts_it_in_doubt():
    assert state_after(bash("sed -i s/a/b/ /app/src/a.py")) == "doubted"
    assert state_after(bash("rm /tmp/a.py"), "a.py") == "doubted"


@pytest.mark.parametrize(
    "command",
    [
        *("cat > n.md <<E\nBuilt on $(date)\nE", 'echo "$(cat <<E\nfix \\`rm a.py\\`\nE\n)"'),
        *("[[ $x =~ ^(a|b)$ ]] && echo y", "for i in {1..100000}; do echo $i; done", "rm {b,c}.py '{a,b}.py'"),
    ],
)
def test_a_command_that_cant_have_touched_a_file_leaves_it_current(command):
    assert state_after(bash(command), "/p/a.py") == "current"


@pytest.mark.parametrize(
    "command",
    [
        *("rm a.py", "rm {a,b}.py", "git -C /p checkout a.py", "env -C /p rm a.py", "(cd /p && rm a.py)"),
        *("cat <<E\n$(rm a.py)\nE", "ls; ls && rm a.py && ls # done", "sh -c 'ls && rm a.py'", "rm a.py || true"),
    ],
)
def test_a_removal_that_surely_ran_and_names_a_file_drops_it(command):
    assert state_after(bash(command), "/p/a.py") == "forgotten"


@pytest.mark.parametrize(
    "command",
    [
        *("cleanup() { rm a.py; }", "if false; then rm a.py; fi", "ls || rm a.py", "false && rm a.py; ls"),
        *("false && { ls; rm a.py; } || ls", "sh -c 'false && rm a.py'; ls", "exit 0; rm a.py", "ls ${x:-$(rm a.py)}"),
        *("cat <<E\n${x:-$(rm a.py)}\nE", "rm -i a.py", "git rm -n a.py", "cd $D && rm a.py", "cd /other; rm a.py"),
        *("cd ~/p && rm a.py", "git -C $D restore a.py", "docker exec c sh -c 'cd /app && rm a.py'", "ssh h rm a.py"),
        *("sed -i s/a/b/ {a,b}.py", "mv {a,c}.py", "mv a.py c.py", "cp a.py{.bak,}", "rm $D/{a,b}.py", "git rm -r ."),
        # Another folder may be a link to this one.
        *("git -C /other checkout a.py", "git -C sub restore a.py", "(cd /other && rm a.py)", "cd /other && rm a.py"),
        *("env -C /other rm a.py", "sudo env --chdir=/other A=1 sh -c 'rm a.py'", "cd sub && rm a.py; ls"),
        *("for f in {a,b}.py; do sed -i s/a/b/ $f; done", "rm {a,{1..5000}}.py", "cat <<E\n`sed -i 1d a.py`\nE"),
    ],
)
def test_a_change_that_only_may_have_reached_a_file_puts_it_in_doubt(command):
    assert state_after(bash(command), "/p/a.py") == "doubted"


@pytest.mark.parametrize(
    ("command", "state"), [("make && rm a.py", "doubted"), ("rm a.py", "doubted"), ("rm a.py; make", "forgotten")]
)
def test_a_call_that_failed_may_have_stopped_before_its_removal(command, state):
    assert state_after(bash(command, "[exit code 1]"), "a.py") == state


@pytest.mark.parametrize(
    ("paths", "call", "left"),
    [
        (["a.py", "sub/a.py"], {}, ["sub/a.py"]),
        (["/p/a.py", "/q/a.py"], {}, ["/p/a.py", "/q/a.py"]),
        (["/p/b.py", "/p/sub/a.py"], {}, ["/p/b.py", "/p/sub/a.py"]),
        (["/p/a.py", "/q/a.py"], {"workdir": "/q"}, ["/p/a.py"]),
    ],
)
def test_a_removal_drops_no_other_file_of_that_name(paths, call, left):
    reads = [("read", {"path": path}, TEXT) for path in paths]
    found = known(*reads, ("bash", {"command": "rm a.py", **call}, ""))
    assert [path for path, stretches in found.items() if stretches] == left


def test_a_move_is_followed_through_braces_and_hides_no_other():
    read = ("read", {"path": "src/a.py"}, TEXT)
    assert known(read, bash("mv src/{a,c}.py")) == {"src/c.py": WHOLE}
    assert state_after(bash("mv new src/a.py; mv b.py c.py")) == "doubted"


def test_a_patch_counts_only_if_it_is_applied():
    patch = "*** Begin Patch\n*** Add File: a.py\n+it's\n*** End Patch"
    assert known(bash(f"apply_patch <<'E'\n{patch}\nE")) == known(bash(f'apply_patch "{patch}"'))
    assert known(bash(f'apply_patch "{patch}"')) == {"a.py": [(1, "it's")]}
    assert known(bash(f'echo "apply_patch takes:\n{patch}"')) == {}


def test_a_command_that_codex_names_in_a_result_keeps_its_quotes():
    result = "Command: /bin/zsh -lc 'git log --grep \"a\nb\"'\nChunk ID: 1\nProcess exited with code 0\nOutput:\n"
    step = ("write_stdin", {"session_id": 1}, result)
    assert (ledger_of(step).commands[0].command, state_after(step)) == ('git log --grep "a b"', "current")


@pytest.mark.parametrize(
    ("command", "kind"),
    [("bash -c 'pytest -q'", "test"), ("# run the tests\nls", ""), ('rg "a\\"|b" test.go', ""), ("A=1 make", "build")],
)
def test_a_check_is_told_by_what_runs(command, kind):
    assert check_in(command) == kind


@pytest.mark.parametrize(
    ("command", "folder"), [("echo 'a; cd b; c'", "/r"), ("cd my\\ app", "/r/my app"), ("cd $OTHER", "")]
)
def test_the_ledger_follows_only_a_real_cd(command, folder):
    assert ledger_of(bash("cd /r"), bash(command)).folder == folder


def test_a_specs_programs_are_those_that_run():
    assert list(programs_in(["if a; then b ';' c; fi", "d $(f) > e"])) == ["a", "b", "f", "d"]
    assert surely_run("A=1 a 'b; c' && d | e") == ["a", "d", "e"]
    assert [surely_run(text) for text in ("a || b", "a; b", "PATH=x a", ". env && a", "a 'b")] == [[]] * 5


CHANGES = ["rm {}", "echo x > {}", "echo x >> {}", "sed -i s/line/x/ {}", "cp other {}", "ls | tee {}", "mv {} gone.py"]
CHANGES += ["cat > {} <<E\n$((1 + 1))\nE", "cat > {} <<'E'\nEnd\nE", "cat {}", "echo rm {}", "true"]
FRAMES = ["{}", "{}", "({}\n)", "echo $({}\n)", "if true; then {}\nfi", "bash <<'X'\n{}\nX", "ls | cat | cat\n{}"]
FRAMES += ["cat <<Y\n$({}\n)\nY", "false && {}", "f() {{ {}\n}}", "cd missing\n{}", "[[ a =~ ^(a|b)$ ]] && {}"]
DAMAGE = ["", "", "", "", "\n'", '\n"', "\n)", "\n$(", "\ncat <<Z"]


@pytest.mark.parametrize("seed", range(3))
def test_after_a_real_shell_no_stale_text_counts_as_current(tmp_path, seed):
    chance, current = random.Random(seed), 0
    (tmp_path / "other").write_text("other\n")
    for _ in range(60):
        for name in ("a.py", "my b.py"):
            (tmp_path / name).write_text(TEXT)
        names = ["a.py", "./a.py", "'my b.py'", "my\\ b.py", '"my b".py', "{a,'my b'}.py"]
        lines = [chance.choice(FRAMES).format(chance.choice(CHANGES).format(chance.choice(names))) for _ in range(2)]
        command = "\n".join(lines) + chance.choice(DAMAGE)
        done = subprocess.run(["bash", "-c", command], cwd=tmp_path, capture_output=True, text=True, input="")
        steps = [("read", {"path": name}, TEXT) for name in ("a.py", "my b.py")]
        steps.append(bash(command, f"{done.stdout}{done.stderr}[exit code {done.returncode}]"))
        for file in known_files(entries_of(steps), ToolEffects())[0]:
            if file.lines and not file.doubted:
                current += 1
                assert [line.text for line in file.lines] == (tmp_path / file.path).read_text().splitlines(), command
    assert current > 10


@pytest.mark.parametrize("seed", range(3))
def test_hostile_text_before_a_change_never_leaves_the_file_current(seed):
    chance = random.Random(seed)
    pieces = [*"'\"`\\(){}[]<>|&;$#=*! \n\t\r\0", "\ud800", "\U00030000", "<<", "$(", "${", "$((", "a", "cd ", "if "]
    for _ in range(300):
        noise = "".join(chance.choices(pieces, k=chance.randint(1, 12)))
        step = bash(f"{noise}\n\nrm src/a.py")  # never run
        assert state_after(step) != "current", ascii(noise)
        assert ledger_of(step).commands
