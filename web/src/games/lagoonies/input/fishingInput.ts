/** Fishing, for a player on this device: turns fingers and keys into the table's small actions. */

import { batch, effect, signal } from "@preact/signals";
import type { Reachable, Shapes } from "../../../generated/lagoonies";
import { note } from "../../../kit/audio/sound";
import type { Question, Table } from "../../../kit/game";
import { distance, nearest, type Point, shifted } from "../../../kit/geometry";
import { type Target, wrongTap } from "../../../kit/input/targets";
import { handOver } from "../../../kit/input/touch";
import { sensibleIn } from "../../../kit/sensible";
import { takeOff } from "../animation/events";
import { within } from "../animation/sea";
import type { Sprites } from "../animation/sprites";
import { LENS } from "../art/lens";
import { words } from "../words";
import { Drag, directionOf } from "./drag";

type Meaning = Shapes["choice"];
type Asked = Question<Meaning>;
/** Something to do at the next question, if that still offers it. */
type Wish = (meaning: Meaning) => boolean;

/** At most 33 steps a second, which is far below what the socket allows. */
const PACE_MS = 30;

export const WAYS = {
  up: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
};
const ARROW = 42;
const ORIGIN = { x: 0, y: 0 };

const stepOf =
  (tile: number, direction: number): Wish =>
  (meaning) =>
    meaning.kind === "drag" && meaning.tile === tile && meaning.direction === direction;

const pullOf =
  (tile: number): Wish =>
  (meaning) =>
    meaning.kind === "pull" && meaning.tile === tile;

export class FishingInput {
  /** The last question about the open hole. It outlasts its answer, so that a drag goes on. */
  readonly asked = signal<Asked | null>(null);
  /** The tile that the arrows push. */
  readonly picked = signal<number | null>(null);
  /** The hiding place that a fisher with two has tapped. */
  readonly favourite = signal<string | null>(null);
  /** A finger is on the move, so the guide has nothing to add. */
  readonly dragging = signal(false);
  /** Taps that wait for their question, the oldest first. */
  private wishes: Wish[] = [];
  private grip: Drag | undefined;
  private lifted: (ReturnType<typeof takeOff> & { tile: number }) | undefined;
  private resting = false;

  constructor(
    private readonly table: Table<Shapes>,
    private readonly sprites: Sprites,
  ) {
    sprites.open.subscribe(() => {
      if (this.asked.value) handOver();
      this.asked.value = this.picked.value = null;
      this.dragging.value = false;
      this.wishes = [];
      this.grip = undefined;
      this.putBack();
    });
    effect(() => {
      const question = this.question;
      if (!question || sprites.open.value === null) return;
      this.asked.value = question;
      queueMicrotask(() => {
        if (!this.dragging.value) this.putBack();
        this.follow();
      });
    });
    sprites.unsettled.subscribe((now) => now && !this.dragging.value && this.putBack());
  }

  /** The question that can be answered just now. */
  get question(): Asked | undefined {
    return this.table.questions.value.find(({ choices }) =>
      choices.some(({ meaning }) => meaning.kind === "stop"),
    );
  }

  get reach(): Reachable[] {
    return this.asked.value ? (this.table.view.value.fishing?.reach ?? []) : [];
  }

  /** The hiding places that a catch may go to. */
  get places(): string[] {
    const all = this.asked.value?.choices.flatMap(({ meaning }) =>
      meaning.kind === "take" ? meaning.place : [],
    );
    return [...new Set(all)];
  }

  get place(): string | undefined {
    return this.places.find((colour) => colour === this.favourite.value) ?? this.places[0];
  }

  /** Where the arrows are, while they have a tile to push. */
  get arrows(): (Point & { radius: number; way: keyof typeof WAYS })[] {
    if (!this.offers(stepOf(this.picked.value ?? -1, 0))) return [];
    const { pad } = this.sprites.layout.value;
    const radius = Math.max(ARROW, this.sprites.fingertip);
    // A diamond, flattened to fit the strip beside the hole.
    const [across, down] = pad.x ? [1.1, 1.9] : [1.9, 1.1];
    return Object.entries(WAYS).map(([way, { x, y }]) => ({
      way: way as keyof typeof WAYS,
      radius,
      ...shifted(pad, x * across * radius, y * down * radius),
    }));
  }

