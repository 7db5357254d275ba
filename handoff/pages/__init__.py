"""What people are shown of a session: HTML pages, and the words that the terminal shares with them."""
