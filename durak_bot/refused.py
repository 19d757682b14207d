"""The answer to bad input."""


class Refused(Exception):
    """A request that changes nothing. `key` names the catalogue message that says why."""

    def __init__(self, key: str, **details: str | float) -> None:
        super().__init__(key)
        self.key = key
        self.details = details
