"""Leaderboards, stats, records and the moderators' corrections."""
