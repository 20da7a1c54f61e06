import { useComputed, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Shapes } from "../../../generated/lagoonies";
import { INK, outlined } from "../../../kit/art/paint";
import { note } from "../../../kit/audio/sound";
import { speak } from "../../../kit/audio/voice";
import type { Table } from "../../../kit/game";
import { at } from "../../../kit/geometry";
import type { Sprites } from "../animation/sprites";
import { FIGURE } from "../art/Rock";
import { words } from "../words";

/** The count for the last player, over the island: a number, and a ring that loses a bead a second. */
export function Countdown({ table, sprites }: { table: Table<Shapes>; sprites: Sprites }) {
  const all = sprites.scenery.countdown_seconds ?? 0;
  const seat = useComputed(() => table.view.value.countdown).value;
  const left = useSignal(all);

  useEffect(() => {
    if (seat === null) return;
    table.say(words.counted(sprites.coloursOf(seat), all));
    const timer = setInterval(() => {
      const seconds = table.secondsLeft();
      if (seconds === null) return;
      const before = left.value;
      // It can go back up, to where the table stopped in an outage.
      left.value = Math.min(all, Math.max(1, Math.ceil(seconds)));
      const now = left.value;
      if (now >= before) return;
      note(now > 3 ? 0 : 7, { seconds: 0.08 });
      speak(String(now), "count");
    }, 100);
    return () => {
      clearInterval(timer);
      left.value = all;
    };
  }, [seat]);

  if (seat === null || sprites.open.value !== null) return null;
  const bead = Math.min(13, 170 / all);
  return (
    <g
      transform={at({ x: FIGURE.x, y: FIGURE.y - 12 })}
      data-countdown={left}
      data-target="countdown"
    >
      <circle r="60" fill="#fffaf0" {...outlined(4)} />
      {Array.from({ length: left.value }, (_, n) => (-360 * n) / all).map((turn) => (
        <circle
          key={turn}
          cy="-60"
          r={bead}
          transform={`rotate(${turn})`}
          fill={sprites.skin(seat).paint}
          {...outlined(3.5)}
        />
      ))}
      <text y="24" font-size="68" font-weight="700" text-anchor="middle" fill={INK}>
        {left}
      </text>
    </g>
  );
}
