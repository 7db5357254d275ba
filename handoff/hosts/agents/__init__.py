"""What is particular to each agent: its settings, its files, and how its model is asked."""
