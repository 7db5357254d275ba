import json

import pytest

from tests.stage import MODELS, judging


@pytest.fixture(autouse=True)
def scripted(model, monkeypatch, provider):
    judging.prepare(model)
    for name, dialect in (("ANTHROPIC", "anthropic"), ("OPENAI", "chat")):
        monkeypatch.setenv(f"{name}_API_KEY", "none")
        monkeypatch.setenv(f"{name}_BASE_URL", provider.base_url(dialect))


@pytest.fixture
def prompts(folder):
    """Saves templates in a new folder, and gives its name."""

    def save(templates, name="mine"):
        (folder / name).mkdir(exist_ok=True)
        for file, text in templates.items():
            (folder / name / file).write_text(text)
        return name

    return save


@pytest.fixture
def redo(cli):
    """What `handoff redo --json` prints. `live` and `judged` add the models."""

    def run(source="stock", *flags, live=False, judged=False, status=0):
        models = ["-m", MODELS["anthropic"]] * live + ["--judge", "anthropic:claude-opus-5"] * judged
        done = cli("redo", source, "--json", *models, *flags)
        assert done.status == status, done.err
        return json.loads(done.out)

    return run
