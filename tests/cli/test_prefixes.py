import json

import pytest

from handoff.cli.interactive.prefixes import Prefixes

NARROW = {
    "pytest -xq tests/test_a.py::test_b --tb=short 2>&1": "pytest",
    "git status -s": "git status",
    "git log --oneline -5 -- src": "git log",
    "git commit -am 'Fix the /api route'": "git commit",
    "python -m pytest -q": "python -m pytest",
    "uv run python -m pytest x": "uv run python -m pytest",
    "npm run build": "npm run build",
    "npx eslint --fix src/*.js": "npx eslint",
    "cargo clippy -- -D warnings": "cargo clippy",
    "go test -run TestA ./...": "go test",
    "rg -n -g '*.py' needle": "rg",
}
WIDE = [
    *("docker run x", "kubectl exec x", "npm x y", "conda run x", "conda", "never-heard-of --help", "./run.sh"),
    *("bash -c ls", "python -c pass", "python a.py", "sudo ls", "X=1 ls", "ls; ls", "tar xf a", "pip install x"),
    *("uv run env ls", "uv run --with x pytest", "uvx pytest", "npx pytest", "npx -p x eslint", "npx eslint@evil"),
    *("./pytest", "bin/ls", "/tmp/git status", "git -c a=b log", "git config a b", "git rebase -x ls"),
    *("git diff --output=x", "git diff --ext-diff", "git log --out=x", "rg --pre sh x", "rg '--pre=sh' x", "rg x *"),
    *("pytest -p x", "pytest -qpx", "pytest --basetemp=src", "pytest @options", "go test -exec x", "go run x"),
    *("cargo test --config x", "make test SHELL=x", "make test deploy", "npm test --script-shell=x", "npm run x"),
    *("cat /etc/passwd", "cat ../x", "cat ~/.netrc", "cat .*/x", "touch -r/etc/passwd x", "cat out/x", "cat ou?/x"),
]


@pytest.mark.parametrize("command", NARROW)
def test_a_prefix_is_offered_for_a_narrow_command_and_then_covers_it(home, folder, command):
    prefixes = Prefixes(home, folder)
    assert prefixes.on_offer(command) == NARROW[command] and not prefixes.cover(command)
    prefixes.set([NARROW[command]])
    assert prefixes.cover(command)


@pytest.mark.parametrize("command", WIDE)
def test_none_is_offered_for_a_wide_one_and_no_stored_prefix_covers_it(home, folder, tmp_path, command):
    (folder / "out").symlink_to(tmp_path)
    (tmp_path / "x").touch()
    prefixes, words = Prefixes(home, folder), command.split()
    prefixes.set([" ".join(words[:count]) for count in range(1, len(words) + 1)])
    assert prefixes.on_offer(command) is None and not prefixes.cover(command)


def test_wide_prefixes_that_were_stored_are_no_longer_listed(home, folder):
    home.mkdir()
    (home / "allowed-commands.json").write_text(json.dumps({str(folder): ["docker run", "pytest", "conda", "", 7]}))
    assert Prefixes(home, folder).listed() == ["pytest"]
