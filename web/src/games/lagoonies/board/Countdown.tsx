import { useComputed, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Shapes } from "../../../generated/lagoonies";
import { INK, outlined } from "../../../kit/art/paint";
import { Put } from "../../../kit/art/signs";
import { note } from "../../../kit/audio/sound";
import { speak } from "../../../kit/audio/voice";
import type { Table } from "../../../kit/game";
import { at } from "../../../kit/geometry";
import type { Sprites } from "../animation/sprites";
import { FIGURE } from "../art/Rock";
import { Starfish } from "../art/Starfish";
import { words } from "../words";

/**
 * A count over the island: a number, and a ring that loses a bead a second. The last player is
 * counted down. For a head start the others count up, as in hide-and-seek.
 */
export function Countdown({ table, sprites }: { table: Table<Shapes>; sprites: Sprites }) {
  const wait = useComputed(() => table.view.value.counting?.seconds).value;
  const all = wait ?? sprites.scenery.countdown_seconds ?? 0;
  const seat = useComputed(() => table.view.value.countdown).value;
  const left = useSignal(Number.POSITIVE_INFINITY);
  const countsTo = sprites.scenery.waits[seat ?? 0] ?? 0;
  const shown = (seconds: number) => (wait ? countsTo + 1 - seconds : seconds);

  useEffect(() => {
    if (seat === null) return;
    table.say(
      wait
        ? words.counts(sprites.coloursOf(seat), countsTo)
        : words.counted(sprites.coloursOf(seat), all),
    );
    const timer = setInterval(() => {
      const seconds = table.secondsLeft();
      if (seconds === null) return;
      const before = Math.min(all, left.value);
      // It can go back up, to where the table stopped in an outage.
      left.value = Math.min(all, Math.max(1, Math.ceil(seconds)));
      const now = left.value;
      if (now >= before) return;
      note(now > 3 || wait ? 0 : 7, { seconds: 0.08 });
      speak(String(shown(now)), "count");
    }, 100);
    return () => {
      clearInterval(timer);
      left.value = Number.POSITIVE_INFINITY;
    };
  }, [seat, wait]);

  if (seat === null || sprites.open.value !== null) return null;
  const beads = Math.min(all, left.value);
  const bead = Math.min(13, 170 / all);
  return (
    <g
      transform={at({ x: FIGURE.x, y: FIGURE.y - 12 })}
      data-countdown={beads}
      data-target="countdown"
    >
      <circle r="60" fill="#fffaf0" {...outlined(4)} />
      {Array.from({ length: beads }, (_, n) => (-360 * n) / all).map((turn) => (
        <circle
          key={turn}
          cy="-60"
          r={bead}
          transform={`rotate(${turn})`}
          fill={sprites.skin(seat).paint}
          {...outlined(3.5)}
        />
      ))}
      {wait && (
        <Put y={-20} scale={0.66}>
          <Starfish {...sprites.skin(seat)} mood="counting" />
        </Put>
      )}
      <text
        y={wait ? 44 : 24}
        font-size={wait ? 38 : 68}
        font-weight="700"
        text-anchor="middle"
        fill={INK}
      >
        {shown(beads)}
      </text>
    </g>
  );
}
