/** The ship's animals, which stand for the players. Each fills (-50, -50) to (50, 50). */

import { outlined, shade, tint } from "../../../kit/art/paint";
import type { Skin } from "../../../kit/art/skin";
import { Eyes, Face } from "./Face";
import { GOLD, PALE_WOOD, PAPER } from "./palette";

const face = (x: number, y: number, delay: number) => (
  <g transform={`translate(${x} ${y}) scale(1.15)`}>
    <Face delay={delay} />
  </g>
);

function limbs(path: string, paint: string, width: number) {
  return (
    <g fill="none">
      <path d={path} stroke-width={width + 6} />
      <path d={path} stroke={paint} stroke-width={width} />
    </g>
  );
}

const parrot = (paint: string) => (
  <>
    <path d="M-5-30q-14-8-11-17 11 1 15 10 1-10 11-11 4 10-3 18z" fill={GOLD} />
    <path d="M-24 0q-21 14-17 38 15-2 23-14zM24 0q21 14 17 38-15-2-23-14z" fill="#3f9be8" />
    <path d="M0-34q29 0 29 34 0 42-29 42T-29 0q0-34 29-34z" fill={paint} />
    <path d="M-14 40q-4-20 14-20t14 20q-14 4-28 0z" fill={GOLD} stroke="none" />
    <path d="M-12-10h0m24 0h0" stroke={PAPER} stroke-width="21" />
    <g transform="translate(0 -10) scale(1.15)">
      <Eyes apart={10} delay={0} />
    </g>
    <path d="M-9 0q9-9 18 0 0 12-9 18Q-9 12-9 0z" fill={GOLD} />
    <path d="M-17 46q6-9 13 0zM17 46q-6-9-13 0z" fill={GOLD} />
  </>
);

const cat = (paint: string) => (
  <>
    {limbs("M18 40q24 0 20-22", paint, 8)}
    <path d="M-15 10q-12 18-8 36h46q4-18-8-36z" fill={paint} />
    <path d="M-8 46V35M8 46V35" />
    <path d="M-30-16l-1-28 20 13q11-3 22 0l20-13-1 28Q40 18 0 18t-30-34z" fill={paint} />
    <path d="M-25-34l8 6-8 5zM25-34l-8 6 8 5z" fill="#ff9d92" stroke="none" />
    <path d="M-7-28v6m7-8v10m7-8v6" stroke="#d98a1f" />
    {face(0, -7, 1)}
    <path d="M-27-2l-14-3m15 9l-14 4M27-2l14-3M26 4l14 4M-2-1h4" stroke-width="2.3" />
  </>
);

const turtle = (paint: string) => (
  <>
    <path d="M-26 26q-20 4-20 17 15 4 28-7zM26 26q20 4 20 17-15 4-28-7z" fill={tint(paint, 0.45)} />
    <path d="M-42 26q0-60 42-60t42 60q-42 20-84 0z" fill={shade(paint, 0.2)} />
    <path
      d="M-14-31l4 14h20l4-14M-10-17L-24-4l-13-3M10-17L24-4l13-3M-24-4l-3 34M24-4l3 34"
      fill="none"
      stroke={tint(paint, 0.35)}
    />
    <ellipse cy="16" rx="27" ry="24" fill={tint(paint, 0.45)} />
    {face(0, 13, 2)}
  </>
);

const whale = (paint: string) => (
  <>
    {limbs("M-10-20v-10q-3-14-14-9m14 9q3-14 14-9", "#bfe9ff", 4)}
    <path
      d="M-46 14q0-36 36-36 28 0 34 26 8-2 7-13-10-5-8-17 8 1 12 7 5-6 13-5 0 12-8 16Q42 42-6 42q-40 0-40-28z"
      fill={paint}
    />
    <path d="M-40 28q30 9 62 3-10 9-28 9-25 0-34-12z" fill={PAPER} stroke="none" />
    {face(-12, 7, 3)}
  </>
);

const octopus = (paint: string) => (
  <>
    {limbs(
      "M-20 10q-6 16-16 12-7-4-4-11M-9 14q0 28-17 26M9 14q0 28 17 26M20 10q6 16 16 12 7-4 4-11M0 14v26",
      paint,
      9,
    )}
    <path d="M0-43q31 0 31 33 0 30-31 30t-31-30q0-33 31-33z" fill={paint} />
    <path d="M-14-29h0m9-5h0" stroke={tint(paint, 0.5)} stroke-width="7" />
    {face(0, -6, 4)}
  </>
);

const monkey = (paint: string) => (
  <>
    {limbs("M16 40q26 4 25-14-2-10-10-6", paint, 5)}
    <path d="M-14 10q-12 18-8 36h44q4-18-8-36z" fill={paint} />
    <ellipse cy="34" rx="11" ry="10" fill={PALE_WOOD} stroke="none" />
    <circle cx="-32" cy="-10" r="12" fill={PALE_WOOD} />
    <circle cx="32" cy="-10" r="12" fill={PALE_WOOD} />
    <path d="M-6-37q0-10 10-9-4 3-1 8Q31-36 31-8q0 28-31 28T-31-8q0-25 25-29z" fill={paint} />
    <path
      d="M0-19q9-11 19-3 6 7 2 15Q30 17 0 17T-21-7q-4-8 2-15 10-8 19 3z"
      fill={PALE_WOOD}
      stroke="none"
    />
    {face(0, -8, 5)}
  </>
);

const ANIMALS = [parrot, cat, turtle, whale, octopus, monkey];

export function Mascot({ look, paint }: Skin) {
  return <g {...outlined()}>{(ANIMALS[look] ?? parrot)(paint)}</g>;
}
