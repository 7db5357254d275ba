"""Makes a project's own commands work in a run's folder, on that folder's code."""

import os
import re
import shutil
from collections.abc import Iterable, Sequence
from fnmatch import fnmatch
from pathlib import Path

from handoff.agent.spec.commands import programs_in

VENVS = (".venv", "venv")
_BUILT = ("_version.py", "*.so", "*.egg-info")  # an editable install leaves these among the sources
_NAME_THE_PROJECT = (
    "bin/*",
    "pyvenv.cfg",
    *(f"lib/*/site-packages/{each}" for each in ("*.pth", "*.egg-link", "__editable__*.py", "*/direct_url.json")),
)
_RUNTIMES = ("pyvenv.cfg", "lib/python3*/os.py", "lib/node_modules", "include/node", "pkg/tool", "lib/jrt-fs.jar")
_MOST_REWRITTEN = 1 << 20  # bytes


def copy_installed(origin: Path, root: Path, untracked: Iterable[str], venvs: bool, partial: Path) -> None:
    """Copy what has been installed in the user's checkout, so that nothing in a run can change or test the original."""
    for name in untracked:
        source, copy = origin / name, root / name
        is_venv = venvs and source.name in VENVS and (source / "pyvenv.cfg").is_file()
        wanted = is_venv or source.name == "node_modules" or any(fnmatch(source.name, each) for each in _BUILT)
        if not wanted or os.path.lexists(copy) or not (copy.parent.is_dir() and copy.parent.resolve() == copy.parent):
            continue
        if not source.is_dir():
            shutil.copy2(source, copy, follow_symlinks=False)
            continue
        # At `partial` first, so that a copy that was cut short is made again.
        shutil.rmtree(partial, ignore_errors=True)
        shutil.copytree(source, partial, symlinks=True, ignore=shutil.ignore_patterns("__pycache__"))
        _point_here(partial, origin, root, is_venv)
        (partial / ".gitignore").unlink(missing_ok=True)
        (partial / ".gitignore").write_text("*\n")
        partial.rename(copy)


def is_copied(path: str, origin: Path) -> bool:
    """Whether a file of a worktree is one that `copy_installed` would have brought from the user's checkout."""
    patterns = (*VENVS, "node_modules", *_BUILT)
    parts = Path(path).parts
    for depth, part in enumerate(parts, 1):
        if any(fnmatch(part, pattern) for pattern in patterns):
            is_our_gitignore = parts[depth:] == (".gitignore",)
            return os.path.lexists(origin.joinpath(*parts[:depth]) if is_our_gitignore else origin / path)
    return False


def _point_here(copy: Path, origin: Path, root: Path, is_venv: bool) -> None:
    """Scripts and editable installs name the checkout by its whole path, and a linked package may too."""
    for path in (
        each for pattern in (_NAME_THE_PROJECT if is_venv else ("*", "@*/*", ".bin/*")) for each in copy.glob(pattern)
    ):
        if path.is_symlink():
            if (target := path.readlink()).is_relative_to(origin):
                path.unlink()
                path.symlink_to(root / target.relative_to(origin))
        elif (
            is_venv
            and path.is_file()
            and path.stat().st_size < _MOST_REWRITTEN
            and b"\0" not in (old := path.read_bytes())
        ):
            new = re.sub(re.escape(os.fsencode(origin)) + rb"(?=[/\"'\s]|$)", lambda _: os.fsencode(root), old)
            if new != old:
                path.write_bytes(new)


def variables(folder: Path, origin: Path, root: Path) -> dict[str, str]:
    """For commands in `folder`, which is in the checkout `root` of the user's `origin`. Without git, all are one."""

    def moved(name: str) -> list[str]:
        paths = [Path(each) for each in os.environ.get(name, "").split(os.pathsep) if each]
        return [str(root / each.relative_to(origin) if each.is_relative_to(origin) else each) for each in paths]

    places = list(dict.fromkeys([folder, root]))
    venv = next((each / name for each in places for name in VENVS if (each / name / "pyvenv.cfg").exists()), None)
    # A `setup` may yet make the environment, or the agent a `src`.
    programs = [(venv or folder / VENVS[0]) / "bin", *(each / "node_modules/.bin" for each in places)]
    # Or else an install of the project from the user's folder would be tested in place of this code.
    sources = [each for each in map(_python_sources, places) if each]
    found = {"PATH": [*programs, *moved("PATH")], "PYTHONPATH": [*sources, *moved("PYTHONPATH")]}
    found |= {"VIRTUAL_ENV": [venv], "UV_NO_SYNC": ["1"]} if venv else {}
    return {name: os.pathsep.join(map(str, paths)) for name, paths in found.items() if paths}


def _python_sources(project: Path) -> Path | None:
    src = project / "src"
    if not (src / "__init__.py").exists() and (
        any(src.glob("*.py")) or any(src.glob("*/*.py")) or any(src.glob("*/*/__init__.py"))
    ):
        return src
    return project if any((project / each).exists() for each in ("pyproject.toml", "setup.py")) else None


def runtimes(commands: Sequence[str], origins: Iterable[Path]) -> list[Path]:
    """The programs that these commands need from the home folder, which a sandbox hides."""
    names = {"node", "python3", *(each for each in programs_in(commands) if "/" not in each)}
    waiting = [Path(each).absolute() for each in map(shutil.which, names) if each]
    waiting += [origin / name / "bin/python" for origin in origins for name in VENVS]
    seen, found = set(), set()
    while waiting:
        if (program := waiting.pop()) in seen or not (program.is_file() and os.access(program, os.X_OK)):
            continue
        seen.add(program)
        found.add(place := _installation(program))
        waiting += [place / "bin/python"] * (place / "pyvenv.cfg").is_file()
        waiting += [Path(os.path.normpath(program.parent / program.readlink()))] if program.is_symlink() else []
    homes = {Path.home(), Path.home().resolve()}
    return sorted(each for each in found if homes & {*each.parents} and not found & {*each.parents})


def _installation(program: Path) -> Path:
    """Its folder if that plainly holds a runtime, or else the program alone. ~/.local holds much else."""
    prefix = program.parent.parent
    if prefix.name == ".local" or Path.home().resolve().is_relative_to(prefix.resolve()):
        return program
    holds_runtime = program.parent.name == "shims" or any(next(prefix.glob(each), None) for each in _RUNTIMES)
    return prefix if holds_runtime else program
