"""Works out the keys of config.toml that make Codex compact at our budget.

Codex reads them once for each session, and no hook can start or put off a compaction. It can count the whole context,
or only what was added since the session was opened or compacted. The first is exact, but compacts at every step once
the prompt fills the limit. The second never does, but starts from nothing at each resume. So it is only for a budget
that the prompt may fill.
"""

import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from handoff.budget.limits import MOST_BUDGET
from handoff.budget.options import Options
from handoff.dialects.parts import Json
from handoff.hosts import budget
from handoff.hosts.agents import codex_config
from handoff.hosts.host import Host, NoAnswer
from handoff.hosts.installing.toml_changes import PAUSING, TomlKeys
from handoff.providers import catalog

LIMIT = "model_auto_compact_token_limit"
SCOPE = "model_auto_compact_token_limit_scope"
WINDOW = "model_context_window"
# A feature that keeps the limit from subagents. Codex warns of it as unfinished, so it is for the user to turn on.
SUBAGENTS = "subagent_default_context_limits"
WHOLE, ADDED = "total", "body_after_prefix"

USUAL_PROMPT = 16_000  # tokens: Codex's instructions and tools, and a short AGENTS.md
KEPT_MESSAGES = 20_000  # of the user's, at most, through a compaction
LEAST_WORK = 20_000  # between two handoffs, where the budget leaves less

_PROMPT_REMARK = re.compile(r"for a prompt of (\d+) tokens in place of")


class Plan(NamedTuple):
    keys: list[TomlKeys]  # for config.toml, and then for each profile
    limit: int
    scope: str
    budget: int
    own: int | None  # the user's limit, if it is no higher than ours, and so holds


