"""Follows a session's calls and notices to the files that they showed, changed, or may have changed.

A text stays current only through what is known to be harmless. All else puts it in doubt.
"""

import posixpath
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from handoff.carry.known_text import KnownFile, without_numbers
from handoff.carry.ledger import CallPair, call_pairs, took_effect
from handoff.carry.outcome import succeeded, was_refused
from handoff.dialects.parts import Part
from handoff.files import may_be_same_path, path_ends_with
from handoff.profiles import shell
from handoff.profiles.effect import NUMBERINGS, CallEffect, FileText, Moved, Removed, Replaced, Shown
from handoff.profiles.shell import Command, Script
from handoff.profiles.shell_changes import ANYTHING, Changes, changes_by, changes_to, discarded_by, leaves_running
from handoff.profiles.shell_files import loses_its_folder
from handoff.profiles.tool_effects import ToolEffects, ended_in, outside_changes_in, user_commands_in
from handoff.session.entries import Config, Entry, Message
from handoff.withholding.redacted import NOTHING_WITHHELD, Redacted

_PLACEHOLDER = re.compile(r"\s*\[[A-Za-z][^\]\n]{2,200}\]\s*")  # that a caller has put in place of a result
_ROOT = re.compile(
    r"^\s{0,8}<cwd>(/[^\n<]*)</cwd>|^[ -]{0,4}(?:(?:Primary|Current) w|W)orking directory: (/.*)"
    r"|^The folder is (/.*), on \w",
    re.MULTILINE,
)
_SHELL_RESET = re.compile(r"^Shell cwd was reset to (/.*)\s*\Z", re.MULTILINE)
_HARMLESS_HOSTED = ("web_search", "web_fetch", "file_search", "tool_search")


class Start(NamedTuple):
    """What is known before the first of the messages."""

    root: str = ""  # the folder that relative paths start from
    shell_stays: bool = False  # each command begins there, whatever the last one did
    shell_moved: bool = False
    jobs: Sequence[str] = ()  # the ids of those that may be running


class _Call(NamedTuple):
    pair: CallPair
    effect: CallEffect
    texts: list[FileText]  # what it tells of files, if it took effect


def known_files(
    messages: Sequence[Message], effects: ToolEffects, shown: Redacted = NOTHING_WITHHELD, start: Start | None = None
) -> tuple[list[KnownFile], int]:
    """The files, the one that was used last at the end, and the number of the last call.

    A file of which any text is withheld is forgotten there, since a child would take a text with holes for the file.
    """
    calls = []
    for pair, visible in zip(call_pairs(messages), call_pairs(shown.messages(messages)), strict=False):
        effect = effects.effect(pair.call, pair.result)
        calls.append(_Call(pair, effect, _usable_texts(pair, visible, effect, effects)))
    follower = _Follower(start or Start(root_named_in(messages)), _proven_numberings(calls))

    unread = list(reversed(messages))
    for call in calls:
        while unread and unread[-1].id < call.pair.entry:
            follower.add_message(unread.pop())
        follower.add_call(call)
    for message in reversed(unread):
        follower.add_message(message)
    return list(follower.files.values()), follower.now


def root_named_in(entries: Iterable[Entry]) -> str:
    """The working folder that a harness has told its model of. Empty if it has named none, or several."""
    texts = set()
    for entry in entries:
        if type(entry) is Config:
            texts.add(entry.system_prompt)
        elif type(entry) is Message:
            for part in entry.parts:
                if part.kind == "instruction" or (
                    part.kind == "user" and part.text.startswith("<environment_context>")
                ):
                    texts.add(part.text)
    roots = {posixpath.normpath("".join(found).strip()) for text in texts for found in _ROOT.findall(text)}
    return roots.pop() if len(roots) == 1 else ""


