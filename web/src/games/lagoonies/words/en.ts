import type { Reason } from "../../../generated/lagoonies";
import { capital, listed, plural } from "../../../kit/language";
import { words as kit } from "../../../kit/words";
import { contents, GHOSTS, type Kind, who } from "./parts";

const names = { ...GHOSTS, kraken: "the kraken" };
const full: Record<Kind, string> = {
  maggie: "Maggie the seahorse",
  lisa: "Lisa the jellyfish",
  don: "Don with the moustache",
  luc: "Luc the snail",
  bob: "Bob the pufferfish",
  al: "Al the eel",
  kraken: names.kraken,
};
const tile = (kind: Kind | null) => (kind ? names[kind] : "an unknown tile");
const ghosts = (count: number) => plural(count, "# ghost", "# ghosts");

export const en = {
  names,
  board: "The deep sea",
  roll: "Roll the die",
  turn: "Turn the kraken figure",
  stop: "Stop fishing",
  keep: "Stop fishing and keep the catch",
  sought: (kind: Kind) => `Looking for ${full[kind]}`,
  standing: (caught: number, all: number) => `${caught} of ${ghosts(all)}`,
  pickUp: (colour: string) => `Pick up the ${kit.colour(colour)} starfish`,
  lens: (hole: number) => `Lens ${hole + 1}`,
  shows: contents(names, "from the side", (count) => plural(count, "# edge", "# edges"), "empty"),
  lift: (hole: number) => `Lift lens ${hole + 1}`,
  take: (kind: Kind | null) => `Take ${tile(kind)}`,
  pull: (kind: Kind | null) => `Pull in ${tile(kind)}`,
  slide: (kind: Kind | null) => `Slide ${tile(kind)}`,
  push: {
    up: "Push the tile up",
    right: "Push the tile right",
    down: "Push the tile down",
    left: "Push the tile left",
  },
  fill: (colour: string) => `Fill the ${kit.colour(colour)} hiding place`,
  rolled: (player: string[], pips: number) => `${who(player)} rolls ${pips || "a blank"}.`,
  turned: (pips: number) => `The sea turns by ${plural(pips, "# picture", "# pictures")}.`,
  called: (kind: Kind) => `Find ${full[kind]}!`,
  claimed: (colour: string, hole: number) => `${kit.seat(colour)} claims lens ${hole + 1}.`,
  first: (colour: string) => `${kit.seat(colour)} was first. Try another lens!`,
  dragIt: "Drag your starfish to your lens!",
  tooLate: (colour: string, owner: string, hole: number) =>
    `${kit.seat(owner)} was first on lens ${hole + 1}. ${kit.seat(colour)} may pick another.`,
  counted: (player: string[], seconds: number) =>
    `${who(player)} has ${plural(seconds, "# second", "# seconds")} left.`,
  counts: (player: string[], to: number) => `${who(player)} counts to ${to}.`,
  timedOut: (player: string[]) => `Time is up for ${who(player)}.`,
  fishes: (player: string[]) => `${who(player)} goes fishing.`,
  lifted: (player: string[], hole: number, shows: string) =>
    `${who(player)} lifts lens ${hole + 1}: ${shows}.`,
  closed: "The lens goes back on.",
  blocked: "The kraken is here, so no fishing!",
  appears: (kinds: Kind[]) => `Now in sight: ${listed(kinds.map(tile))}.`,
  pulled: (player: string[], kind: Kind | null) => `${who(player)} pulls in ${tile(kind)}.`,
  caught: (kind: Kind) => `Got you, ${names[kind]}!`,
  taken: (player: string[], kind: Kind) => `${who(player)} catches ${names[kind]}.`,
  netted: (player: string[], kind: Kind) => `${who(player)} has ${names[kind]} in the net.`,
  dropped: (kind: Kind | null) => `${capital(tile(kind))} is not the one.`,
  busted: (lost: number) =>
    lost
      ? `The kraken! ${plural(lost, "# ghost slips", "# ghosts slip")} back into the sea.`
      : "The kraken! Fishing here is over.",
  banked: (count: number) => `${plural(count, "# ghost is", "# ghosts are")} safe.`,
  passed: (player: string[]) => `The die goes to ${who(player)}.`,
  wins: (players: string[][]) =>
    `${listed(players.map(who))} ${players.length > 1 ? "win together" : "wins"}. Well played, everyone!`,
  prompt: {
    roll: (player: string[]) => `${who(player)}, tap the die!`,
    turn: "Turn the kraken!",
    tapLens: (kind: Kind) => `Where is ${names[kind]}? Tap that lens.`,
    dragStarfish: (kind: Kind) => `Where is ${names[kind]}? Drag your starfish there!`,
    yourGo: (player: string[], kind: Kind) => `${who(player)}, tap a lens with ${names[kind]}.`,
    lift: "Tap the lens to lift first.",
    take: (kind: Kind) => `Tap ${names[kind]}!`,
    pull: "Tap an arrow to pull a tile in.",
    stop: "Finished? Tap the tick.",
    dare: "Stop and keep them, or dare to pull another?",
  },
  lesson: {
    counting: "A starfish with a mask counts first. No peeping!",
    given: "Some of your ghosts are home already.",
    goal: "Fill your hiding place with ghosts to win.",
    turn: "The sea turns by one picture for each pip.",
    find: "Tap a lens that shows the ghost from the window.",
    race: "Drag your starfish to a lens with the ghost from the window.",
    any: "If you cannot see the ghost, any lens will do.",
    peer: "Slide your finger over a lens to see more.",
    first: "Only one starfish fits on a lens.",
    countdown: "The last player has a count of ten.",
    take: "Take every ghost that looks like this one.",
    pull: "More ghosts hide under the rim, so pull them in.",
    slide: "You can push the tiles about with your finger.",
    stop: "Put the lens back when you have finished.",
    wrong: "A wrong ghost just drops back.",
    net: "Ghosts in the net are safe only once you stop.",
    blocked: "The kraken guards this hole, so the lens goes back on.",
    bust: "If you pull out the kraken, your catch swims away.",
  },
  because: {
    match: "This is the ghost that we are looking for!",
    "pull-match": "The right ghost is peeping out here.",
    explore: "Pull this one in and see who it is.",
    "keep-catch": "Stop now, before the kraken comes.",
    full: "Your hiding place is full!",
    "fished-out": "No more of them can be seen here.",
    "best-hole": "This lens shows more of the right ghost.",
    "either-hole": "You will lift both, so start with this one.",
    turn: "Turn the kraken, and the sea turns too.",
  } satisfies Record<Reason["kind"], string>,
  rules: {
    atHome: (player: string[], count: number) =>
      `${who(player)} has a head start: ${ghosts(count)} in each hiding place.`,
    waits: (player: string[], count: number | null) =>
      count
        ? `${who(player)} counts to ${count} with shut eyes before searching, or until those with a greater head start have placed.`
        : `${who(player)} lets those with a greater head start search first.`,
    goal: (holds: number) =>
      `Fill your hiding place with ${ghosts(holds)} of any kind. That round is played out, and everyone who is then full wins.`,
    turn: "Roll, then turn the kraken figure. One picture passes the window for each pip, and the sea turns too.",
    find: "Everyone now looks for the ghost in the window. The six are Maggie, Lisa, Don, Luc, Bob and Al.",
    peer: "Move a finger or the pointer across a lens to look in from the side. On a keyboard, hold Shift and press an arrow key.",
    claim:
      "Drag your starfish onto a free lens, all at the same time. If you play alone on a device, just tap the lens. A starfish stays where it lands.",
    claimInTurn:
      "One after another, the roller first, tap a free lens for your starfish. A starfish stays where it lands.",
    any: "Sometimes no lens shows the ghost. Then any lens will do, for it may be hiding under the rim.",
    take: "Then fish in turn, the roller first. Tap each match in your hole to take it. A wrong ghost drops back and costs nothing.",
    pull: "Tap a tile at the rim to pull it in. Tap the tick when you have finished.",
    slide:
      "Drag a tile, or tap it and then the arrows, and it pushes its neighbours, in other holes too. On a keyboard, use Shift and the arrow keys.",
    two: "With two players, each has two starfish and must fill two hiding places.",
    countdown: (seconds: number) =>
      `The last player still searching has ${seconds} seconds, or misses the round.`,
    blocked: (bound: string[] | null) =>
      `The kraken is after ${bound ? listed(bound.map((colour) => kit.seat(colour))) : "everyone"}. Whoever it is after cannot fish in a hole where it shows.`,
    bust: "Their catch waits in a net until they stop. If they pull out a kraken first, it all goes back into the sea.",
  },
};
