"""Times the spoken reply without the table page, and with ten pages open.

    python -m benchmarks.pages [--seconds 65] [--elsewhere]

The pages are Chromium's, on this machine. With --elsewhere they are ten bare connections, which
is all that the referee feels of pages on other devices. Needs what `benchmarks.latency` needs.
"""

import argparse
import contextlib
import os
import socket
import threading
from collections.abc import Iterator

import numpy as np
from playwright.sync_api import expect

from benchmarks.latency import reply_times, summary
from tests.runtime.helpers import Host
from tests.web.helpers import PHONE, Client, chromium, port_of

_PAGES = 10
_MOST_ADDED = 0.10
_PONG = b"\x8a\x80\0\0\0\0"


def _revision(host: Host) -> str:
    return Client(port_of(host)).table()["revision"]


@contextlib.contextmanager
def _in_chromium(host: Host) -> Iterator[None]:
    with chromium() as browser:
        pages = [browser.new_page(viewport=PHONE) for _ in range(_PAGES)]
        for page in pages:
            page.goto(f"http://127.0.0.1:{port_of(host)}/")
            page.locator(".choice").first.wait_for()
        yield
        for page in pages:
            expect(page.locator(".table")).to_have_attribute("data-revision", _revision(host))


def _follow(connection: socket.socket) -> None:
    with contextlib.suppress(OSError):
        while connection.recv(65_536):
            connection.sendall(_PONG)


@contextlib.contextmanager
def _elsewhere(host: Host) -> Iterator[None]:
    with contextlib.ExitStack() as stack:
        connections = (stack.enter_context(Client(port_of(host)).live()) for _ in range(_PAGES))
        readers = [threading.Thread(target=_follow, args=[c], daemon=True) for c in connections]
        for reader in readers:
            reader.start()
        yield
        assert all(reader.is_alive() for reader in readers), "a page was cut off"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seconds", type=float, default=65, help="how long to play each time")
    parser.add_argument("--elsewhere", action="store_true", help="leave out the browser's own work")
    args = parser.parse_args()
    print(f"Load average at the start: {os.getloadavg()[0]:.1f}")
    alone = reply_times(args.seconds)
    pages = _elsewhere if args.elsewhere else _in_chromium
    watched = reply_times(args.seconds, ["--web", "--port", "0"], pages)
    # The players are seeded, so answers with the same number are the same answer.
    both = min(len(alone), len(watched))
    print(f"Without the page: {summary(alone[:both])}")
    print(f"With {_PAGES} pages open: {summary(watched[:both])}")
    added = np.median(watched[:both]) / np.median(alone[:both]) - 1
    print(f"Added to the median: {added:+.1%} (the goal is at most {_MOST_ADDED:.0%})")


if __name__ == "__main__":
    main()
