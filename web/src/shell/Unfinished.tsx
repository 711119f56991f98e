import { useEffect, useState } from "preact/hooks";
import { Icon } from "../kit/Icon";
import { Sheet } from "../kit/Sheet";
import { listed } from "../kit/words";
import { ApiError, artOf, glance } from "./api";
import { forget, remember, tickets, WHEN, type Ticket } from "./memory";
import { namesAt, resultOf } from "./names";
import type { Box } from "./protocol";

/** This browser's games in progress. One that has ended meanwhile goes to the results. */
export function Unfinished({ boxes, onResult }: { boxes: Box[]; onResult(): void }) {
  const [games, setGames] = useState(() => tickets().filter((ticket) => !ticket.over));
  const [players, setPlayers] = useState<Record<string, string>>({});
  const [doomed, setDoomed] = useState<Ticket | null>(null);
  const hide = (id: string) => setGames((games) => games.filter((game) => game.id !== id));
  useEffect(() => {
    for (const ticket of games) {
      const { id, mine = [] } = ticket;
      glance(id).then(
        ({ view, seats }) => {
          setPlayers((known) => ({ ...known, [id]: listed(namesAt({ seats, mine })) }));
          if (!view?.is_over) return;
          remember({ ...ticket, ...resultOf({ seats, mine }, view.winners) });
          hide(id);
          onResult();
        },
        // The ticket is kept: the server may only have been started on another database.
        (error) => error instanceof ApiError && error.status === 404 && hide(id),
      );
    }
  }, []);
  if (!games.length) return null;
  const title = (ticket: Ticket) => boxes.find((box) => box.id === ticket.game)?.title;
  return (
    <section class="unfinished">
      <h2>Carry on playing</h2>
      <ul>
        {games.map((ticket) => (
          <li key={ticket.id}>
            <a href={`#/table/${ticket.id}`}>
              <img src={artOf(ticket.game, "box")} alt="" />
              <span>
                <strong>{title(ticket)}</strong>
                <small>{players[ticket.id] ?? "…"}</small>
                <small>{WHEN.format(ticket.at)}</small>
              </span>
            </a>
            <button aria-label={`Put away ${title(ticket)}`} onClick={() => setDoomed(ticket)}>
              <Icon name="close" />
            </button>
          </li>
        ))}
      </ul>
      {doomed && (
        <Sheet title="Put this game away?" onClose={() => setDoomed(null)}>
          <p>You will not be able to finish this game of {title(doomed)}.</p>
          <button
            class="button"
            onClick={() => {
              forget(doomed.id);
              hide(doomed.id);
              setDoomed(null);
            }}
          >
            Put it away
          </button>
        </Sheet>
      )}
    </section>
  );
}
