// Where things lie. Lengths are hundredths of the ring's width, measured from its middle.

import { useRef } from "preact/hooks";

export const POSITIONS = [0, 1, 2, 3, 4, 5, 6, 7];

/** Where one kind of piece lies by its tile. `lean` is degrees towards the nearest corner. */
export interface Orbit {
  radius: number;
  lean: number;
}

export const TILES: Orbit = { radius: 33, lean: 0 };
/** The corners have the room to keep a meteor off its tile. */
export const SKY: Orbit = { radius: 49.3, lean: 6 };
export const NUMBERS: Orbit = { radius: 43.4, lean: 16.3 };
export const SYMBOLS: Orbit = { radius: 45.6, lean: -13.3 };
export const AURAS: Orbit = { radius: 17.8, lean: 0 };

/** Half a step round, which leaves the meteors room on a narrow screen. */
function degrees(position: number, { lean }: Orbit): number {
  return (position + 0.5) * 45 + (position % 2 ? -lean : lean);
}

/** The style of a `.dd-at` piece. Changing it sends the piece round the ring, not across it. */
export function at(position: number, orbit: Orbit) {
  return { "--angle": `${degrees(position, orbit)}deg`, "--radius": `${orbit.radius}cqw` };
}

/** The same, for a piece that slides in from another position. */
export function sliding(from: number, position: number, orbit: Orbit) {
  const start = degrees(position - shortest(from, position), orbit);
  return { ...at(position, orbit), "--start": `${start}deg` };
}

export function point(position: number, orbit: Orbit) {
  const angle = (degrees(position, orbit) * Math.PI) / 180;
  return { x: Math.sin(angle) * orbit.radius, y: -Math.cos(angle) * orbit.radius };
}

/** Steps from one position to another, the shorter way round. */
export function shortest(from: number, to: number): number {
  return ((((to - from) % 8) + 11) % 8) - 3;
}

/** A position that counts on past the last tile, so that a piece travels by `steps` if it can. */
export function useLaps(position: number, steps = 0): number {
  const laps = useRef(position);
  const left = shortest(laps.current, position);
  if (left) laps.current += (steps - left) % 8 ? left : steps;
  return laps.current;
}

/** By how many share a tile: the size of each, and the radius of the circle that they stand in. */
const CROWDS = [
  [18, 0],
  [14, 6.2],
  [12.8, 6.9],
  [11.8, 7.8],
  [10.8, 8.5],
  [10, 9],
  [9.6, 9.2],
  [8.8, 9.6],
];

/** The place of one of a crowd, from the middle of its tile. The first stands at the front. */
export function inCrowd(index: number, crowd: number) {
  const [size, radius] = CROWDS[crowd - 1];
  // A big crowd has one in the middle.
  const around = crowd > 5 ? crowd - 1 : crowd;
  if (index === around) return { x: 0, y: -1, size };
  const angle = (Math.PI * (2 * index - 1)) / around;
  return { x: -Math.sin(angle) * radius, y: Math.cos(angle) * radius - 1, size };
}
