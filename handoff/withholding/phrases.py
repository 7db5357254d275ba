"""Finds literal copies of a text. Of a phrase only the words count, and not quotes, indentation or line breaks."""

import re
from collections.abc import Collection, Iterator, Sequence
from difflib import SequenceMatcher

from handoff.withholding.secrets import without_line_numbers

# Any two texts share shorter stretches, so those say nothing of copying.
LEAST_WORDS = 4
LEAST_BYTES = 20
MOST_WORDS = 24
MOST_COMPARED = 5_000  # words
FEW = 200  # texts, for each of which a search of its own is quicker than one pass for all
KEY_LENGTH = 4  # characters

Phrase = tuple[str, ...]

# These scripts have no spaces, so each character is a word.
_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af\uf900-\ufaff"
_WORD = re.compile(rf"[{_UNSPACED}]|[^\W_{_UNSPACED}]+")
_TOKEN = re.compile(r"[\w@.+/%$!#*&^~-]{6,200}|\d[\d ()-]{6,40}\d")
_VALUE = re.compile(r"\w@\w|[A-Za-z].*\d.*\d|\d.*\d.*[A-Za-z]|(?:\d[ ()-]*){6}")
_NO_VALUE = re.compile(r"[\w./-]*\.[a-z]{1,4}|\d{4}-\d\d-\d\d.*|[./~]+[\w./-]*|[A-Za-z_]+\d{1,3}")
_FIELD = re.compile(r"""[^\n\t,;:="'`|{}\[\]<>()]+""")
_LABEL_ENDS = re.compile(r"""["']?\s*[:=]""")
_PLAIN_WORD = re.compile(r"[A-Z]?[a-z]*")


def runs_of(text: str) -> set[Phrase]:
    """The shortest distinctive run from each word on. A text that is too short for one is a run as a whole."""
    words = _WORD.findall(without_line_numbers(text))
    runs = {run for start in range(len(words)) if (run := _run_at(words, start))}
    return runs or ({tuple(words)} if sum(map(len, words)) >= 4 else set())


def values_of(text: str) -> set[Phrase]:
    """What tells even by itself, such as an id, a long number or an address."""
    tokens = (token.rstrip(".") for token in _TOKEN.findall(without_line_numbers(text)))
    return {words_of(token) for token in tokens if _is_value(token)}


def fields_of(text: str) -> set[Phrase]:
    """What may also be the point of a short text: each field's value, and each token that is no ordinary word."""
    text = without_line_numbers(text)
    values = [field[0] for field in _FIELD.finditer(text) if not _LABEL_ENDS.match(text, field.end())]
    tokens = [token for value in values for token in value.split()]
    found = {words_of(value) for value in (*values, *tokens)}
    return {
        phrase
        for phrase in found
        if len("".join(phrase).encode()) >= 4 and (len(phrase) > 1 or not _PLAIN_WORD.fullmatch(phrase[0]))
    }


def words_removed(old: str, new: str) -> set[Phrase]:
    """Each short stretch that was cut out of a line, or covered over in it."""
    old_lines, new_lines = old.splitlines(), new.splitlines()
    same = set(old_lines) & set(new_lines)
    was, now = (
        [word for line in lines if line not in same for word in _WORD.findall(line)] for lines in (old_lines, new_lines)
    )
    if len(was) > MOST_COMPARED:
        return set()
    changes = SequenceMatcher(None, was, now).get_opcodes()
    stretches = (tuple(was[start:end]) for change, start, end, _, _ in changes if change != "equal")
    return {words for words in stretches if len(words) <= MOST_WORDS and len("".join(words).encode()) >= 4}


class Phrases:
    """Some phrases, to be looked for in other texts."""

    def __init__(self, phrases: Collection[Phrase]) -> None:
        self._phrases = phrases
        self._lengths: dict[str, set[int]] = {}  # by first word
        for phrase in phrases:
            self._lengths.setdefault(phrase[0], set()).add(len(phrase))

    def find(self, text: str) -> Iterator[tuple[Phrase, int, int]]:
        """Each that the text holds, with where it starts and ends."""
        matches = list(_WORD.finditer(without_line_numbers(text))) if self._phrases else []
        words = [match[0] for match in matches]
        for at, word in enumerate(words):
            start = matches[at].start()
            # The letter of an escape or of a command's option runs into the word, as in \nTOKEN and -pTOKEN.
            if word not in self._lengths and text[start - 1 : start] in ("\\", "-"):
                word, start = word[1:], start + 1
            for length in self._lengths.get(word, ()):
                phrase = (word, *words[at + 1 : at + length])
                if len(phrase) == length and phrase in self._phrases:
                    yield phrase, start, matches[at + length - 1].end()


class Literals:
    """Some exact texts, such as secrets, to be looked for in others. Thousands take about as long as a few."""

    def __init__(self, literals: Collection[str]) -> None:
        self._literals = set(literals) - {""}
        self._searched = self._literals  # one by one
        self._lengths: dict[str, set[int]] = {}  # of the others, by how they begin
        if len(self._literals) > FEW:
            self._searched = {literal for literal in self._literals if len(literal) < KEY_LENGTH}
            for literal in self._literals - self._searched:
                self._lengths.setdefault(literal[:KEY_LENGTH], set()).add(len(literal))

    def find(self, text: str) -> Iterator[tuple[str, int]]:
        """Each that the text holds, with where it starts."""
        for literal in self._searched:
            start = text.find(literal)
            while start >= 0:
                yield literal, start
                start = text.find(literal, start + 1)
        if not self._lengths:
            return
        for start in range(len(text)):
            for length in self._lengths.get(text[start : start + KEY_LENGTH], ()):
                if (literal := text[start : start + length]) in self._literals:
                    yield literal, start

    def missing_from(self, text: str) -> set[str]:
        return self._literals - {literal for literal, _ in self.find(text)}


def _run_at(words: Sequence[str], start: int) -> Phrase:
    size = 0
    for count, word in enumerate(words[start : start + MOST_WORDS], 1):
        size += len(word) if word.isascii() else len(word.encode())
        if count >= LEAST_WORDS and size >= LEAST_BYTES:
            return tuple(words[start : start + count])
    return ()


def _is_value(token: str) -> bool:
    return bool(_VALUE.search(token)) and not _NO_VALUE.fullmatch(token)


def words_of(text: str) -> Phrase:
    return tuple(_WORD.findall(text)[:MOST_WORDS])
