"""Finds passwords, tokens and keys in a text: by their shape, by the name that they are given, or by their file."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import PurePosixPath

SHORTEST = 4
LONGEST = 4_000

_SECRET_FILE = re.compile(
    r"\.env(?:\..*|rc)?|.*\.env|\.dev\.vars|[._]netrc|\.(?:pgpass|npmrc|pypirc|htpasswd|git-credentials|my\.cnf)"
    r"|id_(?:rsa|dsa|ecdsa|ed25519)|.*\.(?:key|p8|ppk|tfvars|tfstate)|kubeconfig"
    r"|(?:.*[._-])?(?:secrets?|credentials?|passwords?)(?:\.(?:txt|json|ya?ml|toml|ini|conf|cfg|properties|csv))?"
)
_EXAMPLE_FILE = re.compile(r"example|sample|template|\.dist$")
_SETTINGS_FILE = re.compile(r".*\.(?:ya?ml|ini|conf|cfg|cnf|properties|toml)")

_SECRET_NAME = re.compile(
    r"(?:pass(?:word|wd|phrase|code)|secret|token|credentials?|(?:\b|_)(?:pass|pwd?|pin|auth|salt)"
    r"|(?:api|access|secret|private|signing|encryption|master|license|auth|app|admin)[_ ]?key(?:_base)?)(?:_?\d+)?$"
)
_NAME = r"(?<![\w.-])-{0,2}(?P<name>[A-Za-z_][\w.-]{0,80})"
_VALUE = r"""(?:"(?P<double>(?:[^"\\\n]|\\.){1,400})"|'(?P<single>[^'\n]{1,400})'|`(?P<tick>[^`\n]{1,400})`|"""
# The value is only looked at, since it may hold assignments of its own, as a URL's query does.
_ASSIGNED = re.compile(
    rf"""{_NAME}["'\]*]{{0,2}}(?P<sign>[ \t]*(?::=|=>|[=:])[ \t]*| is:? )(?={_VALUE}(?P<bare>\S{{1,400}})))"""
)
_OPTION = re.compile(rf"(?<!\S)--(?P<name>[a-z][a-z-]{{0,40}})(?P<sign> ){_VALUE}(?P<bare>\S{{1,400}}))")
_LINE = re.compile(r"(?:export +)?(?P<name>[\w.-]{1,200}) *[=:] *(?P<value>.*)")
_LINE_NUMBER = re.compile(r"^ *\d{1,7}(?:[\t→]|: |\| )", re.MULTILINE)
_REFERENCE = re.compile(
    r"\$[{(]|\$[A-Z_]+$|\{\{|%\(|<.*>$|\[.*\]$|\{\w*\}$|[*x.]+$|.*(?:[-_]x{3,}|\.\.\.)$|your[-_ ]| \+ ", re.IGNORECASE
)
_CODE = re.compile(r"[\w.]*[(\[{]|[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)+$|[./~]+[\w./-]*$")
# To mask one of these would spoil every text that has the word, and would hide nothing.
_DUMMIES = {"password", "secret", "changeme", "example", "postgres", "mysql", "redis", "admin", "root", "test", "user"}
_DUMMIES |= {"true", "false", "none", "null", "token", "string", "required", "optional", "default", "dummy", "pass"}

# Shapes that detect-secrets lacks, or takes minutes to look for in a long line. A group is the secret.
_SHAPES = (
    r"://[^\s:/@]{0,200}:([^\s/]{1,400})@[\w\[]",
    r"(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*",
    r"\b(?:Bearer|Basic) +(?=[\w.~+/=-]*[\d=])([\w.~+/=-]{16,})",
    r"(?<![\w-])(?:sk-|github_pat_|AIza|hf_|npm_|whsec_|[rs]k_(?:live|test)_|xai-|gsk_)(?=[\w-]*\d)[\w-]{16,}",
)
_PRIVATE_KEY = re.compile(r"PRIVATE KEY(?: BLOCK)?-----((?:[^-]|-(?!-)){1,20000})")
_REST_OF_TOKEN = re.compile(r"[\w+/=-]*")


def is_secret_file(path: str) -> bool:
    """Whether a file's name says that it is there to hold secrets."""
    name = _name_of(path)
    return bool(_SECRET_FILE.fullmatch(name)) and not _EXAMPLE_FILE.search(name)


def secrets_in(text: str, path: str = "") -> set[str]:
    """The secret values in a text. `path` is the file that it shows, if that is known."""
    found = {*_by_shape(text), *_by_name(text)}
    if is_secret_file(path) or _SETTINGS_FILE.fullmatch(_name_of(path)):
        found.update(_by_line(text, is_secret_file(path)))
    return {
        value
        for value in found
        if SHORTEST <= len(value) <= LONGEST and value.lower() not in _DUMMIES and not _REFERENCE.match(value)
    }


