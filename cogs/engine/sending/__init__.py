"""Getting messages to a channel within Discord's rate limits, and knowing when to give up."""