class _Follower:
    """Holds what is known of the files, the shell and the jobs, from one call to the next."""

    def __init__(self, start: Start, numberings: dict[str, str]) -> None:
        self.files: dict[str, KnownFile] = {}  # by their full paths, as far as those are known
        self.now = 0  # the number of the last call
        self._root = start.root
        self._shell_stays = start.shell_stays
        # Some harnesses keep a `cd` for the next call and some don't, so after one the shell's folder is unknown.
        self._shell_moved = start.shell_moved and not start.shell_stays
        self._numberings = numberings
        self._jobs = dict.fromkeys(start.jobs, ANYTHING)
        self._unending: list[Changes] = []  # by jobs whose end nothing will report
        self._of_step: list[Changes] = []  # by the calls of one reply, which may run in any order

    def add_message(self, message: Message) -> None:
        if message.from_model:
            self._of_step = []
        for part in message.parts:
            self._read_notices(part, message.id)

    def add_call(self, call: _Call) -> None:
        pair, effect, texts = call
        self.now += 1
        if pair.result and was_refused(pair.result):
            return
        scripts = [shell.parse(text) for text in effect.commands]
        if pair.result and any(loses_its_folder(script, pair.result.text) for script in scripts):
            texts = []
        placed = [found for text in texts if (found := self._placed(text, call))]
        changes = self._changes(call, scripts, texts if len(placed) == len(texts) else [])

        self._doubt(changes, pair.entry)  # before a move takes a file from the name that was changed
        for text in placed:
            self._take(text, pair.entry)
        for at, script in enumerate(scripts):
            if pair.result and at < len(scripts) - effect.conditional:
                self._discard(script, effect.folder, succeeded(pair.result) and not effect.started)

        self._of_step += changes
        if effect.started:
            self._jobs[effect.started[0]] = changes[0] if len(changes) == 1 else ANYTHING
        elif effect.detached or any(map(leaves_running, scripts)):
            self._unending += [change for change in changes if change not in self._unending]
        self._doubt([*self._of_step, *self._jobs.values(), *self._unending], pair.entry)
        # Where the result names the job's command, that has been seen to.
        self._end_jobs([job for job in effect.ended if job in self._jobs or not scripts], pair.entry)
        self._follow_shell(call, scripts)

    def _read_notices(self, part: Part, entry: int) -> None:
        for text in user_commands_in(part):
            script = shell.parse(text)
            changes = changes_by(script) if text else ANYTHING
            self._discard(script, "", worked=len(script.commands) == 1)  # a notice has no exit code
            self._doubt([changes], entry)
            self._follow_cd(script)
            if leaves_running(script):
                self._unending.append(changes)
        if paths := outside_changes_in(part):
            self._doubt([changes_to(paths)], entry)
        if part.kind == "hosted" and not any(name in part.name + part.text[:40] for name in _HARMLESS_HOSTED):
            self._doubt([ANYTHING], entry)
        self._end_jobs(ended_in(part), entry)

    def _end_jobs(self, jobs: Sequence[str], entry: int) -> None:
        self._doubt([self._jobs.pop(job, ANYTHING) for job in jobs], entry)

    def _changes(self, call: _Call, scripts: Sequence[Script], followed: Sequence[FileText]) -> list[Changes]:
        """What a call may have changed, besides the texts that are followed."""
        effect = call.effect
        enters_worktree = effect.folder and not scripts
        forks = effect.loaded and call.pair.result and "forked execution" in call.pair.result.text[:200]
        if effect.subagent or enters_worktree or forks or not (effect.known or effect.harmless):
            return [ANYTHING]
        changes = [changes_by(script, followed) for script in scripts]
        if effect.changed and not followed:  # a change that failed may be half made, or show that our text is old
            changes.append(changes_to(effect.changed))
        return changes

    def _doubt(self, changes: Sequence[Changes], entry: int) -> None:
        for change in changes:
            if change.anything or change.names or change.patterns:
                for file in self.files.values():
                    if change.reach(file.path):
                        file.doubt(entry)

    def _placed(self, text: FileText, call: _Call) -> FileText | None:
        """The text under its path from the root. None if it is relative to a folder that we can't be sure of."""
        effect = call.effect
        # Codex's script may hold both commands and a patch, and the patch isn't in the commands' folder.
        in_command = effect.writes_first or any("apply_patch" in command for command in effect.commands)
        by_shell = effect.follows_shell or (effect.commands and (in_command or not effect.changed))
        folder = effect.folder if by_shell else ""
        paths = [shell.within(folder, path) for path in (text if isinstance(text, Moved) else [text.path])]
        if by_shell and self._shell_moved and not folder and not all(path.startswith(("/", "~")) for path in paths):
            return None
        if isinstance(text, Moved):
            return Moved(*paths)
        numbering = self._numberings.get(call.pair.call.name)
        if numbering and isinstance(text, Shown) and not (text.numbering or text.written or effect.commands):
            # Such a tool may have a limit of its own, so only its numbers tell which part it shows.
            text = text._replace(numbering=numbering, first_line=0, whole=False)
        return text._replace(path=paths[0])

    def _take(self, text: FileText, entry: int) -> None:
        file = self.files.pop(self._full(text.path), None) or KnownFile(text.path)
        if not isinstance(text, Shown) or text.written:
            self._doubt_other_names(text.path, entry, text if isinstance(text, Replaced) else None)
        if isinstance(text, Removed):
            return
        if isinstance(text, Moved):
            self._doubt_other_names(text.to, entry)
            self.files.pop(self._full(text.to), None)
            file = replace(file, path=text.to)
        elif isinstance(text, Shown):
            file.show(text, self.now, entry)
        else:
            file.replace(text, self.now, entry)
        self.files[self._full(file.path)] = file

    def _doubt_other_names(self, path: str, entry: int, edit: Replaced | None = None) -> None:
        """Doubts what may be the same file, through a link or from a folder that we don't know."""
        change, path = changes_to([path]), self._full(path)
        for other, file in self.files.items():
            if change.reach(other) and (not edit or _may_be_one_file(path, other) or file.may_hold(edit.old)):
                file.doubt(entry)

    def _discard(self, script: Script, folder: str, worked: bool) -> None:
        """Forgets the files that a script surely removed or restored."""
        for at, command in enumerate(script.commands if script.understood else ()):
            paths = discarded_by(command)
            if not paths or not _surely_ran(script.commands, at, worked):
                continue
            for path in (shell.within(folder, path) for path in paths):
                if folder or path.startswith("/") or not self._shell_moved:
                    self.files.pop(self._surely_named(path), None)

    def _surely_named(self, path: str) -> str:
        """The known file that a path means. Without a root, a full path tells, unless another could be meant."""
        path = self._full(path)
        if path in self.files or path.startswith("/"):
            return path
        candidates = [known for known in self.files if known.startswith("/") and path_ends_with(known, path)]
        if len(candidates) != 1:
            return path
        root = candidates[0].removesuffix(f"/{path}")
        further_up = any(root.startswith(f"{posixpath.dirname(known)}/") for known in self.files if "/" in known)
        return candidates[0] if "/" in path or not further_up else path

    def _follow_shell(self, call: _Call, scripts: Sequence[Script]) -> None:
        if not call.effect.folder:  # a tool that takes a folder starts a new shell for each call
            for script in scripts:
                self._follow_cd(script)
        elif not scripts:  # it has entered a worktree
            self._shell_moved = True
        if scripts and call.pair.result and (reset := _SHELL_RESET.search(call.pair.result.text[-500:])):
            self._shell_moved = self._root not in ("", reset[1].strip())

    def _follow_cd(self, script: Script) -> None:
        if self._shell_stays:
            return
        if not script.understood:
            self._shell_moved = True
        for command in script.commands:
            if command.subshell:
                continue
            if command.changes_folder:
                to_root = posixpath.normpath(command.destination or "?") == self._root
                self._shell_moved = not to_root or (self._shell_moved and command.conditional)
            elif command.program in ("source", ".", "eval") and not command.words[-1].text.endswith("/activate"):
                self._shell_moved = True

    def _full(self, path: str) -> str:
        return shell.within(self._root, path)


