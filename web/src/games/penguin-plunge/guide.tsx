/** What the guide says: what to do now, each rule as it first matters, and why a hint is good. */

import type { ComponentChildren } from "preact";
import type { Shapes, View } from "../../generated/penguin-plunge";
import { Pips } from "../../kit/art/Pips";
import { DiePicture } from "../../kit/art/signs";
import type { Hint, Lesson, Line, Prompt, Question } from "../../kit/game";
import { sensibleIn } from "../../kit/sensible";
import type { Sprites } from "./animation/sprites";
import * as Picture from "./art/pictures";
import { ActionSign } from "./art/signs";
import { penguinInHand } from "./input/targets";
import { words } from "./words";

type Asked = Question<Shapes["choice"]>;
type Topic = keyof typeof words.lesson;

const PICTURES: Record<Topic, (skin: Picture.Brood) => ComponentChildren> = {
  fetch: Picture.Fetch,
  short: Picture.Short,
  slide: Picture.Slide,
  steps: Picture.Steps,
  jump: Picture.Jump,
  cap: Picture.Cap,
  snowflake: Picture.Snowflake,
  tower: Picture.ToTower,
  five: () => <Picture.PinkDie />,
  cube: Picture.Plunge,
  ponds: Picture.NoTwins,
  waiting: Picture.Plunge,
  home: Picture.Home,
  fish: Picture.Further,
  eats: Picture.Eats,
};

const skinOf = (sprites: Sprites, colour: string) => ({
  ...sprites.layout.skin(colour),
  chicks: sprites.layout.scenery.per_colour,
});

function lesson(id: Topic, skin: Picture.Brood): Lesson {
  const Drawn = PICTURES[id];
  return { id, text: words.lesson[id], picture: <Drawn {...skin} /> };
}

export function lessonOf(sprites: Sprites, event: Shapes["event"]): Lesson | null {
  if (!("seat" in event)) return null;
  const skin = skinOf(sprites, sprites.big(event.seat).colour);
  switch (event.kind) {
    case "moved":
      return event.walked < event.route.length - 1 ? lesson("jump", skin) : null;
    case "collected":
      return lesson(sprites.fishOf(event.seat) ? "eats" : "cap", skin);
    case "towered":
      return lesson("tower", skinOf(sprites, event.penguin.colour));
    case "plunged":
      return lesson(
        "cube",
        skinOf(sprites, event.penguins[0]?.colour ?? sprites.big(event.seat).colour),
      );
    default:
      return null;
  }
}

function movePrompt(sprites: Sprites, view: View, question: Asked, skin: Picture.Brood): Prompt {
  const { layout } = sprites;
  const pal = view.pals[view.turn];
  const best = sensibleIn(question)[0]?.meaning;
  const end = best?.kind === "move" ? layout.space(best.route.at(-1)).kind : "";
  const isWaiting = pal?.wants && sprites.little(pal.wants).place === "tower";
  const hasCubes = layout.scenery.spaces.some(({ kind }) => kind === "release");
  const isExact = view.phase === "move-five" && layout.scenery.five_is_exact;
  const fish = view.phase === "move" ? sprites.fishOf(view.turn) : 0;
  const steps = (view.steps ?? 0) + fish * layout.scenery.steps_per_fish;
  const stopsShort = best?.kind === "move" && best.route.length - 1 < steps;
  const lessons = [
    fish > 0 && lesson("fish", skin),
    view.phase === "move-five" && { ...lesson("five", skin), aside: true },
    layout.space(pal?.space).kind === "pond" && lesson("steps", skin),
    end === "pond" && lesson("slide", skin),
    isWaiting && hasCubes && { ...lesson("waiting", skin), aside: end !== "release" },
    steps > 1 && !isExact && { ...lesson("short", skin), aside: !stopsShort },
  ];
  const Drawn = { pond: Picture.Slide, igloo: Picture.Home }[end] ?? Picture.Walk;
  return {
    text: words.prompt.move,
    picture: <Drawn {...skin} chicks={pal?.carried ?? 0} />,
    lessons: lessons.flatMap((one) => one || []),
  };
}

/** The little penguin that a choice is about. */
const littleOf = (sprites: Sprites, { meaning }: Asked["choices"][number]) =>
  "penguin" in meaning ? sprites.little(meaning.penguin) : undefined;

export function promptFor(sprites: Sprites, view: View, question: Asked): Prompt {
  const skin = skinOf(sprites, sprites.big(question.seat).colour);
  const { prompt } = words;
  const sensible = sensibleIn(question);
  const held = penguinInHand(sprites, question.choices);
  if (held) {
    const its = skinOf(sprites, held.penguin.colour);
    const picture = <Picture.ToPond {...its} number={held.penguin.number} />;
    const point = sensible.find((choice) => littleOf(sprites, choice) === held)?.action ?? null;
    return { text: prompt.place, picture, point, lessons: [lesson("ponds", its)] };
  }
  switch (view.phase) {
    case "roll": {
      const picture = (
        <DiePicture>
          <Pips count={5} size={50} />
        </DiePicture>
      );
      const aim = lesson(view.pals[view.turn]?.wants ? "fetch" : "home", skin);
      return { text: prompt.roll(sprites.big(question.seat).colour), picture, lessons: [aim] };
    }
    case "action-roll": {
      const lessons = [lesson("snowflake", skin)];
      return {
        text: prompt.actionRoll,
        picture: (
          <Picture.PinkDie>
            <ActionSign />
          </Picture.PinkDie>
        ),
        lessons,
      };
    }
    case "pick": {
      const its = skinOf(sprites, view.pick ?? "");
      const number = sensible[0] && littleOf(sprites, sensible[0])?.penguin.number;
      const picture = <Picture.ToTower {...its} number={number} />;
      return { text: prompt.pick, picture, lessons: [{ ...lesson("tower", its), picture }] };
    }
    case "pull":
      return { text: prompt.pull, picture: <Picture.Pull />, lessons: [lesson("cube", skin)] };
    default:
      return movePrompt(sprites, view, question, skin);
  }
}

export function explain(
  sprites: Sprites,
  question: Asked | undefined,
  { seat, reason }: Hint<Shapes["reason"]>,
): Line | null {
  const own = skinOf(sprites, sprites.big(seat).colour);
  if (!("penguin" in reason)) {
    const Drawn = {
      win: Picture.Home,
      homeward: Picture.Home,
      "extra-roll": Picture.Snowflake,
      "open-tower": Picture.Plunge,
      "good-spot": Picture.Walk,
    }[reason.kind];
    return { text: words.because[reason.kind], picture: <Drawn {...own} /> };
  }
  const held = penguinInHand(sprites, question?.choices ?? []);
  if (held && held !== sprites.little(reason.penguin)) return null;
  const { colour, number } = reason.penguin;
  const Drawn = {
    collect: Picture.Chick,
    approach: Picture.Chick,
    free: Picture.Plunge,
    "lock-up": Picture.ToTower,
    "least-missed": Picture.ToTower,
    "keep-near": Picture.ToPond,
    "send-far": Picture.ToPond,
    fits: Picture.ToPond,
    "make-room": Picture.ToPond,
  }[reason.kind];
  return {
    text: words.because[reason.kind](reason.penguin),
    picture: <Drawn {...skinOf(sprites, colour)} number={number} />,
  };
}
