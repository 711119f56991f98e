import "./bid.css";
import { CardBack, CardSlot } from "../../kit/Card";
import { Fly } from "../../kit/motion";
import { Token } from "../../kit/Token";
import { t } from "../../kit/wording";
import { classes } from "../../kit/words";
import { DisasterCard, handOf, MainCard } from "./faces";
import type { GameScene } from "./shapes";

interface BidProps {
  scene: GameScene;
  seat: number;
}

/** A player's Point card, and all that lands on it during the round. */
export function Bid({ scene, seat }: BidProps) {
  const { view, event } = scene;
  const { played, duel, alive } = view.players[seat];
  const stamp = stampOf(scene, seat);
  const partner = event?.type === "swap" && event.seats?.find((other) => other !== seat);
  const pick = scene.picks?.[seat]?.card;
  const waiting = view.picked.includes(seat) && (
    <Fly key="down" from={(event || scene.legal.length > 0) && handOf(scene, seat)}>
      {pick ? (
        <MainCard scene={scene} id={pick} />
      ) : (
        <CardBack back={scene.art("back-main")} label={t("hld-board-face-down")} />
      )}
    </Fly>
  );
  return (
    <span class="hld-bid" data-anchor={`played-${seat}`}>
      {played ? (
        <Fly
          key={played}
          from={partner !== false && `played-${partner}`}
          flip={event?.type === "reveal"}
          delay={event?.type === "reveal" ? seat * 90 : 0}
        >
          <MainCard scene={scene} id={played} />
        </Fly>
      ) : (
        waiting || <CardSlot />
      )}
      <Instants {...{ scene, seat }} />
      {played && (
        <span class="hld-duel">
          {waiting ||
            duel.slice(-1).map((id) => (
              <Fly key={duel.length} flip={event?.type === "duel"}>
                <span class="unseen">{t("hld-board-in-duel")}</span>
                <MainCard {...{ scene, id }} />
              </Fly>
            ))}
        </span>
      )}
      {event?.type === "disaster" && event.seat === seat && event.disaster && (
        <Fly from="disaster" class="hld-struck">
          <DisasterCard scene={scene} id={event.disaster} />
        </Fly>
      )}
      {stamp && (
        <b
          key={stamp}
          class={classes(
            "hld-stamp",
            ["win", "run"].includes(event?.type ?? "") && alive && "good",
          )}
        >
          {stamp}
        </b>
      )}
    </span>
  );
}

/** As cards they would be too small to read, so each kind is a token with its picture. */
function Instants({ scene, seat }: BidProps) {
  const { instants } = scene.view.players[seat];
  return (
    <span class="hld-instants">
      {[...new Set(instants)].map((id) => {
        const { name, art } = scene.catalogue.cards[id];
        const copies = instants.filter((other) => other === id).length;
        return (
          <Fly key={`${id} ${copies}`} from={scene.event && handOf(scene, scene.event.seat)}>
            <Token picture={scene.art(art)} label={name} count={copies > 1 ? copies : undefined} />
          </Fly>
        );
      })}
    </span>
  );
}

/** The verdict on this player, in a word or two. */
function stampOf({ view, event }: GameScene, seat: number): string | null {
  const { alive, score } = view.players[seat];
  if (!alive) return t("hld-board-extinct");
  if (event?.type === "tie") return t("hld-board-tied");
  if (event?.type === "insure" && event.seat === seat) return t("hld-board-phew");
  if (event?.type === "redirect" && event.target === seat) return t("hld-board-look-out");
  if (event?.type === "cancel" && event.target === seat) return t("hld-board-cancelled");
  if (!event?.seats?.includes(seat)) return null;
  if (event.type === "run") return t("hld-board-runs", { n: event.count ?? 0 });
  if (event.type === "slip") return t("hld-board-back", { n: event.count ?? 0 });
  if (event.type === "win")
    return score > 0 ? t("hld-board-runs", { n: score }) : t("hld-board-highest");
  if (event.type === "lose")
    return t(event.seats.length > 1 ? "hld-board-tied" : "hld-board-lowest");
  return null;
}
