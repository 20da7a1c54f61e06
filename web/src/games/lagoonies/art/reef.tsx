/** What grows and swims on the cover. Plants stand on the origin; each is about 60 tall. */

import { INK, outlined, shade, tint } from "../../../kit/art/paint";
import { Put } from "../../../kit/art/signs";
import { CORAL, GLOW, GOLD, ROCK, WEED } from "./palette";
import { dots, Limb } from "./parts";

export function Weed({ paint = WEED }: { paint?: string }) {
  return (
    <g {...outlined(2.6)}>
      <path
        d="M-4 0c-18-10-10-22-22-40C-4-36-8-16 2-8zM4 0c20-8 12-24 24-36C6-36 8-16-2-8z"
        fill={shade(paint, 0.18)}
      />
      <path d="M-5 0c-8-14 6-22-2-36-5-10 0-20 8-26 0 14 14 20 8 36C6-16 10-8 5 0z" fill={paint} />
    </g>
  );
}

export function Coral({ paint = CORAL }: { paint?: string }) {
  return (
    <g {...outlined(2.6)}>
      <Limb
        d="M0-2V-52M0-14c-16 0-22-8-22-24M0-24c14 0 20-6 20-20M-21-28l-9-3M0-38l-9-8M18-32l10-2"
        width={8}
        paint={paint}
      />
      <path
        d={dots([0, -50, 2], [-22, -36, 2], [20, -42, 2], [0, -20, 2])}
        fill={tint(paint, 0.6)}
        stroke="none"
      />
    </g>
  );
}

/** About the origin. */
export function Shell() {
  return (
    <g {...outlined(3)}>
      <path
        d="M-9 20h18l-2-8C30 2 28-14 16-15 14-26 3-26 0-21c-3-5-14-5-16 6C-28-14-30 2-7 12z"
        fill="#ffd3e2"
      />
      <path d="M0 10v-24M-4 10l-10-20M4 10l10-20" fill="none" stroke={CORAL} stroke-width="2.6" />
    </g>
  );
}

/** About the origin, swimming to the right. */
export function Fish({ paint = GOLD }: { paint?: string }) {
  return (
    <g {...outlined(2.4)}>
      <path d="M-12 0l-14-11q4 11 0 22z" fill={shade(paint, 0.15)} />
      <path d="M-17 0C-6-18 16-16 23 0 16 16-6 18-17 0z" fill={paint} />
      <path d="M0-9q-5 9 0 18" fill="none" stroke="#fff" stroke-width="4" />
      <circle cx="12" cy="-2" r="2.6" fill={INK} stroke="none" />
    </g>
  );
}

/** About the origin. */
export function Bubbles() {
  return (
    <path
      d={dots([-6, 12, 10], [9, -8, 6.5], [-4, -21, 4])}
      fill={GLOW}
      fill-opacity="0.2"
      stroke={GLOW}
      stroke-width="2.4"
      opacity="0.8"
    />
  );
}

/** A corner where nobody lives, about the origin. */
export function Reef() {
  return (
    <g>
      <Put x={-44} y={44} scale={1.9} turn={-10}>
        <Weed />
      </Put>
      <Put x={38} y={48} scale={1.7} turn={8}>
        <Coral />
      </Put>
      <path
        d="M-88 84q-4-40 34-44 16-26 48-12 34-14 50 14 46 0 44 42z"
        fill={ROCK}
        {...outlined(4)}
      />
      <path d={dots([-48, 62, 7], [50, 64, 6], [32, 72, 3.5])} fill={tint(ROCK, 0.35)} />
      <Put x={-4} y={62} scale={0.9}>
        <Shell />
      </Put>
    </g>
  );
}
