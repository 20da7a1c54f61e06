/** What the tokens show. Each is about 52 across, about the origin. */

import { outlined } from "../../../kit/art/paint";
import { DECK, FOAM, GOLD, IRON, LAMP, OLD_GOLD, RED, SILVER, STEEL, TIMBER } from "./palette";

export function Lantern() {
  return (
    <g {...outlined(2.6)}>
      <path d="M-8-17q0-11 8-11t8 11" fill="none" />
      <path d="M-10-11h20q9 14 1 29h-22q-8-15 1-29z" fill={LAMP} />
      <path d="M0-4q9 12 5 16t-10 0 5-16z" fill="#ff8a2e" stroke="none" />
      <path d="M-14-10l6-9H8l6 9zM-15 17h30v8h-30z" fill="#2f9c8f" />
    </g>
  );
}

export function Net() {
  const sack = "M-13-15Q-17 20 5 25 27 20 23-15z";
  return (
    <g {...outlined(2.6)} transform="rotate(-14)">
      <path d="M-12-15l-17 3" stroke-width="9" />
      <path d="M-12-15l-17 3" stroke={DECK} stroke-width="4" />
      <path d={sack} fill="#c5f0c8" />
      <path
        d="M-13-3L15 21M-6-11l27 22M8-10l15 11M23-3L-5 21M16-11l-27 22M2-10l-15 11"
        stroke="#2d7d4f"
        stroke-width="1.8"
      />
      <path d={sack} fill="none" />
      <ellipse cx="5" cy="-16" rx="19" ry="7" fill="#7cc98a" stroke-width="3.6" />
    </g>
  );
}

export function Cuff() {
  return (
    <g {...outlined(2.6)}>
      <g fill="none">
        <circle cx="-12" cy="-12" r="10.5" stroke-width="10" />
        <circle cx="-12" cy="-12" r="10.5" stroke={SILVER} stroke-width="5" />
        <path d="M-14 0q-3 14 12 12" stroke-width="8" />
        <path d="M-14 0q-3 14 12 12" stroke={SILVER} stroke-width="3.4" stroke-dasharray="2 6" />
      </g>
      <circle cx="12" cy="11" r="14" fill={IRON} />
      <path d="M11 3q7 0 9 6" fill="none" stroke={SILVER} />
    </g>
  );
}

export function Lifebuoy() {
  return (
    <g fill="none">
      <circle r="18.5" {...outlined(17)} />
      <circle r="18.5" stroke="#fff" stroke-width="12" />
      <circle
        r="18.5"
        stroke="#ff6a3d"
        stroke-width="12"
        stroke-dasharray="14.53"
        stroke-dashoffset="-7"
      />
    </g>
  );
}

export function Sledgehammer() {
  return (
    <g {...outlined(2.6)} transform="rotate(38)">
      <rect x="-4" y="-12" width="8" height="42" rx="4" fill={DECK} />
      <rect x="-19" y="-26" width="38" height="21" rx="4" fill={STEEL} />
      <path d="M-11-25v19M11-25v19" stroke-width="2" />
      <path d="M-6-20H6" stroke="#fff" />
    </g>
  );
}

export function PlankSign() {
  return (
    <g {...outlined(2.6)}>
      <path d="M-24 13q6-7 12 0t12 0 12 0 12 0Q16 28 0 28t-24-15z" fill="#4aa3dd" />
      <path d="M-27-19h12v23h-13z" fill={TIMBER} />
      <path d="M-28-18l39 3v9l-39-3z" fill={DECK} />
      <path d="M15-21q10 3 8 22m-6-6l6 7 5-8" fill="none" stroke={RED} stroke-width="4" />
      <path d="M-8 21h7m6 0h5" stroke={FOAM} />
    </g>
  );
}

