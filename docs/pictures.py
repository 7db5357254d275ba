"""Makes the README's pictures from the real program, with scripted replies. Needs Chromium.

Run it from the root of a clone: uv run python -m docs.pictures
"""

import html
import os
import tempfile
import threading
from itertools import groupby
from pathlib import Path

from cassettes import record_demo
from docs import picture_script
from handoff import Session
from handoff.pages.report import render
from tests.stage import Provider
from tests.stage.browser import opened
from tests.stage.terminal import Terminal

HERE = Path(__file__).parent
ROWS, COLUMNS = 34, 112
COLOURS = {
    "default": "#dfe2e7",
    "red": "#f07880",
    "green": "#86cf8d",
    "brown": "#e6c370",
    "blue": "#78b2f0",
    "magenta": "#cf94e8",
    "cyan": "#6cc9d6",
    "brightblack": "#8b919c",
}


def as_html(chars):
    spans = []
    for (foreground, bold, reverse), run in groupby(chars, lambda char: (char.fg, char.bold, char.reverse)):
        colour = COLOURS.get(foreground, COLOURS["default"])
        style = f"color:#15171b;background:{colour}" if reverse else f"color:{colour}"
        text = html.escape("".join(char.data for char in run))
        spans.append(f'<span style="{style};font-weight:{700 if bold else 400}">{text}</span>')
    return "".join(spans)


def photograph(page, selector, target, **context):
    with opened(page, device_scale_factor=1.5, **context) as browser:
        (browser.page.locator(selector) if selector else browser.page).screenshot(path=HERE / target)


def main():
    with tempfile.TemporaryDirectory() as name, Provider(picture_script.script()) as provider:
        scratch = Path(name)
        os.environ["HANDOFF_HOME"] = str(scratch / "home")
        record_demo.lay_out(scratch / "project")
        # The script's sixth step waits until `/handoff` has been typed.
        steps, typed = provider.model.moves[None], threading.Event()
        sixth = steps[5]
        steps[5] = lambda _: typed.wait(60) and sixth
        flags = ["--yes", "--budget", 6_000, "--base-url", provider.url]
        with Terminal(flags, scratch / "project", ROWS, COLUMNS, ANTHROPIC_API_KEY="none") as terminal:
            terminal.enter(record_demo.TASK).wait(lambda: len(provider.work) == 6)
            terminal.enter("/handoff").wait("queued")
            typed.set()
            terminal.wait("[a] accept").wait("Ctrl-O shows all").wait("[a] accept")
            rows = [as_html(terminal.screen.buffer[y][x] for x in range(COLUMNS)) for y in range(ROWS)]
            terminal.enter("a").wait("Fixed.").end()
        style = (
            "display:inline-block;margin:0;padding:14px;background:#15171b;font:13px/1.35 'DejaVu Sans Mono',monospace"
        )
        screen = "\n".join(rows)
        (scratch / "terminal.html").write_text(f'<meta charset="utf-8"><pre style="{style}">{screen}</pre>', "utf-8")
        (scratch / "report.html").write_text(render(Session(Session.ids()[0]).log), "utf-8")
        photograph(scratch / "terminal.html", "pre", "terminal.png")
        photograph(scratch / "report.html", None, "report.png", viewport={"width": 960, "height": 790})


if __name__ == "__main__":
    main()
