"""The size at which Claude Code compacts, by its settings, and the settings that give another size."""

import json
import math
from pathlib import Path

from handoff.hosts.agents.claude_code_settings import Settings
from handoff.hosts.installing.changes import Several
from handoff.hosts.installing.json_key import JsonKey, parsed, value_at

_WINDOW_KEY = "autoCompactWindow"
_WINDOW_VARIABLE = "CLAUDE_CODE_AUTO_COMPACT_WINDOW"  # it overrides the key
_PERCENT_VARIABLE = "CLAUDE_AUTOCOMPACT_PCT_OVERRIDE"

# Claude Code compacts this far below its window, or sooner, at a percentage of what the reply leaves of the window.
_MARGIN = 33_000
_REPLY = 20_000
_LEAST_WINDOW, _MOST_WINDOW = 100_000, 1_000_000
# No model's own window is smaller, so up to here a setting can't put a compaction off.
_USUAL_WINDOW = 200_000
USUAL = _USUAL_WINDOW - _MARGIN


def configured(settings: Settings) -> int | None:
    """The threshold that the settings give. None if they leave it to Claude Code."""
    window, percent = _window(settings), _percent(settings)
    if window is None and percent is None:
        return None
    return _threshold(window or _USUAL_WINDOW, percent)


def described(settings: Settings) -> str:
    """That threshold in words. A percentage alone is of the model's window, which isn't known."""
    size = f"{configured(settings) or USUAL:,} tokens"
    return size if _window(settings) else f"{size} (if the model's window is {_USUAL_WINDOW:,})"


def lowest_own(settings: Settings) -> int:
    """The size below which Claude Code doesn't compact with these settings, on any model."""
    return _threshold(min(_window(settings) or _USUAL_WINDOW, _USUAL_WINDOW), _percent(settings))


def keys(path: Path) -> list[JsonKey]:
    """Each key that `lowering` may have set."""
    return [JsonKey(path, key) for key in ((_WINDOW_KEY,), ("env", _WINDOW_VARIABLE), ("env", _PERCENT_VARIABLE))]


def without_ours(settings: Settings) -> Settings:
    """The user's own settings, as an uninstall would leave them."""
    files, environment = [], dict(settings.environment)
    for file in settings.files:
        own = parsed(Several(keys(file.path)).removed(json.dumps(file.settings)) or "", file.path)
        files.append(file._replace(settings=own))
        for name in (_WINDOW_VARIABLE, _PERCENT_VARIABLE):
            # Claude Code passes a file's variables on to what it runs, and that may be us.
            now = value_at(file.settings, ("env", name))
            if now != value_at(own, ("env", name)) and environment.get(name) == now:
                environment.pop(name, None)
    return Settings(files, environment)


def lowering(path: Path, own: Settings, tokens: int) -> list[JsonKey]:
    """The changes to one file that bring the threshold down to `tokens`. They set nothing if it may be lower."""
    values: dict[str, int | str] = {}
    if tokens < lowest_own(own):
        window = _window_for(tokens)
        if own.variable(_WINDOW_VARIABLE).value:
            values[_WINDOW_VARIABLE] = str(window)
        else:
            values[_WINDOW_KEY] = window
        if _threshold(window, _percent(own)) != tokens:
            values[_PERCENT_VARIABLE] = _percent_for(tokens)
    return [JsonKey(path, change.key, values.get(change.key[-1])) for change in keys(path)]


def variables_for(tokens: int) -> dict[str, str]:
    """The variables that give this threshold, whatever else is set."""
    return {_WINDOW_VARIABLE: str(_window_for(tokens)), _PERCENT_VARIABLE: _percent_for(tokens)}


def _threshold(window: int, percent: float | None) -> int:
    return min(window - _MARGIN, int((window - _REPLY) * (percent or 100) / 100))


def _window_for(tokens: int) -> int:
    return min(max(tokens + _MARGIN, _LEAST_WINDOW), _MOST_WINDOW)


def _percent_for(tokens: int) -> str:
    if tokens + _MARGIN >= _LEAST_WINDOW:
        return "100"
    return f"{100 * tokens / (_LEAST_WINDOW - _REPLY):.7g}"


def _window(settings: Settings) -> int | None:
    window = _number(settings.variable(_WINDOW_VARIABLE).value) or _number(settings.find(_WINDOW_KEY).value)
    if window is None:
        return None
    return min(max(int(window), _LEAST_WINDOW), _MOST_WINDOW)


def _percent(settings: Settings) -> float | None:
    percent = _number(settings.variable(_PERCENT_VARIABLE).value)
    return percent if percent and percent <= 100 else None


def _number(value: object) -> float | None:
    """Claude Code ignores anything but a positive number."""
    try:
        number = float(str(value))
    except ValueError:
        return None
    return number if 0 < number < math.inf else None