  /** Whether a sensible player would put the lens back now. */
  get isDone(): boolean {
    const asked = this.asked.value;
    return asked !== null && sensibleIn(asked)[0]?.meaning.kind === "stop";
  }

  isMatch(tile: number): boolean {
    return this.offers(
      (meaning) => "is_match" in meaning && meaning.tile === tile && meaning.is_match,
    );
  }

  canTake(tile: number): boolean {
    return this.offers(this.takeOf(tile));
  }

  canPull(tile: number): boolean {
    return this.offers(pullOf(tile));
  }

  /** The middle of as much of a tile as shows. */
  handle(tile: Reachable): Point & { radius: number } {
    const { sprites } = this;
    const { tile_radius } = sprites.scenery;
    const share = { view: 0.8, side: 0.6, edge: 0.45 }[tile.sight];
    const middle = sprites.inHole(tile);
    const reach = sprites.openRadius - (tile.sight === "edge" ? 0.1 : 0.45) * tile_radius;
    return {
      ...within(ORIGIN, middle, reach * sprites.magnified),
      radius: share * tile_radius * sprites.magnified,
    };
  }

  stop(): void {
    this.run((meaning) => meaning.kind === "stop");
  }

  targets(): Target[] {
    const tiles = [...this.reach].sort((a, b) => a.id - b.id).map((one) => this.tileTarget(one));
    const arrows = this.arrows.map(
      ({ way, ...spot }): Target => ({
        id: `push ${way}`,
        ...spot,
        label: words.push[way],
        repeats: "each",
        act: () => this.push(this.picked.value ?? -1, WAYS[way]),
      }),
    );
    const places = (this.places.length > 1 ? this.places : []).map(
      (colour): Target => ({
        id: `place ${colour}`,
        ...this.sprites.layout.value.corner(colour),
        radius: LENS,
        label: words.fill(colour),
        act: () => {
          note(5, { to: 10, seconds: 0.1 });
          this.favourite.value = colour;
        },
      }),
    );
    return [...tiles, ...arrows, ...places];
  }

  private tileTarget(reachable: Reachable): Target {
    const { id, kind } = reachable;
    const wish = this.canPull(id) ? pullOf(id) : this.takeOf(id);
    const label = this.canPull(id) ? words.pull : this.canTake(id) ? words.take : words.slide;
    return {
      id: `tile ${id}`,
      ...this.handle(reachable),
      label: label(kind),
      choice: this.question?.choices.find(({ meaning }) => wish(meaning))?.action,
      act: () => {
        // A tile that stays in the water can then be pushed by the arrows.
        const stays = !this.canPull(id) && !(this.isMatch(id) && this.canTake(id));
        this.picked.value = stays ? id : null;
        this.run(wish);
      },
      nudge: (way) => this.push(id, way),
      drag: { move: (to, grabbed) => this.drag(id, to, grabbed), drop: (to) => this.drop(id, to) },
    };
  }

  private offers(wish: Wish): boolean {
    return this.asked.value?.choices.some(({ meaning }) => wish(meaning)) ?? false;
  }

  /** The wished place may have filled up by the time that a quick tap has its turn. */
  private takeOf(tile: number, wished = this.place): Wish {
    const place = () => this.places.find((colour) => colour === wished) ?? this.place;
    return (meaning) =>
      meaning.kind === "take" && meaning.tile === tile && meaning.place === place();
  }

  private run(wish: Wish): void {
    // A hand that rests on the screen must not snatch a tile from the finger.
    if (this.dragging.value) return;
    this.grip = undefined;
    this.wishes.push(wish);
    this.follow();
  }

  private push(tile: number, way: Point): void {
    const step = stepOf(tile, directionOf(ORIGIN, way));
    if (this.offers(step)) this.run(step);
    else wrongTap();
  }

