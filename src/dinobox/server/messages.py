"""What a client may send, by HTTP or by socket, and the limits on it."""

from __future__ import annotations

from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic_core import from_json

from dinobox.engine.errors import quoted
from dinobox.server.refusal import Refusal

MAX_BYTES = 16_000
MAX_DEPTH = 8
MAX_THEN = 8
MAX_TIMER = 7 * 24 * 3600

PACK_ID = r"^[0-9a-f]{32}$"

RequestId = Annotated[str, Field(min_length=1, max_length=128, pattern=r"^[^\x00]*$")]


class Message(BaseModel):
    # A misspelt field would otherwise quietly take its default.
    model_config = ConfigDict(strict=True, extra="forbid")


class Company(Message):
    seats: list[str]
    names: list[str | None] | None = None
    hints: bool | None = None
    timer: Annotated[int, Field(ge=1, le=MAX_TIMER)] | None = None
    wait: bool | None = None


class NewTable(Company):
    game: str
    options: dict[str, Any] | None = None
    pack: Annotated[str, Field(pattern=PACK_ID)] | None = None


class PlayOn(Company):
    step: int


class TakeSeat(Message):
    token: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{32}$")] | None = None
    """One of the client's own making, so that it can ask again if the answer is lost."""


class Join(TakeSeat):
    name: str | None = None


class Give(Message):
    to: str
    name: str | None = None


class Claim(TakeSeat):
    pass_: str = Field(alias="pass")


class ForSeat(Message):
    seat: int


class React(ForSeat):
    reaction: Literal["hello", "well-done", "wow", "oops", "thinking", "good-game"]


class Answer(ForSeat):
    request_id: RequestId | None = None
    decision: int | None = None


class Act(Answer):
    action: str
    then: Annotated[list[str], Field(max_length=MAX_THEN)] | None = None


class TakeBack(Answer):
    pass


class Hello(Message):
    token: str | None = None
    from_start: bool | None = None


class CaughtUp(Message):
    version: int


M = TypeVar("M", bound=Message)


def check_size(size: int, most: int = MAX_BYTES) -> None:
    if size > most:
        raise Refusal(413, f"the request is larger than the limit of {most // 1000} KB")


def decode(raw: bytes) -> dict[str, Any]:
    check_size(len(raw))
    try:
        data = from_json(raw, allow_inf_nan=False)
    except ValueError as error:
        raise Refusal(400, f"the request is not valid JSON: {error}") from None
    if not isinstance(data, dict):
        raise Refusal(400, "the request must be a JSON object")
    if _depth(data) > MAX_DEPTH:
        raise Refusal(400, f"the request is nested deeper than the limit of {MAX_DEPTH}")
    return data


def read(kind: type[M], data: dict[str, Any]) -> M:
    try:
        return kind.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        field = quoted(".".join(map(str, first["loc"])))
        problem = first["msg"][:1].lower() + first["msg"][1:]
        raise Refusal(400, f"field {field}: {problem}") from None


def _depth(value: object) -> int:
    if isinstance(value, dict):
        value = list(value.values())
    return 1 + max(map(_depth, value), default=0) if isinstance(value, list) else 0
