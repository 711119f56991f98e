// Words for the pieces that the catalogue does not describe.

import type { Explained } from "../../kit/scene";
import { EGG, PTERODACTYL, RAPTOR, type Land } from "./shapes";

export const PALS: Record<number, Explained> = {
  [RAPTOR]: {
    name: "Velociraptor",
    art: "raptor",
    text: "She runs as far as the die says, and takes a card from all there. On the eye, from you!",
  },
  [PTERODACTYL]: {
    name: "Pterodactyl",
    art: "pterodactyl",
    text: "It flies as far as the die says, and can give one lift. On the eye, you fly to it.",
  },
  [EGG]: {
    name: "Egg",
    art: "egg",
    text: "Be with it as the sky falls, and take back a discarded card. You can carry it along.",
  },
};

export const TOKENS = {
  player: { name: "Player Token", art: "player-token", text: "Its holder plays this round." },
  power: {
    name: "Power Token",
    art: "power-token",
    text: "Each adds 1 to Movement, Range or Hit for one Dino Power.",
  },
  eggcellent: {
    name: "Eggcellent",
    art: "eggcellent",
    text: "Once a game: take back a discarded card, or several if you are with the egg.",
  },
  freeBird: {
    name: "Free Bird",
    art: "free-bird",
    text: "Once a game: roll for the pterodactyl, even to escape a meteor.",
  },
};

export const BURY: Explained = {
  name: "Bury",
  art: "aura-burial-grounds",
  text: "Give this card to the Burial Grounds, and add a meteor.",
};

export const LAVA: Explained = {
  name: "Lava",
  art: "tile-lava",
  text: "End your own turn here, and you go extinct. At other times it does not hurt.",
};

export const BURIED: Explained = {
  name: "Hidden aura",
  art: "aura-back",
  text: "Nobody knows what it is until a meteor strikes here.",
};

export const DECK: Explained = {
  name: "The deck",
  art: "back",
  text: "Everyone draws from here. It glows when you may take a card.",
};

export const EVENTS: Explained = {
  name: "The event deck",
  art: "back-event",
  text: "One is turned over each round, just before the meteors fall closer.",
};

export const STATS: Explained[] = [
  { name: "Movement", art: "stat-movement", text: "How many tiles your Dino Power moves you." },
  {
    name: "Range",
    art: "stat-range",
    text: "It hits every enemy this many tiles away, or nearer.",
  },
  { name: "Hit", art: "stat-hit", text: "How many tiles each of those enemies is moved." },
];

export const MARKS = {
  safe: { name: "Safe", art: "safe", text: "The last safe tile. No meteor or lava can come here." },
  near: { name: "Booms next", art: "danger", text: "It booms the next time that the sky falls." },
  boom: { name: "Boom!", art: "danger", text: "Whoever is here must get away with one action." },
  deadly: {
    name: "Deadly Impact",
    art: "danger",
    text: "A boom on lava. Whoever is here then needs a pair to get away.",
  },
};

export function markAt({ meteors, lava, safe }: Land, at: number): keyof typeof MARKS | null {
  const meteor = meteors[at];
  if (!meteor || meteor.count > 1) return at === safe ? "safe" : null;
  if (lava.includes(at)) return "deadly";
  return meteor.count ? "near" : "boom";
}
