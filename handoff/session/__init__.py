"""The log: its entries, the tree that they form, the views of it, and the stores that hold it."""
