"""`handoff proxy` in a process of its own."""

import subprocess
import sys
import threading
from contextlib import contextmanager
from types import SimpleNamespace


@contextmanager
def proxied(upstream, *flags, port=0):
    command = [sys.executable, "-m", "handoff", "proxy", "--upstream", upstream, "--port", *map(str, (port, *flags))]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            first, said = process.stderr.readline(), []
            assert first.startswith("Listening on "), first + process.stderr.read()
            url = first.split()[-1]
            reader = threading.Thread(target=lambda: said.extend(process.stderr))
            reader.start()
            yield SimpleNamespace(
                url=url, process=process, said=said, base_url=lambda dialect: url + "/v1" * (dialect != "anthropic")
            )
        finally:
            process.kill()
        reader.join()
        assert "Traceback" not in "".join(said), "".join(said)
