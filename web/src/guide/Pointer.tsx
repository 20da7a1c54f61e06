/** The crab that points at a choice. Touches pass through it. */

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Put } from "../kit/art/signs";
import { Vignette } from "../kit/controls/Dock";
import type { Box, Point } from "../kit/geometry";
import { Arm, Crab, Glove } from "./Crab";
import { BARE_SCALE, boxOf, middle, obstacles, type Perch, perchBy } from "./placing";

/** The camera glides and pieces move, so the guide looks about this often while it is out. */
const LOOK_MS = 250;

interface Props {
  talks?: boolean;
  /** Finds what to point at. Null while there is nothing to point at. */
  find: (() => Element | null) | null;
  /** The hinted action. What is pointed at is then lit as well. */
  hint?: string;
}

interface Places {
  crab?: Perch;
  target?: Box;
  /** One of a row of like buttons is ringed, since a hand on it lies on its neighbours too. */
  ringRadius?: string;
}

const px = ({ x, y }: Point) => `${x}px ${y}px`;
const over = (box: Box) => ({
  translate: px(middle(box)),
  width: `${box.width}px`,
  height: `${box.height}px`,
});

export function Pointer({ talks, find, hint }: Props) {
  const crab = useRef<HTMLDivElement>(null);
  const places = useSignal<Places>({});
  useLayoutEffect(() => {
    if (!find) {
      places.value = {};
      return;
    }
    let surroundings = "";
    const look = () => {
      const [pointed, things] = [find(), obstacles()];
      const target = pointed ? boxOf(pointed) : undefined;
      const now = JSON.stringify([target, things.filter(({ cost }) => cost === 1)]);
      if (now === surroundings) return;
      surroundings = now;
      const seen = target?.width && middle(target).x > 0 && middle(target).y > 0;
      const side = crab.current?.offsetWidth ?? 0;
      const ringRadius = pointed?.matches("li > button")
        ? getComputedStyle(pointed).borderRadius
        : undefined;
      places.value = seen
        ? { target, ringRadius, crab: perchBy(target, side, things, places.peek().crab) }
        : {};
    };
    // What it points at may be drawn in this same pass, so it looks once that is over.
    const first = requestAnimationFrame(look);
    const timer = setInterval(look, LOOK_MS);
    return () => {
      cancelAnimationFrame(first);
      clearInterval(timer);
    };
  }, [find]);

  const { crab: perch, target, ringRadius } = places.value;
  const resting = useRef<Perch>(undefined);
  resting.current = perch ?? resting.current;
  const { arm, bare } = resting.current ?? {};
  const side = crab.current?.offsetWidth || 1;
  return (
    <div class="guide" aria-hidden="true">
      {hint !== undefined && target && <div class="halo" data-hint={hint} style={over(target)} />}
      {hint === undefined && target && ringRadius && (
        <div class="meant" style={{ ...over(target), borderRadius: ringRadius }} />
      )}
      <div
        class="crab"
        ref={crab}
        data-bare={bare ? "" : undefined}
        data-out={perch ? "" : undefined}
        style={resting.current && { translate: px(resting.current) }}
      >
        {arm && (
          <div class="arm" style={{ rotate: `${arm.angle}deg` }}>
            <div>
              <Vignette>
                <g transform={arm.angle > 90 && arm.angle <= 270 ? "scale(1 -1)" : undefined}>
                  {bare ? (
                    <Put x={(100 * arm.length) / side} scale={BARE_SCALE}>
                      <Glove />
                    </Put>
                  ) : (
                    <Arm length={(100 * arm.length) / side} />
                  )}
                </g>
              </Vignette>
            </div>
          </div>
        )}
        {!bare && (
          <Vignette>
            <Crab look={arm?.angle} talks={talks} />
          </Vignette>
        )}
      </div>
    </div>
  );
}
