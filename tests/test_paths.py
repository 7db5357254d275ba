"""Two names of a file are compared by whole parts."""

import pytest

from handoff.files import may_be_inside, may_be_same_path, path_ends_with


@pytest.mark.parametrize(
    ("path", "name", "ends", "may_be"),
    [
        ("/app/src/a.py", "src/a.py", True, True),
        ("/app/src/a.py", "./a.py", True, True),
        ("/app/src/a.py", "a.py", True, True),
        ("app/src/a.py", "src/a.py", True, True),
        ("/app/src/a.py", "/src/a.py", True, True),
        ("src/a.py", "/app/src/a.py", False, True),
        ("/app/src/a.py", "../src/a.py", False, True),
        ("/app/data.py", "a.py", False, False),
        ("/app/.ci/run.sh", ".ci/run.sh", True, True),
        ("/app/ci/run.sh", ".ci/run.sh", False, False),
        ("a.py", "", False, False),
    ],
)
def test_two_names(path, name, ends, may_be):
    assert (path_ends_with(path, name), may_be_same_path(path, name)) == (ends, may_be)


def test_a_folder_holds_what_has_its_parts():
    assert all(may_be_inside("/app/web/src", folder) for folder in ("web", "./web/", "../web", "/app", "", ".", ".."))
    assert not any(may_be_inside("/app/web/src", folder) for folder in ("we", ".web", "app/src", "/app/api"))
