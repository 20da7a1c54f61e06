/** Decides what the guide says and points at, and when. Nothing in a game ever waits for it. */

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { tune } from "../kit/audio/sound";
import { hush, speak, timeToSay } from "../kit/audio/voice";
import type { Lesson, Line, Prompt } from "../kit/game";
import { wiggle } from "../kit/input/focus";
import { wrongTaps } from "../kit/input/targets";
import type { EventQueue } from "../transport/eventQueue";
import { words } from "../words";
import { isFirstGame, isTaught, markFinished, markTaught } from "./memory";

/** The waits before each nudge. After the last the child has gone, and the guide keeps quiet. */
const NUDGES_MS = [8000, 16000, 32000];
/** A picture stays this much longer than its sentence takes to say. */
const LINGER_MS = 1200;
/** The same prompt again within these times belongs to one action, such as a drag. */
const POINT_AGAIN_MS = 400;
const SAY_AGAIN_MS = 2500;
/** An event's lesson that has waited this long would puzzle. It keeps for the next time. */
const STALE_MS = 4000;

/** A line, and the one thing that the finger is on while its picture shows. */
type Aimed<T extends Line> = T & { point: string | null };

const aimed = <T extends Line>(line: T, usual: string | null): Aimed<T> => ({
  ...line,
  point: line.point === undefined ? usual : line.point,
});

export class GuideController {
  /** The sentence that is being said. */
  readonly line;
  readonly point;
  readonly hint;
  private readonly prompt;
  /** The words, the picture and the finger all come from this, so they cannot disagree. */
  private readonly shows;
  private readonly lesson = signal<Lesson | null>(null);
  private readonly talking = signal(false);
  private readonly pointing = signal(false);
  /** A lesson is heard out, even once its picture has made way for the next question's. */
  private isTeaching = false;
  private readonly shown = new Set<string>();
  private last = { text: "", goneAt: 0, isOpen: false };
  private owed: { lesson: Lesson; at: number } | undefined;
  private lineTimer = 0;
  private nudgeTimer = 0;
  private nudges = 0;

  constructor(
    private readonly game: string,
    private readonly eventQueue: EventQueue,
  ) {
    const { table, ui } = eventQueue;
    this.prompt = computed(() => {
      const questions = table.questions.value;
      const [first] = questions;
      const prompt = first && ui.prompt(questions);
      return prompt ? aimed(prompt, first.roll ? "main" : (first.sensible[0] ?? null)) : null;
    });
    this.hint = computed(() => {
      const hint = table.hint.value;
      const line = hint && ui.explain(hint);
      return line && aimed(line, hint.action);
    });
    this.shows = computed(() => this.hint.value ?? this.lessonNow() ?? this.prompt.value);
    this.line = computed(() => (this.talking.value ? this.shows.value : null));
    this.point = computed(() => {
      const points = this.hint.value || (this.prompt.value && this.pointing.value);
      return (points && this.shows.value?.point) || null;
    });
  }

  /** Follows the table until the returned function is called. */
  start(): () => void {
    const { eventQueue } = this;
    const promptKey = computed(() => {
      const prompt = this.prompt.value;
      return prompt && [prompt.text, ...(prompt.lessons ?? []).map(({ id }) => id)].join();
    });
    const paused = computed(() => eventQueue.latest.value.paused);
    const over = computed(() => eventQueue.told.value.ending !== null);
    const wrongBefore = wrongTaps.peek();
    const activity = new AbortController();
    for (const kind of ["pointerdown", "keydown"]) {
      addEventListener(kind, () => this.awaitIdle(), { capture: true, signal: activity.signal });
    }
    eventQueue.onEvent = (event) => this.teachOrOwe(eventQueue.ui.lesson(event));
    const stops = [
      promptKey.subscribe(() => this.onPrompt(this.prompt.value)),
      eventQueue.table.hint.subscribe(() => this.onHint()),
      wrongTaps.subscribe((count) => count > wrongBefore && this.onWrongTap()),
      paused.subscribe((now) => now && this.fallSilent()),
      effect(() => {
        if (over.value) untracked(() => this.finish());
      }),
    ];
    return () => {
      for (const stop of stops) stop();
      activity.abort();
      eventQueue.onEvent = undefined;
      this.fallSilent();
    };
  }

  /** What is being said, or else what to do now. */
  get current(): Line | null {
    return this.shows.value;
  }

  get meanwhile(): Line | null {
    return this.eventQueue.ui.meanwhile?.() ?? null;
  }

  /** Says again what is being said, or else what to do now. */
  repeat(): void {
    const line = this.current;
    this.pointing.value = true;
    if (line) this.say(line);
    speak((line ?? this.meanwhile)?.text ?? words.notYourTurn, "lesson");
    wiggle();
  }

