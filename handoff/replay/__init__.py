"""Records runs on cassettes, and replays them with today's handoff.

Start at `playback.py`. `matcher.py` picks the recorded request for a sent one, by the caller's content as `content.py`
compares it, and `handoffs.py` says where handoffs and their rounds come. `runs.py` rebuilds a cassette's agents, and
`actor.py` repeats what was done to them.
"""