def _may_be_one_file(one: str, other: str) -> bool:
    if one.startswith("/") == other.startswith("/") and not any(path.startswith(("~", "..")) for path in (one, other)):
        return one == other
    return may_be_same_path(one.removeprefix("~/"), other.removeprefix("~/"))


def _surely_ran(commands: Sequence[Command], at: int, worked: bool) -> bool:
    """Whether the command at this place ran, and in the folder that it is taken to be in."""
    if commands[at].conditional or commands[at].joined_by == "|":
        return False
    if not worked:  # it may have stopped anywhere, and if there is only one command, that has failed
        return at == 0 and len(commands) > 1
    for earlier in commands[:at]:
        if earlier.program in ("exit", "return", "exec") or (earlier.changes_folder and earlier.conditional):
            return False
    return True


def _usable_texts(pair: CallPair, visible: CallPair, effect: CallEffect, effects: ToolEffects) -> list[FileText]:
    """What a call tells of files. `visible` is the same step without what is withheld."""
    if pair.result is None or not took_effect(pair, effect):
        return []
    texts = effect.texts
    if texts and visible != pair:
        unchanged = effects.effect(visible.call, visible.result).texts
        texts = [text if text in unchanged else Removed(text.path) for text in texts]
    no_output = effect.started or effect.detached or _PLACEHOLDER.fullmatch(pair.result.text)
    return [text for text in texts if not isinstance(text, Shown) or text.written or (text.text and not no_output)]


def _proven_numberings(calls: Sequence[_Call]) -> dict[str, str]:
    """How tools that we don't know number their lines, by name, where an edit has proved it.

    An edit that worked quotes the file. If it has two lines in a row that a read showed with a number between them,
    that number was the tool's.
    """
    proven: dict[str, str] = {}
    last_reads: dict[str, tuple[str, str]] = {}  # the tool and the text, by path
    for pair, effect, texts in calls:
        for text in texts:
            if isinstance(text, Shown) and not (text.written or text.numbering or effect.commands):
                last_reads[text.path] = pair.call.name, text.text
            elif isinstance(text, Replaced) and "\n" in text.old.strip() and text.path in last_reads:
                tool, read = last_reads.pop(text.path)
                if tool in proven or text.old in read:
                    continue
                for numbering in NUMBERINGS:
                    _, lines = without_numbers(read.split("\n"), numbering)
                    if text.old in "\n".join(lines):
                        proven[tool] = numbering
    return proven
