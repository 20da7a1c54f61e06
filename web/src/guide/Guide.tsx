/** The guide on the screen: a crab that points, and its bubble. Touches pass through both. */

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Vignette } from "../kit/controls/Dock";
import type { Line } from "../kit/game";
import { type Box, type Point, shifted } from "../kit/geometry";
import { Arm, Crab } from "./Crab";
import { around, boxOf, middle, obstacles, type Perch, perchBy, roomFor } from "./placing";

/** The camera glides and pieces move, so the guide looks about this often while it is out. */
const LOOK_MS = 250;

interface Props {
  line: Line | null;
  /** Finds what to point at. Null while there is nothing to point at. */
  find: (() => Element | null) | null;
  /** The hinted action. What is pointed at is then lit as well. */
  hint?: string;
}

interface Places {
  crab?: Perch;
  bubble?: Point;
  target?: Box;
}

const px = ({ x, y }: Point) => `${x}px ${y}px`;

function arrange(side: number, pointed: Element | null, bubble: HTMLElement | null, now: Places) {
  const things = obstacles();
  const target = pointed ? boxOf(pointed) : undefined;
  const seen = target?.width && middle(target).x > 0 && middle(target).y > 0;
  const crab = seen ? perchBy(target, side, things, now.crab) : undefined;
  if (!bubble) return { crab, target };
  const seats = bubble.matches(".aside") && document.querySelector(".seats");
  if (seats) {
    bubble.style.width = `${seats.clientWidth - 8}px`;
    return { crab, target, bubble: middle(boxOf(seats)) };
  }
  const size = { width: bubble.offsetWidth, height: bubble.offsetHeight };
  if (crab && target) {
    const taken = [around(crab, { width: 1.15 * side, height: 1.15 * side }), target];
    const hand = around(
      { x: (crab.x + middle(target).x) / 2, y: (crab.y + middle(target).y) / 2 },
      { width: side, height: side },
    );
    const others = [...things, ...[...taken, hand].map((box) => ({ ...box, cost: 0.5 }))];
    return { crab, target, bubble: roomFor(size, crab, others, now.bubble) };
  }
  // With nothing to point at, the crab stands on its bubble.
  const rise = 0.8 * side;
  const both = roomFor(
    { width: size.width, height: size.height + rise },
    { x: innerWidth / 3, y: innerHeight },
    things,
    now.bubble && shifted(now.bubble, 0, -rise / 2),
  );
  return {
    bubble: both && shifted(both, 0, rise / 2),
    crab: both && { ...shifted(both, side / 2 + 12 - size.width / 2, -size.height / 2), arm: null },
  };
}

export function Guide({ line, find, hint }: Props) {
  const crab = useRef<HTMLDivElement>(null);
  const bubble = useRef<HTMLDivElement>(null);
  const places = useSignal<Places>({});
  useLayoutEffect(() => {
    if (!line && !find) {
      places.value = {};
      return;
    }
    let surroundings = "";
    const look = () => {
      const pointed = find?.() ?? null;
      const now = JSON.stringify([
        pointed && boxOf(pointed),
        obstacles().filter(({ cost }) => cost === 1),
      ]);
      if (now === surroundings) return;
      surroundings = now;
      places.value = arrange(
        crab.current?.offsetWidth ?? 0,
        pointed,
        bubble.current,
        places.peek(),
      );
    };
    // What it points at may be drawn in this same pass, so it looks once that is over.
    const first = requestAnimationFrame(look);
    const timer = setInterval(look, LOOK_MS);
    return () => {
      cancelAnimationFrame(first);
      clearInterval(timer);
    };
  }, [line, find]);

  const { crab: perch, bubble: spot, target } = places.value;
  const resting = useRef<Perch>(undefined);
  resting.current = perch ?? resting.current;
  const arm = resting.current?.arm;
  const side = crab.current?.offsetWidth || 1;
  return (
    <div class="guide" aria-hidden="true">
      {hint !== undefined && target && (
        <div
          class="halo"
          data-hint={hint}
          style={{ translate: px(middle(target)), width: target.width, height: target.height }}
        />
      )}
      {line && (
        <div
          class={line.aside ? "bubble aside" : "bubble"}
          key={line.text}
          ref={bubble}
          data-out={spot ? "" : undefined}
          style={spot && { translate: px(spot) }}
        >
          <Vignette>{line.picture}</Vignette>
          <p>{line.text}</p>
        </div>
      )}
      <div
        class="crab"
        ref={crab}
        data-out={perch ? "" : undefined}
        style={resting.current && { translate: px(resting.current) }}
      >
        {arm && (
          <div class="arm" style={{ rotate: `${arm.angle}deg` }}>
            <div>
              <Vignette>
                <g transform={arm.angle > 90 && arm.angle <= 270 ? "scale(1 -1)" : undefined}>
                  <Arm length={(100 * arm.length) / side} />
                </g>
              </Vignette>
            </div>
          </div>
        )}
        <Vignette>
          <Crab look={arm?.angle} talks={line !== null} />
        </Vignette>
      </div>
    </div>
  );
}