def without_line_numbers(text: str) -> str:
    """The text with blanks in place of a reading tool's line numbers, so that every position stays."""
    return _LINE_NUMBER.sub(lambda number: " " * len(number[0]), text)


def _by_shape(text: str) -> Iterator[str]:
    for pattern in _library_shapes():
        for match in pattern.finditer(text):
            rest = _REST_OF_TOKEN.match(text, match.end())
            yield match[0].removeprefix("AccountKey=") + (rest[0] if rest else "")
    for shape in _SHAPES:
        yield from re.findall(shape, text)
    for body in _PRIVATE_KEY.findall(text):
        lines = re.findall(r"[A-Za-z0-9+/=]{20,}", body.replace("\\n", "\n"))
        yield from filter(_looks_random, lines)


@cache
def _library_shapes() -> list[re.Pattern[str]]:
    """Those of detect-secrets that match a whole token. It is slow to import, and most sessions never need it."""
    from detect_secrets.plugins import (
        aws,
        azure_storage_key,
        discord,
        github_token,
        gitlab_token,
        mailchimp,
        pypi_token,
        sendgrid,
        slack,
        square_oauth,
        telegram_token,
    )

    detectors = (
        aws.AWSKeyDetector(),
        azure_storage_key.AzureStorageKeyDetector(),
        discord.DiscordBotTokenDetector(),
        github_token.GitHubTokenDetector(),
        gitlab_token.GitLabTokenDetector(),
        mailchimp.MailchimpDetector(),
        pypi_token.PypiTokenDetector(),
        sendgrid.SendGridDetector(),
        slack.SlackDetector(),
        square_oauth.SquareOAuthDetector(),
        telegram_token.TelegramBotTokenDetector(),
    )
    return [pattern for detector in detectors for pattern in detector.denylist]


def _by_name(text: str) -> Iterator[str]:
    """In code and prose most of what follows such a name is no secret, so a bare value has to look like one."""
    for match in (*_ASSIGNED.finditer(text), *_OPTION.finditer(text)):
        name, sign = match["name"], match["sign"]
        variable = name.isupper() and sign == "="
        is_verdict = name == "PASS" and not variable  # of a test
        if is_verdict or not (_names_a_secret(name) or (variable and name.endswith("_KEY"))):
            continue
        if quoted := match["double"] or match["single"] or match["tick"]:
            if "pass" in name.lower() or variable or _looks_random(quoted):
                yield quoted
            continue
        bare = match["bare"].rstrip(".,;)\"'`")
        if not (_CODE.match(bare) or _REFERENCE.match(match["bare"])) and (variable or _looks_random(bare)):
            # What follows one of these may be the next field, or more of the same value.
            yield from (bare, re.split(r"[&;,]", bare)[0])


def _by_line(text: str, secret_file: bool) -> Iterator[str]:
    """In a file of settings a value needs no quotes. In one of secrets, whatever looks random is one too."""
    lines = [line.strip() for line in without_line_numbers(text).splitlines() if line.strip()]
    for line in lines:
        setting = _LINE.fullmatch(line.lstrip("#- "))
        value = _unquoted(setting["value"]) if setting else line
        if setting and _names_a_secret(setting["name"]):
            yield value
        elif secret_file and len(lines) == 1 and not setting:
            yield line
        elif secret_file and not _CODE.match(value):
            words = re.split(r"[\s\"',:]+", value) if "://" not in value else re.findall(r"[A-Za-z0-9]{20,}", value)
            yield from (word for word in words if len(word) >= 8 and _looks_random(word))
        if secret_file:  # the lines of .netrc and of .pgpass
            yield from re.findall(r"(?:\bpassword +|^[^:]*:[\d*]+:[^:]*:[^:]*:)([^\s=:]\S*)$", line)


def _names_a_secret(name: str) -> bool:
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|[.-]", "_", name).lower()
    return bool(_SECRET_NAME.search(words)) and name not in ("PWD", "OLDPWD")


def _looks_random(value: str) -> bool:
    if len(value) < 6 or " " in value or not re.search(r"[^\W\d_]", value):
        return False
    return bool(re.search(r"\d|\w[!@#$%^&*+]", value)) or len(re.findall(r"[a-z][A-Z]", value)) > max(
        3, len(value) // 6
    )


def _unquoted(value: str) -> str:
    quoted = re.match(r"""(["'])(.*)\1""", value)
    return quoted[2] if quoted else re.split(r"\s+#", value)[0].strip()


def _name_of(path: str) -> str:
    return PurePosixPath(path.replace("\\", "/")).name.lower()
