// The tables at which this browser has a seat.

import { keep, recall } from "../kit/storage";

export interface Ticket {
  id: string;
  token: string;
  game: string;
  /** When it was last opened. */
  at?: number;
  /** The seats that it held then. */
  mine?: number[];
  over?: boolean;
  /** Who won, in words. */
  verdict?: string;
  /** Only for someone who had the device to themselves. */
  won?: boolean;
}

export const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** The latest first. */
export function tickets(): Ticket[] {
  return recall<Ticket[]>("tables", []);
}

export function tally(games: Ticket[]): { won: number; played: number } {
  const own = games.filter(({ won }) => won !== undefined);
  return { won: own.filter(({ won }) => won).length, played: own.length };
}

export function ticketFor(id: string): Ticket | undefined {
  return tickets().find((ticket) => ticket.id === id);
}

/** The tables whose opening this page has yet to show. */
export const unseen = new Set<string>();

export function remember(ticket: Ticket): void {
  const others = tickets().filter(({ id }) => id !== ticket.id);
  keep("tables", [{ at: Date.now(), ...ticket }, ...others]);
}

export function forget(id: string): void {
  keep(
    "tables",
    tickets().filter((ticket) => ticket.id !== id),
  );
}
