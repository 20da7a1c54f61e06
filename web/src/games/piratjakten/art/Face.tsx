import { INK } from "../../../kit/art/paint";

export type Mood = "calm" | "happy" | "worried";

export function Eyes({ apart = 9, delay }: { apart?: number; delay: number }) {
  return (
    <g class="blink" style={{ "--delay": `${-delay}s` }} stroke="none">
      {[-apart, apart].map((x) => (
        <g key={x}>
          <ellipse cx={x} rx="3.5" ry="4.4" fill={INK} />
          <circle cx={x + 1.1} cy="-1.6" r="1.3" fill="#fff" />
        </g>
      ))}
    </g>
  );
}

/** Eyes on the origin's line, cheeks and a mouth. */
export function Face({ mood = "calm", delay }: { mood?: Mood; delay: number }) {
  return (
    <g stroke-width="2.3" fill="none">
      <g fill="#ff7f7f" opacity="0.5" stroke="none">
        <ellipse cx="-15" cy="7" rx="4.5" ry="3" />
        <ellipse cx="15" cy="7" rx="4.5" ry="3" />
      </g>
      {mood === "happy" ? <path d="M-13 1q4-7 8 0M5 1q4-7 8 0" /> : <Eyes delay={delay} />}
      {mood === "calm" && <path d="M-5 9q5 5 10 0" />}
      {mood === "happy" && <path d="M-7 7h14q-1 9-7 9t-7-9z" fill="#c8434e" stroke-width="2" />}
      {mood === "worried" && <ellipse cy="12" rx="3.4" ry="4" fill="#c8434e" stroke-width="2" />}
    </g>
  );
}
