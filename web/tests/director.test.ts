import { describe, expect, test, vi } from "vitest";
import { Director } from "../src/shell/table/director";
import { COUNTDOWN, PLAY, update, type Situation } from "./messages";

const BEAT = 1000;
const GAME = { beat: () => BEAT, gather: ["reveal"], peeks: ["peek"] };
const [ANA, BEN, BOT] = [0, 1, 2];

function device(mine: number[], opening: Situation = {}) {
  /** Whose secrets were on the screen, each time that it was drawn. */
  const drawn: number[][] = [];
  const caughtUp = vi.fn();
  const director: Director = new Director(GAME, mine, () => drawn.push(onShow()), caughtUp);
  const onShow = () => {
    const screen = JSON.stringify([director.view, director.event, director.log]);
    return [ANA, BEN, BOT].filter((seat) => screen.includes(`secret of ${seat}`));
  };
  const hear = (situation: Situation) => director.receive(update(mine, situation));
  hear({ ...opening, reset: true });
  return { director, hear, onShow, drawn, caughtUp };
}

/** Ana and Ben share it, and Ana has come through the curtain. */
function inAnasHands() {
  const shared = device([ANA, BEN], { asked: [ANA] });
  shared.director.liftCurtain();
  shared.drawn.length = 0;
  return shared;
}

const beats = (count: number) => vi.advanceTimersByTime(count * BEAT);
const times = (count: number, seat: number) => Array<[string, number]>(count).fill(["play", seat]);

describe("on a shared device", () => {
  test("nothing secret is drawn, and nothing can be played, until the curtain is lifted", () => {
    const { director, drawn, onShow } = device([ANA, BEN], { events: [["deal"]], asked: [BEN] });
    expect(director.curtain).toBe(null);
    beats(60);
    expect(director.curtain).toBe(BEN);
    expect(drawn).toEqual([[], []]);
    expect([director.legal, director.plans, director.answer()]).toEqual([[], [], null]);

    director.liftCurtain();
    expect(director.curtain).toBe(null);
    expect(onShow()).toEqual([BEN]);
    expect(director.legal).toEqual([PLAY]);
  });

  test("a player sees their own deed, and their hand is gone when the next is called", () => {
    const { director, hear, onShow } = inAnasHands();
    hear({ events: [["draw", ANA]], asked: [BEN] });
    expect(onShow()).toEqual([ANA]);
    beats(1);
    expect([director.curtain, onShow()]).toEqual([BEN, []]);
    director.liftCurtain();
    expect(onShow()).toEqual([BEN]);
  });

  test("once a hand has been put away, even its owner's next deed is shown in public", () => {
    const { hear, drawn } = inAnasHands();
    hear({ events: [...times(1, BOT), ...times(1, ANA)], asked: [BEN] });
    beats(2);
    expect(drawn).toEqual([[], [], []]);
  });

  test("a player keeps the device between two of their own questions", () => {
    const { director, hear, drawn } = inAnasHands();
    hear({ events: times(1, BOT), asked: [ANA], decision: 1 });
    beats(1);
    expect(drawn).toEqual([[ANA], [ANA]]);
    expect([director.curtain, director.legal]).toEqual([null, [PLAY]]);
  });

  test("hands are hidden when everyone gathers round, and come back only through the curtain", () => {
    const { director, hear, drawn } = inAnasHands();
    hear({ events: [["reveal", ANA]], asked: [ANA], decision: 1 });
    beats(1);
    expect(drawn).toEqual([[], []]);
    expect(director.curtain).toBe(ANA);
  });

  test("a hand is put away while the game waits for someone elsewhere", () => {
    const { director, hear, onShow } = inAnasHands();
    hear({ asked: [BOT] });
    expect([director.curtain, onShow()]).toEqual([null, []]);
    hear({ asked: [ANA], decision: 1 });
    expect([director.curtain, onShow()]).toEqual([ANA, []]);
  });

  test("when both are asked at once, whoever has the device answers first", () => {
    const { director, hear, onShow } = device([ANA, BEN], { asked: [BEN] });
    director.liftCurtain();
    hear({ asked: [ANA, BEN], decision: 1 });
    expect(director.answer()).toEqual({ seat: BEN, decision: 1 });
    hear({ asked: [ANA], decision: 1 });
    expect([director.curtain, onShow()]).toEqual([ANA, []]);
  });

  test("a seat with no secret is asked with no curtain, and a card that it draws stays hidden", () => {
    const { director, hear, drawn } = device([ANA, BEN], { asked: [ANA], dealt: false });
    expect([director.curtain, director.legal]).toEqual([null, [PLAY]]);
    hear({ events: [["draw", ANA]], asked: [ANA], decision: 1 });
    beats(1);
    expect(drawn.flat()).toEqual([]);
    expect(director.curtain).toBe(ANA);
  });

  test("having come through the curtain once does not make a later open turn private", () => {
    const { hear, onShow } = inAnasHands();
    hear({ asked: [BEN], dealt: false });
    hear({ events: [["draw", BEN]], asked: [BOT] });
    expect(onShow()).toEqual([]);
  });

  test("a question whose answer shows a secret has a curtain, even for a seat with none", () => {
    const { director } = device([ANA, BEN], { asked: [BEN], dealt: false, step: "peek" });
    expect(director.curtain).toBe(BEN);
  });

  test("skipping ahead stops at the next player's curtain", () => {
    const { director, hear, onShow } = inAnasHands();
    hear({ events: times(5, ANA), asked: [BEN] });
    director.skipAhead();
    expect([director.curtain, onShow()]).toEqual([BEN, []]);
    expect(director.log).toHaveLength(5);
  });

  test("a reconnection in someone else's turn puts the hand away", () => {
    const { director, hear, drawn } = inAnasHands();
    hear({ reset: true, asked: [BEN] });
    expect([director.curtain, drawn]).toEqual([BEN, [[]]]);
  });

  test("a curtain goes when its question is answered by the timer", () => {
    const { director, hear, drawn } = device([ANA, BEN], { asked: [ANA] });
    hear({ events: times(1, ANA), asked: [BOT] });
    expect(director.curtain).toBe(null);
    beats(1);
    expect([director.curtain, drawn.flat()]).toEqual([null, []]);
  });

  test("the end of the game is shown in public", () => {
    const { director, hear, onShow } = inAnasHands();
    hear({ events: times(1, ANA), winners: [ANA] });
    beats(1);
    expect([director.view?.is_over, director.curtain, onShow()]).toEqual([true, null, []]);
  });
});

