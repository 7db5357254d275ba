"""How large a context is and may grow: the settings, the limits, the meter, and the clipping of long texts."""
