"""What code carries across a handoff, whatever the note says. Each part is a function of the log."""
