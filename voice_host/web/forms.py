"""Reading what a browser sends, within limits, and refusing it in a form the page can show."""

import asyncio
from collections.abc import Mapping
from typing import Annotated, TypeVar

from aiohttp import web
from pydantic import BaseModel, ConfigDict, Field, ValidationError

_JSON_BYTES = 4096
_BODY_SECONDS = 3.0
_SLOWEST = 300_000
"""Bytes a second, over poor Wi-Fi."""

Text = Annotated[str, Field(max_length=200)]


class RefusedError(Exception):
    """`reason` names the message `page-error-<reason>`. `detail` is English, from a lower layer;
    `where` has the `line` or the `key` of a fault in a file."""

    def __init__(
        self, status: int, reason: str, detail: str = "", where: Mapping[str, object] | None = None
    ) -> None:
        super().__init__(reason)
        self.status = status
        self.reason = reason
        self._body = {"error": reason, "detail": detail, **(where or {})}

    def response(self) -> web.Response:
        return web.json_response(self._body, status=self.status)


class Form(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)


F = TypeVar("F", bound=Form)


async def read_bytes(request: web.Request, most: int, too_large: str = "too-large") -> bytes:
    if (request.content_length or 0) > most:
        raise RefusedError(413, too_large)
    try:
        async with asyncio.timeout(_BODY_SECONDS + (request.content_length or 0) / _SLOWEST):
            await request.content.readexactly(most + 1)
    except asyncio.IncompleteReadError as whole:
        return whole.partial
    except TimeoutError:
        raise RefusedError(408, "malformed") from None
    except (ConnectionError, web.RequestPayloadError):
        raise RefusedError(400, "malformed") from None
    raise RefusedError(413, too_large)


async def read_form(request: web.Request, form: type[F]) -> F:
    data = await read_bytes(request, _JSON_BYTES)
    if request.content_type != "application/json":
        raise RefusedError(415, "malformed")
    try:
        return form.model_validate_json(data)
    except ValidationError:
        raise RefusedError(400, "malformed") from None


def done() -> web.Response:
    return web.json_response({})
