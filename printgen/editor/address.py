"""The port and key that a folder had last time, so that a page left open carries on after a restart."""

import os
import re
import secrets
import socket
from contextlib import suppress
from pathlib import Path

from printgen.support.files.history import data_folder, folder_mark
from printgen.support.problems import NOWHERE, refusal

HOST = "127.0.0.1"
_OWNER_ONLY = 0o600


def _recall(path: Path) -> tuple[int, str] | None:
    with suppress(OSError):
        # Windows keeps a user's data folder private by other means.
        is_private = os.name != "posix" or not path.stat().st_mode & 0o077
        if is_private and (found := re.fullmatch(rb"([1-9]\d{0,4}) ([0-9a-f]{32})\n", path.read_bytes())):
            return int(found[1]), found[2].decode()
    return None


def _remember(path: Path, port: int, key: str) -> None:
    """If the address cannot be kept, the next is only a new one."""
    with suppress(OSError):
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        path.unlink(missing_ok=True)
        with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, _OWNER_ONLY), "wb") as file:
            file.write(f"{port} {key}\n".encode())


def listen(folder: Path, port: int) -> tuple[socket.socket, str]:
    """The socket and its key. Port 0 is any. Raises `ProblemError`."""
    path = data_folder() / "addresses" / folder_mark(folder)
    if (last := _recall(path)) and port in (0, last[0]):
        with suppress(OSError, OverflowError):
            return socket.create_server((HOST, last[0])), last[1]
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        cause = f"port {port} cannot be used ({error.strerror})"
        raise refusal(NOWHERE, "port", cause, "choose another, or leave out --port") from None
    # Whatever has the old port may have been told the old key.
    key = secrets.token_hex(16)
    _remember(path, listener.getsockname()[1], key)
    return listener, key
