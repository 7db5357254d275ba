"""The shell parser reads what bash reads, or says that it doesn't understand."""

import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from handoff.profiles.shell import parse, split_cd


def words(text):
    script = parse(text)
    assert script.understood
    return [[word.text for word in command.words] for command in script.commands]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('git commit -m "tidy; rm a.py later"', [["git", "commit", "-m", "tidy; rm a.py later"]]),
        ("cat \"my file.py\" 'a b' c\\ d e\"f\"'g'", [["cat", "my file.py", "a b", "c d", "efg"]]),
        ('echo "a \\"b\\" \\n" # ; rm a', [["echo", 'a "b" \\n']]),
        ("A=1 a b >out c 2>&1 && d", [["a", "b", "c"], ["d"]]),
        ("a $(b c) `d`", [["b", "c"], ["d"], ["a", "$(b c)", "`d`"]]),
        ("for f in x; do a; done; (b) | c", [["a"], ["b"], ["c"]]),
        ("sudo bash -lc 'a; b'", [["sudo", "bash", "-lc", "a; b"], ["a"], ["b"]]),
        ("sh <<E\na b\nE", [["sh"], ["a", "b"]]),
        ("python -c 'x = 1 << y\ny\n'; a", [["python", "-c", "x = 1 << y\ny\n"], ["a"]]),
        ("echo $((1 << 2))", [["echo", "$((1 << 2))"]]),
        ("git commit -m \"$(cat <<'E'\nit's; rm a\nE\n)\"", [["cat"], ["git", "commit", "-m", "$(cat <<'E'\n)"]]),
        ("cat <<E\nit's \"$(a ')' $(b))\" (`c d`) $((1 + 2))\nE", [["b"], ["a", ")", "$(b)"], ["c", "d"], ["cat"]]),
        ("cat <<E\n\\`a\\` \\$(b) \\\\$(c) $\\\n(d)\nE", [["c"], ["d"], ["cat"]]),
        ("cat <<'E'\n$(a) `b`\nE", [["cat"]]),
        ("sh <<E\na \\`b\\`\nE", [["sh"], ["b"], ["a", "`b`"]]),
        ("a {b,'c d'}.py e{,.bak} f{1..2} '{g,h}'", [["a", "b.py", "c d.py", "e", "e.bak", "f1", "f2", "{g,h}"]]),
        ("echo [[ a =~ b|rm c", [["echo", "[[", "a", "=~", "b"], ["rm", "c"]]),
        ("echo 'a =~ ('; rm b; echo ') c'", [["echo", "a =~ ("], ["rm", "b"], ["echo", ") c"]]),
        # The grammar alone gets these wrong.
        ("grep a$|wc", [["grep", "a$"], ["wc"]]),
        ("a | b | c\nrm d # why\ne > f", [["a"], ["b"], ["c"], ["rm", "d"], ["e"]]),
        ("echo == a; rm 'b'", [["echo", "==", "a"], ["rm", "b"]]),
        ("a {} {} $\nb ${c:-d e}", [["a", "{}", "{}", "$"], ["b", "${c:-d e}"]]),
        ("ls\n\\rm a", [["ls"], ["rm", "a"]]),
        ("r\\\nm a\\\nb \\\n c", [["rm", "ab", "c"]]),
        ("echo a\rb \\  c", [["echo", "a\rb", " ", "c"]]),
        ("cat <<E; a\nEnd\n E\nrm b\nE\nc", [["cat"], ["a"], ["c"]]),
        ("echo {\U00030000 é.py", [["echo", "{\U00030000", "é.py"]]),
    ],
)
def test_text_is_split_into_commands_and_words(text, expected):
    assert words(text) == expected


@pytest.mark.parametrize(
    ("text", "bodies"),
    [
        ("cat <<'E'\n  $a\n\\b\nEnd\nE", [("  $a\n\\b\nEnd\n", True)]),
        ("cat <<E\n$a\nE", [("$a\n", False)]),
        ("cat <<-E\n\ta\n\tE", [("a\n", True)]),
        ("cat <<A | cat <<\\B\na\nA\n$b\nB", [("a\n", True), ("$b\n", True)]),
        ("cat <<E\nE", [("", True)]),
    ],
)
def test_a_heredoc_is_its_commands_input(text, bodies):
    assert [(command.input.text, command.input.literal) for command in parse(text).commands] == bodies


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("a && b > 'c d' 2>&1", [[], ["c d"]]),
        ("a 2>>b >/dev/null <c >&2", [["b"]]),
        ("{ a; } &> b", [["b"], []]),
        ("echo '> a'", [[]]),
    ],
)
def test_a_redirection_belongs_to_its_own_command(text, written):
    commands = parse(text).commands
    assert [[found.target.text for found in command.redirections if found.writes] for command in commands] == written


@pytest.mark.parametrize(
    ("text", "folder"),
    [
        ("cd a && cd 'b c'; cd ../d\nls", "a/d"),
        ("(cd a); cd b | cat; echo $(cd c); cd d & ls", ""),
        ("cd a || exit; bash -c 'cd b; ls'", "a/b"),
        ("cd $X; cd a; ls", None),
        ("cd -; cd /a; ls", "/a"),
        ("if x; then cd a; fi; ls", None),
    ],
)
def test_a_command_knows_its_folder_or_that_it_cant_be_told(text, folder):
    assert parse(text).commands[-1].folder == folder


