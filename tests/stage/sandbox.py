"""Skips a test on a machine that has no sandbox."""

import shutil

import pytest

needs_bubblewrap = pytest.mark.skipif(not shutil.which("bwrap"), reason="bubblewrap isn't installed")
