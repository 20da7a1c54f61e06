import type { Nothing, Penguin, SpaceArt } from "../../../generated/penguin-plunge";
import { capital, lookUp, plural } from "../../../kit/language";
import { words as kit } from "../../../kit/words";

const little = ({ colour, number }: Penguin) => `${kit.colour(colour)} number ${number}`;
const pond = (number: number) => `pond ${number + 1}`;
const face = (name: string) =>
  lookUp(
    {
      action: "the snowflake",
      release: "the ice cube",
      "five more": "five more steps",
      blank: "a blank",
    },
    name,
  ) ?? kit.colour(name);

export const en = {
  board: "The ice",
  roll: { movement: "Roll the die", action: "Roll the action die" },
  pull: "Pull the handle",
  choosePond: "Choose a pond on the board",
  fishLeft: (fish: number) => `${fish} fish`,
  standing: (carried: number, all: number) =>
    `${carried} of ${plural(all, "# little penguin", "# little penguins")}`,
  space: ({ kind, name }: SpaceArt, pondNumber: number) =>
    ({
      pond: pond(pondNumber),
      igloo: "the igloo",
      action: `the snowflake at ${name}`,
      release: `the ice cube at ${name}`,
    })[kind] ?? `floe ${name}`,
  moveTo: (place: string, steps: number, gains: boolean) =>
    `Go to ${place}, ${plural(steps, "# step", "# steps")} away${gains ? ": just what you need" : ""}`,
  toTower: (penguin: Penguin) => `Send ${little(penguin)} to the tower`,
  pickUp: (penguin: Penguin) => `Pick up ${little(penguin)}`,
  place: (penguin: Penguin, number: number) => `Put ${little(penguin)} in ${pond(number)}`,
  face: (name: string) => `${capital(face(name))}!`,
  rolled: (colour: string, name: string) => `${kit.seat(colour)} rolls ${face(name)}.`,
  moved: (colour: string, place: string) => `${kit.seat(colour)} goes to ${place}.`,
  collected: (colour: string, penguin: Penguin) =>
    `${kit.seat(colour)} collects number ${penguin.number}.`,
  towered: (colour: string, penguin: Penguin) =>
    `${kit.seat(colour)} sends ${little(penguin)} to the tower.`,
  plunged: (penguins: number) =>
    `${plural(penguins, "# penguin plunges", "# penguins plunge")} into the lake.`,
  whee: "Down they go!",
  inPond: (penguin: Penguin, number: number) => `Little ${little(penguin)} is in ${pond(number)}.`,
  nothing: {
    "no-move": "There is nowhere to go.",
    "none-in-ponds": "No penguin of that colour is in a pond.",
    "tower-empty": "The tower is empty.",
  } satisfies Record<Nothing["why"], string>,
  wins: (colour: string) => `${kit.seat(colour)} is home. Well played, everyone!`,
  prompt: {
    roll: (colour: string) => `${kit.seat(colour)}, tap the die!`,
    actionRoll: "Tap the pink die!",
    move: "Tap a ring to go there.",
    pick: "Tap a little penguin for the tower.",
    pull: "Pull the ice cube!",
    place: "Tap a pond for this penguin.",
  },
  lesson: {
    fish: "Each of your fish takes you two steps further.",
    eats: "The little penguin is hungry, and eats one fish.",
    fetch: "Fetch your little penguins, starting with number 1.",
    short: "You may stop before all your steps are used.",
    slide: "The red slide takes you into the pond.",
    steps: "The wooden steps lead out of the pond.",
    jump: "If a floe is taken, you jump to the next one.",
    cap: "Little penguins ride safely on the cap.",
    snowflake: "A snowflake means a roll of the pink die.",
    tower: "A little penguin of this colour goes up the tower.",
    five: "Five more steps!",
    cube: "The ice cube lets everyone out of the tower.",
    ponds: "A pond takes only one of each colour.",
    waiting: "Yours is in the tower, so go to an ice cube.",
    home: "You have them all, so hurry home to your igloo!",
  },
  because: {
    win: "Step into your igloo, and you win!",
    homeward: "This way leads home.",
    "extra-roll": "Here you get to roll the pink die.",
    "open-tower": "This opens the tower.",
    "good-spot": "This is a good place to wait.",
    collect: ({ number }: Penguin) => `Your number ${number} is in that pond!`,
    approach: ({ number }: Penguin) => `This takes you closer to your number ${number}.`,
    free: ({ number }: Penguin) => `This helps your number ${number} out of the tower.`,
    "lock-up": ({ colour }: Penguin) => `${kit.seat(colour)} needs this one.`,
    "least-missed": (penguin: Penguin) => `${capital(little(penguin))} can wait in the tower.`,
    "keep-near": ({ number }: Penguin) => `That pond is handy for your number ${number}.`,
    "send-far": ({ colour }: Penguin) => `That pond is out of the way for ${kit.seat(colour)}.`,
    fits: ({ number }: Penguin) => `There is room for number ${number} in that pond.`,
    "make-room": (penguin: Penguin) => `Nobody needs ${little(penguin)}, so it can go there.`,
  },
  rules: {
    goal: (count: number) =>
      `Fetch your ${plural(count, "little penguin from its pond", "# little penguins from the ponds, in the order of their numbers")}. Then be the first one home in your igloo to win.`,
    move: "Roll, then tap a ring. You may go either way, and you may stop short.",
    jump: "If your move ends on another big penguin, you jump on to the next free floe.",
    slide:
      "Enter a pond by its slide. That ends your move, and you collect your next penguin if it is there.",
    steps: "You leave a pond on a later turn, by its wooden steps.",
    snowflake: "The snowflake, on the die or on a floe, gives you a roll of the pink die.",
    tower:
      "A colour on the pink die: send one little penguin of that colour from a pond to the tower. Those on a cap are safe.",
    five: (exact: boolean) =>
      `Five more on the pink die: walk ${exact ? "exactly five further steps, unless a pond or your igloo ends the move" : "up to five further steps"}.`,
    cube: "The ice cube, on the pink die or on a floe, empties the tower.",
    ponds: (holds: number) =>
      `You then choose a pond for each penguin that plunged. A pond holds ${holds}, and never two of one colour.`,
    samePond: (collects: boolean) =>
      `If your next penguin is put in the pond where you stand, ${collects ? "you collect it at once" : "you must go out and come in again to collect it"}.`,
  },
};
