"""Challenges: members play one board in their own time, and the channel gets the results."""
