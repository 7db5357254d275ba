"""A page in Chromium, with everything that it logs or asks for."""

import shutil
from contextlib import contextmanager
from types import SimpleNamespace

import pytest


@contextmanager
def opened(path, **context):
    from playwright.sync_api import sync_playwright

    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if program is None:
        pytest.skip("Chromium isn't on the PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program)
        page, noise = browser.new_page(**context), []
        page.on("console", lambda message: noise.append(message.text))
        page.on("pageerror", noise.append)
        page.on("dialog", noise.append)
        page.on("request", lambda request: request.url != path.as_uri() and noise.append(request.url))
        page.goto(path.as_uri())
        yield SimpleNamespace(page=page, noise=noise)
        browser.close()
