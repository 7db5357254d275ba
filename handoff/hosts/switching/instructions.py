"""Finds the project's instructions that the old agent had and the new one wouldn't read."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from handoff.agent.system_prompt import INSTRUCTION_FILES
from handoff.errors import InputError
from handoff.files import text_of
from handoff.hosts.agents import codex_config
from handoff.hosts.host import Version
from handoff.session.entries import Instructions
from handoff.session.summary import OWN_AGENT
from handoff.tools.confined import ConfinedFolder
from handoff.transcripts import codex_bases
from handoff.transcripts.records import NotRecords, records
from handoff.withholding.masking import Mask
from handoff.withholding.secrets import is_secret_file, secrets_in

MOST_BYTES = 1 << 20  # of one file
MOST_IMPORT_DEPTH = 4
CODEX_BYTES = 32 << 10  # that it reads of all its files together, unless it is set to read more
CLAUDE_CODE_READS_AGENTS_MD = (2, 1, 277)

_IMPORT = re.compile(r"(?:^|(?<=\s))@((?:\\ |\S)+)")
_CODE = re.compile(r"^```.*?^```|`[^`\n]*`", re.MULTILINE | re.DOTALL)
_COMMENT = re.compile(r"(^```.*?^```)|^ {0,3}<!--.*?-->\n?", re.MULTILINE | re.DOTALL)

Files = dict[Path, str]  # their texts, in the order in which the agent reads them


class Agent(NamedTuple):
    name: str
    version: Version | None = None
    transcript: Path | None = None


class _Project:
    """The folders in which an agent looks. Each list begins with the outermost."""

    def __init__(self, folder: Path, touched: Iterable[str]) -> None:
        self.folder = folder
        self.above = [*reversed(folder.parents), folder]
        self.root = next((above for above in reversed(self.above) if (above / ".git").exists()), None)
        self.in_repository = self.above[self.above.index(self.root) :] if self.root else [folder]
        self.touched = {folder / path for path in touched if ".." not in Path(path).parts}
        self.nested = sorted({inner for file in self.touched for inner in file.parents if folder in inner.parents})

    def text(self, path: Path) -> str:
        """Empty if there is none. A link could lead to any of the user's files, so none is followed out of here."""
        within = self.root or self.folder
        try:
            files = ConfinedFolder(within if path.is_relative_to(within) else path.parent)
            target = files.resolve(path)
            return "" if is_secret_file(str(target)) else text_of(files.read(target, MOST_BYTES), path).strip()
        except (OSError, InputError):
            return ""

    def each(self, folders: Iterable[Path], *names: str) -> Files:
        paths = (folder / name for folder in folders for name in names)
        return {path: text for path in paths if (text := self.text(path))}

    def first_in_each(self, folders: Iterable[Path], *names: str) -> Files:
        found: Files = {}
        for folder in folders:
            found.update(islice(self.each([folder], *names).items(), 1))
        return found


def to_carry(
    old: Agent, new: Agent, folder: Path, touched: Sequence[str], carried: Sequence[Instructions], withheld: str
) -> list[Instructions]:
    """`touched` are the files that the session has used, and `carried` is what an earlier switch gave to `old`.

    `withheld` stands in for each secret, since the text goes to another provider.
    """
    project = _Project(folder, touched)
    had: Files = {}
    for file in carried:
        had[folder / file.path] = _as_it_is_now(project, folder / file.path, file.text)
    had |= _read_by(old, project)

    known = list(_read_by(new, project).values())
    wanted = []
    for path, text in had.items():
        # One file is often a copy of another, a link to it, or only imports it.
        is_known = any(_without_comments(text) == _without_comments(other) for other in known)
        if not is_known and _IMPORT.sub("", text).strip():
            known.append(text)
            masked = Mask(secrets_in(text, str(path)), (), withheld).text(text)
            wanted.append(Instructions(path=_shown(path, folder), text=masked))
    return wanted


def _read_by(agent: Agent, project: _Project) -> Files:
    reader = _READERS.get(agent.name)
    return reader(agent, project) if reader else {}


def _claude_code(agent: Agent, project: _Project) -> Files:
    on_disk = _found_by_claude_code(agent, project)
    if not agent.transcript or (recorded := _recorded_by_claude_code(agent.transcript)) is None:
        return on_disk
    # It also knows a file that it has read or written itself, as /init does.
    had = {path: text for path, text in on_disk.items() if path in project.touched}
    return had | {path: _as_it_is_now(project, path, text) for path, text in recorded.items()}


