/** The rules in pictures. Each fills (-50, -50) to (50, 50), and needs no words. */

import type { ComponentChildren } from "preact";
import type { Gear as Needs } from "../../../generated/piratjakten";
import { outlined } from "../../../kit/art/paint";
import { Arrow, Cross, DiePicture, Put } from "../../../kit/art/signs";
import { Child, ChildHead } from "./Child";
import { CageFront, Hatch, SmallDie, Step } from "./fittings";
import { PirateHead, Snorer } from "./Pirate";
import { DECK, FOAM, LEAF, LIGHT, SAND, SEA } from "./palette";
import { Token, type TokenName } from "./Token";
import {
  CageSign,
  Chest,
  Cuff,
  Danger,
  HappySign,
  Heart,
  Key,
  Lantern,
  Lifebuoy,
  Net,
  Padlock,
  PlankSign,
  Sledgehammer,
} from "./things";

export const CHALLENGE_PAINT = "#ffc9bd";
const SIGNS = { plank: PlankSign, cage: CageSign, happy: HappySign };

/** Shorthand for the many small placings below. */
const put = (x: number, y: number, scale: number, drawing: ComponentChildren) => (
  <Put x={x} y={y} scale={scale}>
    {drawing}
  </Put>
);

const ring = (x: number, y: number, radius: number) => (
  <g fill="none">
    <circle cx={x} cy={y} r={radius} {...outlined(7)} />
    <circle cx={x} cy={y} r={radius} {...outlined(3.5, LIGHT)} />
  </g>
);

export function ChallengeFace({ face }: { face: string }) {
  const Sign = SIGNS[face as keyof typeof SIGNS];
  return <Sign />;
}

export const OneToken = ({ face }: { face: TokenName }) => put(0, 0, 1.2, <Token face={face} />);

export const Pick = ({ piece = 0 }: { piece?: number }) => (
  <>
    {ring(0, 0, 44)}
    {put(0, 36, 0.78, <Child piece={piece} />)}
  </>
);

export const Walk = ({ piece = 0, onto }: { piece?: number; onto?: TokenName | "cage" }) => (
  <>
    {[-32, 0, 32].map((x) => put(x, 36, 0.4, <Step />))}
    {put(-29, 35, 0.62, <Child piece={piece} />)}
    {ring(27, 12, onto ? 21 : 16)}
    {onto && put(27, 12, 0.52, onto === "cage" ? <CageSign /> : <Token face={onto} />)}
    <Arrow from={{ x: -14, y: -32 }} to={{ x: 26, y: -15 }} bend={13} />
  </>
);

export const NoWay = ({ steps }: { steps: number }) => (
  <>
    {put(0, -24, 0.55, <SmallDie pips={steps} />)}
    {[-32, 0, 32].map((x) => put(x, 34, 0.4, <Step />))}
    <Arrow from={{ x: -36, y: 20 }} to={{ x: 38, y: 20 }} bend={6} />
    {put(0, 18, 0.85, <Cross />)}
  </>
);

export const OddRoll = ({ steps }: { steps: number }) => (
  <>
    {put(-23, -20, 0.52, <SmallDie pips={steps} />)}
    {put(22, -20, 0.75, <Cuff />)}
    {put(22, -20, 0.7, <Cross />)}
    {put(0, 26, 0.55, <Snorer />)}
  </>
);

/** Up to three abreast, in rows about the origin. */
function inRows<T>(all: T[], gap: number, scale: number, draw: (one: T) => ComponentChildren) {
  const rows = Math.ceil(all.length / 3);
  return all.map((one, n) => {
    const row = Math.floor(n / 3);
    const abreast = Math.min(3, all.length - 3 * row);
    return put(gap * ((n % 3) - (abreast - 1) / 2), gap * (row - (rows - 1) / 2), scale, draw(one));
  });
}

const upTo = (count: number) => Array.from({ length: count }, (_, n) => n);

export const Cuffs = ({ rolls }: { rolls: number[] }) => (
  <>
    {put(
      0,
      rolls.length > 3 ? -26 : -32,
      rolls.length > 3 ? 0.74 : 1,
      inRows(rolls, 33, 0.4, (pips) => <SmallDie pips={pips} />),
    )}
    {put(-18, 27, 0.5, <Snorer />)}
    {put(31, 25, 0.72, <Cuff />)}
  </>
);

const GEAR = { lantern: Lantern, net: Net, cuff: Cuff };

/** A column of each kind that is needed, over the hatch. */
export function Gear({ needs }: { needs: Needs }) {
  const kinds = (Object.keys(GEAR) as (keyof Needs)[]).filter((kind) => needs[kind]);
  const most = Math.max(2, ...Object.values(needs));
  return (
    <>
      {inRows(kinds, 33, 1, (kind) => {
        const Thing = GEAR[kind];
        const y = (n: number) => -21 + (58 / most) * (n - (needs[kind] - 1) / 2);
        return upTo(needs[kind]).map((n) => put(0, y(n), 1 / most, <Thing />));
      })}
      <Arrow from={{ x: 0, y: 11 }} to={{ x: 0, y: 26 }} />
      {put(0, 39, 0.7, <Hatch open={0} />)}
    </>
  );
}

export const Flip = () => (
  <>
    {put(-25, 18, 0.66, <Token face="silver" />)}
    {put(25, 18, 0.66, <Token face="lantern" />)}
    <Arrow from={{ x: -26, y: -16 }} to={{ x: 25, y: -16 }} bend={18} />
  </>
);

export const Beware = () => (
  <>
    {put(-22, 20, 0.66, <Token face="pirate" />)}
    {put(-22, -26, 0.72, <Danger />)}
    {put(-22, 20, 0.9, <Cross />)}
    {ring(28, 20, 18)}
    <path d="M19 20l7 8 12-15" fill="none" {...outlined(5, LEAF)} />
  </>
);

