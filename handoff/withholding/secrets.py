"""Finds passwords, tokens and keys in a text: by their shape, by the name that they are given, or by their file."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from handoff.withholding import token_shapes

SHORTEST = 4
LONGEST = 4_000

_SECRET_FILE = re.compile(
    r"\.env(?:\..*|rc)?|.*\.env|\.dev\.vars|[._]netrc|\.(?:pgpass|npmrc|pypirc|htpasswd|git-credentials|my\.cnf)"
    r"|id_(?:rsa|dsa|ecdsa|ed25519)|.*\.(?:key|p8|ppk|tfvars|tfstate)|kubeconfig"
    r"|(?:.*[._-])?(?:secrets?|credentials?|passwords?)(?:\.(?:txt|json|ya?ml|toml|ini|conf|cfg|properties|csv))?"
)
_EXAMPLE_FILE = re.compile(r"example|sample|template|\.dist$|^(?:process|meta|import\.meta)\.env")
_SETTINGS_FILE = re.compile(r".*\.(?:ya?ml|ini|conf|cfg|cnf|properties|toml)")
_CODE_FILE = re.compile(r".*\.(?:py|[cm]?[jt]sx?|go|rs|java|kt|rb|php|cs|swift|c|cc|cpp|h|scala|ex|lua|dart)")
_PATH = re.compile(r"(?<![\w~-])[\w~-]*[./][\w./~-]{1,400}")

_SECRET_NAME = re.compile(
    r"(?:pass(?:word|wd|phrase|code)|secret|token|credentials?|(?:\b|_)(?:pass|pwd?|pin|auth|salt)|key_data"
    r"|(?:api|access|secret|private|signing|encryption|master|license|auth|app|admin)[_ ]?key(?:_base)?)(?:_?\d+)?$"
)
_HARMLESS_NAME = re.compile(
    r"(?:name|bucket|region|host|domain|url|uri|model|env|user|dir|path|file|port|version|level|email|db|database)$"
)
_NAME = re.compile(r"[A-Za-z_][\w.-]*")
_VALUE = r"""(?:"(?P<double>(?:[^"\\\n]|\\.){1,400})"|'(?P<single>[^'\n]{1,400})'|`(?P<tick>[^`\n]{1,400})`"""
_VALUE += r"|(?P<bare>[^\s<]{1,400}))"
# After any name: an assignment, with or without a type, a field, an element, or a sentence.
_GIVEN = re.compile(rf"""["'`\]*]{{0,3}}(?P<sign>(?:: ?[\w.\[\] |]{{1,40}}?)? *(?::=|=>|=) *|: *|>| is:? ){_VALUE}""")
# After a variable or an option, also: the next argument, or the `value` on the next line.
_FOLLOWS = re.compile(rf"""["']?(?P<sign>, *(?=["'])| +|\s+value: *){_VALUE}""")
_LINE = re.compile(r"(?:export +)?(?P<name>[\w.-]{1,200}) *[=:] *(?P<value>.*)")
_VARIABLE = re.compile(r"""(?:^|(?<=[\s:+>"'-]))[A-Z][A-Z\d_]{1,200}=(?:"[^"\n]*"|'[^'\n]*'|[^\s"'<]*)""", re.MULTILINE)
_SCHEME_AND_HOST = re.compile(r"^[\w+:]*://[^/]*")
_LOGIN = re.compile(r"[\w.-]+:(?P<password>\S+)@[\w.-]+[(:/]")  # as in user:password@host/name
_STRETCH = re.compile(r"[A-Za-z0-9]{10,}")
_LINE_NUMBER = re.compile(r"^ *\d{1,7}(?:[\t→]|: |\| )", re.MULTILINE)
_REFERENCE = re.compile(
    r"\$[{(]|\$[A-Z_]+$|\{\{|%\(|<.*>$|\[.*\]$|\{\w*\}$|[*x.]+$|.*(?:[-_]x{3,}|\.\.\.)$|your[-_ ]| \+ ", re.IGNORECASE
)
_CODE = re.compile(r"[\w.]*[(\[{]|[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)+$|[./~]+[\w./-]*$|[\w.-]*/[\w./-]*\.\w{1,4}$")
_IDENTIFIER = re.compile(r"[A-Za-z][a-z]*\d{0,3}(?:(?:[-_][a-z]+|[A-Z][a-z]+)\d{0,3})*|[A-Z]+(?:_[A-Z]+)*")
# To mask one of these would spoil every text that has the word, and would hide nothing.
_DUMMIES = {"password", "secret", "changeme", "example", "postgres", "mysql", "redis", "admin", "root", "test", "user"}
_DUMMIES |= {"true", "false", "none", "null", "token", "string", "required", "optional", "default", "dummy", "pass"}


