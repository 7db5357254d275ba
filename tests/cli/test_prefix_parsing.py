"""Consent by prefix covers a text only if a shell runs just the words that were checked."""

import random
import subprocess

import pytest

from handoff.cli.interactive.prefixes import prefix_of, words_of


@pytest.mark.parametrize(
    "text",
    [
        *("ls;", "ls &", "! ls", "(ls)", "ls # a", "\nls", "ls\n\\rm a", "ls \\\n a", "ls a\\ b", "ls\ra", "ls \0"),
        *("ls $A", 'ls "$A"', "ls `a`", "ls $'a'", "ls {a,b}", 'ls "!!"', "ls 'a\nb'", "ls 'a", "A=1 ls", "ls [-]R"),
        *("ls >a", "ls <a", "ls <<<a", "cat <<E\nE", "2>&1 ls", "ls 2>& 1", "ls 2>&1a", "ls 'a'2>&1", "ls <(a)"),
    ],
    ids=ascii,
)
def test_anything_but_plain_words_asks(text):
    assert prefix_of(text) is None


def test_quotes_and_errors_sent_to_the_output_are_plain():
    assert words_of(" grep 2>&1 -n 'a; b' \"c é\"d 2>&1\n") == ["grep", "-n", "a; b", "c éd"]


@pytest.mark.parametrize("seed", range(3))
def test_the_words_that_are_checked_are_those_that_bash_runs(tmp_path, seed):
    chance, compared = random.Random(seed), 0
    pieces = [*"ab=,:]%^-é", *"   \t", "'a; b'", '"c d"', "''", " 2>&1", *"'\"\\\n\r;&|#$`(){}<>!"]
    for _ in range(600):
        text = "p " + "".join(chance.choices(pieces, k=chance.randint(1, 5))) + "z"
        if words := words_of(text):
            script = "p() { printf '%s\\0' p \"$@\"; }\n" + text
            printed = subprocess.run(["bash", "-c", script], cwd=tmp_path, capture_output=True).stdout
            assert printed.decode().split("\0")[:-1] == words
            compared += 1
    assert compared > 50
