"""What a process tells systemd, if that started it. See sd_notify(3)."""

import os
import socket
from contextlib import suppress


def report_ready() -> None:
    _notify(b"READY=1")


async def feed_watchdog() -> None:
    """From the event loop, so that systemd restarts a process whose loop has stopped."""
    _notify(b"WATCHDOG=1")


def _notify(message: bytes) -> None:
    if address := os.environ.get("NOTIFY_SOCKET"):
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd, suppress(OSError):
            systemd.setblocking(False)
            systemd.sendto(message, f"\0{address[1:]}" if address[0] == "@" else address)
