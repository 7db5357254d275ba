"""Makes a past handoff again, and scores what a child knows after it.

Start at `redo.py`, which does that for one handoff, or `evaluate.py`, for many. A source has cuts, a cut is shortened
in several ways, and a judge scores those on the cut's probes.
"""
