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

/** Points at the first choice on offer. */
export const FIRST_CHOICE = Symbol();

export class GuideController {
  /** The sentence that is being said. */
  readonly line = signal<Line | Lesson | null>(null);
  readonly point;
  private readonly prompt;
  private readonly hint;
  private readonly pointing = signal(false);
  /** Where the present lesson points, for as long as its question is open. */
  private readonly lessonPoint = signal<string | null | undefined>(undefined);
  private readonly shown = new Set<string>();
  private last = { text: "", goneAt: 0 };
  private owed: { lesson: Lesson; at: number } | undefined;
  private lineTimer = 0;
  private nudgeTimer = 0;

  constructor(
    private readonly game: string,
    private readonly eventQueue: EventQueue,
  ) {
    const { table, ui } = eventQueue;
    this.prompt = computed(() => {
      const questions = table.questions.value;
      return questions.length ? ui.prompt(questions) : null;
    });
    this.hint = computed(() => {
      const hint = table.hint.value;
      if (!hint) return null;
      const line = ui.explain(hint);
      return { ...line, point: line.point === undefined ? hint.action : line.point };
    });
    this.point = computed(() => {
      const prompt = this.prompt.value;
      if (this.hint.value) return this.hint.value.point;
      if (!prompt) return null;
      if (this.lessonPoint.value !== undefined) return this.lessonPoint.value;
      if (!this.pointing.value) return null;
      return prompt.point === undefined ? FIRST_CHOICE : prompt.point;
    });
  }

  /** Follows the table until the returned function is called. */
  start(): () => void {
    const { eventQueue } = this;
    const hintText = computed(() => this.hint.value?.text);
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
      hintText.subscribe(() => this.onHint()),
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
    return this.line.value ?? this.hint.value ?? this.prompt.value;
  }

  /** Says again what is being said, or else what to do now. */
  repeat(): void {
    const line = this.current;
    this.pointing.value = true;
    if (line) this.show(line);
    speak(line?.text ?? words.notYourTurn, "lesson");
    wiggle();
  }

  private get isTeaching(): boolean {
    return this.line.value !== null && "id" in this.line.value;
  }

  private onPrompt(prompt: Prompt | null): void {
    const now = performance.now();
    batch(() => {
      this.lessonPoint.value = undefined;
      if (!this.isTeaching) this.line.value = null;
      if (!prompt) {
        this.last.goneAt = now;
        this.pointing.value = false;
        return;
      }
      const gap =
        prompt.text === this.last.text ? now - this.last.goneAt : Number.POSITIVE_INFINITY;
      this.last.text = prompt.text;
      this.pointing.value = isFirstGame(this.game) && gap > POINT_AGAIN_MS;
      if (!this.isTeaching && !this.teachNext() && gap > SAY_AGAIN_MS) this.ask(prompt);
    });
    this.awaitIdle();
  }

  /** A prompt is always spoken. Its picture shows once, in a first game. */
  private ask(prompt: Prompt): void {
    speak(prompt.text);
    if (isFirstGame(this.game) && !this.shown.has(prompt.text)) this.show(prompt);
    this.shown.add(prompt.text);
  }

  private teachNext(): boolean {
    const isNew = ({ id }: Lesson) => !isTaught(this.game, id);
    const owed = this.owed && performance.now() - this.owed.at < STALE_MS ? [this.owed.lesson] : [];
    const lesson = [...(this.prompt.value?.lessons ?? []), ...owed].find(isNew);
    if (!lesson) return false;
    markTaught(this.game, lesson.id);
    this.lessonPoint.value = lesson.point;
    this.pointing.value = true;
    this.show(lesson);
    speak(lesson.text, "lesson");
    return true;
  }

  private teachOrOwe(lesson: Lesson | null): void {
    if (!lesson || isTaught(this.game, lesson.id)) return;
    this.owed = { lesson, at: performance.now() };
    if (!this.isTeaching) this.teachNext();
  }

  private show(line: Line): void {
    clearTimeout(this.lineTimer);
    this.line.value = line;
    this.lineTimer = setTimeout(
      () => batch(() => this.endLine()),
      timeToSay(line.text) + LINGER_MS,
    );
  }

  private endLine(): void {
    const taught = this.isTeaching;
    const prompt = this.prompt.value;
    this.line.value = null;
    this.lessonPoint.value = undefined;
    if (!taught) return;
    if (!this.teachNext() && prompt) this.ask(prompt);
    this.awaitIdle();
  }

  private onHint(): void {
    const hint = this.hint.value;
    if (!hint) return;
    tune([7, 12, 16], 0.08);
    this.show(hint);
    speak(hint.text, "lesson");
  }

  private onWrongTap(): void {
    this.lessonPoint.value = undefined;
    this.pointing.value = true;
    wiggle();
  }

  private awaitIdle(nudges = 0): void {
    clearTimeout(this.nudgeTimer);
    const wait = NUDGES_MS[nudges];
    if (wait === undefined || !this.prompt.value) return;
    this.nudgeTimer = setTimeout(() => {
      if (this.isTeaching) return;
      // A sheet is open over the game, so nobody is being slow.
      if (document.querySelector("dialog[open]")) return this.awaitIdle(nudges);
      tune([4, 9]);
      this.repeat();
      this.awaitIdle(nudges + 1);
    }, wait);
  }

  private fallSilent(): void {
    clearTimeout(this.lineTimer);
    clearTimeout(this.nudgeTimer);
    this.line.value = null;
    hush();
  }

  private finish(): void {
    clearTimeout(this.lineTimer);
    this.line.value = null;
    markFinished(this.game);
  }
}
