"""Fetch one file: resumed where it broke off, verified, and only then given its name.

huggingface_hub and pooch both start an interrupted file again from its first byte, which on
a poor connection may mean never finishing.
"""

import hashlib
import os
import re
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http import HTTPStatus
from pathlib import Path
from typing import TypeVar
from urllib.parse import urlsplit

import requests
from requests.adapters import HTTPAdapter
from rich.console import Console
from rich.progress import BarColumn, DownloadColumn, Progress, TextColumn, TimeRemainingColumn
from urllib3.exceptions import ProtocolError, ReadTimeoutError
from urllib3.util import Retry

from voice_host.files import sync
from voice_host.models import receipt
from voice_host.models.catalog import Source

_T = TypeVar("_T")

MAX_BYTES = 3 * 1024**3
_WHEN_BUSY = Retry(
    connect=0,
    read=0,
    other=0,
    status=6,
    status_forcelist=(429, 500, 502, 503, 504),
    backoff_factor=1,
    retry_after_max=300,
    raise_on_status=False,
)
"""A busy server is asked again, when it says. With no network, the message comes at once."""
_WAITS = (0.5, 1, 2, 4, 8, 16)
"""Seconds, after each try in a row that brought nothing new. `Retry` sees no broken transfer."""
_CHUNK = 8 * 1024
"""A chunk that breaks off is lost whole."""
_CONNECT_SECONDS = 10
_ANNOUNCED_BYTES = 1_000_000


class DownloadError(Exception):
    """The reason, as a clause for the caller's message."""


class _BrokenOffError(DownloadError):
    """The transfer began, so another attempt may finish it."""


class _UnreachableError(DownloadError):
    """No connection was made."""


class _NotThereError(DownloadError):
    """The server has no such file."""


def fetch(source: Source, target: Path) -> str:
    """Make `target` a verified copy of `source`, and return its SHA-256."""
    try:
        _fetch(source.url, source.sha256, target)
    except _NotThereError:
        if source.fallback is None:
            raise
        _fetch(source.fallback, source.sha256, target)
    return source.sha256 or receipt.sha256(target)


def _fetch(url: str, sha256: str | None, target: Path) -> None:
    part = target.with_name(f"{target.name}.part")
    expected = sha256 or _persist(lambda: _stated_checksum(url), part)
    if _matches(target, expected):
        return
    # What an earlier run left may be at fault, so that gets a second go from the first byte.
    for _ in range(1 + part.exists()):
        _persist(lambda: _transfer(url, part), part)
        if _matches(part, expected):
            sync(part)
            part.replace(target)
            return
        part.unlink()
    raise DownloadError(f"{part.stem} arrived with the wrong checksum")


def _persist(attempt: Callable[[], _T], part: Path) -> _T:
    """Tries for as long as `part` grows. With no network from the start, it gives up at once."""
    most, waits, connected = _size(part), iter(_WAITS), False
    while True:
        try:
            return attempt()
        except (_BrokenOffError, _UnreachableError) as error:
            connected |= isinstance(error, _BrokenOffError)
            if _size(part) > most:
                most, waits = _size(part), iter(_WAITS)
            elif connected and (seconds := next(waits, None)):
                time.sleep(seconds)
            else:
                raise


def _size(part: Path) -> int:
    return part.stat().st_size if part.exists() else 0


def _transfer(url: str, part: Path) -> None:
    have = _size(part)
    with _request("GET", url, {"Range": f"bytes={have}-"} if have else {}) as response:
        if response.status_code == HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE and have:
            return
        _require_success(response)
        if response.status_code != HTTPStatus.PARTIAL_CONTENT:
            have = 0
        length = response.headers.get("Content-Length", "")
        total = have + int(length) if length.isdecimal() else None
        label = f"{part.parent.name}/{part.stem}"
        with part.open("ab" if have else "wb") as file, _progress(label, have, total) as advance:
            try:
                for chunk in response.iter_content(_CHUNK):
                    if max(file.tell(), total or 0) > MAX_BYTES:
                        part.unlink()
                        raise DownloadError(f"{part.stem} is larger than any model")
                    advance(file.write(chunk))
            except requests.RequestException as error:
                raise _BrokenOffError("the connection kept breaking off") from error


