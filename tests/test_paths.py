"""Two names of a file are compared by whole parts."""

import pytest

from handoff.files import is_same_path, may_be_inside, may_be_same_path, may_match, path_ends_with


@pytest.mark.parametrize(
    ("path", "name", "ends", "may_be", "is_"),
    [
        ("/app/src/a.py", "src/a.py", True, True, True),
        ("/app/src/a.py", "./a.py", True, True, False),
        ("/app/src/a.py", "a.py", True, True, False),
        ("app/src/a.py", "src/a.py", True, True, False),
        ("/app/src/a.py", "/src/a.py", True, True, False),
        ("src/a.py", "/app/src/a.py", False, True, True),
        ("/app/src/a.py", "../src/a.py", False, True, False),
        ("/app/data.py", "a.py", False, False, False),
        ("/app/.ci/run.sh", ".ci/run.sh", True, True, True),
        ("/app/ci/run.sh", ".ci/run.sh", False, False, False),
        ("a.py", "", False, False, False),
    ],
)
def test_two_names(path, name, ends, may_be, is_):
    assert (path_ends_with(path, name), may_be_same_path(path, name), is_same_path(path, name)) == (ends, may_be, is_)


def test_a_wildcard_matches_within_one_part():
    assert all(may_match("src/lib/a.py", pattern) for pattern in ("*.py", "/app/src/*/a.*", "src/**/*.py", "../lib/*"))
    assert not any(may_match("src/lib/a.py", pattern) for pattern in ("*.ts", "src/*.py", "/app/web/*.py"))


def test_a_folder_holds_what_has_its_parts():
    assert all(may_be_inside("/app/web/src", folder) for folder in ("web", "./web/", "../web", "/app", "", ".", ".."))
    assert not any(may_be_inside("/app/web/src", folder) for folder in ("we", ".web", "app/src", "/app/api"))
