"""A file server on the loopback address that behaves like the model hub, and can misbehave."""

import hashlib
import threading
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

VOSK_FILES = {"am/final.mdl": b"acoustics", "graph/Gr.fst": b"grammar", "conf/model.conf": b"conf"}


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


class Hub(ThreadingHTTPServer):
    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.files: dict[str, bytes] = {}
        """By file name, whatever the folder."""
        self.requests: list[tuple[str, str, int]] = []
        """Method, file name and first byte wanted."""
        self.break_after: int | None = None
        self.resumes = True
        self.garbles = False
        self.only_main = False
        self.hang_ups = 0
        """So many requests get no answer at all."""
        self.busy = 0
        """So many requests are told to come back in a second."""

    def downloads(self, name: str) -> list[int]:
        return [start for method, asked, start in self.requests if (method, asked) == ("GET", name)]


class _Handler(BaseHTTPRequestHandler):
    server: Hub

    def do_GET(self) -> None:
        hub, name = self.server, self.path.rpartition("/")[2]
        start = int(self.headers.get("Range", "bytes=0-")[6:-1])
        hub.requests.append((self.command, name, start))
        if hub.hang_ups:
            hub.hang_ups -= 1
            return None
        if hub.busy:
            hub.busy -= 1
            self.send_response(429)
            self.send_header("Retry-After", "1")
            return self.end_headers()
        pinned = "/resolve/" in self.path and "/resolve/main/" not in self.path
        if name not in hub.files or (hub.only_main and pinned):
            return self.send_error(404)
        data = hub.files[name]
        if name.endswith(".onnx") and not self.path.startswith("/store/"):
            # The hub redirects for a large file, and states its checksum on the redirect.
            self.send_response(302)
            self.send_header("Location", f"/store/{name}")
            self.send_header("X-Linked-Etag", f'"{sha256(data)}"')
            return self.end_headers()
        start = start if hub.resumes else 0
        if start >= len(data):
            return self.send_error(416)
        blob = hashlib.sha1(b"blob %d\0" % len(data) + data).hexdigest()
        self.send_response(206 if start else 200)
        self.send_header("Content-Length", str(len(data) - start))
        self.send_header("ETag", f'"{"0" * 64 if name.endswith(".onnx") else blob}"')
        self.end_headers()
        if self.command == "GET":
            self.wfile.write((data[::-1] if hub.garbles else data)[start:][: hub.break_after])
        return None

    do_HEAD = do_GET

    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def serving() -> Iterator[Hub]:
    with Hub() as hub:
        threading.Thread(target=hub.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield hub
        finally:
            hub.shutdown()


def write_zip(path: Path, files: dict[str, bytes], top: str = "vosk-model-small/") -> Path:
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(top + name, data)
    return path
