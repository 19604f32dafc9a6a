"""One folder for each thing that a member can do."""
