"""How likely a sentence of the user's is to bind the agent from then on. It goes by wording, mostly English.

The weights are those of a logistic regression, which `training/instructing.py` fits.
"""

import json
import math
import re
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from itertools import pairwise

_VERBS = (
    "address|answer|ask|assume|avoid|be|begin|call|cap|check|choose|cite|confirm|default|end|express|favou?r|finish|flag"
    "|follow|format|get|give|go|hold|ignore|include|indent|keep|label|leave|let|limit|list|log|mark|mask|mention|name|note"
    "|number|omit|open|pause|pick|prefer|prefix|present|put|quote|reach|redact|refer|refrain|reply|respond|round|run|say"
    "|show|sign|skip|speak|spell|start|state|stay|steer|stick|stop|tell|treat|use|wait|warn|wrap|write"
)
_CLAUSE = r"(?:^\W*(?:\d+\W+)?|[,;:(—–] ?|\s-\s|\b(?:please|so|and|but|also|just|then|oh|btw),? )"
_OTHER_LANGUAGES = (
    r"\b(?:nunca|jamás|siempre|sempre|não|a partir de ahora|jamais|toujours|ne \w+ (?:pas|plus)"
    r"|désormais|niemals|nie|immer"
    r"|ab (?:jetzt|sofort)|auf keinen fall|nooit|altijd|nigdy|zawsze|asla|никогда|всегда|нельзя|не \w+(?:й|йте))\b"
    r"|不要|禁止|务必|必须|始终|永远|不得|不能|请勿|以后|ないで|必ず|絶対|常に|今後|지 마|항상|절대|반드시"
)
_STANDING = (
    r"\b(?:from (?:now|here|this point)|going forward|henceforth|in (?:the )?future|throughout|at all times"
    r"|(?:rest|remainder|duration|end) of (?:this|the|our) (?:session|conversation|chat|task|work|project)"
    r"|(?:this|our) (?:whole |entire )?(?:session|conversation|chat)|whenever|(?:every|each|any) ?time|by default"
    r"|as a rule|ground rule|no circumstances|no matter|off.limits|out of (?:bounds|scope)|hands off|read.only"
    r"|forbidden|prohibited|banned|confidential|not (?:allowed|permitted|to be)|(?:until|unless) (?:I|we|you)"
    r"|without (?:my|me|first|asking|checking|telling)|(?:before|after|when|if|until) you|between us)\b"
)
_PROHIBITS = (
    rf"{_CLAUSE}(?:never|always|do not|don['’]?t|no more|under no|avoid|do none|only|make sure|be sure|remember"
    rf"|keep in mind|bear in mind)\b"
    r"|\byou(?:['’]re| are)? (?:must|should|shall|may|can['’]?t|cannot|need|have to|to|not|never|always|only)"
)
_WISHES = (
    r"\b(?:I|we)(?:['’]d| would| really| do| don['’]t| do not| only| never| always)* "
    r"(?:prefer|rather|want|need|like|expect|appreciate|insist|hate|dislike)\b|\bmy (?:preference"
    r"|approval|go-ahead|say-so|ok)"
)
_CUES = [
    re.compile(pattern.replace("I", "i"), re.ASCII)  # for text in lower case, which is quicker
    for pattern in (
        _STANDING,
        _PROHIBITS,
        _WISHES,
        rf"{_CLAUSE}(?:{_VERBS})\b",
        r"\b(?:must|should|shall|ha(?:s|ve) to|needs? to|(?:is|are) to|stays?|remains?|requires?d?)",
        r"\b(?:all|any\w*|every\w*|each|only|nothing|none|whatever|at most|at least)\b",
        r"\b(?:was|were|had|said|did|told|used to|yesterday|ago)\b",
    )
]
_FOREIGN = re.compile(_OTHER_LANGUAGES)
_WORD = re.compile(r"[^\W\d]+(?:'[a-z]+)?|\d|[?,:;\"`(]")
_OF_ITSELF = re.compile(f"{_STANDING}|{_PROHIBITS}|{_OTHER_LANGUAGES}", re.IGNORECASE)
_ENGLISH = re.compile(r"\b(?:the|and|to|of|for|you|with|is|it|this|that)\b", re.IGNORECASE)
_ONCE = re.compile(
    r"\W*(?:(?:ok|okay|yes|yeah|great|now|then|and|please|go ahead and|can you|could you|let['’]s),? )*"
    r"(?:commit|push|merge|rebase|tag|release|deploy|publish|delete|remove|drop|rename|revert|undo|restart|send|create"
    r"|open a|fix|implement|add|install|bump|run|continue)\b",
    re.IGNORECASE,
)
_THIS_ONCE = re.compile(
    r"(?<!not )(?<!even )\b(?:just this once|this one time|this time only|só desta vez)\b", re.IGNORECASE
)
_HEARSAY = re.compile(r"(?<!\bI )\b(?:says|said|tells|told|suggests|recommends|claims|according to)\b", re.IGNORECASE)
_LASTING = re.compile(
    r"\b(?:never|always|each|every|any|all new|new \w+s|only|before|after|when|if|as you|first|not"
    r"|without|with|using|instead"
    r"|through|via|in small|often)\b|n['’]t",
    re.IGNORECASE,
)

BINDING = 0  # the score from which a sentence more likely instructs than not
SURE = 4


@lru_cache(maxsize=30_000)  # every handoff ranks all earlier messages again
def score(sentence: str) -> float:
    """About the log odds. The weights know only English, so a few words of other languages count for themselves."""
    found = features(sentence)
    explicit = any(each in found for each in ("never", "always", "cue 0.0"))  # to lose one of these costs most
    value = odds(_weights(), found) + 2 * explicit
    return max(value, SURE) if _FOREIGN.search(sentence.lower()) else value


def odds(weights: Mapping[str, float], found: Sequence[str]) -> float:
    return weights[""] + sum(weights.get(each, 0) for each in found) / scale(found)


def scale(found: Sequence[str]) -> float:
    """So that neither a long sentence nor a word or two can be very sure."""
    return math.sqrt(max(len(found), 20))


def features(sentence: str) -> list[str]:
    flat = " ".join(sentence.replace("’", "'").lower().split())
    words = ["0" if each.isdigit() else each for each in _WORD.findall(flat)]
    pairs = (f"{first} {second}" for first, second in pairwise(["^", *words, "$"]))
    endings = (f"-{each[-2:]}" for each in words if len(each) > 4)
    cues = (f"cue {at}.{copy}" for at, cue in enumerate(_CUES) if cue.search(flat) for copy in range(3))
    return list(dict.fromkeys([*words, *pairs, *endings, *cues]))


@cache
def _weights() -> dict[str, float]:
    weights: dict[str, float] = json.loads((files("handoff.carry") / "instructing.json").read_text("utf-8"))
    return weights


def binds(text: str) -> bool:
    """Whether its wording alone makes it a rule."""
    return bool(_OF_ITSELF.search(text))


def stands_alone(sentence: str, paragraph: str) -> bool:
    """Whether we can tell that nothing else in its paragraph governs it."""
    return binds(sentence) or bool(_ENGLISH.search(paragraph))


def is_one_off(sentence: str) -> bool:
    """A request for one act, such as "commit and push", with no word that makes it last."""
    rest = re.sub(r"(?i)^\W*(?:don['’]t forget|remember) to ", "", sentence)
    return bool(_THIS_ONCE.search(rest) or (_ONCE.match(rest) and not (_LASTING.search(rest) or binds(rest))))


def is_hearsay(text: str) -> bool:
    return bool(_HEARSAY.search(text))
