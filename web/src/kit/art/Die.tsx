import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { animate, easeOut, wait } from "../animation/motion";
import { rush } from "../audio/sound";
import { Pips } from "./Pips";
import { DiePicture } from "./signs";

/** The face that a die shows, and how far through a throw it is. */
export class Tumble {
  readonly face;
  readonly time = signal(1);

  constructor(
    private readonly faces: string[],
    first = faces[0] ?? "",
  ) {
    this.face = signal(first);
  }

  /** Tumbles for most of `ms`, and then lies still so that the face can be read. */
  async throwTo(face: string, ms: number): Promise<void> {
    if (ms > 0) {
      for (const share of [0.02, 0.24, 0.42, 0.54]) {
        rush(1100, { after: (share * ms) / 1000, seconds: 0.06, volume: 0.5 });
      }
    }
    await animate(ms * 0.62, (t) => {
      const passing = this.faces[Math.floor(easeOut(t) * 8) % this.faces.length];
      this.face.value = t < 0.7 ? (passing ?? face) : face;
      this.time.value = t;
    });
    await wait(ms * 0.38);
  }
}

export interface DieProps {
  tumble: Tumble;
  /** Draws a face in a square of side 56 about the origin. Left out, a face is so many pips. */
  Face?: ComponentType<{ face: string }>;
  paint?: string;
}

export const PipFace = ({ face }: { face: string }) => <Pips count={Number(face)} size={50} />;

/** A die, filling an SVG from (-50, -50) to (50, 50). */
export function Die({ tumble, Face = PipFace, paint }: DieProps) {
  const t = tumble.time.value;
  const lift = Math.abs(Math.sin(t * Math.PI * 3)) * (1 - t);
  return (
    <g
      transform={`translate(0 ${-46 * lift}) rotate(${easeOut(t) * 720}) scale(${1 + 0.35 * lift})`}
    >
      <DiePicture paint={paint}>
        <Face face={tumble.face.value} />
      </DiePicture>
    </g>
  );
}