describe("on a device of one's own", () => {
  test("the hand is always on show, with no curtain", () => {
    const { director, drawn } = device([BEN], { events: [["reveal", ANA]], asked: [BEN] });
    beats(1);
    expect(drawn).toEqual([[BEN], [BEN]]);
    expect(director.curtain).toBe(null);
  });

  test("a question is put only after the events before it, though the tab knows at once", () => {
    const { director } = device([ANA], { events: times(2, BOT), asked: [ANA] });
    vi.advanceTimersByTime(2 * BEAT - 1);
    expect([director.wanted, director.legal, director.canTakeBack]).toEqual([true, [], false]);
    vi.advanceTimersByTime(1);
    expect([director.legal, director.canTakeBack]).toEqual([[PLAY], true]);
  });

  test("what others do meanwhile is logged at once, and does not interrupt a question", () => {
    const { director, hear } = device([ANA], { asked: [ANA, BEN], decision: 7 });
    hear({ events: [["pick", BEN]], asked: [ANA], decision: 7 });
    expect([director.legal, director.log.length]).toEqual([[PLAY], 1]);
    hear({ events: [["reveal"]], asked: [ANA], decision: 8 });
    expect([director.legal, director.event?.type]).toEqual([[], "reveal"]);
  });

  test("a question is answered once, unless the answer is refused", () => {
    const { director, hear } = device([ANA], { asked: [ANA], decision: 7 });
    expect(director.answer()).toEqual({ seat: ANA, decision: 7 });
    hear({ asked: [ANA], decision: 7 });
    expect(director.answer()).toBe(null);
    director.askAgain();
    expect(director.answer()).toEqual({ seat: ANA, decision: 7 });
  });
});

describe("the pace", () => {
  test("events are shown and logged one at a time, at the chosen speed", () => {
    const { director, hear } = device([ANA]);
    director.pace = 2;
    hear({ events: [["roll"], ["move"]] });
    beats(1.9);
    expect([director.event?.type, director.log.length]).toEqual(["roll", 1]);
    beats(0.1);
    expect([director.event?.type, director.log.length]).toEqual(["move", 2]);
  });

  test("in a long wait the others' deeds go faster, but not one's own, nor for a spectator", () => {
    const tempo = (mine: number[], events: [string, number][]) =>
      device(mine, { events }).director.tempo;
    expect(tempo([ANA], times(5, BOT))).toBe(1);
    expect(tempo([ANA], times(40, BOT))).toBe(0.65);
    expect(tempo([ANA], times(40, ANA))).toBe(1);
    expect(tempo([], times(40, BOT))).toBe(1);
  });

  test("a board may hold an event past its beat, but not for ever", () => {
    const { director } = device([ANA], { events: [["roll"], ["move"]] });
    const release = director.hold();
    beats(5);
    expect(director.event?.type).toBe("roll");
    release();
    director.hold();
    beats(15);
    expect(director.event?.type).toBe("move");
    beats(1);
    expect(director.settled).toBe(true);
  });

  test("after a rush, later events are logged without being shown", () => {
    const { director, hear } = device([ANA], { events: times(3, BOT) });
    director.rush();
    hear({ events: times(3, BOT) });
    expect([director.settled, director.log.length]).toEqual([true, 6]);
  });

  test("a reset drops what was still to be shown", () => {
    const { director, hear } = device([ANA], { events: times(3, BOT) });
    hear({ reset: true });
    beats(5);
    expect([director.settled, director.log]).toEqual([true, []]);
  });

  test("a countdown waits for the events before it, and never tells who is thinking", () => {
    const { director, caughtUp } = device([ANA], {
      events: times(1, BOT),
      asked: [BEN],
      countdown: COUNTDOWN,
      decision: 3,
    });
    expect([director.countdown, caughtUp.mock.calls]).toEqual([null, []]);
    beats(1);
    expect([director.countdown, caughtUp.mock.calls]).toEqual([COUNTDOWN, [[3]]]);
    expect(director.awaited).toEqual([]);
    expect(device([ANA], { asked: [BEN] }).director.awaited).toEqual([BEN]);
  });
});
