/** The rules in pictures, for the guide and the rules page. Each fills (-50, -50) to (50, 50). */

import { Hourglass, Pointer } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Pips } from "../../../kit/art/Pips";
import { INK, outlined } from "../../../kit/art/paint";
import { Arrow, Cross, DiePicture, Put } from "../../../kit/art/signs";
import type { Skin } from "../../../kit/art/skin";
import type { Point } from "../../../kit/geometry";
import { HidingPlace, hollow, inNet, Net } from "./HidingPlace";
import { Kraken } from "./Kraken";
import { LensPicture } from "./lens";
import { Starfish } from "./Starfish";
import { DoneSign, PushSign, Sought, Tick, TurnSign } from "./signs";
import { type Kind, Tile } from "./Tile";

export interface Subject extends Skin {
  /** The ghost that is sought. */
  kind: Kind;
  /** How many ghosts fill a hiding place. */
  holds: number;
}

export const KINDS: Kind[] = ["maggie", "lisa", "don", "luc", "bob", "al"];
const other = (kind: Kind): Kind => (kind === "luc" ? "bob" : "luc");

/** Its fingertip is on the point. */
function Finger({ x, y }: Point) {
  return <Pointer x={x - 11} y={y - 3} size={34} color={INK} fill="#fff" strokeWidth={1.9} />;
}

function Hole({
  open,
  children,
  ...place
}: Partial<Point> & { scale: number; open?: boolean; children: ComponentChildren }) {
  return (
    <Put {...place}>
      <LensPicture open={open}>{children}</LensPicture>
    </Put>
  );
}

function Lying({
  kind,
  ...place
}: Partial<Point> & { kind: Kind | null; scale?: number; turn?: number }) {
  return (
    <Put {...place}>
      <Tile kind={kind} />
    </Put>
  );
}

/** A hiding place with its ghosts, and its starfish. Its radius is 118. */
export function Home({ look, paint, ghosts, holds }: Skin & { ghosts: Kind[]; holds: number }) {
  return (
    <>
      <HidingPlace paint={paint} holds={holds} />
      {ghosts.map((kind, n) => {
        const { x, y, radius } = hollow(n, holds);
        return <Lying key={`${x} ${y}`} x={x} y={y} scale={radius / 48} kind={kind} />;
      })}
      <Put scale={1.1}>
        {" "}
        <Starfish look={look} paint={paint} mood="happy" />
      </Put>
    </>
  );
}

export function Goal(subject: Subject) {
  const ghosts = Array.from({ length: subject.holds }, (_, n) => KINDS[n % KINDS.length] ?? "lisa");
  return (
    <Put scale={0.41} y={-1}>
      <Home {...subject} ghosts={ghosts} />
    </Put>
  );
}

export function Roll() {
  return (
    <>
      <DiePicture>
        <Pips count={5} size={50} />
      </DiePicture>
      <Finger x={24} y={16} />
    </>
  );
}

export function Turn() {
  return (
    <>
      <TurnSign />
      <Put y={4} scale={0.72}>
        <Kraken />
      </Put>
    </>
  );
}

export function Find({ kind }: Subject) {
  return (
    <>
      <Hole x={12} y={14} scale={0.32}>
        <Lying kind={kind} scale={1.4} turn={25} />
      </Hole>
      <Put x={-25} y={-25} scale={0.28}>
        <Sought kind={kind} />
      </Put>
      <Arrow from={{ x: 5, y: -40 }} to={{ x: 30, y: -19 }} bend={8} />
      <Finger x={30} y={24} />
    </>
  );
}

export function Six() {
  return (
    <>
      {KINDS.map((kind, n) => (
        <Put key={kind} turn={60 * n}>
          <Lying y={-33} scale={0.34} turn={-60 * n} kind={kind} />
        </Put>
      ))}
    </>
  );
}

export function Peer({ kind }: Subject) {
  return (
    <>
      <Hole y={-4} scale={0.45}>
        <Lying kind={kind} x={-52} y={-24} scale={1.1} />
        <Lying kind={other(kind)} x={58} y={-40} scale={1.1} />
      </Hole>
      <Arrow from={{ x: -28, y: 20 }} to={{ x: 12, y: 20 }} />
      <Finger x={24} y={17} />
    </>
  );
}

export function TapLens({ kind }: Subject) {
  return (
    <>
      <Hole x={-4} y={-4} scale={0.44}>
        <Lying kind={kind} x={-8} y={-8} scale={1.45} />
      </Hole>
      <Finger x={22} y={16} />
    </>
  );
}

/** The ghost is nowhere to be seen, and a lens with another in it gets the starfish and a tick. */
export function AnyLens({ look, paint, kind }: Subject) {
  return (
    <>
      <Put x={-27} y={-27} scale={0.25}>
        <Sought kind={kind} />
      </Put>
      <text x="12" y="-21" font-size="38" font-weight="700" text-anchor="middle" fill={INK}>
        ?
      </text>
      {[-25, 25].map((x) => (
        <Hole key={x} x={x} y={24} scale={0.23}>
          <Lying kind={x < 0 ? other(kind) : kind === "al" ? "don" : "al"} scale={1.4} />
        </Hole>
      ))}
      <Put x={35} y={-8} scale={0.3}>
        <Starfish look={look} paint={paint} mood="happy" />
      </Put>
      {[-14, 36].map((x) => (
        <Put key={x} x={x} y={38} scale={0.5}>
          <Tick />
        </Put>
      ))}
    </>
  );
}

