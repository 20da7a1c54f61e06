/** The pictures that the dice and the special spaces share. Each fits a square of side 56. */

import { INK, outlined } from "../../../kit/art/paint";
import { DEEP } from "./palette";

const SIX_WAYS = [0, 60, 120, 180, 240, 300];

export function ActionSign() {
  return (
    <g>
      <path
        d={`M${Array.from({ length: 16 }, (_, n) => {
          const reach = n % 2 ? 21 : 28;
          return `${reach * Math.sin((n * Math.PI) / 8)} ${reach * Math.cos((n * Math.PI) / 8)}`;
        }).join("L")}z`}
        fill="#f0569d"
        {...outlined(2.5)}
      />
      {SIX_WAYS.map((turn) => (
        <path
          key={turn}
          d="M0 0v-15M-4-13l4 4 4-4"
          transform={`rotate(${turn})`}
          fill="none"
          {...outlined(2.8, "#fff")}
        />
      ))}
    </g>
  );
}

/** The tower's handle: an ice cube with a face. */
export function IceCube() {
  return (
    <g {...outlined(2.8)}>
      <path d="M-24-14l11-11h37v37L13 24h-37z" fill="#62bfee" />
      <path d="M-24-14l11-11h37L13-14z" fill="#fff" />
      <path d="M-24-14h37v38h-37z" fill="#bdeaff" />
      <path d="M-19-3v-6h6" fill="none" stroke="#fff" />
      <path d="M-12 3v2M1 3v2M-10 12q4.5 5 9 0" fill="none" />
    </g>
  );
}

export function FiveMoreSign() {
  return (
    <g>
      <text y="9" font-size="42" font-weight="700" text-anchor="middle" fill={INK}>
        +5
      </text>
      {[-20, -10, 0, 10, 20].map((x) => (
        <circle key={x} cx={x} cy="20" r="4" fill={DEEP} />
      ))}
    </g>
  );
}
