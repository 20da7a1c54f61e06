/** What the guide says and shows: prompts, lessons, the reasons for hints, and the rules page. */

import type { ComponentType } from "preact";
import type { Shapes } from "../../generated/lagoonies";
import type { Hint, Lesson, Line, Prompt, Question } from "../../kit/game";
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
  peer: Picture.Peer,
  first: Picture.Sitting,
  countdown: Picture.Count,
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
});

function lesson(id: keyof typeof LESSONS, subject: Subject, point: string | null = null): Lesson {
  const Drawn = LESSONS[id];
  return { id, text: words.lesson[id], picture: <Drawn {...subject} />, point };
}

export function lessonOf(sprites: Sprites, event: Shapes["event"]): Lesson | null {
  const subject = subjectOf(sprites, "seat" in event ? event.seat : 0);
  switch (event.kind) {
    case "dropped":
      return lesson("wrong", subject, "sought");
    case "taken":
      return event.provisional ? lesson("net", subject, "net") : null;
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
  const lessons = [
    ...(table.view.value.countdown === null ? [] : [lesson("countdown", subject)]),
    ...(Object.keys(race.rebuffs.value).length ? [lesson("first", subject)] : []),
    next ? lesson("find", subject) : lesson("race", subject),
    ...(table.view.value.round > 1 ? [lesson("peer", subject)] : []),
  ];
  if (!next) {
    const text = words.prompt.dragStarfish(subject.kind);
    return { text, picture: <Picture.Claim {...subject} />, point: null, lessons };
  }
  const text =
    sprites.scenery.search === "turns"
      ? words.prompt.yourGo(sprites.coloursOf(seat), subject.kind)
      : words.prompt.tapLens(subject.kind);
  return { text, picture: <Picture.TapLens {...subject} />, point: null, lessons };
}

function fishingPrompt({ table, sprites, fishing }: Play, subject: Subject): Prompt {
  const tile = fishing.prospect;
  if (!tile) {
    const lessons = [lesson("stop", subject, "main")];
    return { text: words.prompt.stop, picture: <Picture.Stop />, point: "main", lessons };
  }
  const point = `tile ${tile.id}`;
  if (fishing.isMatch(tile.id)) {
    const lessons = [lesson("take", subject, point)];
    const picture = <Picture.Take {...subject} />;
    return { text: words.prompt.take(subject.kind), picture, point, lessons };
  }
  // With a catch at stake the guide shows the gamble, and points to the safe way out.
  if (sprites.netted.length) {
    return { text: words.prompt.dare, picture: <Picture.Dare />, point: "main" };
  }
  const lessons = [lesson("pull", subject, point)];
  if (table.view.value.round > 1) lessons.push(lesson("slide", subject));
  return { text: words.prompt.pull, picture: <Picture.Pull />, point, lessons };
}

export function promptFor(play: Play, [question]: Question<Shapes["choice"]>[]): Prompt | null {
  if (!question) return null;
  const { sprites, table } = play;
  const subject = subjectOf(sprites, question.seat);
  switch (table.view.value.phase) {
    case "roll": {
      const text = words.prompt.roll(sprites.coloursOf(question.seat));
      const lessons = [lesson("goal", subject, "main")];
      return { text, picture: <Picture.Roll />, lessons };
    }
    case "turn": {
      const lessons = [lesson("turn", subject, "figure")];
      return { text: words.prompt.turn, picture: <Picture.Turn />, point: "figure", lessons };
    }
    case "search":
      return searchPrompt(play, question.seat);
    case "lift":
      return { text: words.prompt.lift, picture: <Picture.Lift {...subject} /> };
    default:
      return play.fishing.dragging.value ? null : fishingPrompt(play, subject);
  }
}

/** A hinted catch picks its hiding place. */
export function onHint({ fishing }: Play, { action }: Hint<Shapes["reason"]>): void {
  const meaning = fishing.question?.choices.find((choice) => choice.action === action)?.meaning;
  if (meaning?.kind === "take") fishing.favourite.value = meaning.place;
}

export function explain(play: Play, hint: Hint<Shapes["reason"]>): Line {
  const Drawn: Drawn = {
    match: Picture.Take,
    "pull-match": Picture.Take,
    explore: Picture.Pull,
    "keep-catch": Picture.Netted,
    full: Picture.Goal,
    "fished-out": Picture.Stop,
    "best-hole": Picture.Lift,
    "either-hole": Picture.Lift,
    turn: Picture.Turn,
  }[hint.reason.kind];
  const picture = <Drawn {...subjectOf(play.sprites, hint.seat)} />;
  return { text: words.because[hint.reason.kind], picture };
}

export function rulesPage(): Line[] {
  const subject: Subject = { look: 3, paint: "#ffc53d", kind: "lisa" };
  const pictures: Record<keyof typeof words.rules, Drawn> = {
    goal: Picture.Goal,
    turn: Picture.Turn,
    find: Picture.Six,
    peer: Picture.Peer,
    claim: Picture.Claim,
    take: Picture.Take,
    pull: Picture.Pull,
    slide: Picture.Slide,
    two: Picture.Two,
    countdown: Picture.Count,
    blocked: Picture.Blocked,
    bust: Picture.Bust,
  };
  return Object.entries(pictures).map(([topic, Drawn]) => ({
    text: words.rules[topic as keyof typeof pictures],
    picture: <Drawn {...subject} />,
  }));
}
