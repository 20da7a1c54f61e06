import { INK } from "../../../kit/art/paint";
import { BEAK } from "./palette";

/** Eyes, cheeks and a beak, with the eyes on the origin's line. */
export function Face({ happy, delay }: { happy?: boolean; delay: number }) {
  return (
    <>
      <g fill="#ffb3b8" stroke="none">
        <ellipse cx="-15" cy="7" rx="4.5" ry="3" />
        <ellipse cx="15" cy="7" rx="4.5" ry="3" />
      </g>
      {happy ? (
        <path d="M-13 1q4-7 8 0M5 1q4-7 8 0" fill="none" stroke-width="2.6" />
      ) : (
        <g class="blink" style={{ "--delay": `${-delay}s` }} stroke="none">
          {[-9, 9].map((x) => (
            <g key={x}>
              <ellipse cx={x} rx="3.7" ry="4.6" fill={INK} />
              <circle cx={x + 1.2} cy="-1.7" r="1.4" fill="#fff" />
            </g>
          ))}
        </g>
      )}
      <path d="M-6 5q6-4 12 0-3 7-6 7t-6-7z" fill={BEAK} stroke-width="1.8" />
    </>
  );
}
