import { Flattened } from "../../../kit/art/Flattened";
import { outlined } from "../../../kit/art/paint";
import { Sparkle } from "../../../kit/art/signs";
import { between, type Point } from "../../../kit/geometry";
import { CORAL, ICE, ICE_EDGE, WOOD } from "./palette";
import { IceCube } from "./signs";

/** All of these are measured from the tower's foot. */
export const FLOOR = -160;
export const HANDLE: Point = { x: 126, y: FLOOR + 4 };
export const HANDLE_TRAVEL = 70;
const SLIDE: [Point, Point, Point, Point][] = [
  [
    { x: -18, y: -118 },
    { x: 50, y: -122 },
    { x: 135, y: -92 },
    { x: 20, y: -66 },
  ],
  [
    { x: 20, y: -66 },
    { x: -120, y: -36 },
    { x: -90, y: 4 },
    { x: -14, y: 26 },
  ],
];
const SLIDE_PATH = SLIDE.map(
  ([a, b, c, d]) => `M${a.x} ${a.y}C${b.x} ${b.y} ${c.x} ${c.y} ${d.x} ${d.y}`,
).join("");

/** A point on the slide, from its top at 0 to its lip at 1. */
export function onSlide(t: number): Point {
  const part = Math.min(SLIDE.length - 1, Math.floor(t * SLIDE.length));
  let points: Point[] = SLIDE[part] ?? [];
  while (points.length > 1) {
    const from = points;
    points = from
      .slice(1)
      .map((next, n) => between(from[n] ?? next, next, t * SLIDE.length - part));
  }
  return points[0] ?? HANDLE;
}

/** The ice tower, 300 tall, standing on the origin. `pulled` is how far out the handle is, 0 to 1. */
export function Tower({ pulled = 0 }: { pulled?: number }) {
  return (
    <g {...outlined()}>
      <Flattened box={{ x: -104, y: -292, width: 208, height: 346 }}>
        <path
          d="M-104 6q-4-26 36-30h136q40 4 36 30-8 20-104 20T-104 6z"
          fill="#fff"
          stroke={ICE_EDGE}
        />
        <path d="M-70 2l12-154H58L70 2Q0 20-70 2z" fill={ICE} />
        <path d="M34 8l-4-158h26L68 1z" fill="#a5dbf4" stroke="none" />
        <path
          d="M-66-30q66 14 132 0M-63-64q63 12 126 0M-60-98q60 12 120 0M-30-25v31M26-25v31M0-57v33M-44-60v31M46-60v31M-26-92v32M28-92v32"
          fill="none"
          stroke={ICE_EDGE}
          stroke-width="2.5"
        />
        <g fill="none" stroke-linecap="butt">
          <path d={SLIDE_PATH} stroke-width="38" transform="translate(0 7)" />
          <path d={SLIDE_PATH} stroke-width="32" stroke="#d9604f" transform="translate(0 7)" />
          <path d={SLIDE_PATH} stroke-width="38" />
          <path d={SLIDE_PATH} stroke-width="32" stroke={CORAL} />
          <path d={SLIDE_PATH} stroke-width="19" stroke="#8fdcf7" />
          <path
            d={SLIDE_PATH}
            stroke-width="3.5"
            stroke="#fff"
            stroke-dasharray="20 22"
            stroke-linecap="round"
          />
        </g>
        <g transform="translate(-6 34)" fill="#fff" stroke="none">
          <circle cx="-14" cy="9" r="11" />
          <circle cx="0" cy="0" r="14" />
          <circle cx="2" cy="-17" r="10" />
          <circle cx="19" cy="9" r="6" />
        </g>
        <path d="M-50-92v-32a19 19 0 0 1 38 0v32z" fill="#2c5d9c" />
        <path d="M-92-270H92v112q0 14-16 14H-76q-16 0-16-14z" fill={ICE} />
        <path d="M-79-158v-76q0-24 26-24H53q26 0 26 24v76z" fill="#2c5d9c" />
        <g stroke="none">
          <Sparkle x={-52} y={-236} size={0.7} fill="#7fb4e6" />
          <Sparkle x={48} y={-222} fill="#7fb4e6" />
          <Sparkle x={8} y={-240} size={0.5} fill="#7fb4e6" />
        </g>
        <path d="M-92-272v-20h34v14h16v-14h34v14H8v-14h34v14h16v-14h34v20z" fill={ICE} />
        <path
          d="M-98-268q0-11 12-11H86q12 0 12 11 0 9-9 9l-5 15-7-16q-14 5-26-1l-5 10-5-10q-20 6-40 0-16 6-32 0l-6 12-5-12q-14 6-27 1l-6 19-7-18q-18 2-18-9z"
          fill="#fff"
        />
      </Flattened>
      <g transform={`translate(${pulled * HANDLE_TRAVEL} 0)`}>
        <rect
          x={-78 + pulled * 84}
          y={FLOOR - 2}
          width={190 - pulled * 84}
          height="12"
          rx="5"
          fill={WOOD}
        />
        <g transform={`translate(${HANDLE.x} ${HANDLE.y}) scale(1.15)`}>
          <IceCube />
        </g>
      </g>
    </g>
  );
}
