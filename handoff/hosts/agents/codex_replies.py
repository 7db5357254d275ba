"""Two ways to get a reply from Codex's model in which it can run no tool."""

from pathlib import Path

from handoff.dialects.parts import Json, Usage, count
from handoff.hosts.agents.codex_server import AppServer, Refused, said
from handoff.hosts.host import Answer, NoAnswer, NoFork

MOST_RETRIES = 2
MOST_STEPS = 3  # of a model that goes on calling tools that it doesn't have

_FEATURES_OFF = (
    *("shell_tool", "unified_exec", "view_image", "sleep_tool", "image_generation", "browser_use", "computer_use"),
    *("multi_agent", "multi_agent_v2", "goals", "memories", "apps", "plugins", "tool_suggest", "hooks"),
    *("skill_mcp_dependency_install", "shell_snapshot"),
)
_NO_LIMIT = 1 << 40


def sample(server: AppServer, thread: str, turn: str, prompt: str) -> Answer:
    """One request after the history of a thread that `server` is running. Codex drops a reply that calls a tool."""
    try:
        got = server.call(
            "thread/sample", threadId=thread, expectedTurnId=turn, prompt=prompt, allowInProgressTurn=True
        )
    except Refused as error:
        # After a refusal a copy is asked, which runs no hook. So it would send what the user's has blocked.
        if "without a response" in str(error):
            raise NoAnswer("Codex didn't send the request, as when a prompt hook of yours blocks it.") from None
        raise
    return Answer(got["text"] or "", _usage(got))


def without_tools(server: AppServer, folder: Path, model: str | None) -> Json:
    """The settings of a thread that is never saved or compacted, and has no tool, hook or skill."""
    servers = server.call("config/read", cwd=str(folder))["config"].get("mcp_servers") or {}
    skills = [each for found in server.call("skills/list", cwds=[str(folder)])["data"] for each in found["skills"]]
    config = {
        **{f"features.{each}": False for each in _FEATURES_OFF},
        "mcp_servers": {each: {"enabled": False} for each in servers},
        "skills.config": [{"path": each["path"], "enabled": False} for each in skills],  # or a $name would load one
        "agents.enabled": False,
        "web_search": "disabled",
        "notify": [],
        "include_environment_context": False,
        "include_permissions_instructions": False,
        "model_context_window": _NO_LIMIT,
        "model_auto_compact_token_limit": _NO_LIMIT,
        "model_auto_compact_token_limit_scope": "body_after_prefix",
    }
    rights = {"sandbox": "read-only", "approvalPolicy": "never"}
    return {"cwd": str(folder), "model": model or None, "ephemeral": True, "config": config, **rights}


def reply(server: AppServer, started: Json, prompt: str) -> Answer:
    """One turn in a thread that was `started` without tools. It gets no environment, so no shell and no files."""
    thread, text, usage, retries, steps = started["thread"]["id"], "", None, 0, 0
    server.call("turn/start", threadId=thread, input=[{"type": "text", "text": prompt}], environments=[])
    for method, told in server.notices(thread):
        item = told.get("item") or {}
        if method == "item/completed" and item["type"] == "agentMessage":
            text = item["text"]
        elif item.get("type") == "contextCompaction":
            raise NoFork("The session is too long for Codex to take one more message.")
        elif method == "thread/tokenUsage/updated" and (counted := _usage(told["tokenUsage"]["last"])) != usage:
            usage, steps = counted, steps + 1
            if steps > MOST_STEPS:
                return Answer("", usage, started["model"])
        elif method == "error":
            retries += 1
            if not told["willRetry"] or retries > MOST_RETRIES or _is_limit(told["error"]):
                raise _failure(told["error"])
        elif method == "turn/completed":
            if told["turn"]["status"] != "completed":
                raise _failure(told["turn"]["error"] or {"message": f"the turn was {told['turn']['status']}"})
            break
    return Answer(text, usage, started["model"])


def _is_limit(error: Json) -> bool:
    """Codex would wait for as long as the service says, which may be hours."""
    kind = str(error.get("codexErrorInfo"))
    return "429" in kind or "Limit" in kind


def _failure(error: Json) -> NoAnswer:
    kind = NoFork if error.get("codexErrorInfo") == "contextWindowExceeded" else NoAnswer
    return kind(said(error.get("additionalDetails") or error["message"]))


def _usage(counts: Json) -> Usage | None:
    names = ("inputTokens", "cachedInputTokens", "cacheWriteInputTokens", "outputTokens")
    whole, cached, written, output = (count(counts, each) for each in names)
    return Usage(whole, cached, written, output) if whole else None
