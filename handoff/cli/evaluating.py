"""`handoff eval`."""

import json
import re
import sys
import tempfile
from collections.abc import Collection, Mapping
from contextlib import AsyncExitStack
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from rich.console import Console
from rich.progress import Progress

from handoff import hosts
from handoff.budget.limits import limits
from handoff.budget.options import Options
from handoff.cli import invocation, launch, takeover
from handoff.cli.models import Models
from handoff.cli.progress import print_warnings
from handoff.cli.signals import until_signalled
from handoff.cli.terminal import err, out
from handoff.dialects.parts import Usage
from handoff.engine.conversation import Engine
from handoff.errors import InputError, Interruption
from handoff.evaluation import costs, own_strategy, probes, simulator, trial
from handoff.evaluation.needs import needs_of
from handoff.evaluation.resuming import key_of
from handoff.evaluation.simulator import DIALECT
from handoff.evaluation.steps import Step, steps_of
from handoff.files import save_output
from handoff.hosts.endpoint import host_in
from handoff.pages import evaluation as pages
from handoff.providers import catalog
from handoff.providers.endpoints import Endpoint
from handoff.session.disk.store import FileStore
from handoff.session.log import Log
from handoff.session.recipients import UNKNOWN
from handoff.session.store import home_folder
from handoff.templates import built_in
from handoff.withholding.redacted import redacted

_PROBING = [
    "Each cut is a stretch of the session just past the budget, shortened once by each strategy.",
    "Rules and facts are planted, and values are taken from the log. They are scored by exact match.",
    "Questions are scored by the judge, who isn't told the strategy. With no verdict they count as missing.",
    "The probes of one cut share a note, so the intervals are narrower than they should be.",
]


class Source(NamedTuple):
    steps: list[Step]
    replies: Path  # the folder that keeps those of its trials


@dataclass(frozen=True)
class Asked:
    files: list[Path]
    names: list[str]
    priced_as: str
    judge: str | None
    cuts: int
    output: Path | None
    as_json: bool

    def among(self, known: Collection[str]) -> list[str]:
        # With a model, `handoff` stands for each of its variants.
        notes = [name for name in known if name.startswith("note")] or ["handoff"]
        names = [variant for name in self.names for variant in (notes if name == "handoff" else [name])]
        if unknown := [
            name for name in names if name not in known and not (own_strategy.is_own(name) and own_strategy.load(name))
        ]:
            raise InputError(
                f"The strategy {unknown[0]!r} can't be evaluated this way. Use one of: {', '.join(known)}. "
                "Name your own as FILE.py:NAME."
            )
        return list(dict.fromkeys(names or known))


def run(asked: Asked, flags: Mapping[str, Any]) -> None:
    if asked.judge and not flags["model"]:
        raise InputError("--judge scores a model's answers. Name that model with -m.")
    variants = [name for name, variant in trial.VARIANTS.items() if not (variant.recall and host_in(flags["model"]))]
    names = asked.among(variants if flags["model"] else costs.REPLAYED)
    models = Models(flags, print_warnings, flags["model"], asked.judge)
    engine = launch.context_for(models.settings, print_warnings).engine()
    options = engine.options
    sources = {str(file): _read(file, options, sent=bool(flags["model"])) for file in asked.files}
    replays: dict[str, list[costs.Outcome]] = {}
    scores: list[trial.Score] = []
    if flags["model"]:
        endpoint = models.endpoint(flags["model"], options.prompts)
        judge = models.endpoint(asked.judge, options.prompts, endpoint) if asked.judge else None
        scores, assumptions = (
            _probe(asked, names, list(sources.values()), engine, endpoint, judge),
            [f"The model is {endpoint.name}.", *_PROBING],
        )
    else:
        model = asked.priced_as.partition(":")[2] or asked.priced_as
        assumptions = [
            f"No model was run. Prices are {'from the settings' if options.rates else f'those of {model}'}.",
            *simulator.ASSUMPTIONS,
        ]
        assumptions.append(f"The budget is {_budget(options, model):,} tokens.")
        assumptions.append(
            f"The cache keeps a prompt for {options.cache_lifetime or DIALECT.cache_lifetime({}):g} seconds."
        )
        with _bar() as bar:
            for file, (steps, _) in sources.items():
                needs = list(needs_of(steps, options.effects))
                replays[file] = [costs.replay(steps, needs, name, options, model) for name in bar.track(names)]
    if asked.output:
        save_output(asked.output, pages.render(replays, scores, assumptions), asked.files)
    if asked.as_json:
        rows = [{"file": file, **asdict(outcome)} for file, outcomes in replays.items() for outcome in outcomes]
        print(json.dumps({"results": rows or list(map(asdict, scores)), "assumptions": assumptions}))
    else:
        tables = [pages.cost_table(*replayed) for replayed in replays.items()] or [pages.score_table(scores)]
        assumed = "\n".join(f"- {assumption}" for assumption in assumptions)
        out("\n\n".join([*(table.text for table in tables), assumed]))


