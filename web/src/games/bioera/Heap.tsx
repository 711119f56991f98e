import "./heap.css";
import { capital, counted } from "../../kit/words";
import { Sign } from "./faces";
import { LEVELS } from "./pyramid";
import type { AreaProps } from "./Tile";

/** The Compost or the Decay, into which a card is seen to fall. */
export function Heap({ scene, seat, look, pile }: AreaProps & { pile: "compost" | "decay" }) {
  const { view, event, catalogue, names } = scene;
  const cards = view.players[seat][pile];
  const top = cards.at(-1);
  const falling = top && event?.card === top && (event.target ?? event.seat) === seat;
  const from = falling && event.tag && catalogue.cards[top].level;
  return (
    <button class="bio-heap" onClick={() => look({ seat, pile })}>
      <span class="unseen">{`${capital(pile)} (${names[seat]}): ${counted(cards.length, "card")}`}</span>
      <span class="bio-mound" aria-hidden="true">
        <Sign scene={scene} name={pile} />
        <b>{cards.length}</b>
      </span>
      <small aria-hidden="true">{capital(pile)}</small>
      {falling && ["eat", "die", "discard", "wither"].includes(event.type) && (
        <img
          key={cards.length}
          class="bio-falling"
          src={scene.art(catalogue.cards[top].art)}
          style={{ "--rows": LEVELS.length - 1 - LEVELS.findIndex((level) => level === from) }}
          alt=""
        />
      )}
    </button>
  );
}
