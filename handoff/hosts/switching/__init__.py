"""`handoff switch`: which session moves to another agent, and what goes with it."""
