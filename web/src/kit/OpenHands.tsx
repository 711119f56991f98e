import "./hand.css";
import "./open-hands.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Scene } from "./scene";
import { Sheet } from "./Sheet";

interface OpenHandsProps {
  scene: Scene;
  /** Card ids, by seat. */
  hands: string[][];
  draw(id: string): ComponentChildren;
}

/** Everyone's cards, face up, where one hand would be. Touching a hand spreads it out to read. */
export function OpenHands({ scene: { names }, hands, draw }: OpenHandsProps) {
  const [read, setRead] = useState<number | null>(null);
  const cards = (seat: number) => hands[seat].map((id, at) => <span key={at}>{draw(id)}</span>);
  return (
    <div class="hand" role="group" aria-label="Every hand">
      <div class={`open-hands of-${hands.length}`}>
        {hands.map((hand, seat) => (
          <button
            key={seat}
            class={`seat-${seat}`}
            disabled={!hand.length}
            onClick={() => setRead(seat)}
          >
            <b>{names[seat]}</b>
            <span class="open-hand">{hand.length ? cards(seat) : "No cards"}</span>
          </button>
        ))}
      </div>
      {read !== null && (
        <Sheet title={names[read]} onClose={() => setRead(null)}>
          <div class="spread">{cards(read)}</div>
        </Sheet>
      )}
    </div>
  );
}
