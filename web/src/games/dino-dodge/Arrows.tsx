import { point, type Orbit } from "./geometry";

interface Journey {
  from: number;
  to: number;
}

/** From pieces to their ghosts, by position. Pieces that travel together share an arrow. */
export function Arrows({ journeys, orbit }: { journeys: Journey[]; orbit: Orbit }) {
  const arrows = journeys.map((journey) => {
    const swap = journeys.some(({ from, to }) => from === journey.to && to === journey.from);
    return arrow(journey, orbit, swap ? 4 : 0);
  });
  const d = [...new Set(arrows)].join("");
  return (
    <svg class="dd-arrows" viewBox="-50 -50 100 100" aria-hidden="true">
      <path d={d} />
      <path d={d} />
    </svg>
  );
}

/** It keeps `aside` to its own left, so that the two arrows of a swap pass each other. */
function arrow({ from, to }: Journey, orbit: Orbit, aside: number): string {
  const [tail, head] = [point(from, orbit), point(to, orbit)];
  const angle = Math.atan2(head.y - tail.y, head.x - tail.x);
  const on = ({ x, y }: typeof tail, length: number, turn = 0) => ({
    x: x + Math.cos(angle + turn) * length,
    y: y + Math.sin(angle + turn) * length,
  });
  const start = on(on(tail, 6), aside, -Math.PI / 2);
  const tip = on(on(head, -8), aside, -Math.PI / 2);
  const points = [start, tip, on(tip, -3, 0.7), on(tip, -3, -0.7)];
  const [begin, end, left, right] = points.map(({ x, y }) => `${x} ${y}`);
  return `M${begin}L${end}M${left}L${end}L${right}`;
}
