"""What a short reply of the user's, such as "3" or "yes", answers."""

import re

SHORT = 32  # characters
LEANING = 200  # one that begins with a yes, a no or an option's label
WHOLE = 400  # a reply of the agent's up to this length is given whole
OPTION = 400
ENDING = 240

_ORDINALS = ("first", "second", "third", "fourth", "fifth")
_CHOICE = re.compile(
    rf"(?<![\w./-])(?:[1-9]|(?-i:[A-E])|^[a-e](?=[.),:] |\W*$)|(?<=option )[a-e]"
    rf"|{'|'.join(_ORDINALS)}|last)(?![\w/-]|\.\w)",
    re.I,
)
_OPTION = re.compile(r"^[-#*>|( ]{0,8}(?:[^\W\d]{2,12} )?([1-9A-Ea-e])\**(?:[.):]| [-–—|(])", re.MULTILINE)
_ITEM = re.compile(r"^(?:[-*•] |#+ |\*\*)", re.MULTILINE)
_ASSENT = re.compile(
    r"\W*(?:y(?:es|eah|ep|up)?|no(?:pe)?|ok(?:ay)?|sure|please do|go(?: ahead| for it)|do (?:it|that"
    r"|both)|sounds good|agreed|lgtm|both|neither)\b",
    re.I,
)
_QUESTION = re.compile(r"[?？؟]")


def what_it_answers(text: str, reply: str) -> str:
    """The options that it names and the end of the agent's reply, or nothing if the message stands by itself."""
    text, reply = text.strip(), reply.strip()
    assent = _ASSENT.match(text)
    if not reply or len(text) > (LEANING if assent or _CHOICE.search(text[:20]) else SHORT):
        return ""
    chosen, asked = _chosen(text, reply), _QUESTION.search(reply[-WHOLE:])
    if not (chosen or asked or (len(text) <= 12 and (assent or len(text) <= 4))):
        return ""
    if len(reply) <= WHOLE:
        return reply
    if chosen:
        return "\n".join(chosen)
    last = reply.rpartition("\n\n")[2]
    if len(last) < ENDING // 3:  # "Shall I?" says nothing by itself
        return f"…{reply[-WHOLE:].partition(' ')[2]}"
    return last if len(last) <= WHOLE else f"…{last[-ENDING:].partition(' ')[2]}"


def _chosen(text: str, reply: str) -> list[str]:
    numbered = list(_OPTION.finditer(reply))
    found = numbered or list(_ITEM.finditer(reply))
    ends = [*(each.start() for each in found[1:]), len(reply)]
    options = [reply[each.start() : end].strip() for each, end in zip(found, ends, strict=False)]
    by_label = {each[1].lower(): option for each, option in zip(numbered, options, strict=False)}  # the last list's
    in_order = list(by_label.values()) or options
    by_label |= dict(zip(_ORDINALS, in_order, strict=False)) | ({"last": in_order[-1]} if in_order else {})
    if not numbered:
        by_label |= {str(number): option for number, option in enumerate(options, 1)}
    picked = [by_label[name] for name in dict.fromkeys(map(str.lower, _CHOICE.findall(text))) if name in by_label]
    if (
        not picked and len(text.split()) <= 4 and _QUESTION.search(reply[-WHOLE:])
    ):  # by a word that only one option's first line has
        for word in re.findall(r"\w{4,}", text.lower()):
            having = [each for each in in_order if word in each.partition("\n")[0][:80].lower()]
            picked += having if len(having) == 1 and len(in_order) > 1 and not picked else []
        if not picked and 1 < len(in_order) <= 6 and numbered and not _ASSENT.match(text):
            # One of them, in words that we don't know.
            return [_start(each.partition("\n")[0], OPTION // 3) for each in in_order]
    return [_start(each, OPTION) for each in picked[:3]]


def _start(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[:most].rpartition(' ')[0] or text[:most]}…"
