/** Everything on the board that moves, as signals. Events move them and a view settles them. */

import { signal } from "@preact/signals";
import type { Nothing, Penguin, Rolled, View } from "../../../generated/penguin-plunge";
import { Actor, type Pose } from "../../../kit/animation/actor";
import { Tumble } from "../../../kit/art/Die";
import { type Box, boxAround, type Point, shifted } from "../../../kit/geometry";
import { type Layout, nameOf, type Place, type Spot } from "../layout";

export class Big extends Actor {
  readonly carried = signal(0);

  constructor(readonly colour: string) {
    super();
  }
}

export class Little extends Actor {
  place: Place | null = null;
  /** A view does not say who is on which floe, so each keeps its own for as long as it stays. */
  slot = 0;
  /** Where it stands while it can be tapped. */
  offeredAt: Pose | null = null;

  constructor(readonly penguin: Penguin) {
    super();
  }
}

export type Thought = { seat: number } & ({ steps: number } | { why: Nothing["why"] });

export class Sprites {
  readonly bigs: Big[];
  readonly littles: Little[];
  /** From the back to the front. */
  readonly order = signal<(Big | Little)[]>([]);
  readonly dice: Record<Rolled["die"], Tumble>;
  readonly dieInHand = signal<Rolled["die"]>("movement");
  readonly pulled = signal(0);
  readonly splashes = signal<(Spot & { id: string; time: number })[]>([]);
  readonly thought = signal<Thought | null>(null);
  readonly trail = signal<{ seat: number; route: string[] } | null>(null);
  /** The released penguin that the player has picked up. */
  readonly inHand = signal<string | null>(null);
  readonly animating = signal(false);
  readonly focus;

  constructor(
    readonly layout: Layout,
    view: View,
  ) {
    const { colours, per_colour, movement_die, action_die } = layout.scenery;
    this.bigs = view.pals.map((pal) => new Big(pal.colour));
    this.littles = colours.flatMap(({ name }) =>
      Array.from({ length: per_colour }, (_, n) => new Little({ colour: name, number: n + 1 })),
    );
    this.dice = {
      movement: new Tumble(movement_die, movement_die.at(-2)),
      action: new Tumble(action_die, action_die.at(-1)),
    };
    this.focus = signal<Box>(layout.board);
  }

  big(seat: number): Big {
    const big = this.bigs[seat];
    if (!big) throw new Error(`There is no seat ${seat}.`);
    return big;
  }

  little(penguin: Penguin): Little {
    const little = this.littles.find((other) => nameOf(other.penguin) === nameOf(penguin));
    if (!little) throw new Error(`There is no penguin ${nameOf(penguin)}.`);
    return little;
  }

  /** Gives a little penguin a free perch in a place, unless it has one there. */
  perch(little: Little, place: Place): Spot {
    if (little.place !== place) {
      const taken = this.littles.filter((other) => other.place === place).map(({ slot }) => slot);
      little.slot = 0;
      while (taken.includes(little.slot)) little.slot += 1;
      little.place = place;
    }
    return this.layout.perch(place, little.slot);
  }

  /** Where a seat's big penguin stands in a view. Those who share a pond stand side by side. */
  footing(view: View, seat: number): Point {
    const space = view.pals[seat]?.space ?? "";
    const here = view.pals.flatMap((pal, other) => (pal.space === space ? other : []));
    return this.layout.footing(space, here.indexOf(seat), here.length);
  }

  /** The top of whatever a seat is heading for, if that is on the board. */
  goal(view: View): Point | null {
    const pal = view.pals[view.turn];
    if (!pal) return null;
    if (!pal.wants) return shifted(this.layout.igloo(pal.colour), 0, -20);
    const little = this.little(pal.wants);
    if (little.place === null) return null;
    const spot = this.layout.perch(little.place, little.slot);
    return shifted(spot, 0, -72 * spot.scale);
  }

  look(points: Point[]): void {
    this.focus.value = boxAround(points, 110);
  }

  toFront(actor: Big | Little): void {
    this.order.value = [...this.order.value.filter((other) => other !== actor), actor];
  }

  /** What is left of a seat's head start. */
  fishOf(seat: number): number {
    return this.layout.scenery.fish[seat]?.[this.big(seat).carried.value] ?? 0;
  }

  settle(view: View): void {
    this.settleLittles(view);
    for (const [seat, pal] of view.pals.entries()) {
      this.big(seat).pose.value = this.footing(view, seat);
      this.big(seat).carried.value = pal.carried;
    }
    const actors = [...this.bigs, ...this.littles];
    for (const actor of actors) actor.happy.value = false;
    this.order.value = actors.sort((a, b) => (a.pose.value?.y ?? 0) - (b.pose.value?.y ?? 0));
    this.settleDice(view);
    this.pulled.value = 0;
    this.thought.value = null;
    this.animating.value = false;
    const trail = this.trail.value;
    if (trail && view.pals[trail.seat]?.space !== trail.route.at(-1)) this.trail.value = null;
    if (view.phase === "pull") this.look(this.layout.plunge);
    else if (["deal", "pick", "place"].includes(view.phase)) this.look(this.layout.ponds);
    else this.look([this.footing(view, view.turn)]);
  }

  private settleLittles(view: View): void {
    const places = new Map<Little, Place>();
    for (const [place, penguins] of [
      ...view.ponds.entries(),
      ["tower", view.tower],
      ["lake", view.lake],
    ] as const) {
      for (const penguin of penguins) places.set(this.little(penguin), place);
    }
    for (const little of this.littles) {
      if (little.place !== places.get(little)) little.place = null;
    }
    for (const little of this.littles) {
      const place = places.get(little);
      little.pose.value = place === undefined ? null : this.perch(little, place);
    }
  }

  private settleDice({ phase, steps, pick }: View): void {
    const { movement, action } = this.dice;
    if (phase === "move") movement.face.value = String(steps);
    if (phase === "action-roll") action.face.value = "action";
    if (phase === "move-five") action.face.value = "five more";
    if (pick) action.face.value = pick;
    this.dieInHand.value = ["action-roll", "move-five", "pick"].includes(phase)
      ? "action"
      : "movement";
  }
}
