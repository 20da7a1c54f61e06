/** The rules in pictures. Each fills (-50, -50) to (50, 50), and needs no words. */

import type { ComponentChildren } from "preact";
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

export const Walk = ({ piece = 0 }: { piece?: number }) => (
  <>
    {[-32, 0, 32].map((x) => put(x, 36, 0.4, <Step />))}
    {put(-31, 35, 0.56, <Child piece={piece} />)}
    {ring(32, 19, 15)}
    <Arrow from={{ x: -16, y: -24 }} to={{ x: 30, y: -5 }} bend={13} />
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

export const Cuffs = ({ rolls = [2, 4, 6] }: { rolls?: number[] }) => (
  <>
    {rolls
      .slice(0, 3)
      .map((pips, n, shown) =>
        put(33 * (n - (shown.length - 1) / 2), -32, 0.4, <SmallDie pips={pips} />),
      )}
    {put(-18, 22, 0.5, <Snorer />)}
    {put(31, 20, 0.72, <Cuff />)}
  </>
);

export const Gear = () => (
  <>
    {put(-32, -27, 0.66, <Lantern />)}
    {put(0, -27, 0.6, <Net />)}
    {put(33, -27, 0.6, <Cuff />)}
    <Arrow from={{ x: 0, y: -3 }} to={{ x: 0, y: 16 }} />
    {put(0, 33, 0.85, <Hatch open={0} />)}
  </>
);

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

export const Challenge = () => (
  <>
    {put(0, -18, 0.8, <PirateHead />)}
    {Object.keys(SIGNS).map((face, n) =>
      put(
        33 * (n - 1),
        30,
        0.42,
        <DiePicture paint={CHALLENGE_PAINT}>
          <ChallengeFace face={face} />
        </DiePicture>,
      ),
    )}
  </>
);

const plank = <rect x="-48" y="-14" width="58" height="8" rx="3" fill={DECK} {...outlined(2.4)} />;
const water = (
  <path d="M-48 30q8-8 16 0t16 0 16 0 16 0 16 0 16 0v17h-96z" fill={SEA[0]} {...outlined(2.4)} />
);

export const Rescue = () => (
  <>
    {water}
    {plank}
    {put(-8, -14, 0.38, <Child piece={1} />)}
    {put(26, 28, 0.72, <Lifebuoy />)}
    <Arrow from={{ x: 10, y: -30 }} to={{ x: 28, y: 2 }} bend={9} />
  </>
);

export const OntoPlank = () => (
  <>
    {water}
    <Put x={6} y={22} scale={1.1}>
      {plank}
    </Put>
    {put(-22, 6, 0.52, <Child piece={1} mood="worried" />)}
    <Arrow from={{ x: 6, y: -22 }} to={{ x: 34, y: 18 }} bend={12} />
  </>
);

export const Swim = () => (
  <>
    <path d="M12 30q10-22 36-20v30z" fill={SAND} {...outlined(2.4)} />
    {put(-18, 18, 0.6, <ChildHead piece={1} />)}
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

export const Jail = ({ open = false }: { open?: boolean }) => (
  <g transform="translate(0 44) scale(.68)">
    {put(0, -4, 0.85, <Child piece={3} mood={open ? "happy" : "worried"} />)}
    <CageFront open={+open * 0.55} />
  </g>
);

export const Below = () => (
  <>
    {put(-24, 2, 0.5, <Child piece={0} />)}
    {put(-24, 8, 0.55, <Hatch open={0} />)}
    {put(24, 48, 0.68, <Child piece={0} pirate />)}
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

export const Hearts = () => (
  <>
    {put(-25, -24, 0.75, <Heart />)}
    {put(25, -24, 0.75, <Heart lost />)}
    {put(-25, 24, 0.66, <ChildHead piece={3} />)}
    {put(25, 24, 0.82, <CageSign />)}
  </>
);