export function Claim({ look, paint, kind }: Subject) {
  return (
    <>
      <Hole x={18} y={-18} scale={0.31}>
        <Lying kind={kind} scale={1.45} />
      </Hole>
      <Put x={-26} y={22} scale={0.48}>
        <Starfish look={look} paint={paint} />
      </Put>
      <Arrow from={{ x: -2, y: 38 }} to={{ x: 26, y: 16 }} bend={-8} />
    </>
  );
}

export function Sitting({ look, paint }: Subject) {
  return (
    <Hole scale={0.46}>
      <Put scale={1.45}>
        <Starfish look={look} paint={paint} />
      </Put>
    </Hole>
  );
}

export function Lift(subject: Subject) {
  return (
    <>
      <Sitting {...subject} />
      <Finger x={24} y={16} />
    </>
  );
}

/** It has no number, for the true one is on the board beside it. */
export function Count({ paint }: Subject) {
  return (
    <>
      <circle r="40" fill="#fffaf0" {...outlined(13)} />
      <circle r="40" fill="none" stroke={paint} stroke-width="8" />
      <Hourglass x={-25} y={-25} size={50} color={INK} fill={paint} />
    </>
  );
}

/** One counts with its eyes shut. */
export function Counting({ look, paint }: Skin) {
  return (
    <>
      <Put x={-8} y={6} scale={0.84}>
        <Starfish look={look} paint={paint} mood="counting" />
      </Put>
      <Hourglass x={14} y={-48} size={36} color={INK} fill="#fff" />
    </>
  );
}

export function AtHome({ count, ...subject }: Subject & { count: number }) {
  return (
    <Put scale={0.41} y={-1}>
      <Home {...subject} ghosts={KINDS.concat(KINDS).slice(0, count)} />
    </Put>
  );
}

export function Take({ kind }: Subject) {
  return (
    <>
      <Lying kind={kind} x={-5} y={-5} scale={0.86} />
      <Finger x={22} y={16} />
    </>
  );
}

export function Wrong({ kind }: Subject) {
  return (
    <>
      <Lying kind={kind} x={-24} y={-12} scale={0.5} />
      <Lying kind={other(kind)} x={25} y={-12} scale={0.5} />
      <Put x={-24} y={26} scale={0.8}>
        <Tick />
      </Put>
      <Put x={25} y={26} scale={0.85}>
        <Cross />
      </Put>
    </>
  );
}

export function Pull() {
  return (
    <>
      <Hole x={-5} y={-4} scale={0.44} open>
        <Lying kind={null} x={84} scale={1.3} />
      </Hole>
      <Put x={28} y={-4} turn={180} scale={0.62}>
        <PushSign />
      </Put>
      <Finger x={27} y={10} />
    </>
  );
}

export function Slide({ kind }: Subject) {
  return (
    <>
      <Lying kind={other(kind)} x={-23} y={-6} scale={0.5} />
      <Lying kind={kind} x={25} y={-6} scale={0.5} turn={30} />
      <Arrow from={{ x: -24, y: -41 }} to={{ x: 24, y: -41 }} />
      <Finger x={-20} y={8} />
    </>
  );
}

export function Stop() {
  return (
    <>
      <Put x={-3} y={-3} scale={0.95}>
        <DoneSign />
      </Put>
      <Finger x={24} y={16} />
    </>
  );
}

export function Netted({ kind }: Subject) {
  return (
    <Put scale={0.52} y={-4}>
      <Net back />
      {[0, 1].map((n) => (
        <Lying key={n} kind={kind} {...inNet(n, 2)} />
      ))}
      <Net />
    </Put>
  );
}

export function Blocked() {
  return (
    <>
      <Hole x={-4} y={-4} scale={0.44} open>
        <Lying kind="kraken" scale={1.5} />
      </Hole>
      <Put x={30} y={30}>
        <Cross />
      </Put>
    </>
  );
}

export function Bust(subject: Subject) {
  return (
    <>
      <Put x={22} y={-22} scale={0.58}>
        <Netted {...subject} />
      </Put>
      <Lying kind="kraken" x={-20} y={20} scale={0.6} />
      <Put x={32} y={12} scale={0.8}>
        <Cross />
      </Put>
    </>
  );
}

export function Two({ paints }: { paints: string[] }) {
  return (
    <>
      <Put x={-24} y={-14} scale={0.52}>
        <Starfish look={0} paint={paints[0] ?? ""} />
      </Put>
      <Put x={24} y={14} scale={0.52}>
        <Starfish look={1} paint={paints[1] ?? ""} />
      </Put>
    </>
  );
}

/** Stop, or pull and perhaps meet the kraken. */
export function Dare() {
  return (
    <>
      <Put x={-22} y={-20} scale={0.58}>
        <DoneSign />
      </Put>
      <Lying kind="kraken" x={23} y={23} scale={0.52} />
      <text x="28" y="-8" font-size="44" font-weight="700" text-anchor="middle" fill={INK}>
        ?
      </text>
    </>
  );
}
