/** What the guide says and shows: prompts, lessons and the reasons for hints. */

import type { ComponentType } from "preact";
import type { Shapes } from "../../generated/lagoonies";
import type { Hint, Lesson, Line, Prompt, Question } from "../../kit/game";
import { sensibleIn } from "../../kit/sensible";
import type { Sprites } from "./animation/sprites";
import * as Picture from "./art/pictures";
import type { Play } from "./input/play";
import { words } from "./words";

type Subject = Picture.Subject;
type Drawn = ComponentType<Subject>;

const LESSONS: Record<keyof typeof words.lesson, Drawn> = {
  goal: Picture.Goal,
  turn: Picture.Turn,
  find: Picture.Find,
  race: Picture.Claim,
  any: Picture.AnyLens,
  peer: Picture.Peer,
  first: Picture.Sitting,
  countdown: Picture.Count,
  counting: Picture.Counting,
  given: (subject) => <Picture.AtHome {...subject} count={Math.ceil(subject.holds / 3)} />,
  take: Picture.Take,
  pull: Picture.Pull,
  slide: Picture.Slide,
  stop: Picture.Stop,
  wrong: Picture.Wrong,
  net: Picture.Netted,
  blocked: Picture.Blocked,
  bust: Picture.Bust,
};

const subjectOf = (sprites: Sprites, seat: number): Subject => ({
  ...sprites.skin(seat),
  kind: sprites.target.value ?? "lisa",
  holds: sprites.scenery.place_holds,
});

function lesson(id: keyof typeof LESSONS, subject: Subject): Lesson {
  const Drawn = LESSONS[id];
  return { id, text: words.lesson[id], picture: <Drawn {...subject} /> };
}

export function lessonOf(sprites: Sprites, event: Shapes["event"]): Lesson | null {
  const subject = subjectOf(sprites, "seat" in event ? event.seat : 0);
  switch (event.kind) {
    case "called": {
      const waiter = sprites.scenery.waits.findIndex(Boolean);
      const counts = waiter >= 0 && sprites.scenery.search === "race";
      return counts ? lesson("counting", subjectOf(sprites, waiter)) : null;
    }
    case "dropped":
      return lesson("wrong", subject);
    case "taken":
      return event.provisional ? lesson("net", subject) : null;
    case "blocked":
      return lesson("blocked", subject);
    case "busted":
      return lesson("bust", subject);
    default:
      return null;
  }
}

/** The guide points at nothing, so that it neither helps nor hinders. */
function searchPrompt({ table, sprites, race }: Play, seat: number): Prompt {
  const subject = subjectOf(sprites, seat);
  const next = race.next.value;
  const { countdown, counting } = table.view.value;
  // It is said whether or not any lens shows the ghost, so it tells nothing.
  const nudge = lesson("any", subject);
  const lessons = [
    ...(countdown === null || counting ? [] : [lesson("countdown", subject)]),
    ...(Object.keys(race.rebuffs.value).length ? [lesson("first", subject)] : []),
    next ? lesson("find", subject) : lesson("race", subject),
    nudge,
    ...(table.view.value.round > 1 ? [lesson("peer", subject)] : []),
  ];
  if (!next) {
    const text = words.prompt.dragStarfish(subject.kind);
    return { text, picture: <Picture.Claim {...subject} />, point: null, lessons, nudge };
  }
  const text =
    sprites.scenery.search === "turns"
      ? words.prompt.yourGo(sprites.coloursOf(seat), subject.kind)
      : words.prompt.tapLens(subject.kind);
  return { text, picture: <Picture.TapLens {...subject} />, point: null, lessons, nudge };
}

function fishingPrompt(
  { table, sprites }: Play,
  question: Question<Shapes["choice"]>,
  subject: Subject,
): Prompt {
  const best = sensibleIn(question)[0]?.meaning;
  if (!best || !("tile" in best)) {
    // With a catch at stake the guide shows the gamble, and points to the safe way out.
    const hasEdges = table.view.value.fishing?.reach.some(({ seen }) => !seen);
    if (sprites.netted.length && hasEdges) {
      return { text: words.prompt.dare, picture: <Picture.Dare />, point: "main" };
    }
    const lessons = [lesson("stop", subject)];
    return { text: words.prompt.stop, picture: <Picture.Stop />, point: "main", lessons };
  }
  const point = `tile ${best.tile}`;
  if (best.is_match) {
    const lessons = [lesson("take", subject)];
    const picture = <Picture.Take {...subject} />;
    return { text: words.prompt.take(subject.kind), picture, point, lessons };
  }
  const lessons = [lesson("pull", subject)];
  if (table.view.value.round > 1) lessons.push({ ...lesson("slide", subject), aside: true });
  return { text: words.prompt.pull, picture: <Picture.Pull />, point, lessons };
}

export function meanwhile({ table, sprites }: Play): Line | null {
  const own = sprites.counting.value.find((seat) => table.seats[seat]?.holder === "here");
  return own === undefined ? null : lesson("counting", subjectOf(sprites, own));
}

export function promptFor(play: Play, [question]: Question<Shapes["choice"]>[]): Prompt | null {
  if (!question) return null;
  const { sprites, table } = play;
  const subject = subjectOf(sprites, question.seat);
  switch (table.view.value.phase) {
    case "roll": {
      const text = words.prompt.roll(sprites.coloursOf(question.seat));
      const lessons = [lesson("goal", subject)];
      if (sprites.scenery.at_home[question.seat]) lessons.push(lesson("given", subject));
      return { text, picture: <Picture.Roll />, lessons };
    }
    case "turn": {
      const lessons = [lesson("turn", subject)];
      return { text: words.prompt.turn, picture: <Picture.Turn />, point: "figure", lessons };
    }
    case "search":
      return searchPrompt(play, question.seat);
    case "lift":
      return { text: words.prompt.lift, picture: <Picture.Lift {...subject} /> };
    default:
      return play.fishing.dragging.value ? null : fishingPrompt(play, question, subject);
  }
}

const meaningOf = ({ fishing }: Play, { action }: Hint<Shapes["reason"]>) =>
  fishing.question?.choices.find((choice) => choice.action === action)?.meaning;

/** A hinted catch picks its hiding place. */
export function onHint(play: Play, hint: Hint<Shapes["reason"]>): void {
  const meaning = meaningOf(play, hint);
  if (meaning?.kind === "take") play.fishing.favourite.value = meaning.place;
}

export function explain(play: Play, hint: Hint<Shapes["reason"]>): Line {
  const Drawn: Drawn = {
    match: Picture.Take,
    "pull-match": Picture.Take,
    explore: Picture.Pull,
    "keep-catch": Picture.Dare,
    full: Picture.Goal,
    "fished-out": Picture.Stop,
    "best-hole": Picture.Lift,
    "either-hole": Picture.Lift,
    turn: Picture.Turn,
  }[hint.reason.kind];
  const picture = <Drawn {...subjectOf(play.sprites, hint.seat)} />;
  // A catch may go to either hiding place, so the finger is on the tile and not on one action.
  const meaning = meaningOf(play, hint);
  const point = meaning && "tile" in meaning ? `tile ${meaning.tile}` : undefined;
  return { text: words.because[hint.reason.kind], picture, point };
}
