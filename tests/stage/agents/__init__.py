"""The real agents from npm, each set up as a user would, against the provider on loopback."""
