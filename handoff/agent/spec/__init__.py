"""Runs that build what a spec describes, and that code checks."""
