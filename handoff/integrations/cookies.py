"""Tells users apart by their cookies, though a server may add cookies and renew them with every reply."""

import hashlib
import re
import threading
from collections import OrderedDict
from collections.abc import Iterable

MOST_REMEMBERED = 50_000

# Load balancers and bot filters set these. To know them by name keeps a session through a restart of ours.
_ROUTING = re.compile(
    r"__cf\w+|_cfuvid|cf_clearance|awsalb(tg)?(cors)?|awselb(cors)?|gci?lb|\w*affinity\w*", re.IGNORECASE
)


class Cookies:
    """A cookie that came with a model's reply stands for the one that it replaced, or for none."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._stands_for: OrderedDict[str, str] = OrderedDict()

    def logins(self, header: str) -> list[str]:
        """A hash of each cookie in a `Cookie` header that may say who the user is."""
        with self._lock:
            return sorted(filter(None, map(self._original, _by_name(header).values())))

    def note(self, sent: str, set_cookies: Iterable[str]) -> None:
        """Take in a request's `Cookie` header, and the `Set-Cookie` headers of its reply."""
        before = _by_name(sent)
        with self._lock:
            for line in set_cookies:
                for name, cookie in _by_name(line.partition(";")[0]).items():
                    replaced = self._original(before[name]) if name in before else ""
                    # One value that is given to two users stands for neither.
                    self._stands_for[cookie] = (
                        replaced if self._stands_for.pop(cookie, replaced) == replaced else cookie
                    )
            while len(self._stands_for) > MOST_REMEMBERED:
                self._stands_for.popitem(last=False)

    def _original(self, cookie: str) -> str:
        return self._stands_for.get(cookie, cookie)


def _by_name(header: str) -> dict[str, str]:
    """A hash of the values that each name has. `http.cookies` would drop all of a header with one odd value."""
    values: dict[str, list[str]] = {}
    for cookie in filter(None, map(str.strip, header.split(";"))):
        name = cookie.partition("=")[0]
        if not _ROUTING.fullmatch(name):
            values.setdefault(name, []).append(cookie)
    return {name: hashlib.sha256(ascii(found).encode()).hexdigest() for name, found in values.items()}
