"""The installed program with its page, a plain client for it, and Chromium."""

import argparse
import contextlib
import http.client
import json
import os
import re
import shutil
import socket
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from playwright.sync_api import Browser, expect, sync_playwright

from tests.audio.helpers import PATIENCE, until
from tests.runtime.helpers import Host
from voice_host.runtime.rig import Rig
from voice_host.runtime.text_loop import run_typed
from voice_host.session.reply import Reply
from voice_host.session.request import Request
from voice_host.session.session import Session
from voice_host.settings.file import SettingsFile
from voice_host.store.store import Store
from voice_host.web.link import SETTLE_SECONDS
from voice_host.web.server import Server

expect.set_options(timeout=1000 * PATIENCE)

SMALL_PHONE = {"width": 360, "height": 640}
PHONE = {"width": 390, "height": 844}

# Whatever of the turn, the question and the answers is covered, cut off or off the screen.
OUT_OF_SIGHT = """() => [...document.querySelectorAll(
  ".banner, .asked, .choices button, .ask input, .controls button, .next > *, .instead button")]
  .filter((part) => {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    const shows = (y) => part.contains(document.elementFromPoint((left + right) / 2, y));
    const whole = left >= 0 && right <= innerWidth && shows(top + 2) && shows(bottom - 2);
    return bottom > top && !whole;
  }).map((part) => part.textContent)"""
# Words that are broken across two lines. A child's name may be.
BROKEN_WORDS = """() => [...document.querySelectorAll(".choice span, .rows span")]
  .flatMap((label) => [...label.textContent.matchAll(/\\p{L}+/gu)].filter(({ 0: word, index }) => {
    const range = new Range();
    range.setStart(label.firstChild, index);
    range.setEnd(label.firstChild, index + word.length);
    const bottoms = [...range.getClientRects()].map(({ bottom }) => bottom);
    return Math.max(...bottoms) - Math.min(...bottoms) > 4;
  }).map(([word]) => word))"""
KEPT_AWAKE = """() => document.querySelector("video")?.readyState > 1
  && !document.querySelector("video").paused"""
# A toast goes away after a few seconds, which a test on a busy machine may sleep through.
KEEP_TOASTS = """window.toasts = [];
addEventListener("DOMContentLoaded", () => {
  const box = document.querySelector(".toast");
  const keep = () => box.textContent && toasts.push(box.textContent);
  const changes = { childList: true, characterData: true, subtree: true };
  if (box) new MutationObserver(keep).observe(box, changes);
});"""
_MARKUP = """function markup(node) {
  const attributes = [...node.attributes ?? []].map(({ name, value }) => [name, value]);
  return node.data ?? [node.nodeName, attributes.sort(), [...node.childNodes].map(markup)];
}"""
WAKE_UP = '() => document.dispatchEvent(new Event("visibilitychange"))'


def port_of(host: Host) -> int:
    def printed() -> re.Match[str] | None:
        assert host.process.poll() is None, host.errors
        return re.search(r"http://\S+:(\d+)/", "\n".join(host.errors))

    return int(until(printed, "the page's address")[1])


class Referee(Host):
    """`play --text --web`. A typed line stands for a spoken one: they share all that follows."""

    def __init__(self, home: Path, *args: str, port: int = 0) -> None:
        super().__init__(dict(os.environ), home, "--text", "--web", "--port", str(port), *args)
        self.port = port_of(self)
        self.url = f"http://127.0.0.1:{self.port}/"
        self.reply(0)

    def hears(self, *lines: str) -> Reply:
        for line in lines:
            count = len(self.replies)
            print(line, file=self.process.stdin, flush=True)
            self.reply(count)
        return self.replies[-1]

    def printed_code(self) -> str:
        return until(lambda: re.findall(r"the code (\d+)", "\n".join(self.errors)), "a code")[-1]


class Clock:
    """It stands still unless it `runs`. Then a pause passes between any two looks at it."""

    def __init__(self) -> None:
        self.now, self.runs = 1000.0, True

    def __call__(self) -> float:
        if self.runs:
            self.settle()
        return self.now

    def settle(self) -> None:
        self.now += SETTLE_SECONDS + 0.01


class Served:
    """The typed loop and its page on a thread of this process. It takes `play`'s arguments."""

    def __init__(self, home: Path, *args: str, port: int = 0) -> None:
        self.replies: list[Reply] = []
        self.clock = Clock()
        self._source, self._keys = os.pipe()
        self._loop = ThreadPoolExecutor(1)
        self._ended = self._loop.submit(self._run, home, _request(args), port)
        self.reply(0)
        self.url = f"http://127.0.0.1:{self.port}/"

    def _run(self, home: Path, request: Request, port: int) -> None:
        with Store.open(home, exclusive=True) as store:
            self._rig = Rig(Session(store, SettingsFile.open(home), request), self.replies.append)
            with Server(self._rig, port, self.clock) as server:
                self.port = server.port
                self.news = self._rig.troubles
                run_typed(server.watched(), source=self._source)

    def reply(self, index: int) -> Reply:
        until(lambda: len(self.replies) > index or (self._ended.done() and self.stop()), "a reply")
        return self.replies[index]

    def hears(self, *lines: str) -> Reply:
        for line in lines:
            count = len(self.replies)
            os.write(self._keys, f"{line}\n".encode())
            self.reply(count)
        return self.replies[-1]

    def look(self, read):
        """What `read` makes of the session, on the session's own thread."""
        seen = []
        self._rig.inbox.submit(lambda session: seen.append(read(session))).result(PATIENCE)
        return seen[0]

    def stop(self) -> None:
        if not self._ended.done():
            self._rig.inbox.stop()
        self._ended.result(PATIENCE)

    def __enter__(self):
        return self

    def __exit__(self, *_) -> None:
        self.stop()
        self._loop.shutdown()
        os.close(self._source)
        os.close(self._keys)


