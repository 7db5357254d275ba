"""The tools that most agents have in some spelling: reading, changing, patching, commands and plans."""

import re
import shlex
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from handoff.files import path_ends_with
from handoff.profiles import shell
from handoff.profiles.effect import (
    BAR_NUMBERS,
    COLON_NUMBERS,
    TAB_NUMBERS,
    Arguments,
    CallEffect,
    FileText,
    Finding,
    Meaning,
    Moved,
    Removed,
    Replaced,
    Shown,
)
from handoff.profiles.shell_files import file_texts

MOST_ANCHORS = 20
STATUSES = {"completed": "done", "in_progress": "doing", "pending": "todo"}

_PATH_KEYS = ("path", "file_path", "filePath", "absolutePath", "notebook_path", "filename", "file")
_START_KEYS = ("offset", "start_line")
_CHOOSES_PART = re.compile(r"line|range|limit|start|end|page|head|tail", re.IGNORECASE)
_OLD_KEYS = ("old", "old_string", "oldText", "oldString", "old_str", "old_text")
_NEW_KEYS = ("new", "new_string", "newText", "newString", "new_str", "new_text")
_PATCHED = re.compile(r"^\*\*\* (Add File|Update File|Delete File|Move to): (.+?)\s*$", re.MULTILINE)
_BACKGROUND_KEYS = ("background", "run_in_background", "is_background")
_STILL_RUNNING = re.compile(r"Command is still running|Command moved to background|Background PIDs: \d")
_CHANGED_BY_USER = re.compile(r"[Uu]ser (?:has )?modified|user made the following updates")
# What a tool puts above a file's text, and how that tool numbers the lines.
_READ_HEADERS = (
    (
        r"(?:OBSERVATION:\n)?Here's the (?:result of running `cat -n` on|content of .* with line numbers).*\n",
        TAB_NUMBERS,
    ),
    (r"<path>.*</path>\n<type>file</type>\n<content>\n?|Read file .*, lines \d+-\d+\n", COLON_NUMBERS),  # opencode
    (r"<file>\n(?=\d{5}\|)", BAR_NUMBERS),  # its older versions
    (r"(?:\[read_file .*\] Result:\s)?<files>\n<file><path>.*</path>\n<content lines=.*\n", BAR_NUMBERS),  # Roo Code
    (r"\[read_file .*\] Result:\s?", ""),  # Cline
)


def first(arguments: Arguments, *keys: str) -> Any:
    """The value of the first of these keys that is given, or else an empty string."""
    return next((arguments[key] for key in keys if arguments.get(key) is not None), "")


def nothing(arguments: Arguments, result: str) -> CallEffect:
    """For a search and the like, which it does no harm to repeat."""
    return CallEffect()


def harmless(arguments: Arguments, result: str) -> CallEffect:
    """For a tool that changes no file, and whose calls the ledger lists like those of an unknown one."""
    return CallEffect(known=False, harmless=True)


def subagent(arguments: Arguments, result: str) -> CallEffect:
    """For a tool that gives a subagent a task, and returns its report."""
    task = str(first(arguments, "description", "name", "task", "objective", "prompt", "prompt_1", "query", "request"))
    task = task or "subagent"
    return CallEffect(subagent=task, findings=findings_in(result, task), known=False)


def findings_in(report: str, source: str) -> list[Finding]:
    """One subagent's report as a finding, unless it is empty."""
    return [Finding(source, report.strip())] if report.strip() else []


def ask(arguments: Arguments, result: str) -> CallEffect:
    """A question to the user. Its answer crosses with the user's other words."""
    return CallEffect()


def read(arguments: Arguments, result: str) -> CallEffect:
    span = arguments.get("view_range")
    start = span[0] if isinstance(span, list) and span else first(arguments, *_START_KEYS)
    if not isinstance(start, int) or start < 1:
        start = 1
    choosing = {key for key, value in arguments.items() if value and _CHOOSES_PART.search(key)} - set(_START_KEYS)
    whole = start == 1 and not choosing
    if start == 1 and choosing - {"limit", "end_line", "view_range", "head"}:
        start = 0  # an argument that we don't know may have chosen any part
    paths = _paths(arguments)
    text, numbering = result, ""
    for header, numbers in _READ_HEADERS:
        if found := re.match(header, result):
            text, numbering = result[found.end() :], numbers
            break
    return CallEffect(read=paths, texts=[Shown(path, text, start, whole, numbering=numbering) for path in paths])


