"""The changes that an install makes to files, and how they are written and undone."""
