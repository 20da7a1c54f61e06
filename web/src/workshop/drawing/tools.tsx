/** The palette's tools: what each asks for, and what a tap with it does. */

import { Eraser, type LucideIcon, Move, Scissors } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { outlined } from "../../kit/art/paint";
import { Put } from "../../kit/art/signs";
import { clamp, type Point } from "../../kit/geometry";
import type { Kind, SpaceKind, ThingKind, Track } from "../description";
import type { Draft } from "../draft";
import { type Limits, limitsAt } from "../limits";
import { drop, get, spelt } from "../mapping";
import { words } from "../words";
import {
  erased,
  laid,
  linked,
  madePlain,
  marked,
  moved,
  removed,
  tied,
  unlinked,
  untied,
} from "./edits";
import { idOfSpace, RADIUS, type Thing, Things } from "./things";

/** How far from a space a tap may land, in pixels. */
const FINGER_PX = 30;
/** Any nearer to a space, and a new one would overlap it. */
const ELBOW_ROOM = 52;

interface Tap {
  draft: Draft;
  things: Things;
  at: Point;
  /** A finger's reach, on the board. */
  reach: number;
}

export interface Tool {
  id: string;
  name: string;
  /** Fills an SVG from (-50, -50) to (50, 50). */
  picture: ComponentChildren;
  kind?: Kind;
  /** It is one of those that "Next" leads through. */
  isGuided?: boolean;
  ask(things: Things, held: Thing | undefined): string;
  /** False if it met nothing to work on. */
  tap(tap: Tap): unknown;
}

export const reachAt = (zoom: number): number => FINGER_PX / zoom;

function extendTrack({ draft, things, at, reach }: Tap): void {
  const held = things.find(draft.held.value);
  const from = held?.isSpace ? held : undefined;
  const near = things.near(at, clamp(reach, 0, ELBOW_ROOM * things.unit), things.spaces);
  if (near) {
    if (!from || things.neighbours(from).includes(near)) draft.hold(near.id);
    else if (near === from) draft.hold(null);
    else draft.change(linked(things.board, from.name, near.name), null);
    return;
  }
  const [board, name] = laid(things, at);
  const over = things.linkNear(at, (RADIUS / 2) * things.unit);
  if (over && (!from || over.includes(from))) {
    const [one, other] = [over[0].name, over[1].name];
    draft.change(linked(linked(unlinked(board, one, other), one, name), name, other), null);
  } else draft.change(from ? linked(board, from.name, name) : board, idOfSpace(name));
}

/** Takes a thing in hand to be asked for its ties: for those that it lacks, or else for all. */
function askAgain({ draft, things }: Tap, thing: Thing): void {
  if (things.looseTie(thing)) draft.hold(thing.id);
  else draft.change(untied(things.board, thing.ties), thing.id);
}

function giveKind(tap: Tap, kind: SpaceKind) {
  const { draft, things, at, reach } = tap;
  const space = things.near(at, reach, things.spaces);
  if (!space) {
    if (!kind.standsApart) return false;
    const [board, name] = laid(things, at);
    const more = new Things(board, things.track);
    return draft.change(marked(more, more.space(name) as Thing, kind), idOfSpace(name));
  }
  if (get(space.entry, [kind.key]) !== kind.value)
    return draft.change(marked(things, space, kind), space.id);
  if (kind.ties) return askAgain(tap, space);
  return draft.change(drop(things.board, [...space.path, kind.key]), null);
}

function placeThing(tap: Tap, kind: ThingKind, most: number) {
  const { draft, things, at, reach } = tap;
  const same = things.ofKind(kind);
  const there = things.near(at, reach, same);
  if (there) return askAgain(tap, there);
  if (same.length >= most) return false;
  // It may have been traced as one more space.
  const traced = kind.placeName && things.near(at, 0, things.spaces);
  const added = kind.add?.(traced ? removed(things, traced) : things.board, at);
  if (!added) return false;
  const [board, name] = added;
  return draft.change(board, spelt(kind.at.map((key) => (key === "*" ? name : key))));
}

function pictureOf({ Art, radius = RADIUS }: Track["plain"]) {
  return (
    <Put scale={44 / radius}>
      <Art name="" entry={{}} number={0} />
    </Put>
  );
}

function toolFor(kind: Kind, limits: Limits): Tool {
  const most = "at" in kind ? limitsAt(limits, kind.at.slice(0, 1)).most : Infinity;
  const looseTie = (things: Things, held?: Thing) =>
    held?.kind === kind ? things.looseTie(held) : undefined;
  return {
    id: kind.id,
    name: kind.name,
    picture: pictureOf(kind),
    isGuided: true,
    kind,
    ask: (things, held) =>
      looseTie(things, held)?.tie.ask ??
      (things.ofKind(kind).length < (kind.isSingle ? 1 : most)
        ? (kind.ask?.(things.board) ?? "")
        : words.allPlaced),
    tap(tap) {
      const { draft, things, at, reach } = tap;
      const held = things.find(draft.held.value);
      const loose = looseTie(things, held);
      if (!held || !loose) return "key" in kind ? giveKind(tap, kind) : placeThing(tap, kind, most);
      const to = things.near(at, reach, things.spaces);
      if (to === held) return draft.change(madePlain(things, held), null);
      return !!to && draft.change(tied(things.board, held, loose.path, to));
    },
  };
}

const icon = (Icon: LucideIcon) => <Icon x={-36} y={-36} size={72} strokeWidth={2.2} />;

export function toolsFor(track: Track, limits: Limits): [Tool, ...Tool[]] {
  const { tools } = words;
  const simple = (id: "plain" | "unlink" | "erase") => ({
    id,
    name: tools[id].name,
    ask: () => tools[id].ask,
  });
  return [
    {
      id: "track",
      name: tools.track.name,
      isGuided: true,
      picture: (
        <>
          <path d="M-26 22L26-22" {...outlined(12, track.linkPaint)} />
          {[-1, 1].map((side) => (
            <Put key={side} x={26 * side} y={-22 * side} scale={0.5}>
              {pictureOf(track.plain)}
            </Put>
          ))}
        </>
      ),
      ask: ({ spaces }, held) => tools.track[held ? "goOn" : spaces.length ? "branch" : "ask"],
      tap: extendTrack,
    },
    ...track.kinds.flatMap((kind) => (kind.ask ? toolFor(kind, limits) : [])),
    {
      ...simple("plain"),
      picture: pictureOf(track.plain),
      tap({ draft, things, at, reach }) {
        const space = things.near(at, reach, things.spaces);
        return !!space && draft.change(madePlain(things, space), null);
      },
    },
    {
      id: "move",
      name: tools.move.name,
      picture: icon(Move),
      ask: (_, held) => tools.move[held ? "to" : "ask"],
      tap({ draft, things, at, reach }) {
        const held = things.find(draft.held.value);
        if (held) return draft.change(moved(things.board, held.path, at), null);
        const thing = things.near(at, reach);
        return !!thing && draft.hold(thing.id);
      },
    },
    {
      ...simple("unlink"),
      picture: icon(Scissors),
      tap({ draft, things, at, reach }) {
        const link = things.linkNear(at, reach);
        return !!link && draft.change(unlinked(things.board, link[0].name, link[1].name), null);
      },
    },
    {
      ...simple("erase"),
      picture: icon(Eraser),
      tap({ draft, things, at, reach }) {
        const thing = things.near(at, reach);
        return !!thing && draft.change(erased(things, thing), null);
      },
    },
  ];
}
