/** The search, for the players on this device: starfish under fingers, and claims on their way. */

import { batch, computed, effect, signal } from "@preact/signals";
import type { Shapes, Starfish } from "../../../generated/lagoonies";
import { note, tune } from "../../../kit/audio/sound";
import { speak } from "../../../kit/audio/voice";
import type { Table } from "../../../kit/game";
import { distance, type Point } from "../../../kit/geometry";
import { type Target, wrongTaps } from "../../../kit/input/targets";
import type { Sprites } from "../animation/sprites";
import { PLACE } from "../art/HidingPlace";
import { LENS } from "../art/lens";
import { words } from "../words";
import type { Peering } from "./peering";
import { offered } from "./play";

/** How far beside a lens a starfish may be dropped. */
export const DROP_SLACK = 12;
/** A finger that goes further than this over a lens is peering. Short of it, it taps unsteadily. */
const WANDER = 30;
const REBUFF_MS = 2200;
const NONE: Starfish[] = [];

interface Claim {
  colour: string;
  seat: number;
  hole: number;
  sent: boolean;
}

function without<T>(all: Record<string, T>, key: string): Record<string, T> {
  return Object.fromEntries(Object.entries(all).filter(([other]) => other !== key));
}

export class RaceInput {
  /** Where a finger holds each starfish. */
  readonly carried = signal<Record<string, Point>>({});
  /** Put down here, and not yet confirmed by the table. */
  readonly claims = signal<Claim[]>([]);
  /** For each starfish that has just come too late, the lens that it wanted. */
  readonly rebuffs = signal<Record<string, number>>({});
  private readonly peeredAt = new Set<number>();
  private readonly picked = signal<string | null>(null);

  /** The starfish that can be put down from this device. */
  readonly inHand = computed(() => {
    if (this.sprites.open.value !== null) return NONE;
    const claims = this.claims.value;
    const asked = this.table.questions.value.filter(({ choices }) =>
      choices.some(({ meaning }) => meaning.kind === "claim"),
    );
    // A seat with two starfish has no question while its first claim is on its way.
    const seats = [...asked, ...claims].map(({ seat }) => seat);
    return this.sprites.starfish.value.filter(
      ({ colour, seat, hole }) =>
        hole === null && seats.includes(seat) && !claims.some((claim) => claim.colour === colour),
    );
  });

  /** The starfish that a tap on a lens puts down. A shared screen cannot tell whose tap it is. */
  readonly next = computed(() => {
    const hand = this.inHand.value;
    const alone = hand.every(({ seat }) => seat === hand[0]?.seat);
    return hand.find(({ colour }) => colour === this.picked.value) ?? (alone ? hand[0] : undefined);
  });

  constructor(
    private readonly table: Table<Shapes>,
    private readonly sprites: Sprites,
    private readonly peering: Peering,
  ) {
    sprites.starfish.subscribe((all) => {
      const isDown = (colour: string) =>
        all.some((one) => one.colour === colour && one.hole !== null);
      this.claims.value = this.claims.value.filter(({ colour }) => !isDown(colour));
    });
    effect(() => {
      void [table.questions.value, table.view.value];
      queueMicrotask(() => this.follow());
    });
  }

  targets(): Target[] {
    const hand = this.inHand.value;
    if (!hand.length) return [];
    const layout = this.sprites.layout.value;
    const next = this.next.value;
    const shared = hand.some(({ seat }) => seat !== hand[0]?.seat);
    const starfish = hand.map(
      ({ colour }): Target => ({
        id: `starfish ${colour}`,
        ...layout.corner(colour),
        radius: PLACE - 12,
        label: words.pickUp(colour),
        choice: colour === next?.colour ? undefined : `pick ${colour}`,
        shortCut: !shared,
        act: () => {
          note(5, { to: 10, seconds: 0.1 });
          this.picked.value = colour;
        },
        drag: { move: (to) => this.carry(colour, to), drop: (to) => this.drop(colour, to) },
      }),
    );
    const lenses = layout.lenses.map((lens, hole): Target => {
      const choice = next && this.choice(next.colour, hole);
      const act = () => {
        if (next) this.claim(next.colour, hole);
        else wrongTaps.value += 1;
      };
      return {
        id: `lens ${hole}`,
        ...lens,
        radius: LENS,
        label: this.label(hole),
        choice: choice?.action,
        // A lens that is not on offer still catches its taps, or they would go to its neighbour.
        shortCut: !choice,
        act,
        onFocus: () => this.peering.lookAround(hole),
        nudge: (way) => this.peering.lookTowards(hole, way),
        drag: {
          move: (to, grabbed) => distance(to, grabbed) > WANDER && this.peeredAt.add(hole),
          drop: (to) => !this.peeredAt.delete(hole) && to && act(),
        },
      };
    });
    return [...starfish, ...lenses];
  }

