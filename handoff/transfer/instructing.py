"""How likely a sentence of the user's is to bind the agent from then on. It goes by wording, mostly English."""

import re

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
    rf"{_CLAUSE}(?:never|always|do not|don['’]?t|no more|under no|only|make sure|be sure|remember"
    rf"|keep in mind|bear in mind)\b"
    r"|\byou(?:['’]re| are)? (?:must|should|shall|may|can['’]?t|cannot|need|have to|to|not|never|always|only)"
)
_WISHES = (
    r"\b(?:I|we)(?:['’]d| would| really| do| don['’]t| do not| only| never| always)* "
    r"(?:prefer|rather|want|need|like|expect|appreciate|insist|hate|dislike)\b|\bmy (?:preference"
    r"|approval|go-ahead|say-so|ok)"
)
_WEIGHTS = [
    (re.compile(pattern, re.IGNORECASE), weight)
    for pattern, weight in (
        (_STANDING, 4),
        (_PROHIBITS, 4),
        (_OTHER_LANGUAGES, 5),
        (rf"{_CLAUSE}(?:{_VERBS})\b", 2.5),
        (_WISHES, 2.5),
        (r"\b(?:never|always)\b", 2),
        (r"\b(?:must|should|shall|ha(?:s|ve) to|needs? to|(?:is|are) to|stays?|remains?|requires?d?)", 1.5),
        (r"\b(?:all|any\w*|every\w*|each|only|nothing|none|whatever|at most|at least|no (?:more|longer) than)\b", 1.5),
        (r"\b(?:instead|rather than|over|prefer\w*|, not)\b", 1),
        (r"^\W*(?:if|when|where|before|after|for (?:any|all|every|each)|given)\b", 1.5),
        (r"\b(?:you|your)\b", 1),
        (r"\b(?:answers?|repl(?:y|ies)|responses?|please)\b", 1),
        (r"\b(?:I|me|my|we|our|us)\b", 0.5),
        (r"\b(?:was|were|had|said|did|told|used to|yesterday|ago)\b", -2),  # it tells of something
        (r"\b(?:he|she|his|her|him)\b|^\W*[\"“>]", -1.5),
    )
]
_OF_ITSELF = re.compile(f"{_STANDING}|{_PROHIBITS}|{_OTHER_LANGUAGES}", re.IGNORECASE)
_ENGLISH = re.compile(r"\b(?:the|and|to|of|for|you|with|is|it|this|that)\b", re.IGNORECASE)
_ONCE = re.compile(
    r"\W*(?:(?:ok|okay|yes|yeah|great|now|then|and|please|go ahead and|can you|could you|let['’]s),? )*"
    r"(?:commit|push|merge|rebase|tag|release|deploy|publish|delete|remove|drop|rename|revert|undo|restart|send|create"
    r"|open a|fix|implement|add|install|bump|run|continue)\b",
    re.IGNORECASE,
)
_LASTING = re.compile(
    r"\b(?:never|always|each|every|any|all new|new \w+s|only|before|after|when|if|as you|first|not"
    r"|without|with|using|instead"
    r"|through|via|in small|often)\b|n['’]t",
    re.IGNORECASE,
)

BINDING = 4  # the score from which a sentence is taken to instruct


def score(sentence: str) -> float:
    flat = " ".join(sentence.split())
    return sum(weight for pattern, weight in _WEIGHTS if pattern.search(flat))


def binds(text: str) -> bool:
    """Whether its wording alone makes it a rule."""
    return bool(_OF_ITSELF.search(text))


def stands_alone(sentence: str, paragraph: str) -> bool:
    """Whether we can tell that nothing else in its paragraph governs it."""
    return binds(sentence) or bool(_ENGLISH.search(paragraph))


def is_one_off(sentence: str) -> bool:
    """A request for one act, such as "commit and push", with no word that makes it last."""
    return bool(_ONCE.match(sentence)) and not (_LASTING.search(sentence) or binds(sentence))
