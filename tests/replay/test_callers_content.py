"""What the caller gave is compared strictly, on a cassette of today's and on one that 94e098b recorded."""

import pytest

from handoff import Context, HandoffError
from handoff.errors import HandoffWarning
from handoff.testing import cassette
from tests.stage import Caller, Provider, client_create, programs
from tests.stage.programs import TEMPLATES, Tickets
from tests.stage.samples import SAMPLES


def recorded_now(program, folder):
    model = programs.pricing_model() if program is programs.customised_agent else programs.reading_model()
    with Provider(model) as provider, cassette(folder / "run.yaml", record=True):
        program(provider)
    return folder / "run.yaml"


@pytest.fixture(params=["new", "released"])
def cassette_of(request, tmp_path):
    def path(program):
        if request.param == "new":
            return recorded_now(program, tmp_path)
        return SAMPLES / "cassettes-of-94e098b" / f"{program.__name__.replace('_', '-')}.yaml"

    return path


def failure(path, program, provider, **change):
    with pytest.raises(HandoffError, match="no longer matches") as raised, cassette(path):
        program(provider, **change)
    return str(raised.value)


def with_note(old, new):
    return {"prompts": TEMPLATES | {"note.j2": TEMPLATES["note.j2"].replace(old, new)}}


CHANGES = {
    "a higher budget": ({"budget": 20_000}, ["`budget`", "20"]),
    "a lower budget": ({"budget": 1_400}, ["`budget`", "400"]),
    "no rounds": ({"rounds": 0}, ["`rounds`"]),
    "a section's text": ({"sections": [Tickets("Ticket 8 is open.")]}, ["section", "Ticket 7", "Ticket 8"]),
    "a longer section": ({"sections": [Tickets("Ticket 7 is open.\nSo is 8.")]}, ["section", "So is 8."]),
    "a section's name": ({"sections": [Tickets(name="Cases")]}, ["section", "Cases"]),
    "a shorter name": ({"sections": [Tickets(name="Ticke")]}, ["section", "Ticke"]),
    "a section less": ({"sections": []}, ["section", "Ticket"]),
    "a section more": ({"sections": [Tickets(), Tickets("Ann is on call.", "Rota")]}, ["section", "Rota"]),
    "a template's word": (with_note("night", "day"), ["note.j2", "day shift"]),
    "a template's line less": (with_note("Name each open ticket.\n", ""), ["template", "Name each open ticket."]),
    "a template less": ({"prompts": {"note.j2": TEMPLATES["note.j2"]}}, ["template", "help desk"]),
    "a template more": ({"prompts": TEMPLATES | {"answer.j2": "Tell all."}}, ["answer.j2", "Tell all."]),
    "an emptied handoff.md": ({"prompts": TEMPLATES | {"handoff.md.j2": "# nothing"}}, ["handoff.md.j2", "# nothing"]),
}


@pytest.mark.parametrize("program", [programs.customised_loop, programs.customised_agent])
def test_a_changed_budget_section_or_template_fails_and_is_named(program, cassette_of, provider):
    path = cassette_of(program)
    with cassette(path):
        assert "handoff" in [event.type for event in program(provider)]
    for name, (change, expected) in CHANGES.items():
        message = failure(path, program, provider, **change)
        assert all(words in message for words in expected), (name, message)


def test_a_comment_in_the_callers_template_changes_nothing(cassette_of, provider):
    with cassette(cassette_of(programs.customised_loop)):
        events = programs.customised_loop(provider, **with_note("Write", "{# Ann asked for this. #}Write"))
    assert sum(event.type == "handoff" for event in events) == 2


def test_the_users_words_are_compared_where_only_a_note_or_an_opening_holds_them(cassette_of, provider):
    path = cassette_of(programs.long_history)
    with cassette(path):
        programs.long_history(provider)
    changes = [
        {"focus": "Other."},
        {"focus": "Tidy. Other."},
        {"request": "Other."},
        {"request": "Now this. Other."},
        {"third": "Other."},
        {"more": ["Other."]},
    ]
    for change in changes:
        assert "Other." in failure(path, programs.long_history, provider, **change).partition("sent:")[2], change
    assert "recorded: 'Tidy.'" in failure(path, programs.long_history, provider, focus=None)
    failure(path, programs.long_history, provider, request="Now")


@pytest.mark.parametrize(
    "change", [{"budget": 2_001}, {"carry": 100}, {"rounds": 3}, {"window": 50_000}, {"harness": ["<clock>"]}]
)
def test_a_new_cassette_holds_the_settings_so_the_least_change_fails(change, provider, tmp_path):
    path = recorded_now(programs.customised_loop, tmp_path)
    (name,) = change
    assert f"your setting `{name}`" in failure(path, programs.customised_loop, provider, **change)


