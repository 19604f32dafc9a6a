"""What finished rounds add up to: ranks, ratings and periods."""