  private drag(tile: number, to: Point, grabbed: Point): void {
    const { sprites } = this;
    const sprite = sprites.sea.sprite(tile);
    const busyWith = this.lifted?.tile ?? (this.grip?.released ? undefined : this.grip?.tile);
    if (!sprite || (busyWith ?? tile) !== tile) return;
    this.dragging.value = true;
    const sliding = this.grip?.tile === tile && this.grip.hasSlid;
    if (sprite.tile.kind && !sliding && this.isMatch(tile) && this.canTake(tile)) {
      // A match comes out of the water, so that it disturbs nothing on its way.
      const size = sprites.inHole(sprite.tile);
      this.grip = undefined;
      this.lifted ??= { tile, ...takeOff(sprites, sprite.tile.kind, size) };
      this.lifted.actor.pose.value = { ...to, scale: (size.scale ?? 1) * 0.9 };
      sprite.lifted.value = true;
      return;
    }
    if (busyWith === undefined) {
      const pulls = this.canPull(tile) && (this.isMatch(tile) || !this.offers(stepOf(tile, 0)));
      const from = sprites.inSea(grabbed);
      const offset = pulls ? ORIGIN : shifted(sprite.tile, -from.x, -from.y);
      this.picked.value = null;
      if (pulls) this.wishes.push(pullOf(tile));
      this.grip = new Drag(sprite, offset, sprites.scenery.drag_step);
    }
    if (!this.grip) return;
    const { offset } = this.grip;
    const hole = sprites.sea.hole(sprites.open.value ?? 0);
    this.grip.wish = within(
      hole,
      shifted(sprites.inSea(to), offset.x, offset.y),
      sprites.scenery.from_side,
    );
    this.follow();
  }

  private drop(tile: number, to: Point | null): void {
    const { sprites, grip, lifted } = this;
    if ((lifted?.tile ?? grip?.tile ?? tile) === tile) this.dragging.value = false;
    if (lifted?.tile === tile) {
      const corners = this.places.map((colour) => ({
        colour,
        ...sprites.layout.value.corner(colour),
      }));
      const near = to && nearest(corners, to);
      sprites.letGoAt = to && lifted.actor.pose.value;
      // It hangs where it was let go until the animation takes over.
      if (!to) this.putBack();
      const place = to && near && distance(near, to) < 2 * LENS ? near.colour : this.place;
      if (to) this.run(this.takeOf(tile, place));
    } else if (grip?.tile === tile) {
      // A quick flick is followed to its end; a touch that the browser cancelled is not.
      grip.released = true;
      if (!to) grip.wish = grip.sprite.tile;
      this.follow();
    } else if (to && this.isMatch(tile)) {
      // The match before it was still in the air.
      this.run(this.takeOf(tile));
    }
  }

  private putBack(): void {
    const { lifted } = this;
    const sprite = lifted && this.sprites.sea.sprite(lifted.tile);
    this.lifted = undefined;
    batch(() => {
      lifted?.land();
      if (sprite) sprite.lifted.value = false;
    });
  }

  /** Answers the open question, if there is anything to do. */
  private follow(): void {
    const { question } = this;
    if (this.grip && this.offers(stepOf(this.grip.tile, 0))) this.grip.lead();
    if (!question || this.resting) return;
    const choiceFor = (wish?: Wish) => question.choices.find(({ meaning }) => wish?.(meaning));
    this.wishes = this.wishes.filter(choiceFor);
    const choice = choiceFor(this.wishes.shift() ?? this.nextStep());
    if (!choice) return;
    if (choice.meaning.kind === "drag") this.rest();
    void this.table.answer(question, choice.action);
  }

  private rest(): void {
    this.resting = true;
    setTimeout(() => {
      this.resting = false;
      this.follow();
    }, PACE_MS);
  }

  private nextStep(): Wish | undefined {
    const { grip } = this;
    if (!grip) return undefined;
    const direction = grip.nextStep();
    if (direction !== undefined) return stepOf(grip.tile, direction);
    if (grip.released) this.grip = undefined;
    return undefined;
  }
}
