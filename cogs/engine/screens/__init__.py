"""What every command shares: screens, replies, button routing, errors and wording."""