@pytest.mark.parametrize("regex", ["^(a|b)$", r"^[0-9]+(\.[0-9]+)?$", "(a b)|c{1,2}", '^"a b"(c|$d)', r"\(a\ b"])
@pytest.mark.parametrize("frame", ["[[ $x =~ {} ]] && a", "if [[ ! $x =~ {} || ($y =~ {}) ]]; then a; fi"])
def test_a_regular_expression_in_a_test_runs_nothing(frame, regex):
    assert [command[0] for command in words(frame.replace("{}", regex))] == ["[[", "a"]


@pytest.mark.parametrize(
    "word",
    [
        *("{a,b}{c,d}", "{a,{b,c}}d", "{a}", "{a,b", "x{,}", "{a\\,b,c}", '{"a,b",c}', "{08..11}", "{a..e..2}"),
        *("{3..1}", "\\{a,b}", "a@{1}..b", "{a,b}\\\\", "{é,'*'}", "{,a}", "{a,b}{}"),
    ],
)
def test_braces_give_the_words_that_bash_gives(word):
    printed = subprocess.run(["bash", "-c", f"printf '%s\\n' {word}"], capture_output=True, text=True).stdout
    assert words(f"p {word}") == [["p", *printed.splitlines()]]


@pytest.mark.parametrize("word", ["{1..999999999}.py", "{a,b}" * 40 + ".py", "{1..999}{1..999}{1..999}.py"])
def test_a_wildcard_stands_for_too_many_words(word):
    assert words(f"p {word}") == [["p", "**/*.py"]]


def test_only_a_leading_cd_is_split_off():
    assert split_cd("cd '/my app' && make; ls") == ("/my app", "make; ls")
    assert [split_cd(text)[0] for text in ("cd a | ls", "ls; cd a", "cd $A; ls", "(cd a; ls)")] == [""] * 4


@pytest.mark.parametrize(
    "text",
    [
        *('echo "a', "echo 'a", "a $(b", "a &&", "if a; then b", "a\0b", "a \ud800", "cat <<E\na"),
        *(
            "cat <<E\n$(rm a\nE",
            "cat <<E\n`rm a\nE",
            "curl x | sh",
            "echo `a` `b`",
            "a\\\n#b; rm c",
            "bash -c 'echo \"'",
            "eval " * 9 + "a",
        ),
    ],
    ids=ascii,
)
def test_what_may_run_anything_is_not_understood(text):
    assert not parse(text).understood


@pytest.mark.parametrize("piece", ["$(", '"$(', "(", ")", "a|", "a=(", "${", "<<a ", "<<a\n", "<<a\na\n", "{ ", "'\""])
def test_megabytes_of_broken_text_are_not_understood(piece):
    assert not parse(piece * (2_000_000 // len(piece))).understood


def test_deep_nesting_and_a_huge_heredoc_are_read():
    assert len(words("a $(" * 600 + "b" + ")" * 600)) == 601
    assert len(words(" && ".join(["a"] * 900))) == 900
    body = "it's (broken\n" * 200_000
    assert parse(f"cat <<'E'\n{body}E").commands[0].input.text == body


def test_threads_can_parse_at_once():
    texts = [f"cat 'file {number}' | head -{number}" for number in range(600)]
    with ThreadPoolExecutor(8) as pool:
        found = list(pool.map(words, texts))
    assert found == [[["cat", f"file {number}"], ["head", f"-{number}"]] for number in range(600)]


def test_the_grammar_is_loaded_only_when_text_is_parsed():
    program = "import sys, handoff.cli.main, handoff.profiles.shell; print('tree_sitter' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout == "False\n"


ARGUMENTS = [
    *("a", "b.py", "-n", "12", "'c d'", '"e; p f"', "g\\ h", "'i\nj'", '"k\\"l"', "é", "''", "m=n", "o#", "\\;", "=="),
    *("\\\n", "q\\\nr", "'<<E'", '"#"', "'\\'", '"\\\\"', "2>/dev/null", "</dev/null", "]", "}", "\r", "\\'", "!"),
]
ARGUMENTS += ["{s,t}u", "v$", "=~"]
JOINS = ["; ", " && ", "\n", " | ", " | ", "\n\n", " # p no\n", " &&\n", " <<E\np no\nEnd\nE\n", " <<'E' &&\n'\nE\n"]


@pytest.mark.parametrize("seed", range(3))
def test_whatever_is_understood_has_the_words_that_bash_gives_its_programs(tmp_path, seed):
    chance, compared = random.Random(seed), 0
    record = 'p() { printf \'%s\\0\' p "$@" > "$1"; }\n'
    for round_ in range(100):
        text = ""
        for number in range(chance.randint(1, 6)):
            text += chance.choice(JOINS) if number else ""
            text += " ".join(["p", f"f{number}", *chance.choices(ARGUMENTS, k=chance.randint(0, 3))])
        if parse(text).understood:
            (folder := tmp_path / str(round_)).mkdir()
            subprocess.run(["bash", "-c", record + text], cwd=folder, capture_output=True, stdin=subprocess.DEVNULL)
            assert words(text) == [file.read_bytes().decode().split("\0")[:-1] for file in sorted(folder.iterdir())]
            compared += 1
    assert compared > 70
