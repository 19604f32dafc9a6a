"""The real bot in a browser, on a simulated Discord."""
