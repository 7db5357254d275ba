"""Makes a project's own commands work in a run's folder, on that folder's code."""

import os
import re
import shutil
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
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
_RUNTIMES = ("lib/python3*/os.py", "lib/node_modules", "include/node", "pkg/tool", "lib/jrt-fs.jar")
_MOST_REWRITTEN = 1 << 20  # bytes


def copy_installed(origin: Path, root: Path, untracked: Iterable[str], venvs: bool) -> None:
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
        # Under another name first, so that a copy that was cut short is made again.
        partial = root.with_name(f"{root.name}.copying")
        shutil.rmtree(partial, ignore_errors=True)
        shutil.copytree(source, partial, symlinks=True, ignore=shutil.ignore_patterns("__pycache__"))
        _point_here(partial, origin, root, is_venv)
        (partial / ".gitignore").unlink(missing_ok=True)
        (partial / ".gitignore").write_text("*\n")
        partial.rename(copy)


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
    """The interpreters that these commands need, for a sandbox that hides the home folder, where many are installed."""
    on_path = filter(
        None, map(shutil.which, {"node", "python3", *(each for each in programs_in(commands) if "/" not in each)})
    )
    of_venvs = (origin / name / "bin/python" for origin in origins for name in VENVS)
    found = {
        place for each in (*map(Path, on_path), *of_venvs) if each.is_file() for place in _installation(each.absolute())
    }
    return sorted(found)


def _installation(program: Path) -> Iterator[Path]:
    """Only folders that plainly hold a runtime, and never one such as ~/.local, which holds much else."""
    step: Path | None = program
    for _ in range(10):
        if step is None:
            return
        prefix = step.parent.parent
        own = prefix.name != ".local" and not Path.home().resolve().is_relative_to(prefix.resolve())
        if own and step.parent.name == "shims":
            yield prefix
        elif own and (prefix / "pyvenv.cfg").is_file() and step.name != "python":
            yield prefix
            yield from _installation(prefix / "bin/python")
        elif own and any(next(prefix.glob(each), None) for each in _RUNTIMES):
            yield prefix
        elif not step.is_symlink() and step == program:
            yield step
        target, step = step, None
        with suppress(OSError):
            step = Path(os.path.normpath(target.parent / target.readlink()))
