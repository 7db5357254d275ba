"""`handoff doctor`."""

import json
import tempfile
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from handoff import events
from handoff.cli import invocation, launch
from handoff.cli.signals import until_signalled
from handoff.cli.terminal import err, out
from handoff.evaluation.checkup import check_up
from handoff.evaluation.findings import cost, findings
from handoff.providers.endpoints import Endpoint
from handoff.session.disk.store import FileStore

# One short handoff, and only when it is asked for, whatever the user's settings say.
_FIXED: dict[str, Any] = {
    "strategy": "none",
    "policy": "budget",
    "rounds": 1,
    "carry": 0,
    "background": False,
    "idle": False,
}


def run(flags: Mapping[str, Any], as_json: bool) -> int:
    """Prints the findings, and returns the exit status."""
    warnings: list[str] = []
    requests: list[dict[str, Any]] = []

    def listen(event: events.Event) -> None:
        if isinstance(event, events.WarningEvent):
            warnings.append(event.message)
            err(f"warning: {event.message}")
        elif isinstance(event, events.RetryEvent):
            err(f"Trying again. {event.message}")
        elif isinstance(event, events.UsageEvent):
            requests.append(event.model_dump(exclude={"type", "session"}))

    chosen = replace(launch.settings_for(flags, None, listen), **_FIXED)
    endpoint = Endpoint(chosen.model, chosen.base_url)
    endpoint.credentials()
    invocation.secrets().learn(*endpoint.secrets.keys)
    with tempfile.TemporaryDirectory(prefix="handoff-doctor-") as home:
        engine = launch.context_for(chosen, listen, FileStore(home, invocation.secrets())).engine()
        err(f"Making one small handoff with {endpoint.name}.")
        checkup = until_signalled(lambda: check_up(engine, endpoint))
        found, dollars = findings(checkup), cost(checkup)

    failed = [name for name, finding in found.items() if finding.status == "failed"]
    if as_json:
        checks = {name: finding._asdict() for name, finding in found.items()}
        report = {"model": endpoint.name, "ok": not failed, "checks": checks, "warnings": warnings}
        out(json.dumps(report | {"requests": requests, "cost": dollars}))
    else:
        for name, finding in found.items():
            out(f"{finding.status:<8} {name:<9} {finding.detail}")
        verdict = f"Failed: {', '.join(failed)}." if failed else "Nothing failed."
        if dollars:
            verdict += f" This cost ${dollars:.4f}."
        out(f"\n{verdict}")
    return 1 if failed else 0
