"""JSON for sockets and for the database."""

from __future__ import annotations

import json

import orjson

Encoded = orjson.Fragment
"""JSON that `encode` copies as it is."""


def encode(value: object) -> bytes:
    try:
        return orjson.dumps(value, option=orjson.OPT_NON_STR_KEYS)
    except orjson.JSONEncodeError:  # It is five times as fast, but refuses a 128-bit seed.
        return json.dumps(value, separators=(",", ":"), default=_decoded).encode()


def encode_text(value: object) -> str:
    return encode(value).decode()


def encoded(value: object) -> Encoded:
    return Encoded(encode(value))


def _decoded(fragment: Encoded) -> object:
    return json.loads(orjson.dumps(fragment))
