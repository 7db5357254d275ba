"""One handoff, from a snapshot to a draft. Nothing here writes to the log. Start with `run.py`."""
