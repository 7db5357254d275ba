"""Other agents' session files, read into a session of ours."""
