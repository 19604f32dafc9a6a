"""The one error that is meant for people."""


class InputError(ValueError):
    """A refusal. Its message names the cause and the next step, and is shown as it is."""
