"""The use cases. Each takes an `Actor` and a request, enforces bans and limits, and returns what to show."""
