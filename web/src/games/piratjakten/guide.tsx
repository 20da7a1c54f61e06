/** What the guide says: what to do now, each rule as it first matters, and why a hint is good. */

import type { ComponentChildren } from "preact";
import type { Reason, Shapes, View } from "../../generated/piratjakten";
import { DiePicture } from "../../kit/art/signs";
import type { Hint, Lesson, Line, Prompt, Question, Table } from "../../kit/game";
import type { Sprites } from "./animation/sprites";
import { SmallDie } from "./art/fittings";
import * as Picture from "./art/pictures";
import { appeal, isDanger, movesIn, pieceInHand } from "./input/targets";
import { words } from "./words";

type Asked = Question<Shapes["choice"]>;
type Topic = keyof typeof words.lesson;

const PICTURES: Record<Topic, () => ComponentChildren> = {
  goal: Picture.Treasure,
  gear: Picture.Gear,
  team: () => <Picture.Pick />,
  token: Picture.Flip,
  danger: Picture.Beware,
  cuff: () => <Picture.Cuffs />,
  challenge: Picture.Challenge,
  rescue: Picture.Rescue,
  ashore: Picture.Swim,
  lifebuoy: Picture.Hang,
  cage: () => <Picture.Jail />,
  hearts: Picture.Hearts,
  hatch: Picture.Below,
  below: Picture.Below,
  hammer: Picture.Smash,
  chamber: Picture.Treasure,
};

function lesson(id: Topic, point?: string | null): Lesson {
  const Drawn = PICTURES[id];
  return { id, text: words.lesson[id], picture: <Drawn />, point };
}

export function lessonOf({ layout }: Sprites, event: Shapes["event"]): Lesson | null {
  switch (event.kind) {
    case "moved":
      return layout.space(event.route.at(-1)).below ? lesson("below", null) : null;
    case "snored":
      return lesson("cuff", "storeroom");
    case "walked":
      return lesson(event.rescued ? "rescue" : "ashore", null);
    case "caged":
      return lesson("cage", "cage");
    case "hatches-opened":
      return lesson("hatch", "hatch");
    default:
      return null;
  }
}

/** The one rule that tells the team what it is after just now. */
function aim(sprites: Sprites, view: View): Lesson[] {
  const { gear, cuff_rolls } = sprites.layout.scenery;
  if (view.locked.includes(false)) return [lesson("chamber", "chamber")];
  if (view.hatches_open) return [lesson("hammer", null)];
  const needsEven = cuff_rolls.every((pips) => pips % 2 === 0);
  const cuffs =
    needsEven && gear.cuff && sprites.lacksOnlyCuffs(view) ? lesson("cuff", "storeroom") : [];
  return [lesson("goal", "chamber"), lesson("gear", "gear"), cuffs].flat();
}

function movePrompt(sprites: Sprites, { choices }: Asked): Prompt {
  const held = pieceInHand(sprites, choices);
  const moves = movesIn(choices).filter(({ piece }) => held === null || piece === held);
  // This only shows where to tap. Advice is the hint button's.
  const [best] = [...moves].sort((a, b) => appeal(b) - appeal(a));
  if (held === null) {
    // On a phone the children are small until the camera closes in, and their portraits are not.
    const point = `${Math.min(innerWidth, innerHeight) < 600 ? "pick" : "child"} ${(best?.piece ?? 0) + 1}`;
    const picture = <Picture.Pick piece={best?.piece} />;
    return { text: words.prompt.pick, picture, point, lessons: [lesson("team", point)] };
  }
  return {
    text:
      moves.every(isDanger) && movesIn(choices).some((move) => !isDanger(move))
        ? words.prompt.another
        : words.prompt.move,
    picture: <Picture.Walk piece={held} />,
    point: best?.action,
    // The guide never points at a danger, for a child taps what it points at.
    lessons: [
      moves.some(isDanger) ? lesson("danger", best && !isDanger(best) ? best.action : null) : [],
      best?.meets === "token" ? lesson("token", best.action) : [],
    ].flat(),
  };
}

const challengeDie = (
  <DiePicture paint={Picture.CHALLENGE_PAINT}>
    <Picture.ChallengeFace face="happy" />
  </DiePicture>
);

export function promptFor(table: Table<Shapes>, sprites: Sprites, question: Asked): Prompt {
  const view = table.view.value;
  const { prompt } = words;
  switch (view.phase) {
    case "roll": {
      const hearts = view.lives < table.scenery.lives ? [lesson("hearts", "hearts")] : [];
      return {
        text: prompt.roll(table.seats[question.seat]?.colour ?? ""),
        picture: <SmallDie pips={5} />,
        lessons: [...hearts, ...aim(sprites, view)],
      };
    }
    case "challenge":
      return { text: prompt.challenge, picture: challengeDie, lessons: [lesson("challenge")] };
    case "walk":
      return {
        text: prompt.walk,
        picture: <Picture.OntoPlank />,
      };
    case "hang":
      return { text: prompt.hang, picture: <Picture.Hang />, lessons: [lesson("lifebuoy")] };
    case "free":
      return { text: prompt.free, picture: <Picture.Jail open /> };
    case "unlock":
      return { text: prompt.unlock, picture: <Picture.Smash /> };
    default:
      return movePrompt(sprites, question);
  }
}

export function explain(sprites: Sprites, { reason }: Hint<Reason>): Line {
  const walk = <Picture.Walk piece={sprites.inHand.value ?? 0} />;
  const pictures: Record<Reason["kind"], ComponentChildren> = {
    win: <Picture.Treasure />,
    chamber: <Picture.Treasure />,
    cuff: <Picture.OneToken face="cuff" />,
    silver: <Picture.Flip />,
    gold: <Picture.OneToken face="sledgehammer" />,
    "find-lifebuoy": <Picture.OneToken face="lifebuoy" />,
    down: <Picture.Below />,
    closer: walk,
    wait: <Picture.Jail />,
    safe: walk,
    "least-bad": <Picture.OneToken face="pirate" />,
    "worth-it": <Picture.OneToken face="pirate" />,
    rescue: <Picture.Rescue />,
    either: <Picture.Swim />,
    lifebuoy: <Picture.Hang />,
    free: <Picture.Jail open />,
    unlock: <Picture.Smash />,
  };
  return { text: words.because[reason.kind], picture: pictures[reason.kind] };
}

export function rulesPage(): Line[] {
  const pictures: Record<keyof typeof words.rules, ComponentChildren> = {
    goal: <Picture.Treasure />,
    move: <Picture.Walk />,
    token: <Picture.Flip />,
    cuff: <Picture.Cuffs />,
    gear: <Picture.Gear />,
    challenge: <Picture.Challenge />,
    plank: <Picture.Swim />,
    lifebuoy: <Picture.Rescue />,
    cage: <Picture.Jail />,
    below: <Picture.Below />,
    hammer: <Picture.Smash />,
    hearts: <Picture.Hearts />,
  };
  return Object.entries(pictures).map(([topic, picture]) => ({
    text: words.rules[topic as keyof typeof pictures],
    picture,
  }));
}
