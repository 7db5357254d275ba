"""Recorded runs. `demo.yaml` is installed with the package."""
