"""The store that keeps each session in a file."""
