/** Everything on the ship that moves, as signals. Events move them and a view settles them. */

import { signal } from "@preact/signals";
import type { View } from "../../../generated/piratjakten";
import { Actor, type Pose } from "../../../kit/animation/actor";
import { animate, isMotionReduced } from "../../../kit/animation/motion";
import { Tumble } from "../../../kit/art/Die";
import { rush } from "../../../kit/audio/sound";
import { type Box, boxAround, type Point, shifted } from "../../../kit/geometry";
import type { Mood } from "../art/Face";
import type { TokenName } from "../art/Token";
import type { Layout } from "../layout";

const HUDDLED = 0.78;

export class Piece extends Actor {
  readonly mood = signal<Mood>("calm");
  readonly pirate = signal(false);
  readonly afloat = signal<"swimming" | "in-lifebuoy" | null>(null);

  constructor(readonly number: number) {
    super();
  }
}

/** A token, or the bare thing on it, in the air. `width` runs from 1 to 0 as it turns edge on. */
export interface Prop extends Pose {
  face: TokenName;
  bare?: boolean;
  width?: number;
  shine?: number;
}

/** A bubble over a point: steps being counted, a roll that no piece can use, or an odd one. */
export type Thought = Point & { kind: "count" | "passed" | "snored"; steps: number };

export class Sprites {
  readonly pieces: Piece[];
  /** The piece that is drawn in front of the bars and the boats. */
  readonly star = signal<Piece | null>(null);
  /** Who is walking which plank, until they are safe. */
  readonly walk = signal<{ piece: Piece; plank: number } | null>(null);
  readonly tokens = signal<View["tokens"]>({});
  readonly gear;
  /** A cuff leaves its peg before it reaches its marking. */
  readonly cuffsTaken = signal(0);
  readonly lifebuoys = signal([0, 0]);
  /** These run from 0, shut or whole, to 1. */
  readonly hatches = signal(0);
  readonly cageDoor = signal(0);
  readonly padlocks = [signal(0), signal(0)];
  readonly doors = [signal(0), signal(0)];
  readonly treasure = signal(0);
  /** Of the plank that is being walked, in degrees. */
  readonly bend = signal(0);
  readonly piratesLaugh = signal(false);
  readonly prop = signal<Prop | null>(null);
  readonly splash = signal<(Point & { time: number }) | null>(null);
  readonly thought = signal<Thought | null>(null);
  readonly trail = signal<{ piece: number; route: string[] } | null>(null);
  readonly dice;
  readonly dieInHand = signal<"movement" | "challenge">("movement");
  /** The piece that the player has picked up. */
  readonly inHand = signal<number | null>(null);
  readonly focus;
  readonly isCloseUp = signal(false);

  constructor(
    readonly layout: Layout,
    view: View,
  ) {
    const { movement_die, challenge_die } = layout.scenery;
    this.pieces = view.pieces.map((_, number) => new Piece(number));
    this.gear = signal(view.gear);
    this.dice = {
      movement: new Tumble(
        movement_die.map(String),
        String(movement_die.at(-2) ?? movement_die[0]),
      ),
      challenge: new Tumble(challenge_die, challenge_die.at(-1)),
    };
    this.focus = signal<Box>(layout.board);
  }

  piece(number: number): Piece {
    const piece = this.pieces[number];
    if (!piece) throw new Error(`There is no piece ${number}.`);
    return piece;
  }

  /** Where a piece stands in a view. Those who share a place stand side by side. */
  footing(view: View, number: number): Pose {
    const { layout } = this;
    const space = view.pieces[number]?.space;
    if (!space) return { ...layout.onShore(number), scale: HUDDLED };
    const here = view.pieces.flatMap((other, n) => (other.space === space ? n : []));
    const place = layout.space(space);
    return {
      ...layout.footing(place, here.indexOf(number), here.length),
      scale: place === layout.cage ? HUDDLED : 1,
    };
  }

  lacksOnlyCuffs({ gear, hatches_open }: View): boolean {
    const { lantern, net } = this.layout.scenery.gear;
    return !hatches_open && gear.lantern === lantern && gear.net === net;
  }

  /** The tops of the rooms to head for, when no token will do. */
  goals(view: View): Point[] {
    const { layout } = this;
    if (this.lacksOnlyCuffs(view)) return [shifted(layout.storeroom, 0, -20)];
    return view.locked.flatMap((locked, door) =>
      locked ? [] : shifted(layout.door(door), 0, -60),
    );
  }

  look(points: Point[], margin = 120): void {
    this.focus.value = boxAround(points, margin);
    this.isCloseUp.value = false;
  }

  /** As `look`, but a large screen zooms in as well. */
  closeIn(points: Point[], margin: number): void {
    this.look(points, margin);
    this.isCloseUp.value = !isMotionReduced();
  }

  /** A token that is being dealt with rises over the child who hides it, as `up` goes to 1. */
  overhead(space: Point, face: TokenName, up: number): Prop {
    return { ...shifted(space, 0, -108 * up), face, scale: 1 + 0.4 * up };
  }

  lift(space: string): void {
    const { [space]: _, ...rest } = this.tokens.value;
    this.tokens.value = rest;
  }

  async splashAt(where: Point, ms: number): Promise<void> {
    if (ms > 0) rush(900, { seconds: 0.5, volume: 0.5 });
    await animate(ms, (time) => {
      this.splash.value = time < 1 ? { ...where, time } : null;
    });
  }

  settle(view: View): void {
    for (const [number, { status, below }] of view.pieces.entries()) {
      const piece = this.piece(number);
      const inTrouble = view.mover === number && ["challenge", "walk"].includes(view.phase);
      piece.pose.value = this.footing(view, number);
      piece.pirate.value = below;
      piece.afloat.value = null;
      piece.mood.value =
        status === "caged" || inTrouble ? "worried" : view.phase === "won" ? "happy" : "calm";
    }
    this.tokens.value = view.tokens;
    this.gear.value = view.gear;
    this.cuffsTaken.value = view.gear.cuff;
    this.lifebuoys.value = view.lifebuoys;
    this.hatches.value = +view.hatches_open;
    this.cageDoor.value = +(view.phase === "free");
    this.treasure.value = +(view.phase === "won");
    this.piratesLaugh.value = view.phase === "lost";
    for (const [door, locked] of view.locked.entries()) {
      for (const part of [this.padlocks[door], this.doors[door]]) if (part) part.value = +!locked;
    }
    this.walk.value = null;
    this.star.value = this.prop.value = this.thought.value = this.inHand.value = null;
    const landedOn = view.pieces[view.mover ?? -1]?.space;
    const face = view.tokens[landedOn ?? ""];
    if (face && view.phase !== "flip")
      this.prop.value = this.overhead(this.layout.space(landedOn), face, 1);
    if (view.steps) this.dice.movement.face.value = String(view.steps);
    if (view.phase !== "walk")
      this.dieInHand.value = view.phase === "challenge" ? "challenge" : "movement";
    const trail = this.trail.value;
    if (trail && view.pieces[trail.piece]?.space !== trail.route.at(-1)) this.trail.value = null;
    const active = view.pieces.flatMap(({ status }, n) =>
      (view.mover === null ? status === "free" : n === view.mover) ? this.footing(view, n) : [],
    );
    this.look(view.phase === "won" || !active.length ? [this.layout.chamber] : active);
  }
}
