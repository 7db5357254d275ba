import pytest

from tests.stage.specs import SPEC


@pytest.fixture
def run(cli, provider, folder):
    def go(*flags, spec=SPEC):
        (folder / "spec.yaml").write_bytes(spec.encode())
        sandbox = () if "--sandbox" in flags else ("--no-sandbox",)
        return cli("run", "spec.yaml", "-m", "chat:gpt-5", "--base-url", provider.base_url("chat"), *sandbox, *flags)

    return go
