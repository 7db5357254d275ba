"""The `handoff` command. It starts things and shows their events."""
