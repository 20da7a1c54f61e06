/** Sound effects, made on the spot. Before the first tap they are dropped, never queued. */

import { setting } from "../setting";
import { speak } from "./voice";

export const effects = setting("effects", ["on", "off"]);

let context: AudioContext | undefined;

function wake(): void {
  try {
    context ??= new AudioContext();
    context.resume().catch(() => undefined);
  } catch {
    // Audio is blocked here, and the games play as well without it.
  }
}
addEventListener("pointerup", wake, { capture: true });
addEventListener("keydown", wake, { capture: true });

interface Envelope {
  /** Seconds from now. */
  after?: number;
  seconds?: number;
  volume?: number;
}

type Voice = (
  audio: AudioContext,
  start: number,
  end: number,
) => [AudioScheduledSourceNode, AudioNode];

const isHeard = () => context?.state === "running" && effects.peek() === "on" && !document.hidden;

function sound({ after = 0, seconds = 0.18, volume = 0.14 }: Envelope, voice: Voice): void {
  if (!context || !isHeard()) return;
  const start = context.currentTime + after;
  const end = start + seconds;
  const [source, output] = voice(context, start, end);
  const level = new GainNode(context, { gain: 0 });
  level.gain.setValueAtTime(0, start);
  level.gain.linearRampToValueAtTime(volume, start + 0.012);
  level.gain.exponentialRampToValueAtTime(0.001, end);
  output.connect(level).connect(context.destination);
  source.start(start);
  source.stop(end);
}

const hertz = (semitones: number) => 523.25 * 2 ** (semitones / 12);

/** One note, in semitones above a high C. With `to` it slides. */
export function note(pitch: number, options: Envelope & { to?: number } = {}): void {
  sound(options, (audio, start, end) => {
    const tone = new OscillatorNode(audio, { type: "triangle" });
    tone.frequency.setValueAtTime(hertz(pitch), start);
    tone.frequency.exponentialRampToValueAtTime(hertz(options.to ?? pitch), end);
    return [tone, tone];
  });
}

export function tune(pitches: number[], gap = 0.11): void {
  for (const [n, pitch] of pitches.entries()) note(pitch, { after: n * gap, seconds: 0.3 });
}

let hiss: AudioBuffer | undefined;

function makeHiss(audio: AudioContext): AudioBuffer {
  const buffer = audio.createBuffer(1, audio.sampleRate / 2, audio.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let n = 0; n < samples.length; n += 1) samples[n] = Math.random() * 2 - 1;
  return buffer;
}

/** A hiss about a frequency: a splash when long, a knock when short. */
export function rush(frequency: number, options: Envelope = {}): void {
  sound(options, (audio) => {
    hiss ??= makeHiss(audio);
    const noise = new AudioBufferSourceNode(audio, { buffer: hiss, loop: true });
    return [noise, noise.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency }))];
  });
}

const SCALE = [0, 2, 4, 5, 7, 9, 11, 12];

/** Steps climb a scale and are counted aloud. */
export function countStep(step: number): void {
  note(SCALE[(step - 1) % SCALE.length] ?? 0);
  speak(String(step), "count");
}
