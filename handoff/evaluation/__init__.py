"""Replays sessions under each strategy, and scores what is left."""
