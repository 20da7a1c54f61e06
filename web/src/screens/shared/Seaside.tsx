import { outlined } from "../../kit/art/paint";
import { Cloud, Put } from "../../kit/art/signs";

const wave = (y: number, shift: number) =>
  `M${shift} ${y}q50-30 100 0${"t100 0".repeat(15)}V300H${shift}z`;

function Boat() {
  return (
    <g class="bob" {...outlined(3)}>
      <path d="M0-14v-74" />
      <path d="M5-84q34 24 38 62H5z" fill="#fff" />
      <path d="M-5-72q-22 20-27 50h27z" fill="#ffc53d" />
      <path d="M-44-14h92Q42 12 22 12h-44q-18-4-22-26z" fill="#ff7a59" />
    </g>
  );
}

function Shell({ fill }: { fill: string }) {
  return (
    <g {...outlined(2.5, "#c98f5a")}>
      <path d="M-7 10l-13-14C-18-26 18-26 20-4L7 10z" fill={fill} />
      <path d="M0 8v-24M-4 8l-8-19M4 8l8-19" />
    </g>
  );
}

/** The sky, the tide and the beach behind the screens before a game. */
export function Seaside() {
  return (
    <div class="seaside" aria-hidden="true">
      <svg viewBox="0 0 1400 300" preserveAspectRatio="xMidYMin slice" aria-hidden="true">
        <circle cx="1040" cy="130" r="84" fill="#fff3c2" />
        <circle cx="1040" cy="130" r="58" fill="#ffdc6b" />
        {[150, 370, 580, 850, 1130, 1320].map((x, n) => (
          <Put key={x} x={x} y={[210, 130, 250, 200, 190, 270][n]} scale={n % 2 ? 0.9 : 1.2}>
            <Cloud />
          </Put>
        ))}
      </svg>
      <svg viewBox="0 0 1400 300" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
        <path d={wave(70, 0)} fill="#a5e2f2" />
        <path d={wave(132, -70)} fill="#74cfee" />
        <Put x={1130} y={186} scale={0.7}>
          <Boat />
        </Put>
        <path d={wave(184, -20)} fill="#55bfe9" />
        <path
          d="M0 250q180-36 360-10t350-4 350 2 340-8v80H0z"
          fill="#ffe7b0"
          {...outlined(10, "#fff")}
        />
        <Put x={210} y={250} turn={-14}>
          <Shell fill="#ffc2c9" />
        </Put>
        <Put x={1210} y={256} turn={18} scale={0.85}>
          <Shell fill="#fff" />
        </Put>
      </svg>
    </div>
  );
}
