"""What a language is: its letters, its dice and its words."""
