"""The interactive session. It steers the agent, and shows the agent's events."""
