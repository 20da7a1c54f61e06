import { INK, outlined, shade, tint } from "../../../kit/art/paint";
import type { Skin } from "../../../kit/art/skin";
import { CORAL } from "./palette";
import { dots, Eyes } from "./parts";

/** A path drawn pointing up, as pairs of numbers, repeated for each of five arms. */
function round(draw: (to: (x: number, y: number) => string) => string): string {
  return [0, 1, 2, 3, 4]
    .map((arm) => {
      const [sin, cos] = [Math.sin(arm * 0.4 * Math.PI), Math.cos(arm * 0.4 * Math.PI)];
      return draw((x, y) => `${(x * cos - y * sin).toFixed(1)} ${(x * sin + y * cos).toFixed(1)} `);
    })
    .join("");
}

const BODY = `M-15-20.6${round((to) => `C${to(-11, -29)}${to(-9, -47)}${to(0, -47)}C${to(9, -47)}${to(11, -29)}${to(15, -20.6)}`)}z`;
const SPOTS = round((to) => `M${to(0, -38)}h.1M${to(-3.5, -28.5)}h.1M${to(4, -26.5)}h.1`);
const STRIPES = round((to) => `M${to(-5, -37)}L${to(5, -37)}M${to(-8.5, -28)}L${to(8.5, -28)}`);
const TIPS = round(
  (to) =>
    `M${to(-10, -31)}C${to(-7.5, -40)}${to(-6, -46)}${to(0, -46)}C${to(6, -46)}${to(7.5, -40)}${to(10, -31)}z`,
);
const ZIGZAGS = round(
  (to) =>
    `M${to(-6, -27)}L${to(0, -33)}L${to(6, -27)}M${to(-3.5, -36)}L${to(0, -39.5)}L${to(3.5, -36)}`,
);
const PETALS = dots(
  [0, -8, 5.5],
  [7.6, -2.5, 5.5],
  [4.7, 6.5, 5.5],
  [-4.7, 6.5, 5.5],
  [-7.6, -2.5, 5.5],
);

/** A pattern and something to wear, so that the four differ without their colours. */
function Trim({ look, paint }: Skin) {
  switch (look) {
    case 0:
      return (
        <>
          <path d={ZIGZAGS} fill="none" stroke={tint(paint, 0.7)} stroke-width="3" />
          <g transform="rotate(-9 0 -30)" fill="#fff" stroke-width="2.6">
            <path d="M-14-38q0-15 14-15t14 15z" />
            <path d="M-23-42q23 5 46 0l-5 14q-18 4-36 0z" />
            <path d="M-19-34.5q19 4 38 0" fill="none" stroke-width="3.6" />
          </g>
        </>
      );
    case 1:
      return (
        <>
          <path d={TIPS} fill="#fff" stroke="none" />
          <path d="M20-4q13 2 12-12v-20" fill="none" stroke-width="10" />
          <path d="M20-4q13 2 12-12v-20" fill="none" stroke="#ffe14d" stroke-width="5" />
          <rect
            x="-22"
            y="-17"
            width="44"
            height="23"
            rx="11"
            fill={tint(paint, 0.75)}
            stroke-width="3.6"
          />
        </>
      );
    case 2:
      return (
        <>
          <path d={STRIPES} stroke="#fff" stroke-width="4.2" />
          <g transform="translate(13 -33) rotate(28)" fill="#fff" stroke-width="2.6">
            <path d="M0 0l-16-10q-6 10 0 20zM0 0l16-10q6 10 0 20z" />
            <circle r="4.6" fill={paint} />
          </g>
        </>
      );
    default:
      return (
        <>
          <path d={SPOTS} stroke={shade(paint, 0.36)} stroke-width="5.5" />
          <g transform="translate(-13 -33)" stroke-width="2.4">
            <path d={PETALS} fill="#fff" stroke-width="5" />
            <path d={PETALS} fill="#fff" stroke="none" />
            <circle r="4.4" fill={CORAL} />
          </g>
        </>
      );
  }
}

export type Mood = "calm" | "happy" | "sad" | "counting";

interface Props extends Skin {
  mood?: Mood;
}

/** A starfish that fills a circle of radius 50 about the origin. */
export function Starfish({ look, paint, mood = "calm" }: Props) {
  const mouth = {
    calm: "M-6 11q6 7 12 0",
    happy: "M-8 9q8 3 16 0Q6 20 0 20T-8 9z",
    sad: "M-6 15q6-6 12 0",
    counting: "M-3.5 14a3.5 4 0 1 0 7 0 3.5 4 0 1 0-7 0",
  }[mood];
  return (
    <g {...outlined(3)} transform="translate(0 5)">
      <path d={BODY} fill="#fff" stroke="#fff" stroke-width="9" />
      <path d={BODY} fill={paint} />
      <Trim look={look} paint={paint} />
      <path d={dots([-16, 10, 3.8], [16, 10, 3.8])} fill={tint(paint, 0.55)} stroke="none" />
      {mood === "happy" ? (
        <path d="M-14-3q5-9 10 0M4-3q5-9 10 0" fill="none" />
      ) : mood === "counting" ? (
        <>
          <path d="M-25-14Q0-19 25-14l-2 17Q12 6 0 1-12 6-23 3z" fill="#fff" />
          <path d="M-16-7q5 7 11 0M5-7q6 7 11 0" fill="none" />
        </>
      ) : (
        <Eyes
          at={[
            [-9, -5, 7.5],
            [9, -5, 7.5],
          ]}
          aside={0}
        />
      )}
      <path d={mouth} fill={mood === "happy" ? INK : "none"} stroke-width="2.6" />
    </g>
  );
}
