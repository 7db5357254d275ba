"""`handoff proxy` in a process of its own."""

import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import partial
from types import SimpleNamespace

from tests.stage.provider import base_url


@contextmanager
def proxied(upstream, *flags):
    command = [sys.executable, "-m", "handoff", "proxy", "--upstream", upstream, "--port", "0", *map(str, flags)]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            first, said = process.stderr.readline(), []
            assert first.startswith("Listening on "), first + process.stderr.read()
            url = first.split()[-1]
            reader = threading.Thread(target=lambda: said.extend(process.stderr))
            reader.start()
            yield SimpleNamespace(url=url, process=process, said=said, base_url=partial(base_url, url))
        finally:
            process.kill()
        reader.join()
        assert "Traceback" not in "".join(said), "".join(said)
