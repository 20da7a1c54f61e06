/** The rules in pictures, for the guide and the rules page. Each fills (-50, -50) to (50, 50). */

import type { ComponentChildren } from "preact";
import { Pips } from "../../../kit/art/Pips";
import { outlined } from "../../../kit/art/paint";
import { Arrow, Cross, DiePicture, Put, Sparkle } from "../../../kit/art/signs";
import type { Skin } from "../../../kit/art/skin";
import { Glow } from "../../../kit/board/Glow";
import { BigPenguin } from "./BigPenguin";
import { Floe } from "./Floe";
import { Igloo } from "./Igloo";
import { LittlePenguin } from "./LittlePenguin";
import { CORAL, ICE_EDGE, PINK, POND, WOOD, WOOD_EDGE } from "./palette";
import { Snack } from "./Snack";
import { ActionSign, FiveMoreSign, IceCube } from "./signs";
import { Tower } from "./Tower";

const STRANGER: Skin = { look: 2, paint: "#9aa7b8" };

function Pool({ x = 0, y = 26, rx = 46 }) {
  return <ellipse cx={x} cy={y} rx={rx} ry={rx * 0.45} fill={POND} {...outlined(2.5, ICE_EDGE)} />;
}

function Floes({ at, y = 30 }: { at: number[]; y?: number }) {
  return at.map((x) => (
    <Put key={x} x={x} y={y} scale={0.42}>
      <Floe rx={33} ry={26} seed={x} />
    </Put>
  ));
}

/** A family, and how many chicks the board gives it. */
export interface Brood extends Skin {
  chicks: number;
}

const QUEUE = [
  { x: -22, y: 34, scale: 0.92 },
  { x: 17, y: 34, scale: 0.5 },
  { x: 39, y: 34, scale: 0.38 },
  { x: 32, y: -6, scale: 0.38 },
];

export function Fetch({ chicks, ...skin }: Brood) {
  return QUEUE.slice(0, chicks).map((place, n) => (
    <Put key={place.x} {...place} x={chicks === 1 ? 0 : place.x}>
      <LittlePenguin {...skin} number={n + 1} happy={n === 0} />
    </Put>
  ));
}

export function Chick({ number, ...skin }: Skin & { number: number }) {
  return (
    <>
      <Pool />
      <Put y={32} scale={1.05}>
        <LittlePenguin {...skin} number={number} happy />
      </Put>
    </>
  );
}

export function Walk(skin: Skin) {
  return (
    <>
      <Floes at={[-28]} />
      <Put x={-28} y={32} scale={0.56}>
        <BigPenguin {...skin} />
      </Put>
      <Put x={26} y={28} scale={0.5}>
        <Glow centre={{ x: 0, y: 0 }} rx={36} ry={30} paint={skin.paint} />
      </Put>
      <Arrow from={{ x: -8, y: -22 }} to={{ x: 27, y: 4 }} bend={16} />
    </>
  );
}

export function Short(skin: Skin) {
  return (
    <>
      <Put x={-26} y={-24} scale={0.5}>
        <DiePicture>
          <Pips count={3} size={50} />
        </DiePicture>
      </Put>
      {[-33, 0, 33].map((x) => (
        <Put key={x} x={x} y={32} scale={0.34}>
          <Glow centre={{ x: 0, y: 0 }} rx={36} ry={30} paint={skin.paint} />
        </Put>
      ))}
      <Put x={12} y={30} scale={0.5}>
        <BigPenguin {...skin} happy />
      </Put>
    </>
  );
}

/** A fish, and the floes that it adds. */
export function Further(skin: Skin) {
  return (
    <>
      <Floes at={[-34, 0, 34]} y={36} />
      <Put x={-34} y={38} scale={0.46}>
        <BigPenguin {...skin} happy />
      </Put>
      <Put x={16} y={-26} scale={0.5}>
        <Snack />
      </Put>
      <Arrow from={{ x: -16, y: 14 }} to={{ x: 2, y: 24 }} bend={9} />
      <Arrow from={{ x: 10, y: 20 }} to={{ x: 35, y: 24 }} bend={14} />
    </>
  );
}

export function Eats(skin: Skin) {
  return (
    <>
      <Put x={-18} y={36} scale={0.95}>
        <LittlePenguin {...skin} happy />
      </Put>
      <Put x={26} y={-8} scale={0.48} turn={170}>
        <Snack />
      </Put>
    </>
  );
}

export function Jump(skin: Skin) {
  return (
    <>
      <Floes at={[-34, 0, 34]} y={36} />
      <Put y={38} scale={0.4}>
        <BigPenguin {...STRANGER} />
      </Put>
      <Arrow from={{ x: -36, y: 20 }} to={{ x: 36, y: 20 }} bend={44} />
      <Put y={-8} scale={0.42} turn={14}>
        <BigPenguin {...skin} happy />
      </Put>
    </>
  );
}

export function Slide(skin: Skin) {
  return (
    <>
      <Pool x={16} y={30} rx={33} />
      <path d="M-40-6L6 28" {...outlined(21, "#d9604f")} />
      <path d="M-40-6L6 28" {...outlined(17, CORAL)} />
      <Put x={-18} y={8} scale={0.5} turn={-18}>
        <BigPenguin {...skin} happy />
      </Put>
      <Arrow from={{ x: 4, y: -22 }} to={{ x: 32, y: 18 }} bend={8} />
    </>
  );
}