def change(arguments: Arguments, result: str) -> CallEffect:
    paths = _paths(arguments)
    if not paths or first(arguments, "dry_run", "dryRun") is True:
        return CallEffect()
    (path,) = paths
    edits = arguments.get("edits")
    if not isinstance(edits, list):
        edits = [arguments]
    texts: list[FileText] = []
    for edit in edits:
        if isinstance(edit, dict) and (old := first(edit, *_OLD_KEYS)):
            everywhere = first(edit, "all", "replace_all", "replaceAll", "allow_multiple") in (True, "true")
            expected = edit.get("expected_replacements")  # the tool fails unless it finds just so many
            if isinstance(expected, int) and expected > 1:
                everywhere = True
            texts.append(Replaced(path, str(old), str(first(edit, *_NEW_KEYS)), everywhere))
    if isinstance(content := arguments.get("content", arguments.get("file_text")), str):
        if arguments.get("append") is True or arguments.get("mode") in ("append", "a"):
            texts.append(Replaced(path, "", content))
        else:
            texts.append(Shown(path, content, whole=True, written=True))
    elif not texts:  # an insertion, or a change that we can't follow
        texts.append(Replaced(path, "", str(first(arguments, *_NEW_KEYS, "insert_text", "new_source"))))
    if _CHANGED_BY_USER.search(result, 0, 1_000):
        texts.append(Replaced(path, "", ""))
    return CallEffect(changed=paths, texts=texts)


def editor(arguments: Arguments, result: str) -> CallEffect:
    if arguments.get("command") == "view":
        return read(arguments, result)
    return change(arguments, result)


def patch(arguments: Arguments, result: str) -> CallEffect:
    text = str(first(arguments, "input", "patch", "patchText"))
    return CallEffect(
        changed=_paths(arguments) or [path for _, path in _PATCHED.findall(text)], texts=list(_hunks(text))
    )


def command(arguments: Arguments, result: str) -> CallEffect:
    given = first(arguments, "command", "cmd", "commands", "input")
    words = [str(word) for word in given] if isinstance(given, list) else None
    if words is None:
        text = str(given)
    elif len(words) == 3 and words[1] in ("-c", "-lc"):
        text = words[2]
    else:
        text = shlex.join(words)
    effect = CallEffect(
        commands=[text] if text else [],
        folder=str(first(arguments, "workdir", "cwd", "dir_path", "directory")),
        detached=first(arguments, *_BACKGROUND_KEYS) in (True, "true") or bool(_STILL_RUNNING.search(result)),
        known=bool(text) or "job" in arguments,  # our own agent reads a job's output in this way
    )
    patches = words[1:] if words and words[0] == "apply_patch" else _patches_in(text)
    if patches:
        patched = patch({"input": "\n".join(patches)}, result)
        return replace(effect, changed=patched.changed, texts=_where_applied(patched.texts, text))
    texts = file_texts(text, result)
    written = [file.path for file in texts if isinstance(file, Shown) and file.written]
    return replace(effect, texts=texts, changed=written, writes_first=bool(written))


def plan(arguments: Arguments, result: str) -> CallEffect:
    steps = first(arguments, "steps", "todos", "plan")
    if not isinstance(steps, list):
        return CallEffect()
    items = []
    for step in steps:
        fields = step if isinstance(step, dict) else {"step": step}
        status = str(fields.get("status") or "todo")
        text = str(first(fields, "step", "content", "text", "title", "description"))
        items.append((STATUSES.get(status, status), text))
    return CallEffect(plan=items)


