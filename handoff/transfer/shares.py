"""Shares out the room in an opening."""

from collections.abc import Mapping

# Three passes in order of rank, each raising a claim to at most this share of the room. The first leaves
# everything a little, so that one huge item can't crowd out the rest.
_PASSES: tuple[Mapping[str, float], ...] = (
    {
        "current": 0.4,
        "rules": 0.15,
        "first": 0.15,
        "note": 0.12,
        "changes": 0.1,
        "interview": 0.15,
        "ledger": 0.06,
        "last_step": 0.05,
    },
    {
        "current": 1,
        "rules": 1,
        "first": 0.5,
        "note": 0.4,
        "changes": 0.45,
        "interview": 1,
        "last_step": 0.2,
        "others": 1,
        "harness": 0.3,
    },
    {"first": 1, "note": 1, "changes": 1, "ledger": 1, "harness": 1, "last_step": 1},
)


def share(needs: Mapping[str, int], room: int) -> dict[str, int]:
    granted = dict.fromkeys(needs, 0)
    left = max(0, room)
    for shares in _PASSES:
        for claim, most in shares.items():
            more = min(max(0, min(needs[claim], int(most * room)) - granted[claim]), left)
            granted[claim] += more
            left -= more
    return granted
