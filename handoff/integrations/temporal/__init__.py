"""Runs of a spec that outlast a machine. Temporal keeps a worker at work, and Postgres holds all that is said."""
