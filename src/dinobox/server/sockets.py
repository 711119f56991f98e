"""The WebSocket way in."""

from __future__ import annotations

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from dinobox.engine.errors import DinoboxError, unknown
from dinobox.server.addresses import client_at
from dinobox.server.client import SEND_NOW, Client
from dinobox.server.limits import meter_of
from dinobox.server.messages import Act, CaughtUp, ForSeat, Hello, React, TakeBack, decode, read
from dinobox.server.refusal import Refusal, status_of
from dinobox.server.reports import Json
from dinobox.server.routes import hall_of
from dinobox.server.seating import key_of
from dinobox.server.table import Table

HELLO_SECONDS = 10.0

router = APIRouter()


@router.websocket("/api/tables/{id}/socket")
async def socket(websocket: WebSocket, id: str) -> None:
    await websocket.accept()
    extensions = websocket.scope.get("extensions") or {}
    with suppress(WebSocketDisconnect):
        try:
            hello = await _hello(websocket)
            client = Client(key_of(hello.token), extensions.get(SEND_NOW))
            table = await hall_of(websocket).find(id)
            await table.connect(client, bool(hello.from_start))
        except Refusal as refusal:
            await websocket.send_json(_error(refusal, None))
            await websocket.close(4000 + refusal.status)
            return
        try:
            await _converse(websocket, table, client)
        finally:
            table.disconnect(client)


async def _hello(websocket: WebSocket) -> Hello:
    try:
        async with asyncio.timeout(HELLO_SECONDS):
            message = await _receive(websocket)
    except TimeoutError:
        raise Refusal(408, f"no hello came within {HELLO_SECONDS:g} seconds") from None
    if message.pop("type", None) != "hello":
        raise Refusal(400, "the first message must be a hello")
    return read(Hello, message)


async def _receive(websocket: WebSocket) -> Json:
    message = await websocket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return decode(message.get("bytes") or (message.get("text") or "").encode())


async def _converse(websocket: WebSocket, table: Table, client: Client) -> None:
    """Until the client leaves or falls too far behind."""
    jobs = [_listen(websocket, table, client), _speak(websocket, client), client.too_slow.wait()]
    tasks = [asyncio.create_task(job) for job in jobs]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
    for task in done:
        task.result()


async def _speak(websocket: WebSocket, client: Client) -> None:
    # Some servers raise RuntimeError for a send that crosses with the client's leaving.
    with suppress(WebSocketDisconnect, RuntimeError):
        await client.deliver(websocket.send_text)


async def _listen(websocket: WebSocket, table: Table, client: Client) -> None:
    while True:
        message: Json = {}
        try:
            message = await _receive(websocket)
            if message.get("type") == "react":
                meter_of(websocket).spend("reactions", client.key, client_at(websocket.client))
            await _obey(message, table, client)
        except WebSocketDisconnect:
            return
        except DinoboxError as error:
            client.send(_error(error, message.get("request_id")))


async def _obey(message: Json, table: Table, client: Client) -> None:
    kind = message.pop("type", None)
    if kind in ("act", "take-back"):
        act = read(Act, message) if kind == "act" else read(TakeBack, message)
        version = await table.act(client.key, act)
        client.send({"type": "ack", "request_id": act.request_id, "version": version})
    elif kind == "caught-up":
        table.note_caught_up(client, read(CaughtUp, message).version)
    elif kind in ("hold", "skip"):
        await table.answer_countdown(client.key, read(ForSeat, message).seat, kind == "hold")
    elif kind == "react":
        react = read(React, message)
        table.react(client.key, react.seat, react.reaction)
    elif kind == "ping":
        client.send({"type": "pong"})
    else:
        kinds = ["act", "take-back", "caught-up", "hold", "skip", "react", "ping"]
        raise Refusal(400, unknown("message type", kind, kinds))


def _error(error: DinoboxError, request_id: object) -> Json:
    return {
        "type": "error",
        "request_id": request_id if isinstance(request_id, str) else None,
        "status": status_of(error),
        "error": str(error),
    }
