"""Request bodies against Discord's own `openapi.json`, which is not part of this project."""

from __future__ import annotations

import json
import os
import re
from functools import cache
from pathlib import Path
from typing import Any


class Schema:
    def __init__(self, path: Path) -> None:
        self._document = json.loads(path.read_text("utf-8"))
        # Fewest parameters first, so that `@original` is not taken for a message's id.
        routes = sorted(self._document["paths"], key=lambda route: route.count("{"))
        self._routes = [(re.compile(re.sub(r"\{\w+\}", "[^/]+", route)), route) for route in routes]
        self._validators: dict[tuple[str, str], Any] = {}

    def fault(self, method: str, path: str, body: object) -> str | None:
        """What is wrong with a request, if anything."""
        route = next((route for pattern, route in self._routes if pattern.fullmatch(path)), None)
        operation = self._document["paths"].get(route, {}).get(method.lower())
        if route is None or operation is None:
            return "Discord has no such route"
        if "requestBody" not in operation:
            return None
        if (method, route) not in self._validators:
            import jsonschema_rs

            schema = operation["requestBody"]["content"]["application/json"]["schema"]
            whole = schema | {"components": self._document["components"]}
            self._validators[method, route] = jsonschema_rs.Draft202012Validator(whole)
        error = next(self._validators[method, route].iter_errors(_as_in_the_schema(body)), None)
        return error and f"{'.'.join(map(str, error.instance_path))}: {error.message[-300:]}"


@cache
def configured() -> Schema | None:
    """The file that `OPENAPI` names."""
    return Schema(Path(path)) if (path := os.environ.get("OPENAPI")) else None


def _as_in_the_schema(value: Any, key: str = "") -> Any:
    """discord.py sends some ids as numbers, which Discord accepts although its schema says string."""
    if isinstance(value, list | tuple):
        return [_as_in_the_schema(each, key) for each in value]
    if isinstance(value, dict):
        numbered = key in ("emoji", "attachments", "default_values")
        return {
            name: str(each) if name == "id" and numbered else _as_in_the_schema(each, name)
            for name, each in value.items()
        }
    if key == "permissions":
        return int(value)  # Discord's documentation asks for a string, although its schema says integer
    return str(value) if key in ("users", "roles") else value
