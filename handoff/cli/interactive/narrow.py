"""The commands that are known to do one job, and the arguments with which that stays so. All others are wide."""

import re
from dataclasses import dataclass


@dataclass(frozen=True)
class Arguments:
    """What may follow a prefix."""

    options: str | None = None  # None where no option of the program runs, loads or deletes anything
    operands: str = ".*"  # a pattern for each word that isn't an option

    def allow(self, word: str) -> bool:
        if not word.startswith("-"):
            return bool(re.fullmatch(self.operands, word))
        if self.options is None:
            return True
        known = self.options.split()
        if word.partition("=")[0] in known:
            return True
        # Short options may be joined, and may end in a number, as in -xq, -U3 or -5.
        joined = re.fullmatch(r"-([A-Za-z]*)\d*", word)
        return bool(joined and known) and all(f"-{letter}" in known for letter in word[1:].rstrip("0123456789"))


_ANY = Arguments()
_NONE = Arguments("", "(?!)")
_NO_RESPONSE_FILE = "(?!@).*"  # @FILE reads more options from a file
_DIFF = (
    "-- -p -s -u -w -b -U -M -n --stat --shortstat --numstat --name-only --name-status --cached --staged --check "
    "--no-color --color --word-diff --unified --patch --no-patch --diff-filter --summary --oneline --graph --decorate "
    "--all --format --pretty --since --until --author --grep --follow --reverse --max-count --no-merges --date -S -G"
)
_PYTEST = Arguments(
    "-q -v -x -s -k -m -l -n -ra -rA -rf --quiet --verbose --exitfirst --maxfail --tb --lf --ff --last-failed --co "
    "--collect-only --no-header --durations --deselect --ignore --disable-warnings --cov --color --timeout",
    _NO_RESPONSE_FILE,
)
_MYPY = Arguments("-p -m --strict --pretty --ignore-missing-imports --no-error-summary", _NO_RESPONSE_FILE)
_RUFF = Arguments("-q --quiet --fix --diff --check --select --ignore --statistics --output-format", _NO_RESPONSE_FILE)
_CARGO = Arguments(
    "-- -q -v -p -D -W --quiet --release --all --workspace --package --lib --bins --tests --test --doc --all-targets "
    "--features --all-features --no-default-features --no-fail-fast --locked --offline --check --nocapture --exact"
)
_GO = Arguments("-v -run -count -race -short -cover -timeout -bench -failfast")

_PYTHON_TOOLS = {
    "pytest": _PYTEST,
    "mypy": _MYPY,
    "ruff check": _RUFF,
    "ruff format": _RUFF,
    "black": Arguments("-q -l --check --diff --quiet --line-length"),
    "flake8": Arguments("-q --select --ignore --max-line-length --count --statistics"),
}
_NODE_TOOLS = {
    "jest": Arguments("-t -i --runInBand --verbose --silent --coverage --ci --bail"),
    "vitest run": Arguments("-t --silent --coverage --bail"),
    "eslint": Arguments("--fix --quiet --ext --max-warnings"),
    "prettier": Arguments("-c -l -w --check --write --list-different"),
}
_NARROW = {
    **dict.fromkeys(("cat", "head", "tail", "wc", "stat", "pwd", "echo", "which", "cut", "nl", "cmp"), _ANY),
    **dict.fromkeys(("touch", "mkdir", "basename", "dirname", "realpath"), _ANY),
    # Without the options that follow links, which may lead out of the folder.
    "ls": Arguments("-- -a -A -l -h -t -r -R -S -d -F -i --all --color"),
    "grep": Arguments(
        "-- -r -n -i -l -L -c -v -w -x -o -h -H -e -E -F -P -I -q -s -m -A -B -C --color "
        "--include --exclude --exclude-dir"
    ),
    "rg": Arguments(
        "-- -n -N -i -S -l -c -v -w -x -o -e -F -P -U -u -g -t -T -m -A -B -C --glob --type --files --hidden "
        "--no-ignore --no-heading --line-number --ignore-case --count --files-with-matches --color"
    ),
    "git status": Arguments("-- -s -b -u -uno -uall --short --branch --porcelain --ignored --untracked-files"),
    **dict.fromkeys(("git diff", "git log", "git show"), Arguments(_DIFF)),
    "git blame": Arguments("-- -L -w -s -e"),
    "git ls-files": Arguments("-- -m -o -d -s --modified --others --exclude-standard"),
    "git add": Arguments("-- -A -u -N --all --update"),
    "git commit": Arguments("-m -a -q -s --message --all --quiet --signoff"),
    **{f"cargo {verb}": _CARGO for verb in ("build", "check", "clippy", "fmt", "test")},
    **{f"go {verb}": _GO for verb in ("build", "test", "vet")},
    "tsc": Arguments("-p -b --noEmit --project --build --pretty", _NO_RESPONSE_FILE),
    **_NODE_TOOLS,
    # npx fetches a package that is missing, so it goes only before programs whose package has their name.
    **{f"npx {name}": arguments for name, arguments in _NODE_TOOLS.items()},
    **{
        f"{launcher}{name}": arguments
        for runner in ("", "uv run ", "poetry run ", "pdm run ", "pipenv run ")
        for launcher in (runner, f"{runner}python -m ", f"{runner}python3 -m ")
        for name, arguments in _PYTHON_TOOLS.items()
    },
    # What a project's script or target makes of an argument isn't known, so these take none.
    **dict.fromkeys(("npm test", "pnpm test", "yarn test"), _NONE),
    **{
        f"{runner} {script}": _NONE
        for runner in ("npm run", "pnpm run", "yarn run", "make")
        for script in ("build", "check", "format", "lint", "test", "typecheck")
    },
}


def narrow_prefix(words: list[str]) -> str | None:
    """The prefix of a command that is narrow, arguments and all."""
    for prefix, arguments in _NARROW.items():
        named = prefix.split()
        if words[: len(named)] == named and all(map(arguments.allow, words[len(named) :])):
            return prefix
    return None
