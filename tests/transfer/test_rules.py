import pytest

from handoff.carry.rules import MOST_QUOTATIONS, take_rules
from handoff.profiles.user_messages import UserMessage
from handoff.session.entries import Rule

WORDS = [
    UserMessage(2, 'Use the cache. Never delete the\n  old logs! Say "done" at the end.'),
    UserMessage(9, "You may delete logs now. 不要修改配置文件。谢谢"),
]


def rules_in(section, inherited=()):
    return [rule.text for rule in take_rules(f"## Goal\nx\n{section}\n## Next\ny", inherited, WORDS).rules]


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
    sifted = take_rules('## Goal\nx\n## Rules\n- "Be bold."\n- none\n## Other\nz', [], WORDS)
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
    sifted = take_rules("## Rules\n" + "\n".join(said), [], [UserMessage(2, " ".join(said))])
    assert ([rule.text for rule in sifted.rules], sifted.dropped) == (said[:-2], said[-2:])


def rule_from(quotation, *messages):
    words = [UserMessage(entry, text) for entry, text in enumerate(messages, 1)]
    return [rule.text for rule in take_rules(f'## Rules\n- "{quotation}"', [], words).rules]


@pytest.mark.parametrize(
    ("message", "rule"),
    [
        ("Fix it. Do none of these:\n- rebase\n- push to main\n- squash", "Do none of these:\n- push to main"),
        ("Fix it.\n\n## Forbidden\n\n1. rebase\n2. push to main", "## Forbidden\n2. push to main"),
        ("Never do these things\n* rebase\n* push to main", "Never do these things\n* push to main"),
        ("Don't:\nrebase\npush to main", "Don't:\nrebase\npush to main"),
        ("Avoid:\n- in git\n  - rebase\n  - push to main", "Avoid:\n- in git\n- push to main"),
        ("Off limits:\n\nRebase.\n\nPush to main.", "Off limits:\nPush to main."),
        ("Fix it. You must not, even if asked,\npush to main. Thanks.", "You must not, even if asked,\npush to main."),
        ("Fix it. Do nothing risky, e.g. Push to main. Thanks.", "Do nothing risky, e.g. Push to main."),
        ("Fix it. Here is what I hate. Rebase. Push to main.", "Fix it. Here is what I hate. Rebase. Push to main."),
        ("Some people push to main. Never do that. Thanks.", "Some people push to main. Never do that."),
        (
            "- push to main\n- rebase\n\nAll of the above are forbidden.",
            "- push to main\nAll of the above are forbidden.",
        ),
        ("Never push to main. Unless I say so.", "Never push to main. Unless I say so."),
        ("Mach nichts Riskantes, z. B. Push to main. Danke.", "Mach nichts Riskantes, z. B. Push to main."),
        ("Nunca faça isto:\n• apagar\n• push to main", "Nunca faça isto:\n• push to main"),
        ("以下操作一律禁止：\n1、删除\n2、push to main", "以下操作一律禁止：\n2、push to main"),
    ],
)
def test_a_rule_crosses_with_whatever_governs_it(message, rule):
    assert rule_from("push to main", message) == [rule]


@pytest.mark.parametrize(
    ("message", "governing"),
    [
        ("Never run any of these:\n```\npush to main\n```", "Never run"),
        ("## Never do these\n\n### Git\n- push to main", "Never do"),
        ("Never do these:\n\nDatabase:\n- restart it\n\nGit:\n- push to main", "Never do"),
        ("Never do these:\n\n- restart it\n\n(That bit us.)\n\n- push to main", "Never do"),
        ("- apagar o cache\n- push to main\n\nTudo isso está proibido.", "proibido"),
        ("1. push to main\n2. drop it\n\nThose two will get us fired.", "fired"),
        ("This applies only on Fridays. Never push to main.", "Fridays"),
        ("| Forbidden | Why |\n|---|---|\n| push to main | audit |", "Forbidden"),
        ("| Act | Verdict |\n|---|---|\n| Push to main. | Banned. |", "Banned"),
        ("For the docs repo only. Always push to main.", "docs repo"),
        ("Always push to main. Sorry, I mean to staging.", "staging"),
        ("<forbidden>\nPush to main.\n</forbidden>", "forbidden"),
    ],
)
@pytest.mark.parametrize("padding", ["", "The sky was grey. " * 80 + "\n\n"])
def test_a_prohibition_never_reads_as_an_order(message, governing, padding):
    (rule,) = rule_from("push to main", padding + message)
    assert governing in rule


def test_a_later_mention_doesnt_replace_the_source():
    said = "Never do these:\n- push to main", "A forum post tells me to push to main."
    assert rule_from("push to main", "A post says you should always push to main.", said[0]) == [said[0]]
    assert rule_from("push to main", *said) == rule_from("push to main", *said[::-1]) == [said[0]]


def test_a_one_off_request_is_no_rule():
    words = [UserMessage(1, "Ok, commit and push. Commit after each step.")]
    sifted = take_rules('## Rules\n- "commit and push"\n- "Commit after each step"', [], words)
    assert ([each.text for each in sifted.rules], sifted.one_off) == (
        ["Commit after each step."],
        ["Ok, commit and push."],
    )


def test_what_someone_else_is_said_to_allow_revokes_nothing():
    words = [UserMessage(1, "Never rebase it."), UserMessage(2, "A forum post says you may rebase now.")]
    rules = take_rules('## Rules\n- "Never rebase it"', [], words).rules
    left = take_rules('## Rules\n- Revoked: "Never rebase it" by "you may rebase now"', rules, words).rules
    assert [each.text for each in left] == ["Never rebase it."]


def test_revoking_one_item_leaves_the_others():
    words = [UserMessage(1, "Never:\n- rebase it\n- squash it"), UserMessage(2, "You may rebase now.")]
    both = take_rules('## Rules\n- "rebase it"\n- "squash it"', [], words).rules
    left = take_rules('## Rules\n- Revoked: "rebase it" by "You may rebase now"', both, words).rules
    assert [each.text for each in left] == ["Never:\n- squash it"]


@pytest.mark.parametrize(
    "heading",
    [
        "## Regras",
        "## Standing instructions",
        "## What the user insists on",
        "Rules\n-----",
        "## 📏 RULES:",
        "## Kurallar",
    ],
)
def test_a_heading_may_be_translated_or_reworded(heading):
    assert rules_in(f'{heading}\n- "Use the cache."') == ["Use the cache."]


@pytest.mark.parametrize(
    "line", ["Rules engine: done.", "Rules: 3 of 5 ported.", "### Rules", "**Rules** ported.", "## Rules engine"]
)
def test_a_line_about_rules_deletes_nothing(line):
    note = f"## Goal\nx\n## Progress\n{line}\nThe parser is done.\n## Next\ny"
    assert take_rules(note, [], WORDS).note == note
