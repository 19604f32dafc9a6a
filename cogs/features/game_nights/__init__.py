"""Weekly matches."""
