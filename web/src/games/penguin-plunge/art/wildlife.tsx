/** Things that only make the board a place. Each stands on the origin and is about 70 across. */

import { INK, outlined } from "../../../kit/art/paint";
import { BEAK, CORAL, DRIFT, ICE, SHALLOWS, WOOD_EDGE } from "./palette";

export function Crystals() {
  return (
    <g {...outlined(2.5, "#8cc6e4")}>
      <ellipse rx="36" ry="8" fill={DRIFT} stroke="none" />
      <path d="M-12 0l-16-20 1-14 13 6 12 26zM8 0l8-28 12-8 3 14L20 1z" fill={ICE} />
      <path d="M-10 2l-3-38L0-52l12 16L9 2z" fill="#e6f7ff" />
      <path d="M0-50V0" stroke-width="1.5" />
    </g>
  );
}

export function Drift() {
  return (
    <g>
      <path d="M-44 2q8-24 30-20 12-14 30-4Q38-20 44 2z" fill={DRIFT} />
      <path d="M-38-3q8-18 25-15 12-14 29-4 12 1 18 10Q10-14 2-5q-16-6-40 2z" fill="#fff" />
    </g>
  );
}

export function Seal() {
  return (
    <g {...outlined(2.5)}>
      <ellipse cy="-2" rx="38" ry="12" fill={SHALLOWS} stroke="#fff" />
      <g>
        <path d="M-22-2c-4-50 48-50 44 0Q0 6-22-2z" fill="#b9bfd6" />
        <ellipse cy="-15" rx="10" ry="7" fill="#fff" stroke="none" />
        <path d="M-10-25v1M10-25v1" stroke-width="5" />
        <path d="M-3-19h6l-3 3z" fill={INK} />
        <path
          d="M-5-12q3 2 5-2 2 4 5 2M-13-15l-13-2M13-15l13-2M-13-11l-12 3M13-11l12 3"
          fill="none"
          stroke-width="1.5"
        />
      </g>
    </g>
  );
}

export function Snowman() {
  return (
    <g {...outlined(2.5, "#7d9fbd")}>
      <ellipse rx="34" ry="8" fill={DRIFT} stroke="none" />
      <path d="M-18-28l-18-12m7 5l-1-9M18-28l18-12m-7 5l1-9" stroke={WOOD_EDGE} fill="none" />
      <ellipse cy="-18" rx="22" ry="19" fill="#fff" />
      <circle cy="-47" r="15" fill="#fff" />
      <path d="M-13-36q13 7 25 0M8-33l3 13" fill="none" stroke={CORAL} stroke-width="6" />
      <path d="M-5-51v1M6-51v1M-1-21v0M-1-12v0" stroke={INK} stroke-width="3.5" />
      <path d="M0-47l13 3-13 3z" fill={BEAK} stroke="none" />
    </g>
  );
}

export function Fish({ fill = "#ffd98a" }: { fill?: string }) {
  return (
    <g>
      <path d="M-18 0q14-16 28-2l11-8q-3 10 0 20L10 2Q-4 16-18 0z" fill={fill} />
      <circle cx="-9" cy="-1.5" r="1.8" fill={INK} />
    </g>
  );
}

export function Fir() {
  return (
    <g {...outlined(2.5, "#2a7d78")}>
      <ellipse rx="30" ry="7" fill={DRIFT} stroke="none" />
      <path d="M0 0v-12" stroke={WOOD_EDGE} stroke-width="8" />
      <path d="M0-50l28 38Q0-4-28-12z" fill="#3aa893" />
      <path d="M0-68l21 36Q0-25-21-32z" fill="#52bfa5" />
      <path d="M0-70l13 22q-5 5-9 0-5 6-9 0-5 4-8 0z" fill="#fff" />
    </g>
  );
}

export function Whale() {
  return (
    <g {...outlined(2.5)}>
      <ellipse cx="2" rx="48" ry="10" fill={SHALLOWS} stroke="#fff" />
      <g>
        <path
          d="M-14-44v-13m0 0q-3-11-13-6m13 6q3-11 13-6"
          fill="none"
          {...outlined(4.5, "#d8f4ff")}
        />
        <path
          d="M-40 0c-4-50 52-50 58-14q10 2 11-10-10-4-8-15 9 1 12 8 5-6 14-4 0 10-9 13Q36 0 18 2-12 6-40 0z"
          fill="#b3a4ea"
        />
        <path d="M-26-22v2" stroke-width="5" />
        <path d="M-38-11q10 7 20 0" fill="none" />
        <ellipse cx="-12" cy="-17" rx="5" ry="3.5" fill="#ffb3b8" stroke="none" />
      </g>
    </g>
  );
}

export function Iceberg({ flipped, small }: { flipped?: boolean; small?: boolean }) {
  const size = small ? 0.5 : 1;
  return (
    <g transform={`scale(${flipped ? -size : size} ${size})`}>
      <ellipse cy="2" rx="88" ry="9" fill={SHALLOWS} />
      <path d="M-74 0l24-42 18 10 26-46 34 40 16-10L74 0z" fill="#fff" {...outlined(5, "#fff")} />
      <path d="M-6-78l34 40 16-10L74 2H8l8-26-16-18zM-50-42l18 10 8 34h-20l4-22z" fill="#a9dcf6" />
    </g>
  );
}
