/** The parts of a ship. Unless it says otherwise, each stands on the origin. */

import { Pips } from "../../../kit/art/Pips";
import { INK, outlined, shade } from "../../../kit/art/paint";
import { DiePicture } from "../../../kit/art/signs";
import { at, distance, heading, type Point } from "../../../kit/geometry";
import { Skull } from "./Pirate";
import {
  CANVAS,
  DECK,
  FOAM,
  GOLD,
  IRON,
  LAMP,
  OLD_GOLD,
  PALE_WOOD,
  PITCH,
  RED,
  ROPE,
  SILVER,
  STEEL,
  TIMBER,
} from "./palette";

export function SmallDie({ pips }: { pips: number }) {
  return (
    <DiePicture>
      <Pips count={pips} size={52} />
    </DiePicture>
  );
}

/** Where one piece stands: the thing that a child counts. */
export function Step() {
  return (
    <g {...outlined()}>
      <path d="M-35-3v5a35 10 0 0070 0v-5z" fill="#d9a15e" />
      <ellipse cy="-3" rx="35" ry="10" fill={PALE_WOOD} />
    </g>
  );
}

export function Ladder({ from, to, paint = DECK }: { from: Point; to: Point; paint?: string }) {
  const length = distance(from, to);
  const count = Math.max(2, Math.round(length / 23));
  const rungs = Array.from(
    { length: count - 1 },
    (_, n) => `M${((n + 1) * length) / count} -17v34`,
  );
  const shape = `M0-17h${length}M0 17h${length}${rungs.join("")}`;
  return (
    <g transform={`${at(from)} rotate(${heading(from, to)})`} fill="none">
      <path d={shape} {...outlined(10)} />
      <path d={shape} {...outlined(5, paint)} />
    </g>
  );
}

/** A red trapdoor, which swings up as `open` goes from 0 to 1. */
export function Hatch({ open }: { open: number }) {
  return (
    <g {...outlined()}>
      <rect x="-41" y="-15" width="82" height="36" rx="7" fill={shade(RED, 0.25)} />
      <rect x="-31" y="-7" width="62" height="19" rx="4" fill={LAMP} stroke-width="2" />
      <g transform={`translate(0 -11) scale(1 ${1 - 3.3 * open})`}>
        <rect x="-37" width="74" height="25" rx="5" fill={RED} vector-effect="non-scaling-stroke" />
      </g>
      {open < 0.2 && (
        <path d="M-30-3h60M-30 7h60M-14-8v19M14-8v19" stroke={PITCH} stroke-width="3.5" />
      )}
      {open > 0.8 && (
        <path d="M0-57v30m-13-12L0-25l13-14" fill="none" stroke="#fff" stroke-width="8" />
      )}
    </g>
  );
}

const CAGE = "M-64 0v-82q0-40 64-40t64 40V0z";

export function CageBack() {
  return <path d={CAGE} fill="#cfc6e6" />;
}

/** The bars. The door in their middle slides up as `open` goes from 0 to 1. */
export function CageFront({ open }: { open: number }) {
  const bars = (path: string) => (
    <g fill="none">
      <path d={path} {...outlined(6)} />
      <path d={path} {...outlined(2.6, STEEL)} />
    </g>
  );
  return (
    <g>
      {bars(`${CAGE}M-64-86H64M-42-86q0-30 42-36 42 6 42 36M-16-86q0-24 16-36 16 12 16 36`)}
      <g transform={`translate(0 ${-76 * open})`}>
        {bars("M-47-86V-2M-17-86V-2M17-86V-2M47-86V-2M-47-14h94")}
      </g>
      <rect x="-70" y="-6" width="140" height="13" rx="5" fill={IRON} {...outlined()} />
      <g transform="translate(0 -113) scale(.5)">
        <SmallDie pips={6} />
      </g>
    </g>
  );
}

/** The near side of a rowing boat, 200 long. Those aboard stand on the origin. */
export function Boat() {
  return (
    <g {...outlined()}>
      <path d="M-102-24Q0-2 102-24 92 30 52 30H-52Q-92 30-102-24z" fill="#f7efe0" />
      <path
        d="M-94 0Q0 20 94 0"
        fill="none"
        stroke="#26b5b0"
        stroke-width="9"
        stroke-linecap="butt"
      />
      <path d="M-102-24Q0-2 102-24 92 30 52 30H-52Q-92 30-102-24z" fill="none" />
      <path d="M-103-24Q0-2 103-24" fill="none" stroke-width="11" />
      <path d="M-103-24Q0-2 103-24" fill="none" stroke={DECK} stroke-width="5.5" />
      <path
        d="M-88 28q11 9 22 0 11 9 22 0 11 9 22 0 11 9 22 0 11 9 22 0 11 9 22 0 11 9 22 0 11 9 22 0"
        fill="none"
        stroke={FOAM}
        stroke-width="7"
      />
    </g>
  );
}

export function Barrel() {
  return (
    <g {...outlined()}>
      <path d="M-18 0q-9-23 0-46h36q9 23 0 46z" fill={TIMBER} />
      <path d="M-21-12h42M-21-34h42" stroke={STEEL} stroke-width="4" />
      <path d="M-18 0q-9-23 0-46h36q9 23 0 46z" fill="none" />
    </g>
  );
}

/** It points to the right. */
export function Cannon() {
  return (
    <g {...outlined()}>
      <path d="M-24-26q-2-15 13-16l38-3v19l-38 9q-11 1-13-9z" fill={IRON} />
      <rect x="23" y="-48" width="9" height="25" rx="4" fill={IRON} />
      <path d="M-12-36l26-3" stroke={STEEL} />
      <circle cx="-4" cy="-13" r="13" fill={RED} />
      <circle cx="-4" cy="-13" r="3" fill={GOLD} stroke-width="2" />
    </g>
  );
}

