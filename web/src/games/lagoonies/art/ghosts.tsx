/** The six ghosts. Each fits a circle of radius 44 about the origin. */

import { INK, outlined } from "../../../kit/art/paint";
import { FRILL, MINT, SHEET } from "./palette";
import { dots, Eyes, Limb, spikes } from "./parts";

export function Seahorse() {
  return (
    <g {...outlined(2.6)}>
      <path
        d="M7-33q-1-11-9-9l-3 4q-10-7-14 0l1 5q-13 0-11 8l4 4q-7 7 0 11l14-2zM-12 6q-12-11-18-4-4 4 0 7-5 5 0 8 6 7 18-2z"
        fill={FRILL}
      />
      <path
        d="M-4-36C8-38 15-31 17-23l13 1c4-5 9-3 8 5 1 8-4 10-8 5L12-7c11 8 10 23-3 29-7 3-8 9-2 10 3 0 5-2 4-5 10-1 9 14-6 14-17 0-21-15-20-27 1-8 3-14 0-21-11-10-5-27 11-29z"
        fill={SHEET}
      />
      <path d="M11-5c9 8 8 20-3 25C-2 17-2 0 11-5z" fill={MINT} stroke="none" />
      <path d="M5 2l11 0M3 9l15 1M5 16l9 2M2-10q4 3 8 0" fill="none" stroke-width="2" />
      <circle cx="-9" cy="-11" r="3.6" fill={FRILL} stroke="none" />
      <Eyes at={[[9, -27, 6.5]]} aside={0.25} />
      <Eyes at={[[-3, -24, 8.5]]} aside={0.25} />
    </g>
  );
}

export function Jellyfish() {
  return (
    <g {...outlined(2.6)}>
      <Limb
        d="M-20 8c-9 9 5 12-7 20M-7 10c-8 11 7 15-2 27M7 10c8 11-7 15 2 27M20 8c9 9-5 12 7 20"
        width={5.5}
        paint={MINT}
      />
      <path d="M-32-2q-9 13 5 13 6 9 14 3 6 8 13 1 7 7 13-1 8 6 14-3 14 0 5-13z" fill={FRILL} />
      <path d="M-33-1C-35-24-20-38 0-38S35-24 33-1Q0 11-33-1z" fill={SHEET} />
      <path
        d={dots([-22, -6, 4], [22, -6, 4], [-7, -32, 2.4], [3, -33, 1.8])}
        fill={FRILL}
        stroke="none"
      />
      <path
        d="M-17-23l-4-4M-19-19l-5-2M17-23l4-4M19-19l5-2M-5-4q5 6 10 0"
        fill="none"
        stroke-width="2.2"
      />
      <Eyes
        at={[
          [-10, -16, 8.5],
          [10, -16, 8.5],
        ]}
      />
    </g>
  );
}

export function Moustache() {
  return (
    <g {...outlined(2.6)}>
      <path
        d="M0-40c17 0 24 13 24 30 0 16 1 28 6 39-6 5-12 3-16-2-2 14-12 17-17 2-6 12-15 11-17-1-3 3-7 3-10 0 5-11 6-22 6-38 0-17 7-30 24-30z"
        fill={SHEET}
      />
      <path
        d="M-22 20q22 9 46-1l3 9q-6 2-12-5-4 3-6 10-5 4-10-9-5 2-8 8-6 3-8-8z"
        fill={MINT}
        stroke="none"
      />
      <path d="M-6 9q6 11 12 0z" fill={INK} stroke-width="2" />
      <path
        d="M0-2C8-10 17-3 24 0c6 2 10-2 9-8 12 6 7 22-10 22C13 14 4 12 0 6c-4 6-13 8-23 8-17 0-22-16-10-22-1 6 3 10 9 8 7-3 16-10 24-2z"
        fill={FRILL}
      />
      <Eyes
        at={[
          [-9, -18, 8.5],
          [9, -18, 8.5],
        ]}
        aside={-0.15}
      />
      <path d="M-16-30q5-4 11-2M16-30q-5-4-11-2" fill="none" stroke-width="3" />
      <ellipse cy="-5" rx="6" ry="5" fill={MINT} stroke-width="2.2" />
    </g>
  );
}

