"""Search over a session's log."""