  /** In a race the eyes do the finding, so only the calm search says what a lens shows. */
  private label(hole: number): string {
    const calm = this.sprites.scenery.search === "turns";
    return words.lens(hole) + (calm ? `: ${words.shows(this.sprites.sea.seenThrough(hole))}` : "");
  }

  private choice(colour: string, hole: number) {
    const all = this.sprites.starfish.value;
    return offered(this.table, "claim").find(({ question, meaning }) => {
      const own = all.filter(({ seat }) => seat === question.seat);
      return meaning.hole === hole && own[meaning.which]?.colour === colour;
    });
  }

  private carry(colour: string, to: Point): void {
    if (!this.carried.value[colour]) note(0, { to: 7, seconds: 0.08 });
    this.carried.value = { ...this.carried.value, [colour]: to };
  }

  private drop(colour: string, to: Point | null): void {
    const hole = to ? this.sprites.layout.value.lensAt(to, DROP_SLACK) : undefined;
    batch(() => {
      this.sprites.glideMs.value = hole === undefined ? 380 : 160;
      this.carried.value = without(this.carried.value, colour);
      if (hole !== undefined) this.claim(colour, hole);
    });
  }

  private claim(colour: string, hole: number): void {
    const seat = this.inHand.value.find((one) => one.colour === colour)?.seat;
    if (seat === undefined) return;
    this.sprites.glideMs.value ||= 380;
    if (this.picked.value === colour) this.picked.value = null;
    this.claims.value = [...this.claims.value, { colour, seat, hole, sent: false }];
    this.follow();
  }

  /** Sends each claim once its seat has a question, and forgets those that are too late. */
  private follow(): void {
    const view = this.table.view.value;
    for (const claim of this.claims.value) {
      const question = this.table.questions.value.find(({ seat }) => seat === claim.seat);
      if (!view.searching.includes(claim.seat)) {
        this.forget(claim);
      } else if (question && !claim.sent) {
        claim.sent = true;
        const action = this.choice(claim.colour, claim.hole)?.action;
        if (!action) void this.rebuff(claim);
        else void this.table.answer(question, action).then((no) => no && this.rebuff(claim));
      }
    }
    if (view.phase !== "search") this.picked.value = null;
  }

  private forget(claim: Claim): void {
    this.claims.value = this.claims.value.filter((other) => other !== claim);
  }

  /** The starfish touches the lens, bounces off, and goes home to try again. */
  private async rebuff(claim: Claim): Promise<void> {
    const { colour, hole } = claim;
    await new Promise((done) => setTimeout(done, 200));
    const owner = this.sprites.sitter(hole)?.colour;
    this.sprites.glideMs.value = 500;
    this.forget(claim);
    if (!owner) return;
    this.table.say(words.tooLate(colour, owner, hole));
    speak(words.first(owner));
    tune([-2, -7], 0.14);
    this.sprites.feel([colour], "sad", REBUFF_MS);
    this.rebuffs.value = { ...this.rebuffs.value, [colour]: hole };
    setTimeout(() => {
      if (this.rebuffs.value[colour] === hole)
        this.rebuffs.value = without(this.rebuffs.value, colour);
    }, REBUFF_MS);
  }
}
