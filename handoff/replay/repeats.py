"""Stores a request's body as its new text, and references to what an earlier body has already."""

from collections.abc import Sequence

Piece = str | tuple[int, int, int]  # text, or the index of an earlier request and a range of its body

LEAST_REPEAT = 40  # characters
MOST_EARLIER = 64  # bodies, among which to look for the same conversation


def packed(bodies: Sequence[str], index: int) -> list[Piece]:
    """One body as pieces. Cache marks move, and tools may come after the messages, so more repeats than a prefix."""
    body, recent = bodies[index], range(max(0, index - MOST_EARLIER), index)
    shared, source = max(((_shared(bodies[other], 0, body, 0), other) for other in recent), default=(0, 0))
    earlier = bodies[source] if index else ""
    pieces: list[Piece] = []
    at = written = 0
    while at + LEAST_REPEAT <= len(body):
        start = earlier.find(body[at : at + LEAST_REPEAT], max(0, shared - LEAST_REPEAT) if at else 0)
        if start < 0:
            at = body.find('"', at) + 1 or len(body)  # a repeat begins where a string of the JSON does
            continue
        length = _shared(earlier, start, body, at)
        pieces += [body[written:at], (source, start, start + length)]
        at = written = at + length
    return list(filter(None, [*pieces, body[written:]]))


def unpacked(pieces: Sequence[Piece], bodies: Sequence[str]) -> str:
    """The body again. Raises `IndexError` for a reference to a request that isn't among the earlier `bodies`."""
    texts = []
    for piece in pieces:
        if isinstance(piece, str):
            texts.append(piece)
        else:
            source, start, end = piece
            texts.append(bodies[source][start:end])
    return "".join(texts)


def length(pieces: Sequence[Piece]) -> int:
    """How long the body is, without building it."""
    total = 0
    for piece in pieces:
        if isinstance(piece, str):
            total += len(piece)
        else:
            _, start, end = piece
            total += max(0, end - start)
    return total


def _shared(first: str, start: int, second: str, at: int) -> int:
    """For how many characters the two agree, from these places on."""
    found, step = 0, 1 << 14
    while step:
        part = second[at + found : at + found + step]
        if len(part) == step and first.startswith(part, start + found):
            found += step
        else:
            step //= 2
    return found