def _request(method: str, url: str, headers: dict[str, str]) -> requests.Response:
    if offline():
        raise DownloadError("HF_HUB_OFFLINE forbids downloads")
    patience = os.environ.get("HF_HUB_DOWNLOAD_TIMEOUT", "")
    host = urlsplit(url).hostname
    session = requests.Session()
    for scheme in ("https://", "http://"):
        session.mount(scheme, HTTPAdapter(max_retries=_WHEN_BUSY))
    try:
        return session.request(
            method,
            url,
            headers={"Accept-Encoding": "identity", **headers},
            stream=True,
            timeout=(_CONNECT_SECONDS, int(patience) if patience.isdecimal() else 30),
        )
    except requests.exceptions.SSLError as error:
        # A Pi has no clock battery, and certificates are dated.
        raise DownloadError(f"{host} is not trusted; is this computer's date right?") from error
    except requests.RequestException as error:
        cause = error.args[0] if error.args else None
        if isinstance(getattr(cause, "reason", cause), ProtocolError | ReadTimeoutError):
            raise _BrokenOffError("the connection kept breaking off") from error
        raise _UnreachableError(f"{host} cannot be reached") from error


def offline() -> bool:
    return os.environ.get("HF_HUB_OFFLINE", "").lower() in {"1", "true", "yes", "on"}


def _require_success(response: requests.Response) -> None:
    if not response.ok:
        kind = _NotThereError if response.status_code == HTTPStatus.NOT_FOUND else DownloadError
        raise kind(f"{urlsplit(response.url).hostname} answered {response.status_code}")


def _stated_checksum(url: str) -> str:
    """The hub's own checksum. For a large file it stands on the redirect to the file store."""
    with _request("HEAD", url, {}) as response:
        _require_success(response)
        hops = [hop.headers for hop in (*response.history, response)]
    for tag in (*(hop.get("X-Linked-Etag", "") for hop in hops), hops[-1].get("ETag", "")):
        if found := re.fullmatch(r'(?:W/)?"?([0-9a-f]{64}|[0-9a-f]{40})"?', tag):
            return found[1]
    raise DownloadError(f"{urlsplit(url).hostname} states no checksum")


def _matches(path: Path, expected: str) -> bool:
    """Compare with a SHA-256, or with git's blob hash, by which the hub knows small files."""
    if not path.is_file():
        return False
    if len(expected) == 64:
        return receipt.sha256(path) == expected
    header = b"blob %d\0" % path.stat().st_size
    with path.open("rb") as file:
        return hashlib.file_digest(file, lambda: hashlib.sha1(header)).hexdigest() == expected


@contextmanager
def _progress(label: str, have: int, total: int | None) -> Iterator[Callable[[int], None]]:
    """A bar on a terminal; in a log, a line at the start and at each quarter."""
    if total is None or total < _ANNOUNCED_BYTES:
        yield lambda _count: None
    elif sys.stderr.isatty():
        columns = (TextColumn("{task.description}"), BarColumn(), DownloadColumn())
        console = Console(stderr=True)
        with Progress(
            *columns, TimeRemainingColumn(), console=console, redirect_stdout=False
        ) as bar:
            task = bar.add_task(label, total=total, completed=have)
            yield lambda count: bar.advance(task, count)
    else:
        quarter = -1

        def log(count: int) -> None:
            nonlocal have, quarter
            have += count
            if 4 * have // total > quarter:
                quarter = 4 * have // total
                share = f"{100 * have // total}% of {total / 1e6:.0f} MB"
                print(f"Fetching {label}: {share}", file=sys.stderr, flush=True)

        yield log