export function CageSign() {
  return (
    <g {...outlined(2.6)}>
      <path d="M-21 22V-4q0-19 21-19T21-4v26z" fill={SILVER} />
      <path d="M-10-20v42M0-23v45M10-20v42M-21-3h42" stroke-width="3.4" />
      <rect x="-25" y="19" width="50" height="7" rx="3" fill={IRON} />
      <circle cy="-26" r="3.5" fill="none" />
    </g>
  );
}

export function HappySign() {
  return (
    <g {...outlined(2.6)}>
      <circle r="24" fill={GOLD} />
      <path d="M-8-8v3M8-8v3" stroke-width="5.5" />
      <path d="M-13 5q13 17 26 0" fill="none" stroke-width="3.4" />
    </g>
  );
}

/** `broken` runs from 0 to 1 as the shackle flies off and the body drops. */
export function Padlock({ broken = 0 }: { broken?: number }) {
  const shackle = "M-12-4v-10a12 12 0 0124 0v10";
  return (
    <g {...outlined()} opacity={Math.min(1, 4 * (1 - broken))}>
      <g
        transform={`translate(${-40 * broken} ${broken * (150 * broken - 170)}) rotate(${-300 * broken})`}
        fill="none"
      >
        <path d={shackle} stroke-width="11" />
        <path d={shackle} stroke={SILVER} stroke-width="5.5" />
      </g>
      <g
        transform={`translate(${26 * broken} ${broken * (130 * broken - 70)}) rotate(${110 * broken})`}
      >
        <rect x="-21" y="-6" width="42" height="34" rx="8" fill={GOLD} />
        <path d="M-15 22h30" stroke={OLD_GOLD} />
        <circle cy="7" r="2.6" />
        <path d="M0 8v8" stroke-width="4" />
      </g>
    </g>
  );
}

export function Key() {
  const shape = "M-9 0h34v10m-9-10v8M-9 0a9 9 0 10-18 0 9 9 0 0018 0";
  return (
    <g fill="none">
      <path d={shape} {...outlined(11)} />
      <path d={shape} {...outlined(5.5, GOLD)} />
    </g>
  );
}

export function Heart({ lost }: { lost?: boolean }) {
  return (
    <g {...outlined(4, lost ? "#c99a72" : undefined)}>
      <path d="M0 24C-44-2-20-36 0-13 20-36 44-2 0 24z" fill={lost ? "#5a3a33" : "#ff5d6c"} />
      {lost ? (
        <path d="M0-13l-5 11 9 7-4 19" fill="none" stroke-width="3" />
      ) : (
        <path d="M-16-5q0-7 6-8" fill="none" stroke="#fff" />
      )}
    </g>
  );
}

/** A warning, 50 across. */
export function Danger() {
  const shape = "M0-22l24 41h-48z";
  return (
    <g>
      <path d={shape} {...outlined(13, "#fff")} />
      <path d={shape} fill={GOLD} {...outlined(6, "#c4241b")} />
      <path d="M0-7V4m0 8v0" {...outlined(5.5)} />
    </g>
  );
}

/** 104 across, standing on the origin. */
export function Chest() {
  return (
    <g {...outlined()}>
      <path d="M-44-44l-4-30q48-22 96 0l-4 30z" fill="#7a3b2e" />
      <path d="M-37-48l-2-21q39-15 78 0l-2 21z" fill="#b8323f" stroke="none" />
      <path d="M-46-40q4-16 18-14 6-14 20-9 12-10 22 2 14-3 17 9 12 0 15 12z" fill={GOLD} />
      <path d="M-26-47h8M-6-54h8M14-48h8M-4-44h7" stroke={OLD_GOLD} />
      <path d="M22-64l8 6-7 10-8-9z" fill="#52d6e0" stroke-width="2.2" />
      <path d="M-50-42H50L45 0h-90z" fill="#a85a36" />
      <path d="M-38-42h11V0h-9zM38-42H27V0h9z" fill={GOLD} stroke-width="2.4" />
      <rect x="-9" y="-36" width="18" height="19" rx="4" fill={GOLD} stroke-width="2.4" />
      <path d="M0-29v5" />
    </g>
  );
}
