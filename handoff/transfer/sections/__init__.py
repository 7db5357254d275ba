"""The parts of an opening."""
