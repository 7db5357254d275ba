"""What stands between a whole request and the call that sends it. Start with `step.py`."""
