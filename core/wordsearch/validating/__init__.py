"""Checking a finished grid, with none of the packer's logic."""
