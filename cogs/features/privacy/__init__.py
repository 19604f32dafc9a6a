"""Exporting and deleting data, on request and when it is no longer needed."""
