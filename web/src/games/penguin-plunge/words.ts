import type { Nothing, Penguin, SpaceArt } from "../../generated/penguin-plunge";
import { words as kit } from "../../kit/words";

const player = (colour: string) => kit.seat(colour, false);
const little = ({ colour, number }: Penguin) => `${colour} number ${number}`;
const pond = (number: number) => `pond ${number + 1}`;
const count = (number: number, one: string, many: string) =>
  `${number} ${number === 1 ? one : many}`;

const FACES: Record<string, string> = {
  action: "the snowflake",
  release: "the ice cube",
  "five more": "five more steps",
};

export const words = {
  cover: {
    title: "Penguin Plunge",
    tagline: "A race with an ice tower",
    howToPlay: [
      "Fetch your three little penguins from the ponds in the order 1, 2, 3. The first to bring them home wins.",
      "Roll, then tap a lit floe. You may stop short. If you land on another penguin, you jump over it.",
      "Enter a pond by its slide. You leave by its steps on a later turn.",
      "The snowflake lets you roll the pink die: send a little penguin to the tower, walk five more, or empty the tower.",
      "The ice cube empties the tower, and you choose a pond for each penguin that plunges.",
    ],
    rules: {
      five_more: {
        name: "When the pink die shows five more",
        values: { exact: "Walk exactly five", up_to: "Walk up to five" },
      },
      collect_in_place: {
        name: "When your next penguin is put in the pond where you stand",
        values: { false: "Go out and come in again", true: "Collect it at once" },
      },
    },
  },
  board: "The ice",
  roll: { movement: "Roll the die", action: "Roll the action die" },
  pull: "Pull the handle",
  choosePond: "Choose a pond on the board",
  standing: (carried: number, all: number) => `${carried} of ${all} little penguins`,
  space: ({ kind, name }: SpaceArt, pondNumber: number) =>
    ({
      pond: pond(pondNumber),
      igloo: "the igloo",
      action: `the snowflake at ${name}`,
      release: `the ice cube at ${name}`,
    })[kind] ?? `floe ${name}`,
  moveTo: (place: string, steps: number, gains: boolean) =>
    `Go to ${place}, ${count(steps, "step", "steps")} away${gains ? ": just what you need" : ""}`,
  toTower: (penguin: Penguin) => `Send ${little(penguin)} to the tower`,
  pickUp: (penguin: Penguin) => `Pick up ${little(penguin)}`,
  place: (penguin: Penguin, number: number) => `Put ${little(penguin)} in ${pond(number)}`,
  rolled: (colour: string, face: string) => `${player(colour)} rolls ${FACES[face] ?? face}.`,
  moved: (colour: string, place: string) => `${player(colour)} goes to ${place}.`,
  collected: (colour: string, penguin: Penguin) =>
    `${player(colour)} collects number ${penguin.number}.`,
  towered: (colour: string, penguin: Penguin) =>
    `${player(colour)} sends ${little(penguin)} to the tower.`,
  plunged: (penguins: number) =>
    `${count(penguins, "penguin plunges", "penguins plunge")} into the lake.`,
  inPond: (penguin: Penguin, number: number) => `Little ${little(penguin)} is in ${pond(number)}.`,
  nothing: {
    "no-move": "There is nowhere to go.",
    "none-in-ponds": "No penguin of that colour is in a pond.",
    "tower-empty": "The tower is empty.",
  } satisfies Record<Nothing["why"], string>,
  wins: (colour: string) => `${player(colour)} is home. Well played, everyone!`,
};
