"""Turns a line of JSON into a call, and its result into a line."""

import json
from collections.abc import Callable, Mapping
from typing import Any

from . import documents, links, objects, properties, queries, scripts

Handlers = Mapping[str, Callable[..., Any]]

HANDLERS: Handlers = {
    handler.__name__: handler
    for module in (documents, links, objects, properties, queries, scripts)
    for handler in module.HANDLERS
}


def describe(error: BaseException) -> str:
    # FreeCAD's own errors carry a dictionary.
    detail = error.args[0] if error.args else None
    return str(detail.get("sErrMsg") if isinstance(detail, dict) else error) or repr(
        error
    )


def answer(line: bytes, handlers: Handlers = HANDLERS) -> bytes:
    try:
        name, inputs = json.loads(line)
        reply = json.dumps({"result": handlers[name](**inputs)}, allow_nan=False)
    except Exception as error:  # noqa: BLE001
        reply = json.dumps({"error": describe(error)})
    return reply.encode() + b"\n"
