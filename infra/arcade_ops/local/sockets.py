"""What API Gateway does for WebSockets: it calls the app's handlers, and delivers their sends."""

import asyncio
import secrets
from concurrent.futures import Executor
from typing import Any

from aiohttp import WSMsgType, web
from chalice.app import Chalice

from chalicelib.live import gateway
from chalicelib.live.connections import Connection

LARGEST_FRAME = 32 * 1024


class LocalSockets:
    def __init__(self, app: Chalice, threads: Executor) -> None:
        self._handlers = app.handler_map
        self._threads = threads
        self._open: dict[str, web.WebSocketResponse] = {}

    async def take_over(self, _: web.Application) -> None:
        self._loop = asyncio.get_running_loop()
        gateway.sender = self

    async def close_all(self, _: web.Application) -> None:
        await asyncio.gather(*(socket.close() for socket in list(self._open.values())))

    def send(self, connection: Connection, text: str) -> bool:
        if (socket := self._open.get(connection.id)) is None:
            return False
        asyncio.run_coroutine_threadsafe(socket.send_str(text), self._loop)
        return True

    def close(self, connection: Connection) -> None:
        if (socket := self._open.get(connection.id)) is not None:
            asyncio.run_coroutine_threadsafe(socket.close(), self._loop)

    async def serve(self, request: web.Request) -> web.StreamResponse:
        socket, id = web.WebSocketResponse(max_msg_size=LARGEST_FRAME), secrets.token_hex(8)
        if not socket.can_prepare(request):
            raise web.HTTPBadRequest(text="/ws takes WebSocket connections.")
        opening = {"headers": dict(request.headers), "queryStringParameters": dict(request.query)}
        if (status := (await self._invoke("connect", id, opening))["statusCode"]) != 200:
            return web.Response(status=status)
        try:
            await socket.prepare(request)
            self._open[id] = socket
            async for frame in socket:
                if frame.type == WSMsgType.TEXT:
                    await self._invoke("message", id, {"body": frame.data})
        finally:
            self._open.pop(id, None)
            await asyncio.shield(self._invoke("disconnect", id, {}))
        return socket

    async def _invoke(self, handler: str, id: str, event: dict[str, Any]) -> Any:
        context = {"connectionId": id, "apiId": "local", "stage": "local", "domainName": "local"}
        event = event | {"requestContext": context}
        return await self._loop.run_in_executor(self._threads, self._handlers[handler], event, None)
