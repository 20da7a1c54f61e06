import { INK, outlined } from "../kit/art/paint";

const SHELL = "#ff7a59";
const DARK = "#e2533b";
const CLAW = "M0 0c-13-2-15-19-4-26l4 12 8-10c8 10 4 24-8 24z";

function Limb({ d }: { d: string }) {
  return (
    <g fill="none">
      <path d={d} stroke-width="10.5" />
      <path d={d} stroke={DARK} stroke-width="5" />
    </g>
  );
}

function Side({ busy }: { busy: boolean }) {
  return (
    <>
      <Limb d="M22 24q13 1 15 13M13 29q9 3 9 13" />
      {!busy && (
        <>
          <Limb d="M26 12q13 0 13-10" />
          <path d={CLAW} transform="translate(39 3) rotate(12)" fill={SHELL} />
        </>
      )}
    </>
  );
}

function Eye({ x, look }: { x: number; look: number | undefined }) {
  const turn = ((look ?? 90) * Math.PI) / 180;
  const [dx, dy] = [Math.cos(turn), Math.sin(turn)].map(
    (part) => part * (look === undefined ? 1 : 3.4),
  );
  return (
    <g transform={`translate(${x} -13)`}>
      <circle r="11.5" fill="#fff" />
      <g class="blink" stroke="none">
        <circle cx={dx} cy={dy} r="5.6" fill={INK} />
        <circle cx={(dx ?? 0) + 2} cy={(dy ?? 0) - 2.2} r="2" fill="#fff" />
      </g>
    </g>
  );
}

/** The guide, filling (-50, -50) to (50, 50). With `look`, in degrees, that side's arm is busy. */
export function Crab({ look, talks }: { look?: number; talks?: boolean }) {
  const way = look === undefined ? 0 : Math.sign(Math.cos((look * Math.PI) / 180)) || 1;
  return (
    <g {...outlined(3)}>
      <Side busy={way > 0} />
      <g transform="scale(-1 1)">
        <Side busy={way < 0} />
      </g>
      <path
        d="M0-20c22 0 33 14 33 30C33 28 18 35 0 35s-33-7-33-25c0-16 11-30 33-30z"
        fill={SHELL}
      />
      <path d="M-27 23Q0 35 27 23 19 33 0 33t-27-10z" fill="#ffc9a8" stroke="none" />
      <g transform="rotate(-8)">
        <path d="M-16-27q-7-17 16-18t16 18z" fill="#fff" />
        <path d="M-20-31q20-5 40 0l-2 14h-36z" fill="#2aa5d6" />
        <circle cy="-47" r="4.5" fill="#ffc53d" />
      </g>
      <Eye x={-12} look={look} />
      <Eye x={12} look={look} />
      <g fill="#ffb3b8" stroke="none">
        <ellipse cx="-21" cy="8" rx="5.5" ry="4" />
        <ellipse cx="21" cy="8" rx="5.5" ry="4" />
      </g>
      {talks ? (
        <path d="M-10 7q10 3 20 0-1 14-10 14T-10 7z" fill="#8c2f45" />
      ) : (
        <path d="M-10 8q10 12 20 0" fill="none" />
      )}
    </g>
  );
}

/** It points to the right, with its fingertip on the origin. */
export function Glove() {
  return (
    <g class="glove" {...outlined(3)}>
      <path
        d="M-38-6l7-9q5-4 8 1l-1 8h19a5.5 5.5 0 0 1 0 11h-10q5 14-7 15h-8q-8-1-8-8z"
        fill="#fff"
      />
      <path d="M-24 5h9M-24 12h8" stroke-width="2" />
      <rect x="-45" y="-8" width="8" height="23" rx="4" fill="#ffc53d" />
    </g>
  );
}

/** An arm from the origin, with a gloved fingertip `length` to the right. */
export function Arm({ length }: { length: number }) {
  return (
    <g {...outlined(3)}>
      <Limb d={`M16 0Q${length / 2} 12 ${length - 40} 3`} />
      <g transform={`translate(${length} 0)`}>
        <Glove />
      </g>
    </g>
  );
}
