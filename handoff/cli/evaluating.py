"""`handoff eval`."""

import json
import sys
import tempfile
from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.progress import Progress

from handoff.cli import launch, redoing
from handoff.cli.comparing import print_missed, print_scores
from handoff.cli.progress import print_warnings
from handoff.cli.signals import until_signalled
from handoff.cli.terminal import err, out
from handoff.errors import HandoffError, InputError
from handoff.evaluation import costs, own_strategy, simulator
from handoff.evaluation.needs import needs_of
from handoff.evaluation.results import Evaluation
from handoff.evaluation.simulator import DIALECT
from handoff.evaluation.steps import Step, steps_of
from handoff.files import check_output, save_output
from handoff.pages import evaluation as pages
from handoff.pages.scoring import size_table
from handoff.redoing.evaluate import VARIANTS, Trials
from handoff.redoing.sources import Source

_METHOD = [
    "The judge wrote the probes from each history and from what came next. It was shown no opening and no summary.",
    "A fresh reader answered from each text alone, with no tools. The judge marked the answers without their names.",
    "An answer or a verdict that is missing counts neither way.",
]


@dataclass(frozen=True)
class Asked:
    sources: list[str]
    names: list[str]
    priced_as: str
    judge: str | None
    cuts: int
    output: Path | None
    as_json: bool

    def among(self, known: Collection[str]) -> list[str]:
        for name in self.names:
            if name not in known and not (own_strategy.is_own(name) and own_strategy.load(name)):
                raise InputError(
                    f"The strategy {name!r} can't be evaluated this way. Use one of: {', '.join(known)}. "
                    "Name your own as FILE.py:NAME."
                )
        return list(dict.fromkeys(self.names))


def run(asked: Asked, flags: Mapping[str, Any]) -> None:
    if asked.judge and not flags["model"]:
        raise InputError("--judge scores a model's handoffs. Name that model with -m.")
    with tempfile.TemporaryDirectory(prefix="handoff-eval-") as scratch:
        if flags["model"] is None:
            _replay_for_cost(asked, flags, Path(scratch))
        else:
            _score(asked, flags, Path(scratch))


def _opened(asked: Asked, scratch: Path, timed: bool) -> tuple[list[Source], list[Path]]:
    """The sources, and their files."""
    sources = redoing.opened(asked.sources, scratch, timed)
    files = [file for source in sources for file in source.files]
    if asked.output:
        check_output(asked.output, files)
    return sources, files


def _score(asked: Asked, flags: Mapping[str, Any], scratch: Path) -> None:
    names, plan = asked.among(VARIANTS), redoing.plan_for({**flags, "judge": asked.judge}, scratch)
    sources, files = _opened(asked, scratch, timed=False)
    trials = Trials(sources, names, asked.cuts, plan)
    redoing.confirm(trials.estimate, "What was done before is reused.")
    evaluation = until_signalled(trials.run)

    scoring = evaluation.scoring
    assumptions = [f"The model is {flags['model']}, and the judge {scoring.judge}.", *_METHOD, *evaluation.remarks]
    if asked.as_json:
        print(json.dumps({**_as_json(evaluation), "assumptions": assumptions}))
    else:
        print_missed(scoring, with_place=True)
        out(f"{_listed(assumptions)}\n\n{size_table(evaluation).text}")
        print_scores(scoring)
    if asked.output:
        save_output(asked.output, pages.render_scores(evaluation, assumptions), files)
    if evaluation.failure:
        raise HandoffError(evaluation.failure)


def _as_json(evaluation: Evaluation) -> dict[str, Any]:
    scoring = evaluation.scoring
    results = [
        {**asdict(score), "tokens": evaluation.tokens.get(name), "cost": evaluation.costs.get(name)}
        for name, score in scoring.scores.items()
    ]
    return {
        "handoffs": evaluation.handoffs,
        "failure": evaluation.failure,
        "results": results,
        "differences": list(map(asdict, scoring.differences)),
        "probes": list(map(asdict, scoring.probes)),
    }


def _replay_for_cost(asked: Asked, flags: Mapping[str, Any], scratch: Path) -> None:
    names = asked.among(costs.REPLAYED) or list(costs.REPLAYED)
    settings = launch.settings_for(flags, None, print_warnings, sends=False)
    options = launch.context_for(settings, print_warnings).engine().options
    sources, files = _opened(asked, scratch, timed=True)
    for source in sources:
        for remark in source.remarks:
            err(f"warning: {remark}")
    sessions = {given: _steps_in(source) for given, source in zip(dict.fromkeys(asked.sources), sources, strict=True)}

    model = asked.priced_as.partition(":")[2] or asked.priced_as
    assumptions = [
        f"No model was run. Prices are {'from the settings' if options.rates else f'those of {model}'}.",
        *simulator.ASSUMPTIONS,
        f"The budget is {costs.budget_for(model, options.budget, options.window):,} tokens.",
        f"The cache keeps a prompt for {options.cache_lifetime or DIALECT.cache_lifetime({}):g} seconds.",
    ]
    replays: dict[str, list[costs.Outcome]] = {}
    with Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as bar:
        for given, steps in sessions.items():
            needs = list(needs_of(steps, options.effects))
            replays[given] = [costs.replay(steps, needs, name, options, model) for name in bar.track(names)]

    if asked.output:
        save_output(asked.output, pages.render_costs(replays, assumptions), files)
    if asked.as_json:
        rows = [{"file": file, **asdict(outcome)} for file, outcomes in replays.items() for outcome in outcomes]
        print(json.dumps({"results": rows, "assumptions": assumptions}))
    else:
        tables = [pages.cost_table(*replayed).text for replayed in replays.items()]
        out("\n\n".join([*tables, _listed(assumptions)]))


def _steps_in(source: Source) -> list[Step]:
    """From the user's first message on. Of a cassette with several sessions, those of the longest."""
    steps = max(map(steps_of, source.logs), key=len, default=[])
    first = next((index for index, step in enumerate(steps) if step.typed), None)
    if first is None:
        raise InputError(
            f"{source.name} holds no message of a user with a reply, so there is nothing to replay. Name another."
        )
    return steps[first:]


def _listed(lines: Sequence[str]) -> str:
    return "\n".join(f"- {line}" for line in lines)
