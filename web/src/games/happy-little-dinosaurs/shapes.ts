import type { Action, GameEvent, Scene, View } from "../../kit/scene";

interface Zone {
  count: number;
  known: string[];
}

interface Player {
  dinosaur: string | null;
  alive: boolean;
  track: number;
  disasters: string[];
  /** The fewest further Disasters that could eliminate. */
  room: number;
  hand: Zone;
  played: string | null;
  instants: string[];
  duel: string[];
  bonus: number;
  trait: number;
  score: number;
}

export interface Move extends Action {
  card: string | null;
  targets: number[];
  dinosaur: string | null;
}

interface Pictured {
  name: string;
  art: string;
}

export interface Shapes {
  view: View & {
    pick: Move | null;
    round: number;
    disaster: string | null;
    doubled: boolean;
    players: Player[];
    discard: string[];
    deck: Zone;
    disaster_deck: Zone;
    peek: Zone;
    step: { target?: number; seats?: number[] } | null;
  };
  event: GameEvent & { target?: number; seats?: number[]; card?: string | null; disaster?: string };
  action: Move;
  catalogue: {
    cards: Record<string, Pictured & { kind: string; value: number | null; text: string }>;
    disasters: Record<string, Pictured & { type: string; caption: string }>;
    dinosaurs: Record<
      string,
      Pictured & { caption: string; strength: string | null; weakness: string | null }
    >;
    finish: number;
    limit: { one_type: number; each: number; types: number };
  };
}

export type Table = Scene<Shapes>;
