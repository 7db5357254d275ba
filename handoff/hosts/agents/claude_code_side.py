"""The flags for a Claude Code that gives one reply with a session's tools, and runs neither those nor its hooks."""

import json
from pathlib import Path

from handoff.dialects.parts import Json
from handoff.hosts.agents.claude_code_settings import Settings
from handoff.hosts.host import plugin_files

# Taking the tools away would miss the cache. So each call is refused: by a hook, and since nobody can be asked.
_NO_CALLS = {
    "hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "exit 2"}]}]},
    "permissions": {"ask": ["*"]},
    "sandbox": {"autoAllowBashIfSandboxed": False},
}


def flags(settings: Settings, has_mods: bool, scratch: Path) -> list[str]:
    """`scratch` is a folder that lasts for the run."""
    is_managed = any(file.settings for file in settings.managed.files)
    # An organization's settings can override the other ways of refusing a call, so there our hook has to run.
    own = _NO_CALLS | {"disableAllHooks": not (has_mods or is_managed)}
    given = ["--settings", json.dumps(own), "--permission-mode", "dontAsk", "--max-turns", "1"]
    if has_mods and not settings.managed.find("disableSideloadFlags").value:
        given += ["--plugin-dir", str(_written_mod(scratch / "mod"))]
    return given


def reply_in(events: list[Json]) -> str:
    """The model's text, unless it called a tool. The run's result lacks it if a hook has refused to let it stop."""
    blocks = [block for event in events if event.get("type") == "assistant" for block in event["message"]["content"]]
    if any(block["type"] == "tool_use" for block in blocks):
        return ""
    return "\n".join(block["text"] for block in blocks if block["type"] == "text")


def _written_mod(folder: Path) -> Path:
    files = {
        ".claude-plugin/plugin.json": json.dumps({"name": "handoff-side-request", "version": "1.0.0"}),
        "hooks/hooks.json": json.dumps({"modules": ["./register.js"]}),
        "hooks/register.js": plugin_files("claude_code_side.js"),
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return folder
