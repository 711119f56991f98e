"""Plain counts for the network, beside the signs."""

from __future__ import annotations

from dinobox.games.happy_little_dinosaurs.bot.tally import tally
from dinobox.games.happy_little_dinosaurs.rules.state import Escape, Player


def details(state: Escape, seat: int) -> list[float]:
    player = state.players[seat]
    return [
        float(state.first_asked() == seat),
        *distance(state, player),
        *_peril(state, player),
        *tally(player.hand.cards, state.rules.top),
    ]


def distance(state: Escape, player: Player) -> list[float]:
    """How far off the finish is, and whether hurrying or a good bid or two would get there."""
    held, top = len(player.disasters), state.rules.top
    left = state.rules.finish - player.track
    return [
        left / top,
        top / (top + left),
        float(left <= held),
        float(left <= 2 * held),
        float(left <= held + 2 * top // 3),
        float(left <= held + top),
        float(left <= 2 * (held + top)),
    ]


def _peril(state: Escape, player: Player) -> list[float]:
    limit, disasters = state.rules.limit, list(player.disasters)
    room = limit.room(disasters)
    to_come = state.disaster_deck.everything()
    if state.disaster is not None:
        to_come.append(state.disaster)
    counts, rooms = [0, 0, 0, 0], [0, 0, 0, 0]
    for disaster in to_come:
        if not counts[disaster.type]:
            rooms[disaster.type] = limit.room([*disasters, disaster])
        counts[disaster.type] = counts[disaster.type] + 1
    nearer = sum([count for at, count in enumerate(counts) if rooms[at] < room])
    share = nearer / max(1, len(to_come))
    return [float(room == 1), float(room == 2), float(room == 3), share, share * float(room == 1)]
