"""One module a verb, each with a `command`. Heavy imports go inside it, so that all start fast."""
