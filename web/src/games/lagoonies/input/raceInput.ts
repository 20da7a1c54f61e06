/** The search, for the players on this device: starfish under fingers, and claims on their way. */

import { batch, computed, effect, signal } from "@preact/signals";
import type { Shapes, Starfish } from "../../../generated/lagoonies";
import { note, tune } from "../../../kit/audio/sound";
import { speak } from "../../../kit/audio/voice";
import type { Table } from "../../../kit/game";
import type { Point } from "../../../kit/geometry";
import { type Target, wrongTap } from "../../../kit/input/targets";
import { isHeld, isPressed } from "../../../kit/input/touch";
import type { Sprites } from "../animation/sprites";
import { PLACE } from "../art/HidingPlace";
import { LENS } from "../art/lens";
import { words } from "../words";
import type { Peering } from "./peering";
import { offered } from "./play";

/** How far beside a lens a starfish may be dropped. */
export const DROP_SLACK = 12;
const REBUFF_MS = 2200;
const ASK_MS = 4200;
/** On a shared screen, picks lapse together this long after the latest. */
const PICK_MS = 4000;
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
  /** A lens was tapped, and it could have been for any of these starfish. */
  readonly askedToDrag = signal<string[]>([]);
  /** The starfish that have been tapped in this search, the latest first. */
  private readonly picked = signal<string[]>([]);
  /** The lenses on which a hand was already resting at the latest pick. */
  private restedOn: number[] = [];
  private lapse: ReturnType<typeof setTimeout> | undefined;
  private readonly lifted = computed(() => Object.keys(this.carried.value).join());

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

  /** Those of them that no finger is carrying. */
  readonly atHome = computed(() => {
    const lifted = this.lifted.value.split(",");
    return this.inHand.value.filter(({ colour }) => !lifted.includes(colour));
  });

  /** Several people search at once on this screen, and it cannot tell their fingers apart. */
  private readonly isShared = computed(
    () =>
      this.sprites.scenery.search === "race" &&
      this.table.seats.filter(({ holder, player }) => holder === "here" && player !== "bot")
        .length > 1,
  );

  readonly pickedUp = computed(() =>
    this.picked.value.flatMap((colour) => this.inHand.value.filter((one) => one.colour === colour)),
  );

  /** The starfish that a tap on a lens puts down, if it is plain whose tap that would be. */
  readonly next = computed(() => {
    const hand = this.inHand.value;
    const candidates = [...this.pickedUp.value, ...(this.isShared.value ? [] : hand)];
    const [first] = candidates;
    return candidates.every(({ seat }) => seat === first?.seat) ? first : undefined;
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
    const tapper = this.tapper();
    const starfish = hand.map(
      ({ colour }): Target => ({
        id: `starfish ${colour}`,
        ...layout.corner(colour),
        radius: PLACE - 12,
        label: words.pickUp(colour),
        choice: colour === next?.colour ? undefined : `pick ${colour}`,
        shortCut: !this.isShared.value,
        act: (byFinger) => this.pick(colour, byFinger),
        drag: { move: (to) => this.carry(colour, to), drop: (to) => this.drop(colour, to) },
      }),
    );
    const lenses = layout.lenses.map((lens, hole): Target => {
      const choice = next && this.choice(next.colour, hole);
      return {
        id: `lens ${hole}`,
        ...lens,
        radius: LENS,
        label: this.label(hole),
        choice: choice?.action,
        // A lens that is not on offer still catches its taps, or they would go to its neighbour.
        shortCut: !choice,
        steady: true,
        act: () => this.tapLens(hole, tapper),
        onFocus: () => this.peering.lookAround(hole),
        nudge: (way) => this.peering.lookTowards(hole, way),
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

  /** A mouse or a keyboard is in one person's hands, so its last pick is the only one. */
  private pick(colour: string, byFinger = false): void {
    note(5, { to: 10, seconds: 0.1 });
    this.picked.value = [colour, ...(byFinger ? this.picked.value : [])];
    this.restedOn = this.heldLenses();
    this.askedToDrag.value = [];
    clearTimeout(this.lapse);
    if (byFinger && this.isShared.value) this.lapse = setTimeout(() => this.unpick(), PICK_MS);
  }

  private unpick(): void {
    this.picked.value = [];
  }

  /** The starfish at home whose owners may be tapping: picked up, or being pressed. */
  private touched(): Starfish[] {
    return this.atHome.value.filter(
      (one) => this.pickedUp.value.includes(one) || isPressed(`starfish ${one.colour}`),
    );
  }

  private heldLenses(): number[] {
    return [...this.sprites.scenery.holes.keys()].filter((hole) => isHeld(`lens ${hole}`));
  }

  /** No other starfish is in play, and no other finger has gone to a lens since the pick. */
  private isOnlyTapper(seat: number | undefined): boolean {
    return (
      this.touched().every((one) => one.seat === seat) &&
      this.heldLenses().every((hole) => this.restedOn.includes(hole))
    );
  }

  /** Whose tap on a lens it would be. Whoever is carrying a starfish is not tapping. */
  private tapper(): number | undefined {
    const seat = this.next.value?.seat;
    const own = this.inHand.value.filter((one) => one.seat === seat);
    return own.every((one) => this.atHome.value.includes(one)) ? seat : undefined;
  }

  /** `seat` is whose tap it was when it came down, if that was plain. */
  private tapLens(hole: number, seat: number | undefined): void {
    const next = this.next.value;
    const isPlain = !this.isShared.value || this.isOnlyTapper(seat);
    if (next && next.seat === seat && seat === this.tapper() && isPlain)
      this.claim(next.colour, hole);
    else if (this.sprites.sitter(hole)) wrongTap();
    else this.askToDrag();
  }

  private askToDrag(): void {
    if (!this.isShared.value) return;
    const atHome = this.atHome.value;
    const again = atHome.filter(({ colour }) => this.askedToDrag.value.includes(colour));
    const anybody = again.length ? again : atHome;
    const asked = (this.pickedUp.value.length ? this.touched() : anybody).map((one) => one.colour);
    this.unpick();
    if (!asked.length) return;
    this.askedToDrag.value = asked;
    this.table.say(words.dragIt);
    speak(words.dragIt);
    tune([4, 9]);
    setTimeout(() => {
      if (this.askedToDrag.value === asked) this.askedToDrag.value = [];
    }, ASK_MS);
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
      // Its owner has turned to dragging, so the next tap may well be somebody else's.
      else if (this.next.value?.colour === colour) this.unpick();
    });
  }

  private claim(colour: string, hole: number): void {
    const seat = this.inHand.value.find((one) => one.colour === colour)?.seat;
    if (seat === undefined) return;
    const sitters = [...this.sprites.starfish.value, ...this.claims.value];
    // Nobody loses a lens to themselves.
    if (sitters.some((one) => one.seat === seat && one.hole === hole)) {
      wrongTap();
      return;
    }
    this.sprites.glideMs.value ||= 380;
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
    if (view.phase !== "search" && this.picked.value.length) this.unpick();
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