class Secret(NamedTuple):
    value: str
    sure: bool  # otherwise it may be an ordinary word or name, such as a test's password or the name of a bucket


def is_secret_file(path: str) -> bool:
    """Whether a file's name says that it is there to hold secrets."""
    name = _name_of(path)
    return path.endswith(".kube/config") or bool(_SECRET_FILE.fullmatch(name) and not _EXAMPLE_FILE.search(name))


def secrets_in(text: str, path: str = "") -> set[str]:
    """All that is or may be a secret in a text. `path` is the file that it shows, if that is known."""
    return {secret.value for secret in search(text, path)}


def search(text: str, path: str = "", command: str = "") -> set[Secret]:
    """The same, with how sure each is. `command` is the call that printed the text."""
    name, text = _name_of(path), without_line_numbers(text)
    found = set(_by_name(text, is_code=bool(_CODE_FILE.fullmatch(name))))
    if is_secret_file(path) or _SETTINGS_FILE.fullmatch(name):
        found.update(_by_line(text, is_secret_file(path)))
    elif not path:
        found.update(_printed(text, command))
    found |= {part for secret in found if secret.sure for part in _parts_of(secret.value)}
    found |= {Secret(token, sure=True) for token in token_shapes.tokens_in(text)}
    return {
        secret
        for secret in found
        if SHORTEST <= len(secret.value) <= LONGEST
        and secret.value.lower() not in _DUMMIES
        and not _REFERENCE.match(secret.value)
    }


def without_line_numbers(text: str) -> str:
    """The text with blanks in place of a reading tool's line numbers, so that every position stays."""
    return _LINE_NUMBER.sub(lambda number: " " * len(number[0]), text)


def _by_name(text: str, is_code: bool) -> Iterator[Secret]:
    """In code and prose most of what follows such a name is no secret, so a bare value has to look like one."""
    for match in _NAME.finditer(text):
        name = match[0]
        if not _names_a_secret(name):
            continue
        given = _GIVEN.match(text, match.end())
        if not given and (name.isupper() or text.endswith("--", 0, match.start())):
            given = _FOLLOWS.match(text, match.end())
        if not given or (name == "PASS" and given["sign"] != "="):  # a test's verdict
            continue
        is_variable = name.isupper() and given["sign"] == "="
        is_password = "pass" in name.lower()
        if quoted := given["double"] or given["single"] or given["tick"]:
            if is_variable or looks_random(quoted) or (is_password and not quoted.isupper()):
                yield Secret(quoted, sure=is_variable or _is_opaque(quoted))
            continue
        bare = given["bare"].rstrip(".,;)\"'`")
        if _CODE.match(bare) or _REFERENCE.match(given["bare"]) or (is_code and not is_variable):
            continue
        stands_alone = given["sign"] == ">" or "value" in given["sign"]
        if is_variable or stands_alone or looks_random(bare):
            # What follows one of these may be the next field, or more of the same value.
            for value in (bare, re.split(r"[&;,]", bare)[0]):
                yield Secret(value, sure=is_variable or _is_opaque(value))


