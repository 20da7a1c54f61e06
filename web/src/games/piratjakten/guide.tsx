/** What the guide says: what to do now, each rule as it first matters, and why a hint is good. */

import type { ComponentChildren } from "preact";
import type { Reason, Scenery, Shapes, View } from "../../generated/piratjakten";
import { DiePicture } from "../../kit/art/signs";
import type { Hint, Lesson, Line, Prompt, Question, Table } from "../../kit/game";
import { sensibleIn } from "../../kit/sensible";
import type { Sprites } from "./animation/sprites";
import { SmallDie } from "./art/fittings";
import * as Picture from "./art/pictures";
import { cuffRolls, hasSix } from "./help";
import { isDanger, type Move, movesIn, pieceInHand } from "./input/targets";
import { words } from "./words";

type Asked = Question<Shapes["choice"]>;
type Topic = Exclude<keyof typeof words.lesson, "cuff" | "gear">;

const lesson = (id: Topic, picture: ComponentChildren): Lesson => ({
  id,
  text: words.lesson[id],
  picture,
});

const cuffLesson = (scenery: Scenery): Lesson => ({
  id: "cuff",
  text: words.lesson.cuff(cuffRolls(scenery)),
  picture: <Picture.Cuffs rolls={scenery.cuff_rolls} />,
});

export function lessonOf({ layout }: Sprites, event: Shapes["event"]): Lesson | null {
  switch (event.kind) {
    case "moved":
      return layout.space(event.route.at(-1)).below ? lesson("below", <Picture.Below />) : null;
    case "snored":
      return cuffLesson(layout.scenery);
    case "walked":
      return event.rescued
        ? lesson("rescue", <Picture.Rescue piece={event.piece} />)
        : lesson("ashore", <Picture.Swim piece={event.piece} />);
    case "escaped":
      return lesson("escape", <Picture.Escape piece={event.piece} />);
    case "caged":
      return hasSix(layout.scenery) ? lesson("cage", <Picture.Six first={event.piece} />) : null;
    case "hatches-opened":
      return lesson("hatch", <Picture.Below />);
    default:
      return null;
  }
}

/** The one rule that tells the team what it is after just now. */
function aim(sprites: Sprites, view: View): Lesson[] {
  const { scenery } = sprites.layout;
  if (view.locked.includes(false)) return [lesson("chamber", <Picture.Treasure />)];
  if (view.hatches_open) return [lesson("hammer", <Picture.Smash />)];
  const picture = <Picture.Gear needs={scenery.gear} />;
  return [
    lesson("goal", <Picture.Treasure />),
    { id: "gear", text: words.lesson.gear(scenery.gear), picture },
    ...(scenery.gear.cuff && sprites.lacksOnlyCuffs(view) ? [cuffLesson(scenery)] : []),
  ];
}

/** The child, and what lies where the move ends. */
function walk(view: View, move: Move | undefined) {
  const token = view.tokens[move?.route.at(-1) ?? ""];
  const onto = move?.meets === "cuff" || move?.meets === "cage" ? move.meets : token;
  return <Picture.Walk piece={move?.piece} onto={onto} />;
}

function movePrompt(sprites: Sprites, view: View, question: Asked): Prompt {
  const held = pieceInHand(sprites, question.choices);
  const sensible = movesIn(sensibleIn(question));
  const best = sensible.find(({ piece }) => piece === held);
  if (!best) {
    // A portrait is always in view, and no other child stands in front of it.
    const piece = sensible[0]?.piece ?? 0;
    const [picture, point] = [<Picture.Pick piece={piece} />, `portrait ${piece + 1}`];
    return held === null
      ? { text: words.prompt.pick, picture, point, lessons: [lesson("team", picture)] }
      : { text: words.prompt.another, picture, point };
  }
  const seesDanger = movesIn(question.choices).some(
    (move) => move.piece === held && isDanger(move),
  );
  return {
    text: isDanger(best) ? words.because["least-bad"] : words.prompt.move,
    picture: walk(view, best),
    point: best.action,
    lessons: [
      seesDanger && !isDanger(best) ? lesson("danger", <Picture.Beware />) : [],
      best.meets === "token" ? lesson("token", walk(view, best)) : [],
    ].flat(),
  };
}

const firstCaged = (view: View) => view.pieces.findIndex(({ status }) => status === "caged");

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
      const hearts = view.lives < table.scenery.lives ? [lesson("hearts", <Picture.Hearts />)] : [];
      const isAfloat = table.scenery.extra_lifebuoys > 0 && view.lifebuoys.some(Boolean);
      const given = isAfloat ? [lesson("headStart", <Picture.Hang />)] : [];
      return {
        text: prompt.roll(table.seats[question.seat]?.colour ?? ""),
        picture: <SmallDie pips={5} />,
        lessons: [...hearts, ...aim(sprites, view), ...given],
      };
    }
    case "challenge":
      return {
        text: prompt.challenge,
        picture: challengeDie,
        lessons: [lesson("challenge", <Picture.Challenge faces={table.scenery.challenge_die} />)],
      };
    case "walk":
      return {
        text: prompt.walk,
        picture: <Picture.OntoPlank piece={view.mover ?? 0} />,
      };
    case "hang":
      return {
        text: prompt.hang,
        picture: <Picture.Hang />,
        lessons: [lesson("lifebuoy", <Picture.Hang />)],
      };
    case "free":
      return { text: prompt.free, picture: <Picture.Jail piece={firstCaged(view)} open /> };
    case "unlock":
      return { text: prompt.unlock, picture: <Picture.Smash /> };
    default:
      return movePrompt(sprites, view, question);
  }
}

export function explain(table: Table<Shapes>, sprites: Sprites, hint: Hint<Reason>): Line | null {
  const view = table.view.value;
  const choices = table.questions.value[0]?.choices ?? [];
  const move = movesIn(choices).find(({ action }) => action === hint.action);
  if (move && move.piece !== pieceInHand(sprites, choices)) return null;
  const special: Partial<Record<Reason["kind"], ComponentChildren>> = {
    win: <Picture.Treasure />,
    chamber: <Picture.Treasure />,
    down: <Picture.Below piece={move?.piece} />,
    rescue: <Picture.Rescue piece={view.mover ?? 0} />,
    either: <Picture.Swim piece={view.mover ?? 0} />,
    lifebuoy: <Picture.Hang />,
    free: <Picture.Jail piece={firstCaged(view)} open />,
    unlock: <Picture.Smash />,
  };
  const { kind } = hint.reason;
  return { text: words.because[kind], picture: special[kind] ?? walk(view, move) };
}
