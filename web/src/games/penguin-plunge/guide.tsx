/** What the guide says: what to do now, each rule as it first matters, and why a hint is good. */

import type { ComponentChildren } from "preact";
import type { Shapes, SpaceArt, View } from "../../generated/penguin-plunge";
import { Pips } from "../../kit/art/Pips";
import { DiePicture } from "../../kit/art/signs";
import type { Hint, Lesson, Line, Prompt, Question } from "../../kit/game";
import type { Sprites } from "./animation/sprites";
import * as Picture from "./art/pictures";
import { ActionSign } from "./art/signs";
import { penguinInHand } from "./input/targets";
import type { Layout, Place } from "./layout";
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
};

const skinOf = (sprites: Sprites, colour: string) => ({
  ...sprites.layout.skin(colour),
  chicks: sprites.layout.scenery.per_colour,
});

function lesson(id: Topic, skin: Picture.Brood, point?: string): Lesson {
  const Drawn = PICTURES[id];
  return { id, text: words.lesson[id], picture: <Drawn {...skin} />, point };
}

export function lessonOf(sprites: Sprites, event: Shapes["event"]): Lesson | null {
  if (!("seat" in event)) return null;
  const skin = skinOf(sprites, sprites.big(event.seat).colour);
  switch (event.kind) {
    case "moved":
      return event.walked < event.route.length - 1 ? lesson("jump", skin) : null;
    case "collected":
      return lesson("cap", skin);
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

/** The spaces to make for: a pond's slide, the ice cubes, or with nobody left to fetch, home. */
function waysTo(layout: Layout, place: Place | null, colour: string): string[] {
  const { ponds, spaces } = layout.scenery;
  if (place === null) return [layout.igloo(colour).name];
  if (typeof place === "number") return [ponds[place]?.entrance ?? ""];
  return spaces.flatMap(({ kind, name }) => (kind === "release" ? name : []));
}

function movePrompt(sprites: Sprites, view: View, { choices }: Asked, skin: Picture.Brood): Prompt {
  const { layout } = sprites;
  const pal = view.pals[view.turn];
  const moves = choices.flatMap(({ action, meaning }) =>
    meaning.kind === "move" ? { action, ...meaning, end: layout.space(meaning.route.at(-1)) } : [],
  );
  const place = pal?.wants ? sprites.little(pal.wants).place : null;
  // A child who only follows the finger gets there in the end. Good play is the hint button's.
  const steps = layout.stepsFrom(waysTo(layout, place, sprites.big(view.turn).colour));
  const away = ({ name }: SpaceArt) => steps.get(name) ?? steps.size;
  const [closest] = moves.sort((a, b) => +b.gains - +a.gains || away(a.end) - away(b.end));
  const lessons = [
    view.phase === "move-five" && lesson("five", skin),
    layout.space(pal?.space).kind === "pond" && lesson("steps", skin),
    closest?.end.kind === "pond" && lesson("slide", skin),
    place === "tower" && lesson("waiting", skin),
    (view.steps ?? 0) > 1 && view.phase === "move" && lesson("short", skin),
  ];
  return {
    text: words.prompt.move,
    picture: <Picture.Walk {...skin} />,
    point: closest?.action,
    lessons: lessons.flatMap((one) => one || []),
  };
}

export function promptFor(sprites: Sprites, view: View, question: Asked): Prompt {
  const skin = skinOf(sprites, sprites.big(question.seat).colour);
  const { prompt } = words;
  const held = penguinInHand(sprites, question.choices)?.penguin;
  if (held) {
    const its = skinOf(sprites, held.colour);
    const picture = <Picture.ToPond {...its} number={held.number} />;
    return { text: prompt.place, picture, lessons: [lesson("ponds", its)] };
  }
  switch (view.phase) {
    case "roll": {
      const picture = (
        <DiePicture>
          <Pips count={5} size={50} />
        </DiePicture>
      );
      const aim = lesson(view.pals[view.turn]?.wants ? "fetch" : "home", skin, "goal");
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
      const lessons = [lesson("tower", its)];
      return { text: prompt.pick, picture: <Picture.ToTower {...its} />, lessons };
    }
    case "pull":
      return { text: prompt.pull, picture: <Picture.Pull />, lessons: [lesson("cube", skin)] };
    default:
      return movePrompt(sprites, view, question, skin);
  }
}

export function explain(sprites: Sprites, { seat, reason }: Hint<Shapes["reason"]>): Line {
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

export function rulesPage(): Line[] {
  const yellow = { look: 0, paint: "#ffc53d", chicks: 3 };
  const red = { look: 1, paint: "#f2594b" };
  const pictures: Record<keyof typeof words.rules, ComponentChildren> = {
    goal: <Picture.Home {...yellow} />,
    move: <Picture.Walk {...yellow} />,
    jump: <Picture.Jump {...yellow} />,
    slide: <Picture.Slide {...yellow} />,
    steps: <Picture.Steps {...yellow} />,
    snowflake: <Picture.Snowflake />,
    tower: <Picture.ToTower {...red} />,
    five: <Picture.PinkDie />,
    cube: <Picture.Plunge {...red} />,
    ponds: <Picture.NoTwins {...red} />,
  };
  return Object.entries(pictures).map(([topic, picture]) => ({
    text: words.rules[topic as keyof typeof pictures],
    picture,
  }));
}