def _request(args) -> Request:
    parser = argparse.ArgumentParser()
    parser.add_argument("game", nargs="?")
    parser.add_argument("--players", type=lambda names: names.split(","), default=[])
    parser.add_argument("--lang")
    parser.add_argument("--option", action="append", default=[])
    parser.add_argument("--referee-plays", action="store_true")
    parser.add_argument("--service", action="store_true")
    said = parser.parse_args(args)
    options = dict(pair.split("=") for pair in said.option)
    return Request.checked(
        said.game,
        said.players,
        said.lang,
        options,
        unattended=said.service,
        referee=said.referee_plays,
    )


class Answer(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def json(self) -> Any:
        return json.loads(self.body)


class Client:
    """Sends what the page would, unless told otherwise. A header set to None is left out."""

    def __init__(self, port: int) -> None:
        self.port = port
        self.headers = {"Host": f"127.0.0.1:{port}", "Origin": f"http://127.0.0.1:{port}"}

    def request(self, method: str, path: str, body: Any = None, **headers: str | None) -> Answer:
        given = {name.replace("_", "-"): value for name, value in headers.items()}
        sent = {name: value for name, value in (self.headers | given).items() if value is not None}
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        with contextlib.closing(connection):
            connection.request(method, path, body, sent)
            response = connection.getresponse()
            return Answer(response.status, response.headers, response.read())

    def get(self, path: str, **headers: str | None) -> Answer:
        return self.request("GET", path, **headers)

    def post(self, path: str, form: Any = None, **headers: str | None) -> Answer:
        body = form if isinstance(form, bytes) else json.dumps(form or {}).encode()
        return self.request("POST", path, body, **{"Content_Type": "application/json"} | headers)

    def pair(self, code: str) -> Answer:
        answer = self.post("/api/door/pair", {"code": code})
        if cookie := answer.headers["Set-Cookie"]:
            self.headers["Cookie"] = cookie.partition(";")[0]
        return answer

    def socket(self, sent: str = "") -> socket.socket:
        """A connection that takes in little, so that the server soon notices if it is not read."""
        connection = socket.socket()
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        connection.settimeout(PATIENCE)
        connection.connect(("127.0.0.1", self.port))
        connection.sendall(sent.encode())
        return connection

    def head(self, line: str, **headers: str) -> str:
        given = {name.replace("_", "-"): value for name, value in headers.items()}
        lines = (f"{name}: {value}\r\n" for name, value in (self.headers | given).items())
        return f"{line} HTTP/1.1\r\n{''.join(lines)}\r\n"

    def live(self, **headers: str) -> "socket.socket":
        """The page's WebSocket, with the server's answer still to be read."""
        upgrade = {"Connection": "Upgrade", "Upgrade": "websocket", "Sec_WebSocket_Version": "13"}
        key = "A" * 22 + "=="
        return self.socket(self.head("GET /api/live", **upgrade, **headers, Sec_WebSocket_Key=key))

    def table(self) -> dict[str, Any]:
        """What a page that opens now is shown."""
        with self.live() as connection, connection.makefile("rb") as stream:
            while stream.readline().strip():
                pass
            size = stream.read(2)[1]
            size = int.from_bytes(stream.read(2)) if size == 126 else size
            return json.loads(stream.read(size))["table"]

    def tap(self, meaning: str, revision: str | None = None) -> Answer:
        revision = revision or self.table()["revision"]
        return self.post("/api/tap", {"revision": revision, "meaning": meaning})


def status_of(connection: socket.socket) -> int:
    with connection, connection.makefile("rb") as stream:
        return int(stream.readline().split()[1])


@contextlib.contextmanager
def chromium() -> Iterator[Browser]:
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    assert program, "The page's tests need Chromium: apt install chromium"
    with sync_playwright() as playwright:
        # Chromium's sandbox refuses to start as root.
        browser = playwright.chromium.launch(
            executable_path=program, chromium_sandbox=os.geteuid() != 0
        )
        with contextlib.closing(browser):
            yield browser


def button(page, name):
    return page.get_by_role("button", name=re.compile(f"^{re.escape(name)}$", re.IGNORECASE))


def catch_up(page):
    """Waits until the page shows the table as it now stands, and returns that."""
    client, shown = Client(urlsplit(page.url).port), page.locator(".table")

    def current():
        table = client.table()
        return shown.get_attribute("data-revision") == table["revision"] and table

    return until(current, "the latest picture")


def tap(page, target):
    """Taps on the latest screen, and waits for the one that follows."""
    target.wait_for()
    before = catch_up(page)["revision"]
    target.click()
    expect(page.locator(".table")).not_to_have_attribute("data-revision", before)
    catch_up(page)


def drawn(page, selector):
    """The latest markup. The order of its attributes only tells which pictures the page skipped."""
    catch_up(page)
    return page.locator(selector).first.evaluate(_MARKUP)


def expect_toast(page, words):
    """Waits for a toast with these words, and returns its text. Those before it are used up."""

    def shown():
        text = page.evaluate("toasts.shift() ?? ''")
        return words in text and text

    return until(shown, f"a toast with {words!r}")


def stop_the_clock(page):
    """Call before the page is opened. Its time then passes only by `page.clock.run_for`."""
    page.clock.install(time=0)
    page.clock.pause_at(3600)


def open_panel(page, name):
    panel = page.locator(f"details.{name}")
    panel.locator("summary").click()
    return panel


def expect_turn(page, name):
    expect(page.locator(".banner .name")).to_have_text(name)


def fits_width(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")
