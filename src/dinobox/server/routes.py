"""The HTTP way in."""

from __future__ import annotations

import asyncio
from typing import Annotated

from fastapi import APIRouter, Depends, Header, Request
from fastapi.responses import JSONResponse, Response
from starlette.requests import ClientDisconnect, HTTPConnection

from dinobox.engine.registry import find_box, list_games
from dinobox.server import messages, saves
from dinobox.server.hall import Hall
from dinobox.server.messages import Act, Claim, ForSeat, Give, Join, M, NewTable, PlayOn, TakeBack
from dinobox.server.outside_bots import levels
from dinobox.server.refusal import Refusal
from dinobox.server.reports import Json
from dinobox.server.seating import key_of, new_token
from dinobox.server.table import Table

router = APIRouter()


def hall_of(connection: HTTPConnection) -> Hall:
    hall: Hall = connection.app.state.hall
    return hall


async def _table(request: Request, id: str) -> Table:
    return await hall_of(request).find(id)


async def _key(authorization: Annotated[str, Header()] = "") -> str | None:
    scheme, _, token = authorization.partition(" ")
    return key_of(token.strip() or None) if scheme.lower() == "bearer" else None


Found = Annotated[Table, Depends(_table)]
Key = Annotated[str | None, Depends(_key)]


async def _body(request: Request, kind: type[M]) -> M:
    return messages.read(
        kind, messages.decode(await body_bytes(request, messages.MAX_BYTES) or b"{}")
    )


async def body_bytes(request: Request, most: int) -> bytes:
    raw = bytearray()
    try:
        async for chunk in request.stream():
            raw += chunk
            messages.check_size(len(raw), most)
    except ClientDisconnect:
        raise Refusal(400, "the request was cut short") from None
    return bytes(raw)


@router.get("/healthz")
async def health() -> Json:
    return {"status": "ok"}


@router.get("/api/games")
def games() -> list[Json]:
    return [{**find_box(id).describe(), "bots": levels()} for id in list_games()]


@router.post("/api/tables")
async def create(request: Request) -> Json:
    token = new_token()
    id = await hall_of(request).create(await _body(request, NewTable), token)
    return {"id": id, "token": token}


@router.get("/api/tables/{id}")
async def look(table: Found, key: Key, seat: int | None = None) -> Json:
    return await table.look(key, seat)


@router.get("/api/tables/{id}/text")
async def text(table: Found, key: Key, seat: int | None = None) -> Json:
    return await table.text(key, seat)


@router.post("/api/tables/{id}/join")
async def join(request: Request, table: Found) -> Json:
    join = await _body(request, Join)
    token = join.token or new_token()
    return {"seat": await table.usher.join(join.name, token), "token": token}


@router.post("/api/tables/{id}/start")
async def start(table: Found, key: Key) -> Json:
    return {"version": await table.usher.start(key)}


@router.get("/api/codes/{code}")
async def look_up(request: Request, code: str) -> Json:
    return {"id": await hall_of(request).look_up(code)}


@router.post("/api/tables/{id}/seats/{seat}")
async def give_seat(request: Request, table: Found, key: Key, seat: int) -> Json:
    give = await _body(request, Give)
    return {"version": await table.usher.give(key, seat, give.to, give.name)}


@router.post("/api/tables/{id}/seats/{seat}/reclaim")
async def reclaim_seat(table: Found, key: Key, seat: int) -> Json:
    table.note_request(key)
    return {"version": await table.usher.reclaim(key, seat)}


@router.post("/api/tables/{id}/seats/{seat}/move")
async def move_seat(table: Found, key: Key, seat: int) -> Json:
    pass_ = new_token()
    await table.usher.offer_move(key, seat, pass_)
    return {"pass": pass_}


@router.post("/api/tables/{id}/claim")
async def claim_seat(request: Request, table: Found) -> Json:
    claim = await _body(request, Claim)
    token = claim.token or new_token()
    return {"seat": await table.usher.claim(claim.pass_, token), "token": token}


@router.post("/api/tables/{id}/rematch")
async def rematch(request: Request, table: Found, key: Key) -> Json:
    return {"id": await hall_of(request).rematch(table, key)}


@router.get("/api/tables/{id}/download")
async def download(table: Found) -> Response:
    record, save = await table.coach.download()
    headers = {"Content-Disposition": f'attachment; filename="{record.game.id}.json"'}
    return Response(save, headers=headers, media_type="application/json")


@router.post("/api/saves")
async def open_save(request: Request) -> Json:
    return {"id": await hall_of(request).open_save(await body_bytes(request, saves.MAX_BYTES))}


@router.post("/api/tables/{id}/actions")
async def act(request: Request, table: Found, key: Key) -> Json:
    table.note_request(key)
    return {"version": await table.act(key, await _body(request, Act))}


@router.post("/api/tables/{id}/take-back")
async def take_back(request: Request, table: Found, key: Key) -> Json:
    table.note_request(key)
    return {"version": await table.act(key, await _body(request, TakeBack))}


@router.post("/api/tables/{id}/hold")
async def hold(request: Request, table: Found, key: Key) -> Json:
    return await _answer_countdown(request, table, key, hold=True)


@router.post("/api/tables/{id}/skip")
async def skip(request: Request, table: Found, key: Key) -> Json:
    return await _answer_countdown(request, table, key, hold=False)


@router.post("/api/tables/{id}/hint")
async def hint(request: Request, table: Found, key: Key) -> Json:
    table.note_request(key)
    return await table.coach.hint(key, (await _body(request, ForSeat)).seat)


@router.get("/api/tables/{id}/replay")
async def replay(table: Found, seat: str | None = None) -> JSONResponse:
    # It can be megabytes, so it is written out off the event loop.
    return await asyncio.to_thread(JSONResponse, await table.coach.replay(seat))


@router.get("/api/tables/{id}/replay/text")
async def replay_text(table: Found, step: int, seat: int | None = None) -> Json:
    return await table.coach.text(seat, step)


@router.get("/api/tables/{id}/review")
async def review(table: Found) -> Json:
    return await table.coach.review()


@router.post("/api/tables/{id}/play-on")
async def play_on(request: Request, table: Found) -> Json:
    token = new_token()
    id = await hall_of(request).play_on(table, await _body(request, PlayOn), token)
    return {"id": id, "token": token}


async def _answer_countdown(request: Request, table: Table, key: str | None, hold: bool) -> Json:
    table.note_request(key)
    seat = (await _body(request, ForSeat)).seat
    return {"version": await table.answer_countdown(key, seat, hold)}
