import pytest

from handoff.profiles.user_messages import UserMessage
from handoff.session.entries import Rule
from handoff.transfer.rules import MOST_QUOTATIONS, sift

WORDS = [
    UserMessage(2, 'Use the cache. Never delete the\n  old logs! Say "done" at the end.'),
    UserMessage(9, "You may delete logs now. 不要修改配置文件。谢谢"),
]


def rules_in(section, inherited=()):
    return [rule.text for rule in sift(f"## Goal\nx\n{section}\n## Next\ny", inherited, WORDS).rules]


@pytest.mark.parametrize(
    "section",
    [
        '## Rules\n- "Use the cache."',
        "## Rules\n1. Use the cache.",
        "**Rules:**\n* The user said “use the cache” early on",
        'Rules: "Use the cache"',
        '### 2. User rules (verbatim)\n> "Use the cache."',
    ],
)
def test_a_rule_is_read_however_the_model_lays_it_out(section):
    assert rules_in(section) == ["Use the cache."]


def test_a_quotation_grows_to_its_sentence_so_that_it_cant_mean_the_opposite():
    assert rules_in('## Rules\n- "delete the old logs"') == ["Never delete the\n  old logs!"]


def test_a_rule_may_hold_quotation_marks_or_be_chinese():
    assert rules_in('## Rules\n- "Say "done" at the end."\n- 「修改配置文件」') == [
        'Say "done" at the end.',
        "不要修改配置文件。",
    ]


def test_the_rules_leave_the_note_and_the_false_ones_are_listed():
    sifted = sift('## Goal\nx\n## Rules\n- "Be bold."\n- none\n## Other\nz', [], WORDS)
    assert (sifted.note, sifted.rules, sifted.dropped) == ("## Goal\nx\n## Other\nz", [], ['"Be bold."'])


@pytest.mark.parametrize(
    ("by", "left"), [("You may delete logs now", 0), ("Use the cache", 1), ("Words that were never said", 1)]
)
def test_only_later_words_of_the_user_revoke_a_rule(by, left):
    inherited = [Rule(text="Never delete the old logs!", entry=2)]
    assert len(rules_in(f'## Rules\n- Revoked: "Never delete the old logs" by "{by}"', inherited)) == left


@pytest.mark.parametrize("run", [" ", "\t", "#", "“", "「", "*"])
def test_a_long_run_of_one_character_hides_no_rule(run):
    assert rules_in(f'{run * 50_000}\n## Rules\n{run * 50_000}x\n- "Use the cache."') == ["Use the cache."]


def test_quotations_past_the_limit_are_listed_as_dropped():
    said = [f"Keep file {number}." for number in range(MOST_QUOTATIONS + 2)]
    sifted = sift("## Rules\n" + "\n".join(said), [], [UserMessage(2, " ".join(said))])
    assert ([rule.text for rule in sifted.rules], sifted.dropped) == (said[:-2], said[-2:])
