import type { Gear, MoveChoice, Piece, SpaceArt } from "../../../generated/piratjakten";
import { either, listed, plural } from "../../../kit/language";
import { words as kit } from "../../../kit/words";
import { counted, nameOf, type Side } from "./names";

const MEETS = {
  nothing: "",
  token: ": turn a token over",
  cuff: ": take an ankle cuff",
  chamber: "",
  pirate: ": danger, a pirate",
  plank: ": danger, the plank",
  cage: ": danger, you would be locked in",
};
const buoys = (count: number) =>
  count ? plural(count, "# lifebuoy", "# lifebuoys") : "no lifebuoy";
const gear = counted({
  lantern: ["# lantern", "# lanterns"],
  net: ["# net", "# nets"],
  cuff: ["# ankle cuff", "# ankle cuffs"],
});
const FACES = { plank: "the plank", cage: "the cage", happy: "nothing" };

export const en = {
  board: "The pirate ship",
  crew: "The children",
  inTheTeam: "In the team",
  roll: { movement: "Roll the die", challenge: "Roll the challenge die" },
  space: ({ kind, name, below }: SpaceArt): string =>
    ({
      start: "a boat",
      storeroom: "the storeroom",
      cage: "the cage",
      hatch: `the hatch ${name}`,
      chamber: "the treasure chamber",
    })[kind as string] ?? `space ${name}${below ? ", below deck" : ""}`,
  whereIs: (piece: number, status: Piece["status"], place: string | null) =>
    `${nameOf(piece)}: ${status === "ashore" ? "ashore" : place}`,
  pick: (piece: number, where = nameOf(piece), gains = false) =>
    `Move ${where}${gains ? ", who can reach something good" : ""}`,
  moveTo: ({ piece, meets }: MoveChoice, place: string) =>
    `${nameOf(piece)} to ${place}${MEETS[meets]}`,
  walk: (side: Side, count: number) => `Walk the ${side} plank, over ${buoys(count)}`,
  hang: (side: Side, count: number) => `Put it under the ${side} plank, which has ${buoys(count)}`,
  free: (place: string) => `Step out to ${place}`,
  unlock: (door: number) => `Break padlock ${door}`,
  lives: (count: number) => plural(count, "# heart left", "# hearts left"),
  gear: (has: Gear, needs: Gear) =>
    `Lanterns: ${has.lantern} of ${needs.lantern}. Nets: ${has.net} of ${needs.net}. Ankle cuffs: ${has.cuff} of ${needs.cuff}.`,
  won: "The treasure and the key are yours!",
  lost: "The pirates got away this time. Everyone is safe!",
  told: {
    escaped: (piece: number) => `${nameOf(piece)} slips away to the plank!`,
    rolled: (colour: string, pips: number) => `${kit.seat(colour)} rolls ${pips || "a blank"}.`,
    moved: (piece: number, place: string) => `${nameOf(piece)} goes to ${place}.`,
    passed: (steps: number) =>
      `Nobody can walk exactly ${plural(steps, "# step", "# steps")}, so the turn passes.`,
    snored: "An odd number gets no ankle cuff.",
    flipped: {
      lantern: "A lantern!",
      net: "A net!",
      cuff: "An ankle cuff!",
      lifebuoy: "A lifebuoy!",
      sledgehammer: "A sledgehammer!",
      pirate: "Oh no, a pirate!",
      plank: "Oh no, the plank!",
    },
    met: {
      pirate: (piece: number) => `${nameOf(piece)} meets a pirate.`,
      plank: (piece: number) => `${nameOf(piece)} must walk the plank.`,
    },
    collected: {
      lantern: "The team keeps the lantern.",
      net: "The team keeps the net.",
      cuff: "The team gets an ankle cuff.",
    },
    spare: "We have enough of those.",
    plankGone: "The plank token is put away.",
    "hatches-opened": "The hatches are open!",
    challenged: { plank: "The plank!", cage: "The cage!", happy: "Lucky! Nothing happens." },
    rescued: (piece: number) => `The lifebuoy takes ${nameOf(piece)} back to the boat.`,
    ashore: (piece: number) => `${nameOf(piece)} swims ashore.`,
    caged: (piece: number) => `${nameOf(piece)} is locked in the cage.`,
    hung: (side: Side) => `The lifebuoy floats under the ${side} plank.`,
    freed: (pieces: number[]) =>
      `${listed(pieces.map(nameOf))} ${plural(pieces.length, "is", "are")} free!`,
    unlocked: "The padlock breaks!",
    won: "There is the treasure!",
    lost: "Only one child is still free.",
  },
  prompt: {
    roll: (colour: string) => `${kit.seat(colour)}, tap the die!`,
    pick: "Tap a child to move.",
    move: "Tap a ring to go there.",
    another: "That way is risky. Tap this child instead.",
    challenge: "Tap the red die!",
    walk: "Tap a plank to walk.",
    hang: "Tap the water under a plank.",
    free: "A six! Tap a side of the cage.",
    unlock: "Tap a padlock to break it!",
  },
  lesson: {
    headStart: "Your lifebuoys are already waiting under the planks.",
    escape: "With a lifebuoy left, you slip away from the cage.",
    goal: "Together, get two children to the pirates' treasure.",
    gear: (needs: Gear) => `First find ${gear(needs)}.`,
    team: "You may move any child that you like.",
    token: "Land on a token to turn it over.",
    danger: "A red ring means danger.",
    cuff: (rolls: number[] | null) =>
      `Land by the sleeping pirate ${rolls ? `with a ${either(rolls)} ` : ""}to get an ankle cuff.`,
    challenge: "The red die says what the pirate does.",
    rescue: "A lifebuoy brings you back to the boat.",
    ashore: "With no lifebuoy, you swim ashore and stay there.",
    lifebuoy: "A lifebuoy saves one child from the water.",
    cage: "A six opens the cage.",
    hearts: "When all the hearts are gone, the pirates win.",
    hatch: "Now you can go down through a red hatch.",
    below: "Below deck you dress as a pirate, and cannot climb back up.",
    hammer: "Look under the gold tokens for a sledgehammer.",
    chamber: "Two children must go through the open door.",
  },
  because: {
    win: "Go in, and the treasure is yours!",
    chamber: "You are safe in the treasure chamber.",
    cuff: "You get an ankle cuff there.",
    silver: "There may be something we need under that token.",
    gold: "The sledgehammer may be under that token.",
    "find-lifebuoy": "There may be a lifebuoy under that token.",
    down: "The treasure is down this way.",
    closer: "This takes you closer to what we need.",
    wait: "Stay safe until a six opens the cage.",
    safe: "Nothing bad can happen there.",
    "least-bad": "No move is safe now, so take the best one.",
    "worth-it": "That way is not safe, but it helps the team most.",
    rescue: "There is a lifebuoy under that plank.",
    either: "Neither plank has a lifebuoy, so take this one.",
    lifebuoy: "The lifebuoy can save somebody there.",
    free: "Step out on this side, and you are free!",
    unlock: "Break this padlock, and the door is open!",
  },
  rules: {
    goal: (pieces: number) =>
      `You all play as one team, with ${pieces} children. You win when two of them are in the treasure chamber.`,
    move: "Roll, tap any child, then tap a ring. Walk exactly that many steps, in any direction. You may pass others and share a space.",
    token: "End a move on a token to turn it over. Tokens that you walk past do nothing.",
    cuff: (rolls: number[] | null) =>
      `End a move in the storeroom with ${rolls ? `a ${either(rolls)}` : "any roll"} to take one ankle cuff from the sleeping pirate.`,
    gear: (needs: Gear) => `The red hatches open once the team has ${gear(needs)}.`,
    challenge: (faces: (keyof typeof FACES)[]) =>
      `A pirate means a roll of the red die: ${either(faces.map((face) => FACES[face]))}. He stays there, so keep off that space.`,
    plank:
      "Whoever must walk the plank picks one of the two. With no lifebuoy under it, that child swims ashore and is out.",
    plankToken: (stays: boolean) =>
      `A plank token that has been walked ${stays ? "stays, and acts again" : "is put away, so its space is safe"}.`,
    lifebuoy:
      "Put a lifebuoy that you find under either plank. It brings one child back to the boat, and is then used up.",
    cage: "Nobody can walk through the cage, and whoever lands on it is locked in.",
    six: (all: boolean, moves: boolean) =>
      `Anyone's six frees ${all ? "everyone in the cage" : "one child from the cage"}, to the side you choose. ${moves ? "Then move six steps as well" : "That ends the turn"}.`,
    below: "A child who goes down a hatch turns into a pirate child, and cannot walk back up.",
    hammer:
      "A sledgehammer, under a gold token, breaks one padlock. Go through that door with any roll that is high enough.",
    hearts: (lives: number) =>
      `The pirates win when only one child is still free. You start with ${plural(lives, "# heart", "# hearts")}, and lose one for each child who is caged or ashore.`,
  },
};