def _by_line(text: str, secret_file: bool) -> Iterator[Secret]:
    """In a file of settings a value needs no quotes. In one of secrets, whatever looks random may be one too."""
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    for line in lines:
        setting = _LINE.fullmatch(line.lstrip("#- "))
        name, value = (setting["name"], _unquoted(setting["value"])) if setting else ("", line)
        if _names_a_secret(name):
            yield Secret(value, sure=secret_file or looks_random(value))
            if secret_file and looks_random(password := value.partition(":")[2]) and "://" not in value:
                yield Secret(password, sure=True)  # as in user:password
        elif secret_file and len(lines) == 1 and not setting:
            yield Secret(line, sure=True)
        elif secret_file and not _CODE.match(value):
            words = re.split(r"[\s\"',:]+", value) if "://" not in value else re.findall(r"[A-Za-z0-9]{20,}", value)
            for word in words:
                if (
                    len(word) >= 8
                    and looks_random(word)
                    and (len(word) >= 20 or not _HARMLESS_NAME.search(name.lower()))
                ):
                    yield Secret(word, sure=_is_opaque(word))
        if secret_file and ("://" in value or not _HARMLESS_NAME.search(name.lower())):
            yield from _parts_of(_SCHEME_AND_HOST.sub("", value))
        if secret_file:  # the lines of .netrc and of .pgpass
            for password in re.findall(r"(?:\bpassword +|^[^:]*:[\d*]+:[^:]*:[^:]*:)([^\s=:]\S*)$", line):
                yield Secret(password, sure=True)


def _parts_of(value: str) -> Iterator[Secret]:
    """What can be used without the rest of a value: the password of a login, and each random stretch."""
    if login := _LOGIN.match(value):
        yield Secret(login["password"], sure=looks_random(login["password"]))
    yield from (Secret(stretch, sure=True) for stretch in _STRETCH.findall(value) if _is_opaque(stretch))


def _printed(text: str, command: str) -> Iterator[Secret]:
    """Output that we can't follow may have a secret file's settings among other things, or one value and no name."""
    variables = _VARIABLE.findall(text)
    if variables and _names_a_secret_file(f"{command}\n{text}"):
        yield from _by_line("\n".join(variables), secret_file=True)
    lines = text.strip().splitlines() if len(text) < LONGEST else []
    asks_for_one = _names_a_secret_file(command) or any(map(_names_a_secret, _NAME.findall(command)))
    for line in lines if asks_for_one and len(lines) <= 3 else ():
        value = _unquoted(line.strip())
        is_value = not (re.search(r"\s|=.|://", value) or _CODE.match(value) or value.isdigit() or value in command)
        if is_value and len(value) >= 6:
            yield Secret(value, sure=_is_opaque(value))


def _names_a_secret_file(text: str) -> bool:
    return any(is_secret_file(path.rstrip(".")) for path in set(_PATH.findall(text)))


@lru_cache(maxsize=20_000)
def _names_a_secret(name: str) -> bool:
    if len(name) > 100 or name in ("PWD", "OLDPWD"):
        return False
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|[.-]", "_", name).lower()
    return bool(_SECRET_NAME.search(words)) or (name.isupper() and name.endswith("_KEY"))


def looks_random(value: str) -> bool:
    if len(value) < 6 or " " in value or not re.search(r"[^\W\d_]", value):
        return False
    humps = len(re.findall(r"[a-z][A-Z]", value))
    return bool(re.search(r"\d|\w[!@#$%^&*+]", value)) or humps > max(3, len(value) // 6)


def _is_opaque(value: str) -> bool:
    """Whether it is random and no name that a person would give a thing, such as `orders_v2` or `eu-west-1`."""
    is_name = _IDENTIFIER.fullmatch(value) or all(
        re.fullmatch(r"[a-z]*|\w{1,4}", part) for part in re.split(r"[-_.|:]", value)
    )
    return looks_random(value) and not is_name


def _unquoted(value: str) -> str:
    quoted = re.match(r"""(["'])(.*)\1""", value)
    return quoted[2] if quoted else re.split(r"\s+#", value)[0].strip()


def _name_of(path: str) -> str:
    return re.split(r"[/\\]", path)[-1].lower()
