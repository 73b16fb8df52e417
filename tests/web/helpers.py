"""The installed program with its page, a plain client for it, and Chromium."""

import contextlib
import http.client
import json
import os
import re
import shutil
import socket
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from playwright.sync_api import Browser, expect, sync_playwright

from tests.audio.helpers import PATIENCE, until
from tests.runtime.helpers import Host
from voice_host.session.reply import Reply
from voice_host.web.link import SETTLE_SECONDS

expect.set_options(timeout=1000 * PATIENCE)

SMALL_PHONE = {"width": 360, "height": 640}
PHONE = {"width": 390, "height": 844}

# Whatever of the turn, the question and the answers is covered, cut off or off the screen.
OUT_OF_SIGHT = """() => [...document.querySelectorAll(
  ".banner, .asked, .choices button, .controls button, .next > *, .instead button")]
  .filter((part) => {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    const shows = (y) => part.contains(document.elementFromPoint((left + right) / 2, y));
    const whole = left >= 0 && right <= innerWidth && shows(top + 2) && shows(bottom - 2);
    return bottom > top && !whole;
  }).map((part) => part.textContent)"""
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


def settle() -> None:
    time.sleep(SETTLE_SECONDS)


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
    return page.get_by_role("button", name=name, exact=True)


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
