/** The tiles that show, in the millimetres of the sea. Each moves by itself, so frames stay cheap. */

import { batch, computed, type Signal, signal } from "@preact/signals";
import type { Scenery, Tile } from "../../../generated/lagoonies";
import { animate, easeOut, wait } from "../../../kit/animation/motion";
import { at, between, distance, type Point, wobble } from "../../../kit/geometry";
import type { Kind } from "../art/Tile";

/** A little longer than the time between two steps of a drag, so that they run together. */
export const STEP_MS = 110;

/** `to`, or as near to it as one can get within `reach` of `from`. */
export const within = (from: Point, to: Point, reach: number): Point =>
  between(from, to, Math.min(1, reach / (distance(from, to) || 1)));

export class Sprite {
  readonly kind: Signal<Kind | null>;
  /** Out of the water, and drawn by whoever holds it. */
  readonly lifted = signal(false);
  /** Where it is drawn, which trails a little behind `tile`. */
  readonly spot: Signal<Point>;
  readonly transform;
  /** In degrees. A tile rolls a little as it is pushed. */
  readonly turn;
  private glides = 0;

  constructor(
    public tile: Tile,
    from: Point,
    radius: number,
  ) {
    this.kind = signal(tile.kind);
    this.spot = signal(from);
    this.turn = computed(() => 360 * wobble(tile.id) + 2 * (this.spot.value.x + this.spot.value.y));
    this.transform = computed(() =>
      this.lifted.value
        ? "scale(0)"
        : `${at(this.spot.value)} rotate(${this.turn.value}) scale(${radius / 50})`,
    );
  }

  glide(to: Point, ms: number): void {
    const from = this.spot.peek();
    const mine = ++this.glides;
    void animate(ms, (t) => {
      if (mine === this.glides) this.spot.value = between(from, to, easeOut(t));
    });
  }
}

export class Sea {
  /** For each hole, the tiles that have a part in it. */
  readonly under: Signal<Sprite[]>[];
  /** While the disc turns: how far it is from where the tiles lie, and how far it has come. */
  readonly swirl = signal<{ off: number; travelled: number } | null>(null);
  readonly isTurning = computed(() => this.swirl.value !== null);
  private readonly sprites = new Map<number, Sprite>();
  private readonly leaving = new Set<Sprite>();

  constructor(private readonly scenery: Scenery) {
    this.under = scenery.holes.map(() => signal<Sprite[]>([]));
  }

  sprite(id: number): Sprite | undefined {
    return this.sprites.get(id);
  }

  hole(index: number): Point {
    return this.scenery.holes[index] ?? { x: 0, y: 0 };
  }

  /** What shows through one hole. A tile that is nearer to another is only an edge here. */
  seenThrough(hole: number): Tile[] {
    return (this.under[hole]?.value ?? [])
      .filter((sprite) => !this.leaving.has(sprite))
      .map(({ tile }) => (tile.hole === hole ? tile : { ...tile, kind: null, sight: "edge" }));
  }

  /** Makes these the only tiles. */
  show(tiles: Tile[]): void {
    const gone = [...this.sprites.keys()].filter((id) => !tiles.some((tile) => tile.id === id));
    this.shift(tiles, gone, 0);
  }

  /** Moves tiles. New ones slide out from under the cover, and those that are `gone` slide in. */
  shift(tiles: Tile[], gone: number[], ms: number): void {
    batch(() => {
      for (const tile of tiles) this.move(tile, ms);
      for (const id of gone) this.remove(id, ms);
      this.sort();
    });
  }

  private move(tile: Tile, ms: number): void {
    const known = this.sprites.get(tile.id);
    const sprite =
      known ?? new Sprite(tile, ms > 0 ? this.outOfSight(tile) : tile, this.scenery.tile_radius);
    const moves = known ? distance(known.tile, tile) > 0 : ms > 0;
    this.sprites.set(tile.id, sprite);
    sprite.tile = tile;
    sprite.kind.value = tile.kind;
    if (moves) sprite.glide(tile, ms);
  }

  private remove(id: number, ms: number): void {
    const sprite = this.sprites.get(id);
    this.sprites.delete(id);
    if (!sprite || ms <= 0) return;
    this.leaving.add(sprite);
    sprite.glide(this.outOfSight(sprite.tile), ms);
    void wait(ms).then(() => {
      this.leaving.delete(sprite);
      this.sort();
    });
  }

  private outOfSight(tile: Tile): Point {
    const hole = this.hole(tile.hole);
    return between(hole, tile, this.scenery.edge / (distance(hole, tile) || 1));
  }

  private sort(): void {
    const all = [...this.sprites.values(), ...this.leaving];
    for (const [hole, list] of this.under.entries()) {
      const now = all.filter(
        ({ tile }) => tile.hole === hole || distance(tile, this.hole(hole)) < this.scenery.edge,
      );
      const before = list.peek();
      if (now.length !== before.length || now.some((one, n) => one !== before[n])) list.value = now;
    }
  }
}
