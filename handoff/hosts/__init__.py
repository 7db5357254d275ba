"""handoff inside other agents: their plugins, the protocol that those speak, and switching between them."""
