"""What the arguments of `handoff run` ask for. At a resume they add to what the run remembers, and drop none of it."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from handoff.agent.spec import file as spec_file
from handoff.agent.spec import stages
from handoff.agent.spec.file import Spec, Stage
from handoff.agent.spec.memory import Memory
from handoff.errors import InputError
from handoff.session.entries import Config, Message
from handoff.session.log import Log
from handoff.templates import Prompts
from handoff.text import line, shared_start

Warn = Callable[[str], None]


@dataclass(frozen=True)
class Request:
    memory: Memory
    message: str | None = None  # the user's words to a run that is resumed


def begun(argument: str, checks: Sequence[str]) -> Request:
    """Reads the arguments of a new run."""
    spec, path = spec_file.given(argument, checks)
    file = str(Path(argument).absolute()) if spec_file.names_file(argument) else ""
    return Request(Memory(spec=spec, file=file, file_spec=_without_last(spec, len(checks)) if path else None))


def resumed(log: Log, before: Memory, argument: str | None, checks: Sequence[str], warn: Warn) -> Request:
    """Reads the arguments of a resume."""
    spec_file.refuse_empty(checks)
    memory, message, path = before.model_copy(deep=True), None, Path(argument or before.file)
    if argument is None:
        if _file_has_changed(before):
            warn(f"{path} has changed. The run goes on with the spec that it had; give the file to have it take that.")
    elif str(path.absolute()) == before.file and not path.exists():
        warn(f"{path} is gone. The run goes on with what it remembers of it.")
    elif path.absolute() == before.spec_path or (message := spec_file.words_in(argument)) is None:
        file_spec = _in_file(path, [*checks, *before.spec.check])
        if file_spec != before.file_spec:
            memory.spec = _joined(before.spec, file_spec)
            _refuse_what_cant_run(log, before.spec, memory.spec, path)
            warn(_told_of_change(path, before.spec, file_spec))
        memory.file, memory.file_spec = str(path.absolute()), file_spec
    memory.spec.check = _both(memory.spec.check, checks)
    added = [command for command in memory.spec.all_checks if command not in before.spec.all_checks]
    memory.untried = _both(before.untried, added)
    return Request(memory, message)


def _file_has_changed(memory: Memory) -> bool:
    if not (memory.spec_path and memory.spec_path.exists()):
        return False
    try:
        return _in_file(memory.spec_path, memory.spec.check) != memory.file_spec
    except InputError:
        return True


def _in_file(path: Path, checks: Sequence[str]) -> Spec:
    """The spec as the file has it. It may need the other `checks` to be valid."""
    return _without_last(spec_file.load(path, checks), len(checks))


def resumed_without_memory(
    log: Log, argument: str | None, checks: Sequence[str], prompts: Prompts, warn: Warn
) -> Request:
    """Reads the arguments for a run that was stored without its spec. They have to fit what its agents were told."""
    again = (
        f"The run {log.id} was begun by a handoff that didn't remember specs. Resume it once with the spec or the "
        "task, and each --check, that it had. From then on it remembers them."
    )
    if argument is None:
        raise InputError(again)
    try:
        memory = begun(argument, checks).memory
    except InputError as error:
        error.add_note(again)
        raise
    spec, message = memory.spec, None
    if not any(_was_told(log, _without_last(spec, count), prompts) for count in range(len(checks) + 1)):
        raise InputError(f"This would change or drop some of the run's stages, functions or checks. {again}")
    first = next((entry for entry in log.order if type(entry) is Message and entry.user_texts), None)
    if first and memory.file_spec is None:
        spec.task, message = first.user_texts[0], spec.task
    listed = line(", ".join(f"`{command}`" for command in spec.all_checks), 400) or "none"
    warn(f"The run didn't remember its spec, so it takes the one that you gave. Its checks are now: {listed}.")
    return Request(memory, message)


def _was_told(log: Log, spec: Spec, prompts: Prompts) -> bool:
    """Whether the spec gives each agent of the run the instructions that it last had."""

    def holds(config: Config, text: str) -> bool:
        return json.dumps(log.secrets.mask(text))[1:-1] in json.dumps(config.request)

    of_any_run = shared_start(
        prompts.say("spec", "task", check=[]), prompts.say("spec", "instructions", items="", check=[])
    )
    latest = {entry.agent: entry for entry in log.order if type(entry) is Config and holds(entry, of_any_run)}
    if log.order and not latest:  # it had other templates
        return False
    if not (spec.check or spec.stages or spec.specification):  # every run's instructions begin as these would
        return False
    wanted: dict[str | None, Stage | None] = {stage.name: stage for stage in spec.stages}
    if not wanted:
        wanted = {None: None}
    elif any(latest):  # some agent had a name, so one without is from a resume that had dropped the stages
        latest.pop(None, None)
    return all(
        name in wanted and holds(config, stages.instructions(spec, wanted[name], prompts))
        for name, config in latest.items()
    )


def _joined(old: Spec, new: Spec) -> Spec:
    """Returns the new spec, with the checks, stages and functions that only the old one has."""
    items = {item.name: item for item in (*old.specification, *new.specification)}
    joined_stages, place = [stage.model_copy(deep=True) for stage in old.stages], 0
    for stage in new.stages:
        names = [known.name for known in joined_stages]
        if stage.name in names:
            place = names.index(stage.name)
            known = joined_stages.pop(place)
            kept = {"check": _both(known.check, stage.check), "on_failure": stage.on_failure or known.on_failure}
            stage = stage.model_copy(update=kept)
        joined_stages.insert(place, stage)
        place += 1
    return Spec(
        task=new.task,
        file=new.file if new.specification else old.file,
        setup=new.setup or old.setup,
        check=_both(old.check, new.check),
        specification=list(items.values()),
        stages=joined_stages,
    )


def _refuse_what_cant_run(log: Log, old: Spec, joined: Spec, path: Path) -> None:
    for _, problem in spec_file.flaws(joined):
        raise InputError(f"{path} doesn't fit the stages that the run has: {problem}. Start a new run.")
    present, known = stages.last_held(log, old), {stage.name: stage for stage in old.stages}
    if present is None:
        return
    for stage in joined.stages:
        if stage.name == present:
            return
        if stage.name not in known or stage.check != known[stage.name].check:
            raise InputError(
                f"The run is past the stage {stage.name}, so what {path} adds there would never run. "
                "Add it to a later stage or to the spec's own `check`, or start a new run."
            )


def _told_of_change(path: Path, old: Spec, new: Spec) -> str:
    new_stages = {stage.name: stage for stage in new.stages}
    new_items = {item.name for item in new.specification}
    kept = [f"the check `{command}`" for command in old.all_checks if command not in new.all_checks]
    kept += [f"the stage {stage.name}" for stage in old.stages if stage.name not in new_stages]
    kept += [f"the function {item.name}" for item in old.specification if item.name not in new_items]
    told = f"{path} isn't the spec that the run had, and the run takes its changes."
    if kept:
        told += f" It keeps {line(', '.join(kept), 400)}: only a new run can do without."
    return told


def _without_last(spec: Spec, checks: int) -> Spec:
    return spec.model_copy(update={"check": spec.check[: len(spec.check) - checks]}, deep=True)


def _both(first: Sequence[str], second: Sequence[str]) -> list[str]:
    return [*first, *(command for command in dict.fromkeys(second) if command not in first)]
