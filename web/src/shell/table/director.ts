// The server plays as fast as it can. The director shows what it did one event at a time, and
// decides whose eyes the screen is for when several people share it.

import type { Action, GameEvent, GameTable, Plan, Stake, View } from "../../kit/scene";
import type { Feed, Frame, Update } from "../net/protocol";
import { Beat } from "./beat";
import { RoundPasses, type Pass } from "./roundPasses";

const PUBLIC = "spectator";

/** Past this many milliseconds of events in a row, the others' deeds go by more briskly. */
const PATIENCE = 12_000;
const BRISKEST = 0.65;

/** One event, as each viewer on this device saw it. */
type Moment = Record<string, Frame>;

export class Director {
  view?: View;
  event: GameEvent | null = null;
  /** The seat to which the device must be passed before anything more is shown. */
  curtain: number | null = null;
  /** The speed that was chosen, as a factor on every beat. */
  pace = 1;
  /** Whether the rest of the game is to go by unshown. */
  rushing = false;
  readonly passes: RoundPasses;

  private latest?: Update;
  private queue: Moment[] = [];
  private logs: Record<string, GameEvent[]> = {};
  private beat?: Beat;
  /** The longest that the backlog has been since the table last stood still. */
  private stretch = 0;
  private viewer = PUBLIC;
  /** Whether only `viewer` is looking, having come through the curtain. */
  private alone = false;
  /** Whether there is nothing to show until the curtain is lifted. */
  private covered = false;
  /** The question that has been answered, until the next update brings its result. */
  private answered = "";

  constructor(
    private game: Pick<GameTable, "beat" | "gather" | "peeks">,
    private mine: number[],
    private changed: () => void,
    private caughtUp: (version: number) => void,
    pass: Pass = () => {},
  ) {
    this.passes = new RoundPasses(pass);
    if (mine.length === 1) this.viewer = String(mine[0]);
  }

  get log(): GameEvent[] {
    return this.logs[this.viewer] ?? [];
  }

  /** How long the events that are still to be shown would take at the normal speed. */
  get backlog(): number {
    return this.queue.reduce((ms, moment) => ms + this.game.beat(moment[this.viewer].event), 0);
  }

  /** The pace of the event on show. */
  get tempo(): number {
    const seat = this.event?.seat;
    const waiting = this.mine.length > 0 && typeof seat === "number" && !this.mine.includes(seat);
    return this.pace * (waiting ? Math.min(1, Math.max(BRISKEST, PATIENCE / this.stretch)) : 1);
  }

  /** Whether one of several people at this device has come through the curtain. */
  get showsSecrets(): boolean {
    return this.alone && this.mine.length > 1;
  }

  get settled(): boolean {
    return this.event === null;
  }

  get countdown() {
    return this.settled ? (this.latest?.countdown ?? null) : null;
  }

  /** The seats that are thinking. During a countdown that would tell, so there are none. */
  get awaited(): number[] {
    return this.settled && !this.countdown ? (this.view?.to_act ?? []) : [];
  }

  /** Whether the server is waiting for this device, however much is still to be shown. */
  get wanted(): boolean {
    return this.due() !== undefined;
  }

  get question(): string {
    return `${this.viewer}:${this.feed?.decision}`;
  }

  get legal(): Action[] {
    const open = this.answered !== this.question && !this.passes.answers(Number(this.viewer));
    return this.settled && open && !this.covered ? (this.feed?.legal ?? []) : [];
  }

  /** The question that the person looking can answer now. */
  get open(): { seat: number; decision: number } | null {
    if (!this.feed || !this.legal.length) return null;
    return { seat: Number(this.viewer), decision: this.feed.decision };
  }

  get plans(): Plan[] {
    return this.legal.length ? (this.feed?.plans ?? []) : [];
  }

  get stakes(): Stake[] {
    return this.legal.length ? (this.feed?.stakes ?? []) : [];
  }

  /** Whether the person looking has nothing to play in the countdown. */
  get idle(): boolean {
    return this.feed?.idle === true;
  }

  get canPassForRound(): boolean {
    // On a shared device, one touch already ends a countdown for everyone.
    const asked = this.countdown ? this.mine.length === 1 : this.legal.length > 0;
    return asked && this.feed?.round !== undefined;
  }

  get canTakeBack(): boolean {
    return this.legal.length > 0 && this.feed?.can_take_back === true;
  }

  private get feed(): Feed | undefined {
    return this.latest?.feeds[this.viewer];
  }

