"""What the built-in agent can do, and the rules under which it does it."""
