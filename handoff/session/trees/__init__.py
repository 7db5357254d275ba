"""Where snapshots of working folders are stored, and which sessions need them. `tools/trees.py` takes them."""
