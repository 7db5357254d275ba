"""What a stage came to, and what the user adds meanwhile, stay in the later openings of a run."""

import json
import re

import anyio
import pytest

from handoff.cli import invocation
from tests.stage import Fail, prose
from tests.stage.repository import bash, start_repository
from tests.stage.reviewed import ITEMS, PLAN, SPEC, Run, call, changes_in, long_work

REASON = "The refund still uses VAT for books and for food, and its <notice> is wrong. Mend item 3."


@pytest.fixture
def run(cli, model, provider, folder):
    start_repository("echo 'VAT = 19' > old.py")
    return Run(cli, model, provider, folder)


def results_in(opening, stage):
    return re.findall(rf'<agent_reply [^>]*result_of="{stage}"[^>]*>\n(.*?)\n</agent_reply>', opening, re.DOTALL)


def session():
    return invocation.store().ids()[0]


@pytest.mark.parametrize("budget", [10_000, 30_000, 160_000])
def test_a_plan_is_whole_and_said_once_in_every_later_opening(run, budget):
    work = [bash("rm old.py"), *long_work(30, budget), "All twelve are built."]
    assert run.go("--budget", budget, "--policy", "budget", plan=[PLAN], build=work).status == 0
    assert len(run.openings("build")) >= 3
    for opening in run.openings("build") + run.openings("review"):
        assert results_in(opening, "plan") == [PLAN] and opening.count(ITEMS[5]) == 1
    assert "old.py (deleted, -1)" in changes_in(run.openings("build")[-1])
    assert results_in(run.openings("review")[0], "build") == ["All twelve are built."]


def test_a_plan_that_does_not_fit_keeps_its_outline_and_can_be_recalled(run):
    def recall(request):
        return call("recall", entry=int(re.search(r"entry (\d+) has them all", results_in(request.text, "plan")[0])[1]))

    run.go("--budget", 6_000, plan=[PLAN], build=[bash("rm old.py"), *long_work(20, 6_000)], review=[recall])
    for opening in run.openings("build") + run.openings("review"):
        (plan,) = results_in(opening, "plan")
        assert all(item.partition(". ")[0] in plan for item in ITEMS)
    assert ITEMS[3] in run.requests("review")[-1].results[0] and "-VAT = 19" in run.openings("review")[0]


@pytest.mark.parametrize(
    "planning",
    [call("read", PLAN, path="code"), call("plan", steps=[{"step": item, "status": "todo"} for item in ITEMS])],
    ids=["reply", "tool"],
)
def test_a_plan_lasts_though_the_planner_ends_with_one_word(run, planning):
    own_plan = call("plan", steps=[{"step": "Read the code", "status": "doing"}])
    run.go("--budget", 20_000, plan=[planning, "Done."], build=[own_plan, *long_work(20, 20_000)])
    for opening in run.openings("build") + run.openings("review"):
        assert all(item in results_in(opening, "plan")[0] and opening.count(item[:90]) == 1 for item in ITEMS)


def test_the_reasons_for_a_return_last_until_the_stage_has_run_again(run):
    mending = [*long_work(14, 20_000), "The refund is mended."]
    review = [call("send_back", reason=REASON), "It goes back."]
    run.go("--budget", 20_000, plan=[PLAN], build=["Built at first.", *mending], review=review)
    _, *returned = run.openings("build")
    reason = REASON.replace("<", "&lt;")
    assert len(returned) > 1
    for opening in returned:
        assert f"Mend this:\n{reason}" in opening and results_in(opening, "review") == ["It goes back."]
        assert opening.count("Mend item 3.") == 1
    second = run.openings("review")[1]
    assert results_in(second, "review") == [reason, "It goes back."] and "Built at first." not in second
    assert results_in(second, "build") == ["The refund is mended."]


@pytest.mark.parametrize(
    ("again", "stays"),
    [("The plan stands.", True), (f"Change step 3: {prose(200)}.", True), ("1. A\n2. B\n3. C\n4. D", False)],
)
def test_a_new_plan_replaces_the_old_one_and_an_amendment_does_not(run, again, stays):
    plan, build, review = SPEC["stages"]
    spec = SPEC | {"stages": [plan, build, review | {"on_failure": "plan"}]}
    run.go(spec=spec, plan=[PLAN, again], review=[call("send_back", reason="Think again.")])
    opening = run.openings("build")[1]
    assert results_in(opening, "plan") == [PLAN] * stays + [again] and (ITEMS[0] in opening) == stays
    assert "Think again." in results_in(opening, "review")


def test_a_result_that_was_rewound_is_gone(run, cli):
    run.go(plan=[PLAN], build=["The first try.", "The second try."], review=[Fail(400)])
    assert results_in(run.openings("review")[0], "build") == ["The first try."]
    assert cli("rewind", session(), "--before-handoff", 1).status == 0
    assert run.go("-r", session()).status == 0
    opening = run.openings("review")[-1]
    assert results_in(opening, "plan") == [PLAN] and results_in(opening, "build") == ["The second try."]
    assert "The first try." not in opening


@pytest.mark.parametrize("budget", [6_000, 20_000])
def test_a_replay_and_a_redo_make_the_same_openings(run, cli, tmp_path, budget):
    work = [call("write", path="code", content="new\n"), bash("rm old.py; seq 900 > long"), *long_work(12, budget)]
    cassette = tmp_path / "run.yaml"
    assert run.go("--budget", budget, "--record", cassette, plan=[PLAN], build=work, review=[call("diff")]).status == 0
    for source in (session(), cassette):
        for number in range(1, len(run.openings("build") + run.openings("review")) + 1):
            assert not json.loads(cli("redo", source, "--handoff", number, "--json").out)["changes"]
    assert cli("replay", cassette).status == 0


def test_what_the_user_adds_crosses_every_handoff_and_stage_and_ends_no_assignment(agent, model, provider):
    """As `handoff runs send` tells it: right after a stage's handoff, between steps, and right after its own."""
    said = [f"The rate for region {name} comes from the table." for name in ("north", "south", "east", "west", "isle")]
    planner, builder, reviewer = (agent("chat", 6_000, name=name).runner for name in ("plan", "build", "review"))
    planner.stages = [builder.config, reviewer.config]
    model.moves[None] = [PLAN, *long_work(50, 6_000), "Built.", "Fine."]
    waiting, told_before = list(said), []

    async def play():
        async with planner.working() as loop:

            async def add():
                if waiting:
                    await loop.tell(waiting.pop(0), aside=True)
                    told_before.append(len(provider.work))

            async def after_a_handoff():
                if len(waiting) < 3 and not loop.conversation.state.generation.has_worked:
                    await add()

            await loop.turn(SPEC["task"])
            await loop.transfer(loop.team.runtimes[1], "Carry out the plan.")
            await add()
            loop.before_sending = after_a_handoff
            await loop.work(lambda: add() if len(waiting) >= 3 else anyio.sleep(0))
            await loop.transfer(loop.team.runtimes[2], "Check it.")
            await loop.work()

    anyio.run(play)
    openings = [(at, request.text) for at, request in enumerate(provider.work) if at and not request.results]
    assert len(openings) > 5 and not waiting
    for at, opening in openings:
        assert ("Carry out the plan." if at < openings[-1][0] else "Check it.") in opening
        assert f'request="current">\n{SPEC["task"]}' in opening and results_in(opening, "plan")
        for words, before in zip(said, told_before, strict=True):
            if before < at:
                assert f'kind="aside">\n{words}\n</user_message>' in opening
