"""Reads Codex's settings, which come in layers: the system's, the user's, a profile's and a project's."""

from contextlib import suppress
from pathlib import Path

from handoff.dialects.parts import Json
from handoff.errors import InputError
from handoff.files import read_text
from handoff.hosts.agents.codex_server import AppServer, app_server
from handoff.hosts.host import Host, NoAnswer
from handoff.hosts.installing.changes import OUR_COMMAND
from handoff.hosts.installing.toml_changes import TomlKeys, parsed

SYSTEM = Path("/etc/codex/config.toml")

_HANDOFF_EVENTS = {"preCompact", "sessionStart"}


def folder_of(host: Host, project: Path | None) -> Path:
    if project:
        return project / ".codex"
    return Path(host.environment.get("CODEX_HOME") or Path.home() / ".codex")


def file_of(host: Host, project: Path | None) -> Path:
    return folder_of(host, project) / "config.toml"


def project_files(host: Host, folder: Path) -> list[Path]:
    """The files that override the user's in this folder, from the repository's root down to it."""
    upwards = [folder, *folder.parents]
    root = next((parent for parent in upwards if (parent / ".git").exists()), folder)
    user = file_of(host, None)
    projects = table_in(settings_in(user), "projects")
    if (table_in(projects, str(folder)) or table_in(projects, str(root))).get("trust_level") == "untrusted":
        return []
    files = [file_of(host, parent) for parent in reversed(upwards) if parent.is_relative_to(root)]
    return [path for path in files if path != user]


def known_projects(host: Host) -> list[Path]:
    """The folders for which the user has given or refused trust."""
    return [Path(folder) for folder in table_in(settings_in(file_of(host, None)), "projects")]


def profiles(host: Host) -> list[Path]:
    return sorted(folder_of(host, None).glob("*.config.toml"))


def text_in(path: Path) -> str:
    """Empty for a file that can't be read. If it is one that we change, the install says so."""
    with suppress(OSError, InputError):
        if path.is_file():
            return read_text(path)
    return ""


def settings_in(path: Path) -> Json:
    with suppress(InputError):
        return parsed(path, text_in(path))
    return {}


def own_settings_in(path: Path) -> Json:
    """The file's settings as they would be without our keys."""
    with suppress(InputError):
        return parsed(path, TomlKeys(path, {}).removed(text_in(path)) or "")
    return {}


def table_in(settings: Json, *names: str) -> Json:
    for name in names:
        inner = settings.get(name)
        settings = inner if isinstance(inner, dict) else {}
    return settings


def check_hooks_can_run(host: Host, project: Path | None) -> None:
    """Raises if Codex wouldn't run our hooks even with the user's trust."""
    user = file_of(host, None)
    for path in (file_of(host, project), user, SYSTEM):
        features = table_in(settings_in(path), "features")
        name = "hooks" if "hooks" in features else "codex_hooks"
        if features.get(name) is False:
            raise InputError(f"{path} turns Codex's hooks off, and handoff needs them. Take out `{name} = false`.")
        if name in features:
            break
    if project and table_in(settings_in(user), "projects", str(project)).get("trust_level") == "untrusted":
        raise InputError(f"{user} marks this folder as untrusted, so Codex ignores its hooks. Leave out --project.")
    # Only Codex knows what an administrator requires, since that can come from a server.
    with suppress(NoAnswer), app_server(host, project or Path.home(), 30) as server:
        required = server.call("configRequirements/read")["requirements"] or {}
        if required.get("allowManagedHooksOnly") or table_in(required, "featureRequirements").get("hooks") is False:
            raise InputError("Your administrator doesn't let Codex run your own hooks, and handoff needs them.")
        if any(not hook["enabled"] for hook in _our_hooks(server, project or Path.home())):
            raise InputError("A hook of handoff's is turned off in Codex. Turn it on there, under /hooks.")


def check_name_is_free(host: Host, folder: Path) -> None:
    """Raises if `$handoff` already calls a skill in this folder. Codex knows where its skills are, and their names."""
    with suppress(NoAnswer), app_server(host, folder, 30) as server:
        for skill in server.call("skills/list", cwds=[str(folder)])["data"][0]["skills"]:
            if skill["name"] == "handoff" and skill["enabled"]:
                raise InputError(
                    f"{skill['path']} is a skill of yours, which our $handoff would replace. "
                    "Give it another `name` first."
                )


def hooks_run(host: Host, folder: Path) -> bool:
    """Whether a compaction in this folder would be a handoff. Raises `NoAnswer` if Codex doesn't say."""
    with app_server(host, folder, 30) as server:
        trusted = [hook for hook in _our_hooks(server, folder) if hook["trustStatus"] in ("trusted", "managed")]
        return {hook["eventName"] for hook in trusted if hook["enabled"]} >= _HANDOFF_EVENTS


def has_own_prompt_hook(host: Host, folder: Path) -> bool:
    """Whether a hook of the user's may block a prompt. Raises `NoAnswer` if Codex doesn't say."""
    with app_server(host, folder, 30) as server:
        return any(hook["eventName"] == "userPromptSubmit" and not _is_ours(hook) for hook in _hooks(server, folder))


def _our_hooks(server: AppServer, folder: Path) -> list[Json]:
    return [hook for hook in _hooks(server, folder) if _is_ours(hook)]


def _hooks(server: AppServer, folder: Path) -> list[Json]:
    return list(server.call("hooks/list", cwds=[str(folder)])["data"][0]["hooks"])


def _is_ours(hook: Json) -> bool:
    return str(hook.get("command")).startswith(OUR_COMMAND)
