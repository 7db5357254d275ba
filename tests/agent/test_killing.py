import pytest

from tests.stage.killing import kill_once

pytestmark = pytest.mark.usefixtures("each_store")


@pytest.mark.parametrize("seed", range(4))
def test_after_kill_9_the_session_opens_whole_and_goes_on(seed, folder):
    assert kill_once(seed, folder)[1] != "done"
