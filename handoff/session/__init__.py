"""The log: its entries, the tree that they form, the views of it, and the files that hold it."""
