import pytest

from handoff import Context, HandoffError
from handoff.templates import built_in


def test_any_template_can_be_overridden_however_the_file_was_saved(folder, busy, wrapped, provider, events):
    (folder / "handoff.md.j2").write_bytes("\ufeff# Mine\r\n{{ note }}\r\n".encode())
    (folder / "notices.j2").write_text("{% macro unverified() %}(?){% endmacro %}")
    busy.usual["note"] = "## Goal\nSee ghost.txt and {{ 7 * 7 }}.\n## Next\nGo."
    wrapped(prompts=folder).tell("Start.").work(1, tokens=2_000).work_until(lambda: events.of("handoff"))
    assert "# Mine\n## Goal\nSee ghost.txt (?) and {{ 7 * 7 }}." in provider.work[-1].text
    assert "characters clipped" in provider.work[1].text


@pytest.mark.parametrize(
    ("name", "source", "message"),
    [
        ("note.j2", "ok\n{% if %}", "note.j2, line 2, is broken"),
        ("handoff.md.j2", "{{ nope }}", "handoff.md.j2, line 1, is broken: 'nope' is undefined"),
        ("note.j2", "{{ ''.__class__.__mro__ }}", "unsafe"),
        ("ask.j2", " ", "ask.j2 gave no text"),
        ("nots.j2", "x", "overrides no template"),
    ],
)
def test_a_broken_template_is_named_before_any_work_is_done(folder, name, source, message):
    (folder / name).write_text(source)
    with pytest.raises(HandoffError, match=message):
        Context(prompts=folder)


def test_a_template_that_is_too_long_for_the_opening_doesnt_stop_the_run(folder, busy, wrapped, provider, events):
    (folder / "handoff.md.j2").write_text("Long preamble. " * 200)
    wrapped(prompts=folder).tell("Start.").work_until(lambda: events.of("handoff"))
    assert "Start." in provider.work[-1].text


def test_the_shipped_templates_work_as_overrides(folder):
    for name, source in built_in().items():
        (folder / name).write_text(source, encoding="utf-8")
    assert Context(prompts=folder).engine().options.prompts.overrides == built_in()


@pytest.mark.parametrize("source", ["{{ note }}\n{{ ledger }}", "{{ note }}"])
def test_handoff_md_needs_no_words_of_its_own(busy, wrapped, events, source):
    wrapped(prompts={"handoff.md.j2": source}).tell("Start.").work_until(lambda: events.of("handoff"))
    assert events.of("note")[0].text.startswith("## Goal")


@pytest.mark.parametrize(
    ("name", "meant"),
    [
        ("handoff.md", "handoff.md.j2"),
        ("note", "note.j2"),
        ("Note.txt", "note.j2"),
        ("ask.j2.txt", "ask.j2"),
        ("answer.jinja", "answer.j2"),
        ("handoff.j2", "handoff.md.j2"),
    ],
)
def test_a_templates_name_with_the_wrong_ending_is_refused(name, meant, folder):
    (folder / name).write_text("Mine.")
    for prompts in (folder, {name: "Mine."}):
        with pytest.raises(HandoffError, match=f"Name it {meant}"):
            Context(prompts=prompts)


def test_a_template_is_read_in_any_letter_case_and_other_files_are_left_alone(folder):
    for name in ("Note.J2", "note.j2.bak", "note.md", "README.md", ".#ask.j2"):
        (folder / name).write_text(name)
    assert Context(prompts=folder).engine().options.prompts.overrides == {"note.j2": "Note.J2"}
