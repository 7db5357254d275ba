"""What the log holds and a model mustn't be shown: text that a caller has replaced, and another provider's secrets."""