def _probe(
    asked: Asked,
    names: list[str],
    sources: list[Source],
    engine: Engine,
    endpoint: Endpoint,
    judge: Endpoint | None,
) -> list[trial.Score]:
    budget = _budget(engine.options, endpoint.model)
    options = replace(engine.options, budget=budget)
    engine = replace(engine, options=options)
    cuts = [
        (cut, source.replies)
        for source in sources
        for cut in probes.cuts(source.steps, budget, asked.cuts, options.prompts)
    ]
    if not cuts:
        raise InputError(f"No session is longer than the budget of {budget:,} tokens. Lower --budget.")
    count = sum(len(cut.probes) for cut, _ in cuts) * len(names)
    _confirm(options, endpoint, budget, len(cuts) * len(names), count)

    async def work() -> list[trial.Score]:
        async with AsyncExitStack() as closing:
            model = _model(endpoint, options, closing)
            judging = _model(judge, options, closing) if judge else None
            with _bar() as bar:
                task, scores = bar.add_task("Probing", total=count), []
                for name in names:
                    marks = []
                    for cut, folder in cuts:
                        played = trial.Trial(cut, name, engine, model, judging, folder)
                        marks += await played.run(lambda: bar.advance(task))
                    scores.append(trial.score(name, marks))
                    err(f"{name}: {scores[-1].right} of {scores[-1].scored} right")
        return scores

    return until_signalled(work)


def _model(endpoint: Endpoint, options: Options, closing: AsyncExitStack) -> trial.Model:
    server = [endpoint.name, endpoint.credentials().get("base_url")]
    if host_in(endpoint.name):  # our code and one template rewrite the request on its way to an agent
        server += [_code_for_hosts(), built_in()["hosts.j2"], options.prompts.overrides.get("hosts.j2")]
    return trial.Model(endpoint.model, endpoint.client(closing), key_of(server))


def _code_for_hosts() -> list[str]:
    folder = Path(hosts.__file__).parent
    return [path.read_text(encoding="utf-8") for path in sorted(folder.glob("*.py"))]


def _confirm(options: Options, endpoint: Endpoint, budget: int, trials: int, probe_count: int) -> None:
    """Errs high: every history is written to the cache once, and every probe reads as much."""
    tier = catalog.LOCAL_TIER if endpoint.local else None
    shorten = catalog.cost(endpoint.model, Usage(budget, 0, budget, 2_000, tier=tier), options.rates)
    probe = catalog.cost(endpoint.model, Usage(budget, budget, 0, 300, tier=tier), options.rates)
    cost = (
        "an unknown sum" if shorten is None or probe is None else f"about ${trials * shorten + probe_count * probe:.2f}"
    )
    err(
        f"{trials} trials and {probe_count} probes will cost {cost}, besides the judge. What was done before is reused."
    )
    if sys.stdin.isatty() and sys.stderr.isatty():
        err("Go on? [y/N]")
        if sys.stdin.readline().strip().lower() not in ("y", "yes"):
            raise Interruption("Nothing was sent.")


def _budget(options: Options, model: str) -> int:
    facts = catalog.facts(model)
    return limits(options.budget, options.window or facts.window, None, facts.price_step).budget


def _stored(file: Path) -> Log | None:
    """The session that `file` names by its id, or whose log it is."""
    if not file.exists():
        is_id = re.fullmatch(r"[\w-]{2,}", str(file)) and invocation.store().listing(str(file))
        return invocation.store().open(str(file)) if is_id else None
    store = FileStore()
    is_log = any(session.id == file.stem and file.samefile(str(session.path)) for session in store.listing(file.stem))
    return store.open(file.stem) if is_log else None


def _read(file: Path, options: Options, sent: bool) -> Source:
    """Steps that are `sent` to a model lack what is withheld from another provider."""

    def steps_in(log: Log) -> list[Step]:
        shown = redacted(log, log.head, UNKNOWN, options.prompts, options.effects).log if sent else log
        return steps_of(shown)

    if log := _stored(file):
        # Replies quote the session, so they are kept where they are deleted with it.
        steps, replies = steps_in(log), log.folder / "evals"
    else:
        replies = home_folder() / "evals"
        with tempfile.TemporaryDirectory() as home:
            steps = steps_in(FileStore(home).open(takeover.imported(file, FileStore(home), timed=True).id))
    if not steps or not any(step.typed for step in steps):
        raise InputError(
            f"{file} holds no message of a user with a reply, so there is nothing to replay. Name another."
        )
    first = next(index for index, step in enumerate(steps) if step.typed)
    return Source(steps[first:], replies)


def _bar() -> Progress:
    return Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty())