def test_a_loose_match_names_a_changed_budget_once_and_hands_off_where_the_recording_does(provider, tmp_path):
    path = recorded_now(programs.customised_loop, tmp_path)
    with pytest.warns(HandoffWarning) as shown, cassette(path, match="loose"):
        events = programs.customised_loop(provider, budget=50_000, rounds=0)
    assert sum(event.type == "handoff" for event in events) == 2
    text = str(shown.pop(HandoffWarning).message)
    assert text.count("`budget`") == 1 and text.count("wasn't sent") == 4


def test_a_handoff_that_the_caller_no_longer_asks_for_is_missed(tmp_path):
    def run(provider, asks):
        create = Context(50_000).wrap(client_create(provider, "chat"))
        caller = Caller("chat", create).tell("Go.").work(3)
        if asks:
            create.handoff(**caller.request())
        caller.send()

    with Provider(programs.reading_model()) as provider, cassette(tmp_path / "run.yaml", record=True):
        run(provider, True)
    with pytest.raises(HandoffError, match="the handoffs that you ask for"), cassette(tmp_path / "run.yaml"):
        run(provider, False)


def test_a_question_to_the_parent_is_compared(tmp_path):
    def run(provider, question):
        context = Context(2_000)
        Caller("chat", context.wrap(client_create(provider, "chat"))).tell("Go.").work(10, 220)
        return context.ask_parent(question)

    with Provider(programs.reading_model()) as provider, cassette(tmp_path / "run.yaml", record=True):
        live = run(provider, "Which colour?")
    with cassette(tmp_path / "run.yaml"):
        assert run(provider, "Which colour?") == live
    with pytest.raises(HandoffError, match=r"sent: +'Which size\?'"), cassette(tmp_path / "run.yaml"):
        run(provider, "Which size?")


def test_an_agent_that_has_lost_or_gained_our_tools_fails(agent, tmp_path):
    with cassette(tmp_path / "run.yaml", record=True):
        agent().go("Hello.")
    with pytest.raises(HandoffError, match="`read_only`"), cassette(tmp_path / "run.yaml"):
        agent(read_only=True).go("Hello.")


@pytest.mark.parametrize(
    ("second", "named"), [({"budget": 50_000}, "`budget`"), ({"prompts": {"note.j2": "Write."}}, "note.j2")]
)
def test_a_context_that_has_become_like_another_of_the_recording_fails(second, named, tmp_path):
    def run(provider, **second):
        for task, settings in (("First.", {}), ("Second.", second)):
            create = Context(**{"budget": 2_000, **settings}).wrap(client_create(provider, "chat"))
            Caller("chat", create).tell(task).work(10, 220)

    with Provider(programs.reading_model()) as provider, cassette(tmp_path / "run.yaml", record=True):
        run(provider, **second)
    with cassette(tmp_path / "run.yaml"):
        run(provider, **second)
    assert named in failure(tmp_path / "run.yaml", run, provider)


def test_a_tool_of_the_callers_that_is_named_like_one_of_ours_is_missed(agent, tmp_path):
    def lookup(item: str) -> str:
        return item

    def read(item: str) -> str:
        return item

    with cassette(tmp_path / "run.yaml", record=True):
        agent(tools=[lookup, read]).go("Hello.")
    with pytest.raises(HandoffError, match=r"differs at tools\["), cassette(tmp_path / "run.yaml"):
        agent(tools=[lookup]).go("Hello.")


def test_an_agents_name_and_its_sections_name_are_compared_whole(agent, tmp_path):
    def run(provider, name="planner", section="Open tickets"):
        agent(name=name, context={"sections": [Tickets(name=section)]}).go("Hello.")

    with cassette(tmp_path / "run.yaml", record=True):
        run(None)
    assert "`sections`" in failure(tmp_path / "run.yaml", run, None, section="tickets")
    assert "`name`" in failure(tmp_path / "run.yaml", run, None, name="builder")


def test_a_section_that_has_gone_empty_is_named_though_a_later_round_lacks_it_too(tmp_path):
    model = programs.reading_model()
    model.moves["ask"] = ["1. Why?\nFOLLOW-UP", "1. And then?"]
    with Provider(model) as provider, cassette(tmp_path / "run.yaml", record=True):
        programs.customised_loop(provider)
    message = failure(tmp_path / "run.yaml", programs.customised_loop, provider, sections=[Tickets("")])
    assert "a section of yours" in message and "Ticket 7 is open." in message
