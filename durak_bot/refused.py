"""The answer to bad input."""


class Refused(Exception):
    """A request was refused, and changed nothing. `key` names the catalogue message that says why."""

    def __init__(self, key: str, **details: str | float) -> None:
        super().__init__(key)
        self.key = key
        self.details = details