export function Steps(skin: Skin) {
  return (
    <>
      <Pool x={-16} y={30} rx={33} />
      <g fill="none">
        <path d="M0 28L44-10" stroke={WOOD_EDGE} stroke-width="22" />
        <path d="M0 28L44-10" stroke={WOOD} stroke-width="18" stroke-dasharray="0 2 9 0" />
      </g>
      <Put x={-22} y={34} scale={0.52}>
        <BigPenguin {...skin} />
      </Put>
      <Arrow from={{ x: 0, y: -4 }} to={{ x: 32, y: -34 }} />
    </>
  );
}

export function Cap(skin: Skin) {
  return (
    <>
      <Put y={48} scale={0.73}>
        <BigPenguin {...skin} carried={1} happy />
      </Put>
      <Sparkle x={-28} y={-32} size={1.2} fill="#ffc53d" />
      <Sparkle x={28} y={-24} fill="#ffc53d" />
    </>
  );
}

export function PinkDie({ children }: { children?: ComponentChildren }) {
  return <DiePicture paint={PINK}>{children ?? <FiveMoreSign />}</DiePicture>;
}

/** The pink die over five floes, with a ring on each where the move may end. */
export function Five({ exact, paint }: { exact: boolean; paint: string }) {
  return (
    <>
      <Put y={-18} scale={0.8}>
        <PinkDie />
      </Put>
      {[-40, -20, 0, 20, 40].map((x) => (
        <Put key={x} x={x} y={32} scale={0.26}>
          <Floe rx={33} ry={26} seed={x} />
          {(!exact || x === 40) && <circle r="30" fill={paint} {...outlined(9)} />}
        </Put>
      ))}
    </>
  );
}

export function Snowflake() {
  return (
    <>
      <Put x={-24} y={-24} scale={0.85}>
        <ActionSign />
      </Put>
      <Put x={22} y={22} scale={0.62} turn={10}>
        <PinkDie>
          <ActionSign />
        </PinkDie>
      </Put>
      <Arrow from={{ x: 6, y: -36 }} to={{ x: 32, y: -10 }} bend={8} />
    </>
  );
}

export function ToTower(skin: Skin & { number?: number }) {
  return (
    <>
      <Put x={14} y={38} scale={0.26}>
        <Tower />
      </Put>
      <Put x={-28} y={47} scale={0.68}>
        <LittlePenguin {...skin} />
      </Put>
      <Arrow from={{ x: -34, y: -12 }} to={{ x: 4, y: -26 }} bend={16} />
    </>
  );
}

export function Plunge(skin: Skin) {
  return (
    <>
      <Put x={-22} y={38} scale={0.28}>
        <Tower pulled={1} />
      </Put>
      <Put x={28} y={-18} scale={0.75}>
        <IceCube />
      </Put>
      <Put x={14} y={46} scale={0.5} turn={30}>
        <LittlePenguin {...skin} happy />
      </Put>
    </>
  );
}

export function Pull() {
  return (
    <>
      <rect x="-48" y="-14" width="40" height="12" rx="5" fill={WOOD} {...outlined()} />
      <Put y={-10} scale={1.15}>
        <IceCube />
      </Put>
      <Arrow from={{ x: -22, y: 36 }} to={{ x: 36, y: 36 }} />
    </>
  );
}

export function ToPond({ number, ...skin }: Skin & { number: number }) {
  return (
    <>
      <Pool x={14} y={30} rx={35} />
      <Put x={-25} y={6} scale={0.72}>
        <LittlePenguin {...skin} number={number} />
      </Put>
      <Arrow from={{ x: 2, y: -26 }} to={{ x: 24, y: 26 }} bend={14} />
    </>
  );
}

export function NoTwins(skin: Skin) {
  return (
    <>
      <Pool />
      {[-22, 22].map((x) => (
        <Put key={x} x={x} y={30} scale={0.68}>
          <LittlePenguin {...skin} />
        </Put>
      ))}
      <Put x={22} y={4}>
        <Cross />
      </Put>
    </>
  );
}

/** A pond with as many little penguins as it holds. */
export function FullPond({ skins }: { skins: Skin[] }) {
  const gap = Math.min(40, 88 / skins.length);
  return (
    <>
      <Pool rx={48} />
      {skins.map((skin, n) => (
        <Put key={skin.paint} x={gap * (n - (skins.length - 1) / 2)} y={32} scale={gap / 52}>
          <LittlePenguin {...skin} />
        </Put>
      ))}
    </>
  );
}

/** One's next penguin arrives in the pond where one stands: onto the cap, or out and in again. */
export function SamePond({ collects, ...skin }: Skin & { collects: boolean }) {
  return (
    <>
      <Pool y={28} />
      <Put x={-17} y={38} scale={0.56}>
        <BigPenguin {...skin} happy={collects} />
      </Put>
      <Put x={24} y={38} scale={0.52}>
        <LittlePenguin {...skin} happy={collects} />
      </Put>
      {collects ? (
        <Arrow from={{ x: 28, y: -6 }} to={{ x: -8, y: -30 }} bend={-14} />
      ) : (
        <>
          <Arrow from={{ x: -42, y: 6 }} to={{ x: -8, y: -42 }} bend={20} />
          <Arrow from={{ x: 6, y: -42 }} to={{ x: 42, y: 6 }} bend={20} />
        </>
      )}
    </>
  );
}

export function Home({ chicks, ...skin }: Brood) {
  return (
    <>
      <Put x={-17} y={36} scale={0.52}>
        <Igloo {...skin} />
      </Put>
      <Put x={29} y={44} scale={0.47}>
        <BigPenguin {...skin} carried={chicks} happy />
      </Put>
    </>
  );
}
