"""A puzzle played against the clock."""
