import { arc, wobble } from "../geometry";

const DROPS = [0, 1, 2, 3, 4, 5, 6, 7, 8];

/** Water thrown up from the origin, at a time from 0 to 1. */
export function Splash({ time }: { time: number }) {
  const crown = Math.sin(Math.min(1, time * 1.5) * Math.PI);
  return (
    <g opacity={Math.min(1, 3 * (1 - time))}>
      <ellipse rx={24 + 70 * time} ry={9 + 26 * time} fill="none" stroke="#fff" stroke-width="6" />
      <path
        d="M-30 4q-6-26-24-42 22 2 30 18-2-26-8-44Q-10-52-6-28-4-58 2-78q10 26 8 50 8-22 26-32-8 20-10 40 12-14 30-16Q36-20 30 4 0 14-30 4z"
        transform={`scale(${0.7 + 0.5 * time} ${crown})`}
        fill="#e6f9ff"
        stroke="#7fd0f0"
        stroke-width="3"
        stroke-linejoin="round"
      />
      {DROPS.map((n) => {
        const { x, y } = arc({ x: 0, y: 0 }, { x: (n - 4) * 25, y: 14 }, 55 + 65 * wobble(n), time);
        return (
          <circle
            key={n}
            cx={x}
            cy={y}
            r={4 + 4 * wobble(n + 9)}
            fill="#e6f9ff"
            stroke="#7fd0f0"
            stroke-width="2"
          />
        );
      })}
    </g>
  );
}
