"""What we know of other agents: the text that they inject, and what their tools do. No I/O."""
