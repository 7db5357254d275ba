import pytest


@pytest.fixture
def reach(provider):
    """The flags for an agent on the scripted model that may write."""
    return ["-m", "chat:gpt-5", "--base-url", provider.base_url("chat"), "--yes"]


@pytest.fixture
def piped(cli, reach):
    return lambda *lines, flags=(): cli(*reach, *flags, typed="\n".join(lines))
