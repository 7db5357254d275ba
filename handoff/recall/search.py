"""`recall`: search a session's history, or read one entry of it. It sees only the ancestors of where it is asked."""

import re
import threading
from typing import NamedTuple

from handoff.dialects.parts import size
from handoff.profiles.speakers import Speakers
from handoff.recall.index import Index, round_text, searched_text
from handoff.recall.words import folded, original_offset, terms
from handoff.session import recipients
from handoff.session.entries import Entry, Handoff, Message, Side
from handoff.session.log import Log
from handoff.templates import Prompts, fence
from handoff.withholding.redacted import Redacted, redacted

MOST_HITS = 8
EXCERPT = 320  # characters
PAGE_BYTES = 12_000
_FRAME_BYTES = 120


class Hit(NamedTuple):
    entry: int
    kind: str
    excerpt: str


class Recall:
    """`reader` is who is sent the answers, as `session/recipients.py` names them. By default, the session's holder."""

    def __init__(
        self, log: Log, prompts: Prompts | None = None, speakers: Speakers | None = None, reader: str = ""
    ) -> None:
        self._reader = reader
        self._last_shown: tuple[tuple[int, int], Redacted] | None = None
        self._prompts, self._speakers = prompts or Prompts(), speakers or Speakers(log)
        self._log = log
        self._index = Index(log)
        self._lock = threading.Lock()
        self._tip = 0
        self._ancestors: set[int] = set()

    def tell(self, tip: int, query: str, entry: int | None, page: int, limit: int | None = None) -> str:
        """The answer as a model gets it, in at most `limit` bytes so that it needs no clipping itself."""
        limit = max(200, min(limit or PAGE_BYTES, PAGE_BYTES) - _FRAME_BYTES)

        def say(name: str, **values: object) -> str:
            return self._prompts.notice(name, **values)

        named = re.fullmatch(r"\s*(?:entry\s*|#)(\d{1,12})\s*", query, re.IGNORECASE | re.ASCII)
        entry = int(named[1]) if entry is None and named else entry
        if entry is None:
            hits = self.search(tip, query, width=min(EXCERPT, limit // 4))
            lines = [f"{say('label', kind=hit.kind, entry=hit.entry)} {hit.excerpt}" for hit in hits]
            while len(lines) > 1 and size("\n".join(lines)) > limit:
                lines.pop()
            return fence("\n".join(lines), "transcript") if lines else say("no_match")
        found = self.read(tip, entry)
        if found is None:
            return say("no_entry", entry=entry)
        pages = _pages("\n".join(f"{say('label', kind=kind, entry=entry)} {text}" for kind, text in found), limit)
        if not 1 <= page <= len(pages):
            return say("no_page", entry=entry, pages=len(pages))
        return f"{say('page', entry=entry, page=page, pages=len(pages))}\n{fence(pages[page - 1], 'transcript')}"

    def search(self, tip: int, query: str, width: int = EXCERPT, shown: Redacted | None = None) -> list[Hit]:
        """`shown` is what may be found, where that isn't for this place to say."""
        shown = shown or self._shown(tip)
        with self._lock:
            among = self._lineage(tip)
            # The index has the whole text, and a hit alone would confirm a guess at what is withheld.
            hidden = {entry for entry in shown.changed if self._hides_a_term(entry, shown, query)}
            found = self._index.search(query, among - hidden if hidden else among, MOST_HITS)
        return [_hit(entry, _passages(shown.log.entries[entry], self._speakers), query, width) for entry in found]

    def read(self, tip: int, entry: int) -> list[tuple[str, str]] | None:
        found = self._shown(tip).log.entries.get(entry)
        with self._lock:
            # A note or an answer belongs to the place that it branched off.
            ours = found is not None and (found.parent if type(found) is Side else entry) in self._lineage(tip)
        return _passages(found, self._speakers) if found and ours else None

    def _shown(self, tip: int) -> Redacted:
        place, last = (tip, self._log.last_id), self._last_shown
        if last is None or last[0] != place:
            reader = self._reader or recipients.searcher_at(self._log, tip)
            last = self._last_shown = place, redacted(self._log, tip, reader, self._prompts, self._speakers.effects)
        return last[1]

    def _hides_a_term(self, entry: int, shown: Redacted, query: str) -> bool:
        whole, visible = (folded(searched_text(log.entries[entry])).casefold() for log in (self._log, shown.log))
        for term in terms(query):
            pattern = re.compile(r"[\W_]*".join(re.findall(r"[^\W_]+", term.text.casefold())))
            if pattern.search(whole) and not pattern.search(visible):
                return True
            if set(term.forms_in(whole)) - set(term.forms_in(visible)):
                return True
        return False

    def _lineage(self, tip: int) -> set[int]:
        newer: set[int] = set()
        for entry in self._log.back(tip):
            if entry.id == self._tip:
                self._ancestors |= newer
                break
            newer.add(entry.id)
        else:
            self._ancestors = newer
        self._tip = tip
        return self._ancestors


def _passages(entry: Entry, speakers: Speakers) -> list[tuple[str, str]]:
    if type(entry) is Message:
        return list(speakers.passages(entry))
    if type(entry) is Handoff:
        rounds = [("interview", round_text(exchange)) for exchange in entry.interview]
        return [("handoff", entry.document), *([] if entry.note in entry.document else [("note", entry.note)]), *rounds]
    return [(entry.phase, entry.text)] if type(entry) is Side else []


def _hit(entry: int, found: list[tuple[str, str]], query: str, width: int) -> Hit:
    """The stretch that holds the whole query, or else the most of its terms."""
    needles = [folded(query.strip()[:200])]
    whole = folded("\n".join(text for _, text in found))
    for term in terms(query):
        needles.append(term.text)
        forms = term.forms_in(whole)
        if term.text.lower() not in forms:
            needles += forms[:1]
    patterns = [
        re.compile(r"\W+".join(map(re.escape, needle.split())), re.IGNORECASE) for needle in needles if needle.strip()
    ]
    best: tuple[float, str, str, int] = (-1, "", "", 0)
    for kind, text in found:
        plain = folded(text)
        for at in [match.start() for pattern in patterns if (match := pattern.search(plain))] or [0]:
            start = max(0, at - width // 3)
            score = sum(len(pattern.pattern) for pattern in patterns if pattern.search(plain, start, start + width))
            best = max(best, (score, kind, text, at), key=lambda scored: scored[0])
    _, kind, text, at = best
    start = max(0, original_offset(text, at) - width // 3)
    excerpt = " ".join(text[start : start + width].split())
    return Hit(entry, kind, f"{'…' if start else ''}{excerpt}{'…' if start + width < len(text) else ''}")


def _pages(text: str, limit: int) -> list[str]:
    data, pages, at = text.encode(), [], 0
    while at < len(data):
        end = min(len(data), at + limit)
        if end < len(data):
            # At the end of a line or a word where there is one, so that no value is split between two pages.
            breaks = (data.rfind(mark, at + limit * 3 // 4, end) for mark in (b"\n", b" "))
            end = next((found + 1 for found in breaks if found >= 0), end)
        pages.append(data[at:end].decode(errors="ignore"))
        at += len(pages[-1].encode())
    return pages or [""]
