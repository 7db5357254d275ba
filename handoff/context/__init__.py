"""The engine: it measures a conversation, and hands it off when it passes its budget."""
