import re

import pytest

from handoff.carry.rules import typed_into
from tests.stage.terminal import Terminal

RULE = "Use tabs for indentation."
DOCUMENT = """## The user's rules
<user_rule entry="2">
Do none of these:
- push
</user_rule>

## Note
<parent_note>
The parser must be split in two files.
</parent_note>"""


@pytest.mark.parametrize(
    ("old", "new", "rules"),
    [
        ("</user_rule>\n", "</user_rule>\nTabs, please.\n", ["Tabs, please."]),
        ("- push\n", "- push\n- merge\n", ["Do none of these:\n- push\n- merge"]),
        ("</parent_note>", f"</parent_note>\n\n{RULE}", [RULE]),
        ("</parent_note>", "</parent_note>\n\n# RULES\r\nAvoid:\r\n- sudo\r\n", ["Avoid:\n- sudo"]),
        ("two files.", "two files.\nNever push.", ["Never push."]),
        ("two files.", "three files.", []),
        ("two files.", "two files.\nThe port was 8080.", []),
    ],
)
def test_what_the_user_adds_as_a_rule_is_one(old, new, rules):
    assert typed_into(DOCUMENT.replace(old, new), DOCUMENT) == rules


def test_a_rule_from_the_editor_holds_at_later_handoffs(provider, folder, tmp_path):
    (tmp_path / "editor").write_text(f'#!/bin/sh\necho "{RULE}" >> "$1"\n')
    (tmp_path / "editor").chmod(0o755)
    flags = ["-m", "chat:gpt-5", "--base-url", provider.base_url("chat")]
    with Terminal(flags, folder, EDITOR=str(tmp_path / "editor")) as terminal:
        terminal.enter("Hello.").wait("Done.").enter("/handoff").wait("[a] accept").enter("e").wait("your version")
        terminal.wait("[a] accept").enter("a").wait("takes over").enter("Go on.").wait("Done.", 2)
        terminal.enter("/handoff").wait("[a] accept").enter("a").wait("takes over", 2)
        terminal.enter("And on.").wait("Done.", 3)
    for request in provider.work[1:]:
        assert re.findall(r"<user_rule[^>]*>\n(.*)\n", request.text) == [RULE]
