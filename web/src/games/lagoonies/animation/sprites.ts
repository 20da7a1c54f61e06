/** Everything on the board that moves, as far as its events have been played. */

import { computed, type Signal, signal } from "@preact/signals";
import type { HidingPlace, Scenery, Starfish, View } from "../../../generated/lagoonies";
import type { Actor, Pose } from "../../../kit/animation/actor";
import { Tumble } from "../../../kit/art/Die";
import { type Skin, skinIn } from "../../../kit/art/skin";
import { FINGER_PX } from "../../../kit/board/fitting";
import { between, type Point, shifted } from "../../../kit/geometry";
import { hollow } from "../art/HidingPlace";
import { GLASS } from "../art/lens";
import type { Mood } from "../art/Starfish";
import type { Kind } from "../art/Tile";
import { Layout } from "../layout";
import { Sea } from "./sea";

/** A tile out of the water. */
export interface Flight {
  id: number;
  kind: Kind;
  actor: Actor;
}

const ORIGIN = { x: 0, y: 0 };

/** A view is all new objects, and only a real change should redraw anything. */
function keep<T>(held: Signal<T>, value: T): void {
  if (JSON.stringify(held.peek()) !== JSON.stringify(value)) held.value = value;
}

export class Sprites {
  /** The stage's width over its height. */
  readonly shape = signal<number | null>(null);
  /** In pixels. */
  readonly stageWidth = signal(1);
  readonly layout = computed(() => new Layout(this.scenery, this.shape.value ?? 1));
  readonly sea: Sea;
  readonly die: Tumble;
  /** The index of the picture in the window, with a fraction while the disc turns. */
  readonly wheel = signal(0);
  /** The roll, and how many of its pictures have passed, until the target is called. */
  readonly count = signal<{ pips: number; passed: number } | null>(null);
  readonly target = signal<View["target"]>(null);
  /** From 0 to 1 while the target's name is called. */
  readonly calling = signal<number | null>(null);
  readonly starfish = signal<Starfish[]>([]);
  readonly places = signal<HidingPlace[]>([]);
  readonly moods = signal<Record<string, Mood>>({});
  /** The seats whose go it is. */
  readonly active = signal<number[]>([]);
  /** The seats that count with their eyes shut, for another's head start. */
  readonly counting = signal<number[]>([]);
  readonly fisher = signal<number | null>(null);
  /** The hole whose lens is off. The camera is on it. */
  readonly open = signal<number | null>(null);
  /** How long the camera, and all that follows it, takes to get where it is going. */
  readonly glideMs = signal(0);
  /** Tiles are being moved or taken, so the view is about to change. */
  readonly unsettled = signal(false);
  readonly flights = signal<Flight[]>([]);
  /** Where a finger let go of the match that is about to be taken. */
  letGoAt: Pose | null = null;
  /** The kraken rearing up out of the open hole, at a time from 0 to 1. */
  readonly scare = signal<{ from: Point; time: number } | null>(null);

  constructor(
    readonly scenery: Scenery,
    view: View,
  ) {
    this.sea = new Sea(scenery);
    this.die = new Tumble(scenery.die.map(String));
    this.settle(view);
  }

  settle(view: View): void {
    this.unsettled.value = false;
    this.sea.show(view.tiles);
    this.wheel.value = view.stop;
    this.target.value = view.target;
    if (view.pips) this.die.face.value = String(view.pips);
    keep(this.count, view.pips && !view.target ? { pips: view.pips, passed: 0 } : null);
    keep(this.starfish, view.starfish);
    keep(this.places, view.places);
    const alone = view.phase === "over" ? [] : [view.fisher ?? view.roller];
    keep(this.active, view.phase === "search" ? view.searching : alone);
    keep(this.counting, view.counting?.seats ?? []);
    this.fisher.value = view.fisher;
    this.open.value = view.fishing?.hole ?? null;
  }

  skinOf(colour: string): Skin {
    return skinIn(this.scenery.colours, colour);
  }

  coloursOf(seat: number | null): string[] {
    return this.scenery.colours.flatMap((colour) => (colour.seat === seat ? colour.name : []));
  }

  /** The first of a seat's colours, which stands for it. */
  skin(seat: number): Skin {
    return this.skinOf(this.coloursOf(seat)[0] ?? "");
  }

  /** The starfish that sits on a lens. */
  sitter(hole: number): Starfish | undefined {
    return this.starfish.value.find((one) => one.hole === hole);
  }

  /** Shows a feeling on these starfish for a moment. */
  feel(colours: string[], mood: Mood, ms: number): void {
    const set = (to: Mood) => {
      this.moods.value = {
        ...this.moods.peek(),
        ...Object.fromEntries(colours.map((colour) => [colour, to])),
      };
    };
    set(mood);
    setTimeout(() => set("calm"), ms);
  }

  /** Where the camera puts a point of the cover, and how large. */
  onScreen(point: Point): Required<Pick<Pose, "x" | "y" | "scale">> {
    const open = this.open.value;
    const layout = this.layout.value;
    const [middle, scale] = open === null ? [ORIGIN, 1] : [layout.lens(open), layout.zoom];
    return { x: (point.x - middle.x) * scale, y: (point.y - middle.y) * scale, scale };
  }

  /** With no lens to magnify and crop it, a hole shows a little more: enough to grab any edge. */
  get openRadius(): number {
    return this.scenery.hole_radius + 0.2 * this.scenery.tile_radius;
  }

  /** The least radius of anything to tap, in board units. */
  get fingertip(): number {
    return (FINGER_PX / 2) * (this.layout.value.board.width / this.stageWidth.value);
  }

  /** Board units to a millimetre of the open hole. */
  get magnified(): number {
    return (this.layout.value.zoom * GLASS) / this.openRadius;
  }

  /** Where a point of the sea is drawn in the open hole, and how large a tile is there. */
  inHole(point: Point): Pose {
    const hole = this.sea.hole(this.open.value ?? 0);
    return {
      ...between(ORIGIN, shifted(point, -hole.x, -hole.y), this.magnified),
      scale: (this.magnified * this.scenery.tile_radius) / 50,
    };
  }

  /** The point of the sea that is drawn here in the open hole. */
  inSea({ x, y }: Point): Point {
    return shifted(this.sea.hole(this.open.value ?? 0), x / this.magnified, y / this.magnified);
  }

  inHollow(colour: string, index: number): Pose {
    const { x, y, radius } = hollow(index, this.scenery.place_holds);
    return { ...shifted(this.layout.value.corner(colour), x, y), scale: radius / 48 };
  }

  /** The provisional catch. */
  get netted(): Kind[] {
    return this.places.value.flatMap((place) => place.held);
  }

  get hasNet(): boolean {
    return this.scenery.kraken_binds.includes(this.fisher.value ?? -1);
  }

  get sought(): Point {
    return this.layout.value.sought[this.hasNet ? "paired" : "alone"];
  }

  /** The net hangs beside the open hole, and waits on the island between a fisher's two holes. */
  get net(): Point {
    return this.open.value === null ? { x: 0, y: -70 } : this.layout.value.net;
  }

  changePlace(colour: string, change: (place: HidingPlace) => Partial<HidingPlace>): void {
    this.places.value = this.places.value.map((place) =>
      place.colour === colour ? { ...place, ...change(place) } : place,
    );
  }
}