KINDS: dict[str, Meaning] = {
    "read": read,
    "change": change,
    "editor": editor,
    "patch": patch,
    "command": command,
    "plan": plan,
    "ask": ask,
}
TOOLS: dict[str, Meaning] = {
    **dict.fromkeys(("read", "read_file", "view", "view_file"), read),
    **dict.fromkeys(("write", "write_file", "create_file", "edit", "edit_file", "replace"), change),
    **dict.fromkeys(("str_replace_editor", "str_replace_based_edit_tool"), editor),
    **dict.fromkeys(("bash", "shell", "run_command", "run_shell_command"), command),
    **dict.fromkeys(("plan", "write_todos"), plan),
    **dict.fromkeys(("grep", "glob", "find", "ls", "recall", "ask_parent"), nothing),
    **dict.fromkeys(("webfetch", "web_fetch", "websearch", "web_search", "think", "view_image"), harmless),
}


def folder_after(folder: str, effect: CallEffect, result: str) -> str:
    """Where commands last ran. A shell may or may not keep its folder, so a relative one stays as it was written."""
    if reset := re.search(r"^Shell cwd was reset to (.+)", result[-500:], re.MULTILINE):
        return reset[1]
    folder = effect.folder or folder
    for text in effect.commands:
        commands = shell.parse(text).commands
        for step in commands:
            if not step.changes_folder or step.subshell:
                continue
            target = step.destination
            if target is None:  # it went back, or to a folder that was computed
                folder = ""
            elif f"cd: {target}" not in result[:500] and f"directory: {target}" not in result[:500]:
                # A `cd` before other commands is usually repeated in each call, from the same start.
                moves_on = step is commands[-1] or target.startswith("..")
                already_there = path_ends_with(folder, target)
                folder = shell.within(folder if moves_on and not already_there else "", target)
    return folder


def _patches_in(text: str) -> list[str]:
    """The patches that a shell text gives to `apply_patch`: as heredocs, as arguments, or through a pipe."""
    if "apply_patch" not in text:
        return []
    script = shell.parse(text)
    if not script.understood:
        return [text]
    if not any(step.program == "apply_patch" for step in script.commands):
        return []
    given = []
    for step in script.commands:
        given += [word.text for word in step.words[1:] if word.literal]
        if step.input:
            given.append(step.input.text)
    return [candidate for candidate in given if _PATCHED.search(candidate)]


def _where_applied(texts: Sequence[FileText], text: str) -> list[FileText]:
    """A patch's changes, from the folder in which a shell text applies it."""
    folder = next((step.folder for step in shell.parse(text).commands if step.program == "apply_patch"), "") or ""
    applied: list[FileText] = []
    for change in texts:
        if isinstance(change, Moved):
            applied.append(Moved(shell.within(folder, change.path), shell.within(folder, change.to)))
        else:
            applied.append(change._replace(path=shell.within(folder, change.path)))
    return applied


def _paths(arguments: Arguments) -> list[str]:
    return [path for key in _PATH_KEYS if isinstance(path := arguments.get(key), str) and path][:1]


def _hunks(text: str) -> Iterator[FileText]:
    """Reads a patch. Each hunk is looked for below the one before it, and below the lines that its `@@` name."""
    pieces, updated = _PATCHED.split(text), ""
    for action, path, body in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
        if action == "Delete File":
            yield Removed(path)
        elif action == "Move to":
            yield Moved(updated, path)
        updated, after = path, list[str]()
        parts = ["", *re.split(r"^@@(.*)$", body.partition("\n*** End Patch")[0], flags=re.MULTILINE)]
        for anchor, hunk in zip(parts[::2], parts[1::2], strict=True):
            if anchor.strip():
                after.append(anchor.strip())
            hunk, at_end, _ = hunk.partition("\n*** End of File")
            lines = hunk.strip("\n").split("\n")
            old = "\n".join(line[1:] for line in lines if not line.startswith("+"))
            new = "\n".join(line[1:] for line in lines if not line.startswith("-"))
            if action == "Add File":
                yield Shown(path, new, whole=True, written=True)
            elif old != new:
                yield Replaced(path, old, new, after=after[-MOST_ANCHORS:], at_end=bool(at_end))
            if new.strip():
                after.append(new)
