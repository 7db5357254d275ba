"""An unattended run as others see it: its record, and following, steering and cancelling it, wherever it works."""
