import { INK, outlined } from "../../../kit/art/paint";
import { Eyes } from "./Face";
import { CANVAS, GOLD, PAPER, PITCH, RED, ROPE, SILVER, TIMBER } from "./palette";

const SKIN = "#f6bf94";

/** About 24 across. */
export function Skull({ paint = PAPER, holes = PITCH }: { paint?: string; holes?: string }) {
  return (
    <g stroke="none">
      <path d="M-13-7l26 17m0-17l-26 17" {...outlined(3.6, paint)} />
      <path
        d="M-9-2a9 8.5 0 1118 0q0 4-4 6v5H-5V4q-4-2-4-6z"
        fill={paint}
        {...outlined(1.5, holes)}
      />
      <path d="M-3.6-2h0m7.2 0h0" {...outlined(4.6, holes)} />
    </g>
  );
}

/** The captain, about 70 across with his hat. */
export function PirateHead({ laughs }: { laughs?: boolean }) {
  return (
    <g {...outlined()}>
      <circle cx="-23" cy="10" r="4.5" fill="none" stroke={GOLD} />
      <ellipse rx="22" ry="21" fill={SKIN} />
      <path
        d="M-22 2q8 9 22 6 14 3 22-6 5 17-7 22-3 8-10 6-5 5-10 0-7 2-10-6-12-5-7-22z"
        fill="#d9622b"
      />
      {laughs ? (
        <path d="M-10 14h20q-1 11-10 11t-10-11z" fill="#8c2f3c" stroke-width="2.2" />
      ) : (
        <path d="M-9 15q9 2 18-1-1 8-9 8t-9-7z" fill="#fff" stroke-width="2.2" />
      )}
      <ellipse cy="6" rx="5.5" ry="4.5" fill="#f29a7c" stroke-width="2.2" />
      <g transform="translate(-9 -2)">
        <Eyes apart={0} delay={2} />
      </g>
      <path d="M-6-12L22 1" stroke-width="2.2" />
      <ellipse cx="10" cy="-2" rx="6" ry="5.5" fill={INK} />
      <path d="M-35-8q7-6 11-14 24-27 48 0 4 8 11 14-35-8-70 0z" fill={PITCH} />
      <g transform="translate(0 -23) scale(.72)">
        <Skull />
      </g>
    </g>
  );
}

function MateHead({ asleep }: { asleep?: boolean }) {
  return (
    <g {...outlined()}>
      <path d="M18-10l15-5-3 10 5 8-15-4z" fill={RED} />
      <ellipse rx="21" ry="20" fill={SKIN} />
      <path d="M-19 7q19 6 38 0-5 13-19 13T-19 7z" fill="#c8a08e" stroke="none" />
      <ellipse rx="21" ry="20" fill="none" />
      <path d="M-21-5q0-18 21-18t21 18q-21-7-42 0z" fill={RED} />
      <path d="M-10-14h0m10-3h0m10 3h0" stroke="#fff" stroke-width="4" />
      {asleep ? (
        <>
          <path d="M-13 0q4 4 8 0M5 0q4 4 8 0" fill="none" stroke-width="2.3" />
          <ellipse cy="14" rx="4" ry="3.6" fill="#8c2f3c" stroke-width="2" />
        </>
      ) : (
        <>
          <Eyes apart={8} delay={3} />
          <path d="M-6 14q6 3 12 0" fill="none" stroke-width="2.3" />
        </>
      )}
      <path d="M0 6q-9-2-15 5 9 2 15-2 6 4 15 2-6-7-15-5z" fill={PITCH} stroke-width="1.5" />
      <ellipse cy="4" rx="4.5" ry="3.6" fill="#f29a7c" stroke-width="2" />
    </g>
  );
}

/** The two who guard the chamber: 130 across and 112 tall, standing on the origin. */
export function Guards({ laugh }: { laugh?: boolean }) {
  return (
    <g {...outlined()}>
      <g transform="translate(32 0)">
        <path d="M-15 0v-14h30V0H4v-5h-8v5z" fill={PITCH} />
        <path d="M-14-44h28q11 14 7 31h-42q-4-17 7-31z" fill={PAPER} />
        <path d="M-17-33h34M-19-22h38" stroke="#4d8fe8" stroke-width="4.5" />
        <g transform="translate(0 -57) scale(.92)">
          <MateHead />
        </g>
      </g>
      <g transform="translate(-22 0)">
        <path d="M-33-34q-13-18-4-42 11 16 10 40z" fill={SILVER} stroke-width="2.4" />
        <path d="M6-16h8l-2 16H8z" fill={TIMBER} />
        <path d="M-17-16h12V0h-18q0-6 6-7z" fill={PITCH} />
        <path d="M-17-56h34q11 18 9 42h-52q-2-24 9-42z" fill={RED} />
        <path d="M-24-26h48" stroke={PITCH} stroke-width="7" />
        <rect x="-5" y="-31" width="10" height="10" rx="2" fill={GOLD} stroke-width="2" />
        <circle cx="-29" cy="-31" r="6" fill={SKIN} />
        <g transform="translate(0 -72)">
          <PirateHead laughs={laugh} />
        </g>
      </g>
    </g>
  );
}

/** Asleep in a hammock that is 124 across, about the origin. */
export function Snorer({ loud }: { loud?: boolean }) {
  return (
    <g {...outlined()}>
      <path d="M-62-42l8 42M62-42L54 0" stroke={ROPE} />
      <g class="bob">
        <path d="M34 2l5-22q9-5 15-1l-5 7-2 16z" fill={PITCH} />
        <ellipse cx="10" cy="3" rx="28" ry="21" fill={PAPER} />
        <path d="M0-14V9m12-25V9m12-20V9" stroke="#4d8fe8" stroke-width="5" />
        <g transform="translate(-30 -9) rotate(-20) scale(.95)">
          <MateHead asleep />
        </g>
      </g>
      <path d="M-56-2Q0 22 56-2 42 34 0 34T-56-2z" fill={CANVAS} />
      <path d="M-38 16q38 18 76 0" fill="none" stroke="#e5bd8f" />
      <g transform={`translate(-6 -30) scale(${loud ? 1.7 : 1})`} fill="none">
        <g class="snore">
          <path d="M0-6h7l-7 8h7M13-17h11L13-5h11" {...outlined(7)} />
          <path d="M0-6h7l-7 8h7M13-17h11L13-5h11" {...outlined(3, "#fff")} />
        </g>
      </g>
    </g>
  );
}
