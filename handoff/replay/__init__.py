"""Recording and replaying runs, on vcrpy."""
