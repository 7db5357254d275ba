"""What a release left in Postgres and in Temporal goes on working. The samples must never be made again."""

import asyncio

from temporalio.client import WorkflowHistory
from temporalio.worker import Replayer, UnsandboxedWorkflowRunner

from handoff import Session
from handoff.integrations.temporal.workflow import Relay
from tests.stage.samples import SAMPLES
from tests.stage.servers import sql


def test_the_histories_of_a_handoff_and_of_an_end_replay():
    replayer = Replayer(workflows=[Relay], workflow_runner=UnsandboxedWorkflowRunner())
    lines = (SAMPLES / "workflow-histories-1.jsonl").read_text().splitlines()
    results = [asyncio.run(replayer.replay_workflow(WorkflowHistory.from_json("handoff-x", line))) for line in lines]
    assert [result.replay_failure for result in results] == [None, None]


def test_a_run_in_flight_under_schema_1_opens_whole_and_is_finished(
    fleet, script, cli, provider, folder, temporal, database
):
    dump = (SAMPLES / "postgres-schema-1.sql").read_text()
    for old, new in (
        ('/srv/work"', f'{folder}"'),
        ("http://127.0.0.1:8080", provider.url),
        ("127.0.0.1:7233", temporal.address),
    ):
        dump = dump.replace(old, new)
    sql(database, dump)
    log = Session("sample").log
    assert len(log.order) == dump.count("INSERT INTO handoff_entries") and not log.damage
    assert [log.kept(name) for name in log.kept_names()] == [b"harbour_depth = 4417\n"]

    script.steps = 16
    fleet.hire()
    fleet.retry("sample")
    done = cli("runs", "follow", "sample")
    assert done.status == 0 and "echo step-1 " in done.err
    assert (folder / "trace").read_text() == "step-15\nstep-16\n"
    assert "was interrupted" in provider.work[0].results[-1]
    assert any("the depth" in note.text for note in provider.of("note"))