/** A cabin's, about the origin. */
export function Window() {
  return (
    <g {...outlined(2.5, shade(TIMBER, 0.4))}>
      <path d="M-17 16V-2q0-16 17-16T17-2v18z" fill="#ffd98a" />
      <path d="M0-18v34M-17 1h34" />
    </g>
  );
}

/** A golden sea dragon. It grows to the right out of the origin. */
export function Figurehead() {
  return (
    <g {...outlined()}>
      <path d="M22-44l-12-6 10-8-6-13 14 1 3-14 11 10 9-8 2 14z" fill={RED} />
      <path
        d="M0 22q52-4 46-46 0-10 6-14l26 2q10-4 6-14L62-58q-10-18-28-10-18 10-10 34Q28-16 0-14z"
        fill={GOLD}
      />
      <path d="M30-18l14 3M22-4l14 9M9 4l8 13M58-44l18 1" stroke={OLD_GOLD} />
      <path d="M47-54h0" stroke-width="7" />
    </g>
  );
}

/** It hangs to the left of the origin. */
export function SternLamp() {
  return (
    <g>
      <circle cx="-44" cy="6" r="46" fill={LAMP} opacity="0.3" />
      <path d="M0-14q-8-28-44-22v10M0 6q-18-8-16-36" fill="none" {...outlined(5)} />
      <g transform="translate(-44 4)" {...outlined()}>
        <path d="M-17-16h34l-5 34h-24z" fill={LAMP} />
        <path d="M-21-16l21-14 21 14zM-14 18h28L0 30z" fill={OLD_GOLD} />
        <path d="M-5-16l1 34M5-16L4 18" stroke-width="2" />
      </g>
    </g>
  );
}

/** About the origin. */
export function Porthole() {
  return (
    <g {...outlined(2.5, shade(TIMBER, 0.4))}>
      <circle r="13" fill="#d9a548" />
      <circle r="8" fill="#f2988a" />
    </g>
  );
}

/** It hangs from the origin. */
export function Lamp() {
  return (
    <g>
      <circle cy="21" r="30" fill={LAMP} opacity="0.2" />
      <g {...outlined(2.4)}>
        <path d="M0 0v10" />
        <rect x="-7" y="12" width="14" height="17" rx="5" fill={LAMP} />
        <path d="M-8 13l4-5h8l4 5z" fill={IRON} />
      </g>
    </g>
  );
}

/** It hangs from a yard through the origin. */
export function Sail({ width, height, skull }: { width: number; height: number; skull?: boolean }) {
  const half = width / 2;
  const panel = (from: number, to: number) => {
    const [left, right] = [from * half, to * half];
    const foot = (share: number) => height - 24 * (1 - share * share);
    return `M${left * 0.9} 0Q${left * 1.16} ${height / 2} ${left} ${foot(from)}Q${(left + right) / 2} ${height - 24 * (1 - from * to)} ${right} ${foot(to)}Q${right * 1.16} ${height / 2} ${right * 0.9} 0z`;
  };
  return (
    <g>
      <path d={panel(-1, 1)} fill={skull ? "#54446e" : CANVAS} />
      {!skull && <path d={[-1, -0.2, 0.6].map((n) => panel(n, n + 0.4)).join("")} fill="#f7b9a4" />}
      <path d={panel(-1, 1)} fill="none" {...outlined()} />
      {skull && (
        <g transform={`translate(0 ${height * 0.42}) scale(${Math.min(width, height) / 42})`}>
          <Skull paint={CANVAS} holes="#54446e" />
        </g>
      )}
      <rect
        x={-half - 4}
        y="-6"
        width={width + 8}
        height="11"
        rx="5"
        fill={TIMBER}
        {...outlined()}
      />
    </g>
  );
}

/** It flies to the right of the origin. */
export function Flag({ jolly }: { jolly?: boolean }) {
  return (
    <g {...outlined()}>
      <g>
        {jolly ? (
          <>
            <path d="M0 0q22-10 42-2t42-2l-9 25 9 24q-22 10-42 2T0 49z" fill={PITCH} />
            <g transform="translate(38 23) scale(1.3)">
              <Skull />
            </g>
          </>
        ) : (
          <path d="M0 0q18-4 30 4t32 4Q44 24 28 20T0 26z" fill={RED} />
        )}
      </g>
      <circle cy="-7" r="7" fill={GOLD} />
    </g>
  );
}

/** A door, 34 across. It turns edge on as `open` goes from 0 to 1, and lets the light out. */
export function Door({ open }: { open: number }) {
  const arch = "M-22 0v-78q0-22 22-22t22 22V0z";
  return (
    <g {...outlined()}>
      <path d={arch} fill={LAMP} />
      <g transform={`translate(-22 0) scale(${1 - 0.82 * open} 1) translate(22 0)`}>
        <path d={arch} fill={TIMBER} />
        <path d="M-20-76h40M-20-18h40" stroke={IRON} stroke-width="7" stroke-linecap="butt" />
        <path d="M-12-76h0m24 0h0M-12-18h0m24 0h0" stroke={SILVER} />
      </g>
    </g>
  );
}

export function Rope({ path }: { path: string }) {
  return (
    <g fill="none">
      <path d={path} {...outlined(7, INK)} />
      <path d={path} {...outlined(3, ROPE)} />
    </g>
  );
}