export const Challenge = ({ faces }: { faces: string[] }) => (
  <>
    {put(0, -18, 0.8, <PirateHead />)}
    <Put y={30}>
      {inRows([...new Set(faces)], 33, 0.42, (face) => (
        <DiePicture paint={CHALLENGE_PAINT}>
          <ChallengeFace face={face} />
        </DiePicture>
      ))}
    </Put>
  </>
);

export const PlankToken = ({ stays }: { stays: boolean }) => (
  <>
    {put(-26, 18, 0.62, <Token face="plank" />)}
    {put(26, 18, 0.62, stays ? <Token face="plank" /> : <Step />)}
    {stays && put(38, -4, 0.5, <Danger />)}
    <Arrow from={{ x: -26, y: -14 }} to={{ x: 20, y: -14 }} bend={18} />
  </>
);

const plank = <rect x="-48" y="-14" width="58" height="8" rx="3" fill={DECK} {...outlined(2.4)} />;
const water = (
  <path d="M-48 30q8-8 16 0t16 0 16 0 16 0 16 0 16 0v17h-96z" fill={SEA[0]} {...outlined(2.4)} />
);

export const Rescue = ({ piece = 1 }) => (
  <>
    {water}
    {plank}
    {put(-8, -14, 0.38, <Child piece={piece} />)}
    {put(26, 28, 0.72, <Lifebuoy />)}
    <Arrow from={{ x: 10, y: -30 }} to={{ x: 28, y: 2 }} bend={9} />
  </>
);

export const OntoPlank = ({ piece = 1 }) => (
  <>
    {water}
    <Put x={6} y={22} scale={1.1}>
      {plank}
    </Put>
    {put(-22, 6, 0.52, <Child piece={piece} mood="worried" />)}
    <Arrow from={{ x: 6, y: -22 }} to={{ x: 34, y: 18 }} bend={12} />
  </>
);

export const Swim = ({ piece = 1 }) => (
  <>
    <path d="M12 30q10-22 36-20v30z" fill={SAND} {...outlined(2.4)} />
    {put(-18, 18, 0.6, <ChildHead piece={piece} />)}
    {water}
    <path d="M-36 38h10m14 0h10" {...outlined(2.4, FOAM)} />
    <Put y={-20}>{plank}</Put>
    <Arrow from={{ x: 2, y: 6 }} to={{ x: 32, y: 0 }} bend={7} />
  </>
);

export const Hang = () => (
  <>
    {water}
    <Put x={20} y={-22}>
      {plank}
    </Put>
    {put(6, 16, 1, <Lifebuoy />)}
  </>
);

export const Jail = ({ piece = 3, open = false }) => (
  <g transform="translate(0 44) scale(.68)">
    {put(0, -4, 0.85, <Child piece={piece} mood={open ? "happy" : "worried"} />)}
    <CageFront open={+open * 0.55} />
  </g>
);

/** The way to the cage is crossed out, and a lifebuoy waits. */
export const Escape = ({ piece = 3 }) => (
  <>
    {put(-22, -14, 0.56, <Jail piece={piece} open />)}
    {put(-22, -8, 1, <Cross />)}
    {put(24, 24, 0.85, <Lifebuoy />)}
    <Arrow from={{ x: 8, y: -30 }} to={{ x: 28, y: -4 }} bend={9} />
  </>
);

/** A six, and who steps out of the cage. With `moves`, steps follow. */
export const Six = ({ first = 3, frees = "", moves = false }) => (
  <>
    {put(-26, -29, 0.52, <SmallDie pips={6} />)}
    <g transform="translate(-24 46) scale(.36)">
      {frees === "one" && put(0, -4, 0.85, <Child piece={2} mood="worried" />)}
      <CageFront open={0.55} />
    </g>
    {frees === "all" && put(37, 44, 0.44, <Child piece={2} mood="happy" />)}
    {put(frees === "all" ? 14 : 24, 46, 0.48, <Child piece={first} mood="happy" />)}
    {moves &&
      put(
        24,
        -30,
        1,
        inRows(upTo(6), 16, 0.19, () => <Step />),
      )}
    {moves && <Arrow from={{ x: 4, y: -11 }} to={{ x: 44, y: -11 }} />}
  </>
);

export const Below = ({ piece = 0 }) => (
  <>
    {put(-24, 2, 0.5, <Child piece={piece} />)}
    {put(-24, 8, 0.55, <Hatch open={0} />)}
    {put(24, 48, 0.68, <Child piece={piece} pirate />)}
    <Arrow from={{ x: -30, y: 25 }} to={{ x: -2, y: 40 }} bend={-8} />
  </>
);

export const Smash = () => (
  <>
    {put(18, 16, 1, <Padlock broken={0.06} />)}
    {put(-18, -16, 1.1, <Sledgehammer />)}
  </>
);

export const Treasure = () => (
  <>
    {put(0, 44, 0.55, <Chest />)}
    {put(0, -32, 0.7, <Key />)}
    {put(-33, 22, 0.42, <Child piece={0} mood="happy" pirate />)}
    {put(33, 22, 0.42, <Child piece={1} mood="happy" pirate />)}
  </>
);

export const Lives = ({ count }: { count: number }) =>
  inRows(upTo(count), 33, count > 1 ? 0.58 : 1.2, () => <Heart />);

export const Hearts = () => (
  <>
    {put(-25, -24, 0.75, <Heart />)}
    {put(25, -24, 0.75, <Heart lost />)}
    {put(-25, 24, 0.66, <ChildHead piece={3} />)}
    {put(25, 24, 0.82, <CageSign />)}
  </>
);