export function Snail() {
  return (
    <g {...outlined(2.6)}>
      <Limb d="M14-4L9-24M25-4l2-14" width={4.5} paint={SHEET} />
      <path
        d="M20-10c12 0 17 8 16 18-1 14-7 25-20 25q-6 6-13 0-7 6-14 0c-10 2-21-3-26-14L3 14C2 0 7-10 20-10z"
        fill={SHEET}
      />
      <circle cx="-14" cy="1" r="23" fill={MINT} />
      <path
        d="M-15 2c5 2 7-6 1-8-9-3-15 7-9 14 8 9 24 3 23-10-1-9-7-14-15-14"
        fill="none"
        stroke={FRILL}
        stroke-width="5"
      />
      <path
        d="M-13-1c-4-3-8 3-3 6 6 4 14-2 11-10-4-11-21-10-24 2-3 14 12 24 26 18"
        fill="none"
        stroke-width="2.2"
      />
      <path d="M16 5q7 9 14-1" fill="none" stroke-width="2.4" />
      <circle cx="15" cy="14" r="3.6" fill={FRILL} stroke="none" />
      <Eyes
        at={[
          [8, -30, 8.5],
          [27, -21, 8.5],
        ]}
      />
    </g>
  );
}

export function Pufferfish() {
  return (
    <g {...outlined(2.6)}>
      <path d={spikes(13, 27, 40)} fill={MINT} />
      <path
        d="M-26 4q-12-6-16 0-2 8 2 12 8 4 16-3zM26 4q12-6 16 0 2 8-2 12-8 4-16-3z"
        fill={FRILL}
      />
      <circle r="29.5" fill={SHEET} />
      <path d={dots([-19, 8, 4.4], [19, 8, 4.4])} fill={FRILL} stroke="none" />
      <path d="M-13 20l-1 3M0 23v3M13 20l1 3M0-22v-3" fill="none" stroke-width="2" />
      <ellipse cy="10" rx="7.5" ry="7" fill={FRILL} stroke-width="2.2" />
      <ellipse cy="10" rx="2.6" ry="2.8" fill={INK} stroke="none" />
      <Eyes
        at={[
          [-11, -8, 9.5],
          [11, -8, 9.5],
        ]}
        aside={0}
      />
    </g>
  );
}

export function Eel() {
  return (
    <g {...outlined(2.6)}>
      <path
        d="M-8-31q-11-8-14 2-13-1-10 10-11 5-4 13-6 11 5 13l10 3 10-20zM-15 30q-13 6-18-4 9 0 8-12 10 1 13 11z"
        fill={FRILL}
      />
      <path
        d="M4-34c15-2 32 6 32 17C36-7 22-3 8-6-2-8-12-8-11-3-9 3 27-2 28 19 29 40-6 43-20 27c11 2 31 3 30-6-1-8-37 0-39-22C-30-21-12-32 4-34z"
        fill={SHEET}
      />
      <path
        d={dots([-20, -5, 3.2], [-11, 6, 3.4], [2, 9, 3], [15, 13, 3.4], [18, 25, 3], [7, 32, 2.4])}
        fill={MINT}
        stroke="none"
      />
      <path d="M17-13l3 6 4-6" fill="#fff" stroke-width="1.8" />
      <path d="M5-17q12 8 29 1" fill="none" stroke-width="2.2" />
      <circle cx="-4" cy="-16" r="3.6" fill={FRILL} stroke="none" />
      <Eyes at={[[17, -30, 7]]} aside={0.25} />
      <Eyes at={[[3, -30, 8.5]]} aside={0.25} />
    </g>
  );
}