def _found_by_claude_code(agent: Agent, project: _Project) -> Files:
    above = [folder for folder in project.above if folder != Path.home()]  # there `.claude` is the user's own
    names = ["CLAUDE.md", ".claude/CLAUDE.md", "CLAUDE.local.md"]
    is_older = agent.version is not None and agent.version < CLAUDE_CODE_READS_AGENTS_MD
    if not (is_older or project.each(above, *names)):
        names += ["AGENTS.md", ".claude/AGENTS.md"]
    found: Files = {}
    for folder in (*above, *project.nested):
        rules = sorted(str(rule.relative_to(folder)) for rule in folder.glob(".claude/rules/**/*.md"))
        for path, text in project.each([folder], *names, *rules).items():
            _add_with_imports(found, project, path, text)
    return found


def _recorded_by_claude_code(transcript: Path) -> Files | None:
    """Only its own record knows what its settings exclude, and which imports the user has allowed.

    None for a version that keeps no such record.
    """
    found: Files = {}
    keeps_record = False
    with suppress(OSError, NotRecords), transcript.open("rb") as file:
        for record in records(file):
            match record:
                case {"isSidechain": True}:
                    continue
                case {"attachment": {"type": "instructions", "files": list(files)}}:
                    keeps_record = True
                case {"attachment": {"type": "nested_memory", "content": dict(nested)}}:
                    files = [nested]
                case {"attachment": {"type": "session_context"}}:
                    keeps_record, files = True, []
                case _:
                    continue
            for given in files:
                match given:
                    case {"type": "Project" | "Local", "path": str(path), "content": str(text)}:
                        found[Path(path)] = text.strip()
    return found if keeps_record else None


def _add_with_imports(found: Files, project: _Project, path: Path, text: str, depth: int = 0) -> None:
    """Claude Code asks before it imports a file from outside its folder, so those aren't counted on."""
    found[path] = _without_comments(text)
    for name in _IMPORT.findall(_CODE.sub("", found[path])) if depth < MOST_IMPORT_DEPTH else ():
        with suppress(OSError):
            imported = ConfinedFolder(project.folder).resolve(path.parent / name.replace("\\ ", " "))
            if imported not in found and (imported_text := project.text(imported)):
                _add_with_imports(found, project, imported, imported_text, depth + 1)


def _codex(agent: Agent, project: _Project) -> Files:
    names, room = ["AGENTS.override.md", "AGENTS.md"], CODEX_BYTES
    for folder in (codex_bases.home(), project.folder / ".codex"):
        settings = codex_config.settings_in(folder / "config.toml")
        with suppress(ValueError, TypeError):
            names += [Path(name).name for name in settings.get("project_doc_fallback_filenames", ())]
            room = int(settings.get("project_doc_max_bytes", room))
    found = {}
    for path, text in project.first_in_each(project.in_repository, *names).items():
        if room > 0:
            found[path] = text.encode()[:room].decode(errors="ignore")
        room -= len(text.encode())
    return found


def _pi(agent: Agent, project: _Project) -> Files:
    return project.first_in_each(project.above, "AGENTS.override.md", "AGENTS.md", "CLAUDE.md")


def _opencode(agent: Agent, project: _Project) -> Files:
    if not agent.version or agent.version >= (2,):
        return project.each([*project.in_repository, *project.nested], "AGENTS.md")
    at_start = project.each(project.in_repository, "AGENTS.md") or project.each(project.in_repository, "CLAUDE.md")
    return at_start | project.first_in_each(project.nested, "AGENTS.md", "CLAUDE.md")


def _gemini(agent: Agent, project: _Project) -> Files:
    return project.each([*project.in_repository, *project.nested], "GEMINI.md")


def _cline(agent: Agent, project: _Project) -> Files:
    rules = sorted(f".clinerules/{rule.name}" for rule in project.folder.glob(".clinerules/*.md"))
    return project.each([project.folder], "AGENTS.md", ".clinerules", *rules)


def _our_agent(agent: Agent, project: _Project) -> Files:
    return project.first_in_each([project.folder], *INSTRUCTION_FILES)


_READERS: dict[str, Callable[[Agent, _Project], Files]] = {
    "claude-code": _claude_code,
    "codex": _codex,
    "pi": _pi,
    "opencode": _opencode,
    "gemini": _gemini,
    "cline": _cline,
    OWN_AGENT: _our_agent,
}


def _as_it_is_now(project: _Project, path: Path, earlier: str) -> str:
    """A path from a transcript could name any file, so only instructions in this folder are read again."""
    if not (path.is_relative_to(project.folder) and path.suffix == ".md") or ".." in path.parts:
        return earlier
    if not path.exists():
        return ""
    return _without_comments(project.text(path)) or earlier


def _without_comments(text: str) -> str:
    """Claude Code keeps a comment in these files from its model."""
    return _COMMENT.sub(lambda found: found[1] or "", text).strip()


def _shown(path: Path, folder: Path) -> str:
    return path.relative_to(folder).as_posix() if path.is_relative_to(folder) else str(path)
