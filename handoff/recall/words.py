"""The words of a query, and which other forms of them count as a match."""

import re
from bisect import bisect_right
from functools import lru_cache
from unicodedata import is_normalized, name, normalize

MOST_TERMS = 24
LONGEST_WORD = 60  # letters; a longer run of them is data, and has no other forms

# These scripts have no spaces, so each character is a token and a word is a phrase.
_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af\uf900-\ufaff"
_CHARACTER = re.compile(f"[{_UNSPACED}]")
_TERM = re.compile(rf"[{_UNSPACED}]+|[^\s{_UNSPACED}]+")
# A letter with its marks, or one that may have a plainer form. Symbols stay, or "Acme™" would become one word.
_VARIANT = re.compile(
    r"\w[\u0300-\u036f\u1160-\u11ff\u3099\u309a\uff9e\uff9f]{1,8}|[^\W\0-\x7f\u4e00-\u9fff]|[\uff00-\uffef]"
)
# What a writer may leave out: accents, a soft hyphen, and the vowel signs of Hebrew and Arabic.
_OPTIONAL = re.compile(r"[\xad\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u0640\u064b-\u065f\u0670]")
_HEBREW_FINALS = str.maketrans("ךםןףץ", "כמנפצ")
# Unicode doesn't take these apart, though people type them plainly. A letter with a stroke or a hook is known by name.
_SPELLED = {"æ": "ae", "œ": "oe", "þ": "th", "ð": "d", "ə": "e", "ŋ": "n"}
_MARKED_LATIN = re.compile(r"LATIN SMALL LETTER (?:DOTLESS )?([A-Z])(?: WITH .*)?")
_SEMITIC = re.compile(r"[\u0590-\u06ff]")
# Hebrew has no stemmer. Its article, conjunction and prepositions are letters before the word.
_HEBREW_START = re.compile(r"^(?:ו?[בלמשכ]?ה|ו?[בלמשכ]|ו)(?=\w{3})")
_HEBREW_END = re.compile(r"(?<=\w{3})(?:יות|ימ|ות|ית|ה|ת)$")
# A session's language isn't known, so each is tried. A stemmer leaves other scripts alone.
_LANGUAGES = ("english", "german", "french", "spanish", "russian", "greek", "arabic")


def folded(text: str) -> str:
    """The text as it is indexed: letters in their usual form, without accents. Only ASCII keeps its case."""
    return text if text.isascii() else _usual(text).translate(_PLAIN_LETTERS)


def original_offset(text: str, offset: int) -> int:
    """The position in `text` of a position in `folded(text)`."""
    return bisect_right(range(len(text)), offset, key=lambda index: len(folded(text[: index + 1])))


def spaced(text: str) -> str:
    """The text with a space around each character of a script that has none."""
    return text if text.isascii() else _CHARACTER.sub(r" \g<0> ", text)


class Term:
    """One word, name or path of a query."""

    def __init__(self, written: str) -> None:
        self.text = folded(written)
        self.stems: set[str] = set()  # none for a number, a name or a path, which must match as it is
        if self.text.isalpha() and len(self.text) <= LONGEST_WORD and not _CHARACTER.search(self.text):
            self.stems = _stems(written.lower())
        # A short stem stands inside many unrelated words. Hebrew and Arabic write few vowels, so theirs are shorter.
        least = 3 if _SEMITIC.match(self.text) else 4
        self._long_stems = [stem for stem in self.stems if len(stem) >= least]

    def has_form(self, word: str) -> bool:
        """Whether a folded word in lower case is this one with another ending or an article, or a compound of it."""
        if len(word) > LONGEST_WORD:
            return False
        if any(stem in word for stem in self._long_stems):
            return True
        return word.startswith(tuple(self.stems)) and not self.stems.isdisjoint(_stems(word))

    def forms_in(self, text: str) -> list[str]:
        """The words of a folded text that are forms of this one."""
        lowered = text.lower()
        if not any(stem in lowered for stem in self.stems):
            return []
        words = dict.fromkeys(re.findall(r"[^\W_]+", spaced(lowered)))
        return [word for word in words if self.has_form(word)]


def terms(query: str) -> list[Term]:
    """A query's words. Any text is a valid query, because none of it is read as syntax."""
    found = []
    for term in _TERM.findall(_OPTIONAL.sub("", _usual(query[:2_000]))):
        if _CHARACTER.match(term) and len(term) > 2:
            found += [term[start : start + 2] for start in range(len(term) - 1)]
        elif len(words := re.findall(r"[^\W_]+", term)) > 1:
            found.append(term.strip("\"'`.,;:!?()[]{}*"))
        else:
            found += words
    return [Term(written) for written in list(dict.fromkeys(found))[:MOST_TERMS]]


@lru_cache(maxsize=4_096)
def _stems(word: str) -> set[str]:
    """A word in lower case and its stems, all folded."""
    import snowballstemmer  # slow to import, and most runs never search

    stems = {folded(snowballstemmer.stemmer(language).stemWord(word)) for language in _LANGUAGES}
    # English stems both "policy" and "policies" to "polici", which only one of them holds.
    stems |= {stem[:-1] + "y" for stem in stems if stem.endswith("i") and word.endswith(("y", "ies", "ied"))}
    plain = folded(word)
    for hebrew in (plain, _HEBREW_START.sub("", plain)):
        stems |= {hebrew, _HEBREW_END.sub("", hebrew)}
    return {plain, *(stem for stem in stems if len(stem) >= 3)}


def _usual(text: str) -> str:
    """The text with full-width, half-width, joined and decomposed letters in their usual form."""
    if is_normalized("NFKC", text):
        return text
    return _VARIANT.sub(lambda letter: normalize("NFKC", letter[0]), text)


def _typed_plainly(letter: str) -> str:
    marked = _MARKED_LATIN.fullmatch(name(letter, ""))
    return marked[1].lower() if marked else _SPELLED.get(letter, letter)


class _PlainLetters(dict[int, str]):
    """A table for `str.translate`, which is filled as characters are met."""

    def __missing__(self, code: int) -> str:
        plain = chr(code)
        if not plain.isascii():
            plain = normalize("NFC", _OPTIONAL.sub("", normalize("NFD", plain.casefold())))
            plain = "".join(map(_typed_plainly, plain))
        self[code] = plain.translate(_HEBREW_FINALS)
        return self[code]


_PLAIN_LETTERS = _PlainLetters()
