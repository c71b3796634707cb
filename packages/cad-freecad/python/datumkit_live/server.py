"""Listens on the loopback address, for callers that have read the token from the user's files."""

import atexit
import hmac
import json
import os
import secrets
import socket
from pathlib import Path
from typing import Any

import FreeCAD
from datumkit_bridge import requests
from PySide import QtCore

from . import gui

HANDLERS = {
    **requests.HANDLERS,
    **{handler.__name__: handler for handler in gui.HANDLERS},
}
TOKEN_BYTES = 64
# A caller has the GUI to itself while it is connected, so one that falls silent is dropped.
SILENCE_SECONDS = 60
STRANGER_MILLISECONDS = 3000
MOST_STRANGERS = 16


def serve(connection: socket.socket) -> None:
    """Answers one caller on the main thread. Nothing else runs meanwhile, not even the user."""
    connection.settimeout(SILENCE_SECONDS)
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    try:
        with connection.makefile("rb") as lines:
            for line in lines:
                connection.sendall(requests.answer(line, HANDLERS))
    except OSError:
        pass
    finally:
        gui.abort()


class Server:
    def __init__(self, folder: Path, stamp: str) -> None:
        self.token = secrets.token_hex(TOKEN_BYTES // 2).encode()
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.listener.setblocking(False)
        self.strangers: dict[socket.socket, Any] = {}
        self.is_busy = False
        self.notifier = self.watch(self.listener, self.accept)
        port = self.listener.getsockname()[1]
        entry = {
            "format": 1,
            "port": port,
            "token": self.token.decode(),
            "stamp": stamp,
        }
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        path = folder / f"{os.getpid()}.json"
        draft = path.with_suffix(".tmp")
        draft.unlink(missing_ok=True)
        with open(
            os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "w"
        ) as file:
            json.dump(entry, file)
        draft.replace(path)
        atexit.register(path.unlink, missing_ok=True)

    @staticmethod
    def watch(source: socket.socket, react: Any) -> Any:
        notifier = QtCore.QSocketNotifier(source.fileno(), QtCore.QSocketNotifier.Read)
        notifier.activated.connect(lambda *_: react())
        return notifier

    def accept(self) -> None:
        try:
            connection, _ = self.listener.accept()
        except OSError:
            return
        if len(self.strangers) >= MOST_STRANGERS:
            self.drop(next(iter(self.strangers)))
        connection.setblocking(False)
        self.strangers[connection] = self.watch(
            connection, lambda: self.admit(connection)
        )
        QtCore.QTimer.singleShot(STRANGER_MILLISECONDS, lambda: self.drop(connection))

    def drop(self, connection: socket.socket) -> None:
        if connection in self.strangers:
            self.strangers.pop(connection).setEnabled(False)
            connection.close()

    def admit(self, connection: socket.socket) -> None:
        # FreeCAD handles events during a long recompute, and a second caller must not get in then.
        try:
            is_known = hmac.compare_digest(connection.recv(TOKEN_BYTES), self.token)
        except OSError:
            is_known = False
        if not is_known or self.is_busy:
            self.drop(connection)
            return
        self.strangers.pop(connection).setEnabled(False)
        self.is_busy = True
        try:
            with connection:
                serve(connection)
        finally:
            self.is_busy = False


servers: list[Server] = []


def start() -> None:
    settings = json.loads((Path(__file__).parent.parent / "settings.json").read_bytes())
    servers.append(Server(Path(settings["folder"]), settings["stamp"]))
    FreeCAD.Console.PrintLog("datumkit is listening.\n")