def plan(host: Host, project: Path | None, options: Options, prompt: int) -> Plan:
    """`prompt` is the size of a session's first request."""
    path, user = codex_config.file_of(host, project), codex_config.file_of(host, None)
    settings: Json = {}
    project_files = codex_config.project_files(host, project) if project else []
    for layer in (codex_config.SYSTEM, user, *project_files):
        settings |= codex_config.own_settings_in(layer)
    profiles = {profile: codex_config.own_settings_in(profile) for profile in codex_config.profiles(host)}
    wanted = _budget(options, settings)

    largest_start = prompt + KEPT_MESSAGES + wanted // 4
    may_be_filled = largest_start > 0.9 * wanted
    # The other scope would raise any limit that the user has set in this one.
    layers = [settings, *profiles.values(), *_projects(host, project)]
    has_own_limit = any(LIMIT in layer or WINDOW in layer for layer in layers)
    if settings.get(SCOPE) == ADDED or (may_be_filled and not has_own_limit):
        limit, scope = max(wanted - USUAL_PROMPT, LEAST_WORK), ADDED
    elif may_be_filled:
        limit, scope = max(wanted, prompt + wanted // 4 + LEAST_WORK), WHOLE
    else:
        limit, scope = wanted, WHOLE

    own_limits = [settings.get(LIMIT)]
    if project and LIMIT not in codex_config.own_settings_in(path):  # ours would override each profile's
        own_limits += [profile.get(LIMIT) for profile in profiles.values()]
    own = min((value for value in own_limits if isinstance(value, int) and value <= limit), default=None)
    values: dict[str, int | str] = {}
    if own is None:
        values[LIMIT] = limit
        if scope != settings.get(SCOPE, WHOLE) or (project and SCOPE not in settings):
            values[SCOPE] = scope  # a project's is spelled out, since our line for the user may have the other
    remark = f"for a prompt of {prompt} tokens" if may_be_filled else ""
    keys = [TomlKeys(path, values, remark)]
    if not project:
        keys += [_for_profile(profile, its_settings, limit) for profile, its_settings in profiles.items()]
    return Plan(keys, limit, scope, wanted, own)


def described(made: Plan) -> str:
    """Tells the user where the handoff will come."""
    if made.own is not None:
        return f"It hands off at {made.own:,} tokens, since your own {LIMIT} is no higher than the budget."
    if made.scope == ADDED:
        return (
            f"It hands off each time a session has grown by {made.limit:,} tokens since it was opened or handed off, "
            f"which is first at about {made.limit + USUAL_PROMPT:,}. Counted in full, the budget of {made.budget:,} "
            "could be filled by Codex's own prompt."
        )
    if made.limit > made.budget:
        return f"It hands off at {made.limit:,} tokens. At {made.budget:,}, Codex's own prompt would leave no room."
    return f"It hands off at {made.limit:,} tokens, or where Codex would compact if that is sooner."


def for_subagents(host: Host, made: Plan) -> str:
    """Tells the user that our limit makes subagents compact sooner. No hook can give one an opening. Empty if not."""
    features = codex_config.table_in(codex_config.settings_in(codex_config.file_of(host, None)), "features")
    if made.own is not None or features.get(SUBAGENTS):
        return ""
    return (
        "Subagents compact there too, with no handoff. To leave them their model's threshold, run "
        f"`codex features enable {SUBAGENTS}`, which Codex marks as under development."
    )


def in_force(host: Host, folder: Path) -> tuple[int | None, str]:
    """The limit and its scope, for a session that starts in this folder with no profile."""
    settings: Json = {}
    for path in (codex_config.file_of(host, None), *codex_config.project_files(host, folder)):
        settings |= codex_config.settings_in(path)
    limit = settings.get(LIMIT)
    return limit if isinstance(limit, int) else None, settings.get(SCOPE, WHOLE)


def overridden(host: Host, folder: Path, made: Plan) -> str:
    """Names a project's file whose own limit puts off the handoff in this folder, and the cure. Empty if none."""
    for path in reversed(codex_config.project_files(host, folder)):
        limit = codex_config.settings_in(path).get(LIMIT)
        if not isinstance(limit, int):
            continue
        if limit <= made.limit or limit != codex_config.own_settings_in(path).get(LIMIT):
            return ""
        return (
            f"{path} sets {LIMIT} = {limit}, which overrides the budget of {made.budget:,} there. "
            f"Take that line out, or run `handoff install codex --project` in {path.parent.parent}."
        )
    return ""


def measured_prompt(host: Host, folder: Path) -> int:
    """Has Codex write out the prompt that it would send in this folder. No model is asked."""
    size = 0
    with suppress(NoAnswer):
        size = len(host.run(["debug", "prompt-input"], "", 30, folder).stdout.encode()) // 4
    return max(USUAL_PROMPT, round(size, -3))


def noted_prompt(path: Path) -> int:
    """The size of prompt that our keys in this file were written for."""
    found = _PROMPT_REMARK.search(codex_config.text_in(path))
    return int(found[1]) if found else USUAL_PROMPT


def pausing_script(in_project: bool) -> str:
    """Lines of `sh` that give Codex its own threshold back. They need no handoff, and replace each file at once."""
    folder = ".codex" if in_project else '"${CODEX_HOME:-$HOME/.codex}"'
    return (
        f'for f in {folder}/*config.toml; do grep -qs "install. as " "$f" && f=$(realpath "$f") && cp -p "$f" "$f.$$" '
        f'&& sed "{PAUSING}" "$f" >"$f.$$" && mv "$f.$$" "$f"; done'
    )


def _budget(options: Options, settings: Json) -> int:
    model, window = str(settings.get("model") or ""), settings.get(WINDOW)
    if not isinstance(window, int):
        window = options.window or catalog.facts(model).window
    if window:
        return budget.threshold(options, model, window)
    return options.budget or MOST_BUDGET  # Codex's own models all have room for it


def _projects(host: Host, project: Path | None) -> list[Json]:
    """The settings of the projects that Codex knows, where they would override ours."""
    if project:
        return []
    folders = codex_config.known_projects(host)
    return [codex_config.own_settings_in(codex_config.file_of(host, folder)) for folder in folders]


def _for_profile(path: Path, settings: Json, limit: int) -> TomlKeys:
    """A profile's own limit overrides config.toml, so a higher one is replaced too."""
    own = settings.get(LIMIT)
    return TomlKeys(path, {LIMIT: limit} if isinstance(own, int) and own > limit else {})
