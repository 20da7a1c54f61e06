/** The engine's problems, in a parent's words, and the way to the place where each is mended. */

import type { BoardProblem } from "../generated/protocol";
import { boxAround } from "../kit/geometry";
import { sentenceFor } from "../words/trouble";
import type { Trouble } from "../words/trouble/types";
import type { Description, Kind, Setting } from "./description";
import type { Draft } from "./draft";
import type { Bench } from "./drawing/bench";
import { withSoundPaths } from "./drawing/edits";
import type { Thing } from "./drawing/things";
import { isWithin, type Mapping, spelt } from "./mapping";
import { words } from "./words";

export const FAULT = "#c7361f";

export const isOn = ({ places }: BoardProblem, { kind, name }: Thing): boolean =>
  places.includes(("placeName" in kind && kind.placeName?.(name)) || name);

export const isAbout = ({ key }: BoardProblem, { at, amounts = [] }: Setting): boolean =>
  [at, ...amounts.map((amount) => amount.at)].some((path) => isWithin(spelt(key), spelt(path)));

const isInPaths = ({ key, code }: BoardProblem) =>
  key[0] === "paths" && key.length > 1 && (code in words.named || code === "board-self-link");

/** Whether things of a kind, or their ties, are listed under this key at the top of the file. */
const isKeptAt = (kind: Kind, key: string) =>
  ("at" in kind && kind.at[0] === key) || !!kind.ties?.some(({ at }) => at[0] === key);

/** What the workshop calls the part of a board that a problem is about. */
function labelOf(problem: BoardProblem, game: Description, board: Mapping): string {
  const where = spelt(problem.key);
  const setting = game.settings(board).find((one) => isAbout(problem, one));
  const amounts = setting?.each?.(problem.key.slice(0, 2)) ?? setting?.amounts;
  const kind = game.track?.().kinds.find((one) => isKeptAt(one, where));
  return (amounts?.find(({ at }) => spelt(at) === where) ?? setting ?? kind)?.name ?? where;
}

/** Words for a problem that need no drawing. */
export function sentenceOf(problem: BoardProblem, game: Description, board: Mapping): string {
  const [{ code, values }, own] = [problem, game.sentences()];
  const sentence = own[`${code} at ${spelt(problem.key)}`] ?? own[code] ?? words.problems[code];
  if (sentence) return typeof sentence === "string" ? sentence : sentence(values);
  if (code.startsWith("file-")) return sentenceFor(code as Trouble, values);
  const label = labelOf(problem, game, board);
  const said = words.named[code]?.(values) ?? sentenceFor("bad-board", {});
  return label && label !== values.name ? `${label}: ${said}` : said;
}

export function guideFor(draft: Draft, game: Description, bench: Bench | undefined) {
  /** The thing whose tie a problem is about, if that names no space. */
  function untied({ key }: BoardProblem) {
    const things = bench?.things.value;
    return things?.all
      .flatMap((thing) => thing.ties.map((tie) => ({ thing, ...tie })))
      .find(({ path, to }) => key.length && isWithin(spelt(path), spelt(key)) && !things.space(to));
  }

  function say(problem: BoardProblem): string {
    const [where, loose] = [spelt(problem.key), untied(problem)];
    const isTooFew = Number(problem.values.count) < Number(problem.values.least);
    if (loose && problem.code in words.named) return `${loose.thing.kind.name}: ${words.looseTie}`;
    if (isInPaths(problem)) return words.strayPath;
    if (where === "name") return words.needsName;
    if (isTooFew && (where === "spaces" || where === "paths")) return words.needsTrack;
    return sentenceOf(problem, game, draft.board.value);
  }

  function goTo(problem: BoardProblem): void {
    const setting = game.settings(draft.board.value).find((one) => isAbout(problem, one));
    const isMarked = bench?.things.value.all.some((thing) => isOn(problem, thing));
    if (problem.key[0] === "name") draft.turnTo("finish");
    else if ((setting && !isMarked) || !bench) {
      draft.turnTo("settings");
      const card = `[data-setting="${spelt(setting?.at ?? [])}"]`;
      requestAnimationFrame(() => document.querySelector(card)?.scrollIntoView());
    } else if (isInPaths(problem)) draft.change(withSoundPaths(bench.things.value));
    else showOnDrawing(problem, bench);
  }

  function showOnDrawing(problem: BoardProblem, { things, tools, viewport, picked }: Bench): void {
    const loose = untied(problem)?.thing;
    const tool = tools.value.find(
      ({ kind }) =>
        kind &&
        (kind === loose?.kind ||
          kind.id === problem.values.kind ||
          isKeptAt(kind, spelt(problem.key))),
    );
    draft.turnTo("draw", tool?.id ?? (problem.code === "board-overlap" ? "move" : "track"));
    picked.value = { sentence: say(problem), board: draft.board.value, tool: draft.tool.value };
    if (loose) draft.hold(loose.id);
    const faulty = things.value.all.filter((thing) => isOn(problem, thing));
    if (faulty.length) viewport.show(boxAround(faulty, 330 * things.value.unit));
  }

  return { say, goTo };
}
