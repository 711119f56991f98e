// Where everything lies on the map, in pixels, for a track of any length.

export interface Point {
  x: number;
  y: number;
}

export interface Spot extends Point {
  /** The way to FINISH, in radians. */
  heading: number;
}

export interface Trail {
  width: number;
  height: number;
  /** The width of a square. */
  size: number;
  /** The distance between two rows. */
  gap: number;
  road: Point[];
  spots: Spot[];
}

/** Rows are at least this many squares apart, which leaves room for the landscape. */
const ROW = 1.85;

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** The trail with the biggest squares that fits the window, or, given `least`, runs on below it. */
export function layTrail(squares: number, width: number, height: number, least = 0): Trail {
  let best = wind(squares, width, height, 2);
  for (let rows = 3; height / rows > 30; rows++) {
    const trail = wind(squares, width, height, rows);
    if (trail.size > best.size) best = trail;
  }
  for (let rows = 2; best.size < least - 1 && rows < squares; rows++) {
    best = wind(squares, width, Math.max(height, (rows + 0.3) * least * ROW), rows);
  }
  return best;
}

function wind(squares: number, width: number, height: number, rows: number): Trail {
  const gap = height / (rows + 0.3);
  const bend = Math.min(gap / 2, width / 5);
  const side = bend + Math.min(gap * 0.42, width / 8);
  const road: Point[] = [];
  for (let row = 0; row < rows; row++) {
    const y = gap * (row + 0.8);
    const add = (along: number, down: number) => {
      const x = row % 2 ? width - along : along;
      road.push({ x, y: y + down + Math.sin((x / gap) * 1.9 + row * 0.55) * gap * 0.09 });
    };
    const from = row ? side : side - bend * 0.7;
    const to = width - (row < rows - 1 ? side : side - bend * 0.7);
    for (let step = 0; step <= 40; step++) add(from + ((to - from) * step) / 40, 0);
    for (let step = 1; step < 16 && row < rows - 1; step++) {
      const turn = (Math.PI * step) / 16;
      add(to + Math.sin(turn) * bend, ((1 - Math.cos(turn)) * gap) / 2);
    }
  }
  const { spots, pitch } = space(road, squares);
  return { width, height, gap, road, spots, size: Math.min(pitch * 0.88, gap / ROW, width / 5) };
}

/** Evenly along the road, with a little more room for START and FINISH. */
function space(road: Point[], squares: number): { spots: Spot[]; pitch: number } {
  const marks = [0];
  road.slice(1).forEach((point, at) => marks.push(marks[at] + distance(point, road[at])));
  const pitch = marks[road.length - 1] / (squares - 0.4);
  let at = 1;
  const spots = Array.from({ length: squares }, (_, square) => {
    const along = pitch * (square && square + (square === squares - 1 ? 0.6 : 0.3));
    while (at < road.length - 1 && marks[at] < along) at++;
    const [a, b] = [road[at - 1], road[at]];
    const part = (along - marks[at - 1]) / (marks[at] - marks[at - 1]);
    const heading = Math.atan2(b.y - a.y, b.x - a.x);
    return { x: a.x + (b.x - a.x) * part, y: a.y + (b.y - a.y) * part, heading };
  });
  return { spots, pitch };
}
