"""The tools that most agents have in some spelling: reading, changing, patching, commands and plans."""

import re
import shlex
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from handoff.profiles import shell
from handoff.profiles.effect import Arguments, Effect, FileText, Meaning, Moved, Removed, Replaced, Shown
from handoff.profiles.shell_files import file_texts

MOST_ANCHORS = 20
STATUSES = {"completed": "done", "in_progress": "doing", "pending": "todo"}

_PATH_KEYS = ("path", "file_path", "filePath", "absolutePath", "notebook_path", "filename", "file")
_START_KEYS = ("offset", "start_line")
_CHOOSES_PART = re.compile(r"line|range|limit|start|end|page|head|tail", re.IGNORECASE)
_OLD_KEYS = ("old", "old_string", "oldText", "oldString", "old_str", "old_text")
_NEW_KEYS = ("new", "new_string", "newText", "newString", "new_str", "new_text")
_PATCHED = re.compile(r"^\*\*\* (Add File|Update File|Delete File|Move to): (.+?)\s*$", re.MULTILINE)


def first(arguments: Arguments, *keys: str) -> Any:
    return next((arguments[key] for key in keys if arguments.get(key) is not None), "")


def nothing(arguments: Arguments, result: str) -> Effect:
    """For a search and the like, which it does no harm to repeat."""
    return Effect()


def ask(arguments: Arguments, result: str) -> Effect:
    """A question to the user. Its answer crosses with the user's other words."""
    return Effect()


def read(arguments: Arguments, result: str) -> Effect:
    span = arguments.get("view_range")
    start = span[0] if isinstance(span, list) and span else first(arguments, *_START_KEYS)
    start = start if isinstance(start, int) and start > 1 else 1
    choosing = {key for key, value in arguments.items() if value and _CHOOSES_PART.search(key)} - set(_START_KEYS)
    whole = start == 1 and not choosing
    start = 0 if start == 1 and choosing - {"limit", "end_line", "view_range", "head"} else start
    paths = _paths(arguments)
    return Effect(read=paths, texts=[Shown(path, result, start, whole) for path in paths])


def change(arguments: Arguments, result: str) -> Effect:
    if first(arguments, "dry_run", "dryRun") is True:
        return Effect()
    paths, listed = _paths(arguments), arguments.get("edits")
    edits = [each for each in (listed if isinstance(listed, list) else [arguments]) if isinstance(each, dict)]
    texts: list[FileText] = [
        Replaced(
            path,
            str(old),
            str(first(each, *_NEW_KEYS)),
            bool(first(each, "all", "replace_all", "replaceAll", "allow_multiple")),
        )
        for path in paths
        for each in edits
        if (old := first(each, *_OLD_KEYS))
    ]
    if isinstance(content := arguments.get("content", arguments.get("file_text")), str):
        if arguments.get("append") is True or arguments.get("mode") in ("append", "a"):
            texts += [Replaced(path, "", content) for path in paths]
        else:
            texts += [Shown(path, content, whole=True, written=True) for path in paths]
    elif not texts:  # an insertion, or a change that we can't follow
        texts += [Replaced(path, "", str(first(arguments, *_NEW_KEYS, "insert_text", "new_source"))) for path in paths]
    return Effect(changed=paths, texts=texts)


def editor(arguments: Arguments, result: str) -> Effect:
    return (read if arguments.get("command") == "view" else change)(arguments, result)


def patch(arguments: Arguments, result: str) -> Effect:
    text = str(first(arguments, "input", "patch", "patchText"))
    return Effect(changed=_paths(arguments) or [path for _, path in _PATCHED.findall(text)], texts=list(_hunks(text)))


def command(arguments: Arguments, result: str) -> Effect:
    given = first(arguments, "command", "cmd", "commands", "input")
    words = [str(word) for word in given] if isinstance(given, list) else None
    text = (
        str(given)
        if words is None
        else words[2]
        if len(words) == 3 and words[1] in ("-c", "-lc")
        else shlex.join(words)
    )
    effect = Effect(commands=[text] * bool(text), folder=str(first(arguments, "workdir", "cwd", "dir_path")))
    if "apply_patch" in text:
        patched = patch({"input": words[-1] if words else text}, result)
        return replace(effect, changed=patched.changed, texts=patched.texts)
    texts = file_texts(text, result)
    written = [each.path for each in texts if isinstance(each, Shown) and each.written]
    return replace(effect, texts=texts, changed=written, writes_first=bool(written))


def plan(arguments: Arguments, result: str) -> Effect:
    steps = first(arguments, "steps", "todos", "plan")
    if not isinstance(steps, list):
        return Effect()
    items = [step if isinstance(step, dict) else {"step": step} for step in steps]
    states = [
        (str(item.get("status") or "todo"), str(first(item, "step", "content", "text", "title", "description")))
        for item in items
    ]
    return Effect(plan=[(STATUSES.get(status, status), step) for status, step in states])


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
}


def folder_after(folder: str, effect: Effect, result: str) -> str:
    """Where commands last ran. A shell may or may not keep its folder, so a relative one stays as it was written."""
    if reset := re.search(r"^Shell cwd was reset to (.+)", result[-500:], re.MULTILINE):
        return reset[1]
    if any(re.search(r"(?:^|&&|;)\s*(?:cd -|popd)\s*(?:$|&&|;)", each) for each in effect.commands):
        return ""  # it went back, and we don't keep to where
    folder = effect.folder or folder
    for target, alone in (pair for each in effect.commands for pair in shell.folders_entered(each)):
        if f"cd: {target}" not in result[:500] and f"directory: {target}" not in result[:500]:
            moves_on = (alone or target.startswith("..")) and not f"/{folder}".endswith(f"/{target.rstrip('/')}")
            folder = shell.within(folder if moves_on else "", target)
    return folder


def _paths(arguments: Arguments) -> list[str]:
    return [path for key in _PATH_KEYS if isinstance(path := arguments.get(key), str) and path][:1]


def _hunks(text: str) -> Iterator[FileText]:
    """Each is looked for below the one before it, and below the lines that its `@@` name."""
    pieces, updated = _PATCHED.split(text), ""
    for action, path, body in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
        if action == "Delete File":
            yield Removed(path)
        elif action == "Move to":
            yield Moved(updated, path)
        updated, after = path, list[str]()
        parts = ["", *re.split(r"^@@(.*)$", body.partition("\n*** End")[0], flags=re.MULTILINE)]
        for anchor, hunk in zip(parts[::2], parts[1::2], strict=True):
            after += [anchor.strip()] * bool(anchor.strip())
            lines = hunk.strip("\n").split("\n")
            old, new = ("\n".join(each[1:] for each in lines if each[:1] != mark) for mark in "+-")
            if action == "Add File":
                yield Shown(path, new, whole=True, written=True)
            elif old != new:
                yield Replaced(path, old, new, after=after[-MOST_ANCHORS:])
            after += [new] * bool(new.strip())