  /** A lesson about the choice in hand follows it, as when another piece is picked up. */
  private lessonNow(): Aimed<Lesson> | null {
    const [lesson, prompt] = [this.lesson.value, this.prompt.value];
    const live = prompt?.lessons?.find(({ id }) => id === lesson?.id);
    // With only one thing to do, no picture can be taken for another choice.
    const isPlain = this.eventQueue.questions.value.every(({ choices }) => choices.length < 2);
    const points = isPlain || (live && !live.aside);
    return lesson && { ...(live ?? lesson), point: (points && prompt?.point) || null };
  }

  private onPrompt(prompt: Prompt | null): void {
    const now = performance.now();
    batch(() => {
      const { text, isOpen } = this.last;
      const lesson = this.lesson.value;
      const isOutdated = !prompt?.lessons?.some((l) => l.id === lesson?.id);
      if (!lesson || (isOpen && (prompt?.text !== text || isOutdated))) this.putAway();
      this.last.isOpen = prompt !== null;
      if (!prompt) {
        this.last.goneAt = now;
        this.pointing.value = false;
        return;
      }
      const gap = prompt.text === text ? now - this.last.goneAt : Number.POSITIVE_INFINITY;
      this.last.text = prompt.text;
      this.pointing.value =
        this.lesson.value !== null || (isFirstGame(this.game) && gap > POINT_AGAIN_MS);
      if (this.isTeaching || this.hint.value) return;
      if (!this.teachNext() && gap > SAY_AGAIN_MS) this.ask(prompt);
    });
    this.awaitIdle();
  }

  /** A prompt is always spoken. Its words stand out once, in a first game. */
  private ask(prompt: Prompt): void {
    speak(prompt.text);
    if (isFirstGame(this.game) && !this.shown.has(prompt.text)) this.say(prompt);
    this.shown.add(prompt.text);
  }

  private teachNext(): boolean {
    const isNew = ({ id }: Lesson) => !isTaught(this.game, id);
    const owed = this.owed && performance.now() - this.owed.at < STALE_MS ? [this.owed.lesson] : [];
    const lesson = [...(this.prompt.value?.lessons ?? []), ...owed].find(isNew);
    if (lesson) this.teach(lesson);
    return lesson !== undefined;
  }

  private teach(lesson: Lesson): void {
    markTaught(this.game, lesson.id);
    this.isTeaching = true;
    this.lesson.value = lesson;
    this.pointing.value = true;
    this.say(lesson);
    speak(lesson.text, "lesson");
  }

  private teachOrOwe(lesson: Lesson | null): void {
    if (!lesson || isTaught(this.game, lesson.id)) return;
    this.owed = { lesson, at: performance.now() };
    if (!this.isTeaching) this.teachNext();
  }

  private say({ text }: Line): void {
    clearTimeout(this.lineTimer);
    this.talking.value = true;
    this.lineTimer = setTimeout(() => batch(() => this.endLine()), timeToSay(text) + LINGER_MS);
  }

  private putAway(): void {
    this.lesson.value = null;
    this.talking.value = false;
  }

  private stopTalking(): void {
    clearTimeout(this.lineTimer);
    this.isTeaching = false;
    this.putAway();
  }

  private endLine(): void {
    const taught = this.isTeaching;
    const prompt = this.prompt.value;
    this.stopTalking();
    if (!taught) return;
    if (!this.teachNext() && prompt) this.ask(prompt);
    this.awaitIdle(this.nudges);
  }

  private onHint(): void {
    const hint = this.hint.value;
    if (!hint) return;
    this.stopTalking();
    tune([7, 12, 16], 0.08);
    this.say(hint);
    speak(hint.text, "lesson");
  }

  private onWrongTap(): void {
    if (this.prompt.value?.point && !this.shows.value?.point) this.putAway();
    this.pointing.value = true;
    wiggle();
  }

  private awaitIdle(nudges = 0): void {
    this.nudges = nudges;
    clearTimeout(this.nudgeTimer);
    const wait = NUDGES_MS[nudges];
    if (wait === undefined || !this.prompt.value) return;
    this.nudgeTimer = setTimeout(() => {
      if (this.isTeaching) return;
      // A sheet is open over the game, so nobody is being slow.
      if (document.querySelector("dialog[open]")) return this.awaitIdle(nudges);
      tune([4, 9]);
      const nudge = this.prompt.value?.nudge;
      if (nudge && nudges === 0) this.teach(nudge);
      else this.repeat();
      this.awaitIdle(nudges + 1);
    }, wait);
  }

  private fallSilent(): void {
    clearTimeout(this.nudgeTimer);
    this.stopTalking();
    hush();
  }

  private finish(): void {
    this.stopTalking();
    markFinished(this.game);
  }
}
