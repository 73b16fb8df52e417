"""Debian's Firefox and WebKitGTK. Playwright drives only the builds that it downloads.

Both take the same WebDriver input actions: Firefox over BiDi, and WebKit over HTTP.
"""

import contextlib
import itertools
import json
import os
import shutil
import signal
import socket
import subprocess
import urllib.request
from abc import ABC, abstractmethod
from collections.abc import Iterator
from pathlib import Path

from websockets.sync.client import connect

from tests.audio.helpers import PATIENCE, until
from tests.web.helpers import SMALL_PHONE

_CENTRE = """(selector) => {
  const target = document.querySelector(selector);
  if (!target || target.matches("[aria-disabled=true]")) return null;
  target.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = target.getBoundingClientRect();
  const centre = { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  return target.contains(document.elementFromPoint(centre.x, centre.y)) && centre;
}"""
_NOTE_FAULTS = """() => {
  window.faults = [];
  addEventListener("error", ({ message }) => faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
  addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
  console.error = (fault) => faults.push(String(fault));
}"""
ENTER = "\ue007"


class Driver(ABC):
    zoom = 1

    @abstractmethod
    def _navigate(self, url): ...

    @abstractmethod
    def _evaluate(self, expression): ...

    @abstractmethod
    def _perform(self, actions): ...

    def goto(self, url):
        self._navigate("about:blank")
        self._navigate(url)
        self.evaluate(_NOTE_FAULTS)

    def evaluate(self, function, argument=None):
        call = f"JSON.stringify(({function})({json.dumps(argument)}) ?? null)"
        return json.loads(self._evaluate(call))

    def shows(self, selector, text):
        read = "(selector) => document.querySelector(selector)?.textContent ?? ''"
        until(lambda: text in self.evaluate(read, selector), f"{text!r} in {selector}")

    def click(self, selector):
        centre = until(lambda: self.evaluate(_CENTRE, selector), selector)
        place = {axis: self.zoom * at for axis, at in centre.items()}
        press = [{"type": f"pointer{way}", "button": 0} for way in ("Down", "Up")]
        actions = [{"type": "pointerMove", **place}, *press]
        self._perform([{"type": "pointer", "id": "finger", "actions": actions}])

    def type(self, text):
        actions = [{"type": f"key{way}", "value": key} for key in text for way in ("Down", "Up")]
        self._perform([{"type": "key", "id": "keyboard", "actions": actions}])


class _Firefox(Driver):
    def __init__(self, connection):
        self._connection, self._ids = connection, itertools.count()
        self._send("session.new", capabilities={})
        self._tab = {"context": self._send("browsingContext.create", type="tab")["context"]}
        self._send("browsingContext.setViewport", **self._tab, viewport=SMALL_PHONE)

    def _send(self, method, **params):
        self._connection.send(
            json.dumps({"id": next(self._ids), "method": method, "params": params})
        )
        answer = json.loads(self._connection.recv(PATIENCE))
        assert answer["type"] == "success", answer
        return answer["result"]

    def _navigate(self, url):
        self._send("browsingContext.navigate", **self._tab, url=url, wait="complete")

    def _evaluate(self, expression):
        done = self._send(
            "script.evaluate", expression=expression, target=self._tab, awaitPromise=False
        )
        assert done["type"] == "success", done
        return done["result"]["value"]

    def _perform(self, actions):
        self._send("input.performActions", **self._tab, actions=actions)


class _WebKit(Driver):
    # Its toolbar is wider than a phone, so the window is twice as large and the page is zoomed.
    zoom = 2

    def __init__(self, port):
        self._url = f"http://127.0.0.1:{port}/session"
        self._url += "/" + self._send("", capabilities={})["sessionId"]
        size = {side: self.zoom * length for side, length in SMALL_PHONE.items()}
        self._send("/window/rect", **size)

    def _send(self, path, **body):
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(self._url + path, json.dumps(body).encode(), PATIENCE) as answer:
            return json.load(answer)["value"]

    def _navigate(self, url):
        self._send("/url", url=url)

    def _evaluate(self, expression):
        return self._send("/execute/sync", script=f"return {expression}", args=[])

    def _perform(self, actions):
        self._send("/actions", actions=actions)


def _program(name, package):
    path = shutil.which(name)
    assert path, f"The page's tests need {name}: apt install {package}"
    return path


@contextlib.contextmanager
def _listening(command, home: Path, **env) -> Iterator[int]:
    """Runs the command with a free port for `{port}`, and ends it with all that it has started."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]

    def answers():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen(
        [str(part).format(port=port) for part in command],
        env=os.environ | {"HOME": str(home), "TMPDIR": str(home)} | env,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    ) as process:
        try:
            until(answers, "the browser")
            yield port
        finally:
            os.killpg(process.pid, signal.SIGTERM)


@contextlib.contextmanager
def firefox(home: Path) -> Iterator[Driver]:
    program = shutil.which("firefox") or _program("firefox-esr", "firefox-esr")
    command = (program, "--headless", "--profile", home, "--remote-debugging-port={port}")
    with (
        _listening(command, home) as port,
        connect(f"ws://127.0.0.1:{port}/session", proxy=None) as connection,
    ):
        yield _Firefox(connection)


@contextlib.contextmanager
def webkit(home: Path) -> Iterator[Driver]:
    screen = (_program("xvfb-run", "xvfb xauth"), "-a", "-s", "-screen 0 1600x1600x24")
    command = (*screen, _program("WebKitWebDriver", "webkit2gtk-driver"), "--port={port}")
    with _listening(command, home, GDK_DPI_SCALE=str(_WebKit.zoom)) as port:
        yield _WebKit(port)
