"""How other threads, such as the page and the button, reach the session's one thread."""

import contextlib
import socket
import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from typing import TYPE_CHECKING

from voice_host.session.reply import Reply

if TYPE_CHECKING:
    from voice_host.session.session import Session

Job = Callable[["Session"], Reply | None]


class Inbox:
    """A queue of jobs that a loop can `select` on, and the request to stop."""

    def __init__(self) -> None:
        self._jobs: deque[tuple[Job, Future[Reply | None]]] = deque()
        self._lock = threading.Lock()
        self._closed = False
        self.stopping = False
        self._bell, self._ear = socket.socketpair()
        self._bell.setblocking(False)
        self._ear.setblocking(False)

    def submit(self, job: Job) -> Future[Reply | None]:
        """Have the loop run `job`, then report and speak its reply. Cancelled if the loop ends."""
        done: Future[Reply | None] = Future()
        with self._lock:
            if self._closed:
                done.cancel()
            else:
                self._jobs.append((job, done))
        self.wake()
        return done

    def stop(self) -> None:
        """End the loop. It takes no lock, so a signal handler may call it."""
        self.stopping = True
        self.wake()

    def wake(self) -> None:
        # A full bell is already ringing, and a closed one has no loop to wake.
        with contextlib.suppress(OSError):
            self._bell.send(b"!")

    def fileno(self) -> int:
        return self._ear.fileno()

    def serve(self, session: "Session") -> Iterator[Reply]:
        """Run the waiting jobs on the loop's thread. A job's failure goes to its submitter."""
        with contextlib.suppress(BlockingIOError):
            self._ear.recv(4096)
        for _ in range(len(self._jobs)):
            job, done = self._jobs.popleft()
            if not done.set_running_or_notify_cancel():
                continue
            try:
                reply = job(session)
            except Exception as error:
                done.set_exception(error)
                continue
            try:
                if reply is not None:
                    yield reply
            finally:
                # Only now, so that the submitter finds the reply already reported.
                done.set_result(reply)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            while self._jobs:
                self._jobs.popleft()[1].cancel()
        self._bell.close()
        self._ear.close()
