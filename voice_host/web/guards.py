"""What every request must pass: a local sender, our own name as Host, and our own Origin."""

import ipaddress
import logging
import re

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler, Middleware

from voice_host.errors import HostError, NotStoredError
from voice_host.web import address
from voice_host.web.forms import RefusedError

_log = logging.getLogger(__name__)

_HOST = re.compile(r"([a-z0-9._-]+)(?::\d{1,5})?", re.ASCII | re.IGNORECASE)
_LOOPBACK = ("localhost", "127.0.0.1")
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'; connect-src 'self'"
)


@web.middleware
async def refusals(request: web.Request, handler: Handler) -> web.StreamResponse:
    """No failure of a request reaches the terminal as a traceback, or the game at all."""
    try:
        return await handler(request)
    except RefusedError as refusal:
        return refusal.response()
    except NotStoredError:
        return RefusedError(507, "storage").response()
    except HostError as error:
        return RefusedError(422, "refused", str(error)).response()
    except web.HTTPException:
        raise
    except Exception as error:
        _log.warning("The table page failed at %.80r: %r", request.path, error)
        return RefusedError(500, "failed").response()


def own_site(home_network: bool) -> Middleware:
    """Keeps out other sites' scripts, also those whose name has been pointed at this machine."""

    @web.middleware
    async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
        host = request.headers.get(hdrs.HOST, "")
        named = _HOST.fullmatch(host)
        reached_at, *_ = request.get_extra_info("sockname") or (None,)
        name = named[1].lower() if named else ""
        if name not in (*_LOOPBACK, reached_at) and not (home_network and address.is_own(name)):
            raise RefusedError(403, "foreign")
        if request.remote is None or ipaddress.ip_address(request.remote).is_global:
            raise RefusedError(403, "foreign")
        origin = request.headers.get(hdrs.ORIGIN)
        only_reads = request.method in ("GET", "HEAD") and hdrs.UPGRADE not in request.headers
        if origin != f"http://{host}" and not (origin is None and only_reads):
            raise RefusedError(403, "foreign")
        return await handler(request)

    return guard


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    host = request.headers.get(hdrs.HOST, "")
    # Safari before 15.4 does not count a WebSocket as 'self'.
    live = f" ws://{host}" if _HOST.fullmatch(host) and response.status < 400 else ""
    response.headers.update(_HEADERS)
    response.headers["Content-Security-Policy"] = _POLICY + live
    response.headers[hdrs.CACHE_CONTROL] = "no-store" if "/api/" in request.path else "no-cache"