  receive(update: Update): void {
    const asked = this.open && this.question;
    this.latest = update;
    this.passes.follow(update);
    const feeds = Object.entries(update.feeds);
    if (update.reset) {
      this.stop();
      this.queue = [];
      this.logs = Object.fromEntries(feeds.map(([viewer, feed]) => [viewer, feed.log ?? []]));
    }
    feeds[0][1].frames.forEach((_, at) => {
      this.queue.push(Object.fromEntries(feeds.map(([viewer, feed]) => [viewer, feed.frames[at]])));
    });
    // A beat for a rival's secret pick would close the hint, and swallow a touch.
    const stillAsked = this.open !== null && this.question === asked;
    if (this.covered) this.changed();
    else if (this.rushing || stillAsked) this.skipAhead();
    else if (this.settled) this.next();
  }

  /** Claim the open question, so that a double click cannot answer it twice. */
  answer(): { seat: number; decision: number } | null {
    const { open } = this;
    if (!open) return null;
    this.answered = this.question;
    this.changed();
    return open;
  }

  /** The server refused the answer. */
  askAgain(): void {
    this.answered = "";
    this.passes.seats.forEach((seat) => this.rejoin(seat));
    this.changed();
  }

  /** Take back a pass for the round. */
  rejoin(seat: number): void {
    this.passes.end(seat);
    if (this.settled) this.settle();
    else this.changed();
  }

  hold(): () => void {
    return this.beat?.hold() ?? (() => {});
  }

  /** For a device that is left with one seat. It has no public view to show behind the curtain. */
  cover(): void {
    this.covered = true;
    this.curtain = this.mine[0];
  }

  /** Whoever has a shared device must come through the curtain again. */
  putHandAway(): void {
    if (this.mine.length < 2) return;
    this.goPublic();
    this.skipAhead();
  }

  liftCurtain(): void {
    this.viewer = String(this.curtain);
    this.alone = true;
    this.covered = false;
    this.next();
  }

  rush(): void {
    this.rushing = true;
    this.skipAhead();
  }

  skipAhead(): void {
    this.stop();
    this.queue.splice(0).forEach((moment) => this.record(moment));
    this.settle();
  }

  stop(): void {
    this.beat?.stop();
    this.beat = undefined;
    this.event = null;
  }

  private next(): void {
    this.stop();
    const moment = this.queue.shift();
    if (!moment) return this.settle();
    if (this.mine.length > 1 && !this.staysPrivate(moment)) this.goPublic();
    this.record(moment);
    this.stretch = Math.max(this.stretch, this.backlog);
    const { event, view } = moment[this.viewer];
    this.event = event;
    this.view = view;
    this.curtain = null;
    this.beat = new Beat();
    this.beat.start(this.game.beat(event) * this.tempo, () => this.next());
    this.changed();
  }

  private record(moment: Moment): void {
    for (const [viewer, { event }] of Object.entries(moment)) {
      this.logs[viewer] = [...this.logs[viewer], event];
    }
  }

  /** Someone keeps the device for their own deeds, and between two of their own questions. */
  private staysPrivate(moment: Moment): boolean {
    const { type, seat } = moment[PUBLIC].event;
    if (!this.alone || this.game.gather?.includes(type)) return false;
    return String(seat) === this.viewer || String(this.due()) === this.viewer;
  }

  private goPublic(): void {
    this.viewer = PUBLIC;
    this.alone = false;
  }

  private due(): number | undefined {
    const due = this.mine.filter(
      (seat) => this.latest?.feeds[seat].legal.length && !this.passes.answers(seat),
    );
    return due.find((seat) => String(seat) === this.viewer) ?? due[0];
  }

  private needsCurtain(update: Update, seat: number): boolean {
    const step = update.feeds[seat].view.step?.name ?? "";
    return this.game.peeks?.includes(step) || hasSecrets(update, seat);
  }

  private settle(): void {
    const update = this.latest;
    if (!update) return;
    this.event = null;
    this.curtain = null;
    this.stretch = 0;
    const due = this.due();
    if (this.mine.length > 1 && !(this.alone && String(due) === this.viewer)) {
      this.goPublic();
      if (due !== undefined && this.needsCurtain(update, due)) this.curtain = due;
      else if (due !== undefined) this.viewer = String(due);
    }
    this.view = this.feed?.view;
    if (update.countdown) this.caughtUp(update.version);
    this.passes.make(update);
    this.changed();
  }
}

function hasSecrets({ feeds }: Update, seat: number): boolean {
  const seen = (view: View) => JSON.stringify({ ...view, seat: null });
  return seen(feeds[seat].view) !== seen(feeds[PUBLIC].view);
}
