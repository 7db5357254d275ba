"""The built-in agent: a tool loop around the engine."""
