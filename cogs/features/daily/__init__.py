"""The board of the day: each member's one try, and the digest when the day turns."""
