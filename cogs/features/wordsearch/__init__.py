"""Word searches in Discord."""
