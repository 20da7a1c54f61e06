/** Who plays a seat, in pictures: a child, a phone, a baby robot, a grown one or a champion. */

import { site } from "#site";
import { Pips } from "../../kit/art/Pips";
import { INK, outlined } from "../../kit/art/paint";
import { DiePicture, Put } from "../../kit/art/signs";
import { Vignette } from "../../kit/controls/Dock";
import { isOnDial, type Level, nearestRobot, ROBOTS, type Robot, starsOf } from "./levels";
import { botName, isOwnBot, type OwnBot } from "./ownBots";

/** Level 0 is a player too, so never test one for truth. */
export type Player = "person" | "guest" | Level | OwnBot;

const STAR = "M0-12l3.7 7.3 8.1 1.2-5.9 5.8 1.4 8.1L0 6.6l-7.3 3.8 1.4-8.1-5.9-5.8 8.1-1.2z";

/** A guest needs a server. */
export const PLAYERS = ["person", ...(site ? [] : ["guest"]), ...ROBOTS, "random"] as Player[];

export const isBot = (player: Player): player is Level => player === "random" || isOnDial(player);

function Child() {
  return (
    <g {...outlined(3.5)}>
      <path d="M-30 46q2-22 30-22t30 22z" fill="#2aa5d6" />
      <circle cy="-6" r="34" fill="#f0b98a" />
      <path d="M-34-6a34 34 0 0 1 68 0Q14-10 8-24-8-8-34-6z" fill="#7d4631" />
      <path d="M-13 2h0m26 0h0" stroke-width="8" />
      <path d="M-10 13q10 9 20 0" fill="none" />
    </g>
  );
}

function Phone() {
  return (
    <g {...outlined(3.5)} transform="rotate(8)">
      <rect x="-28" y="-44" width="56" height="88" rx="11" fill="#cdb8f5" />
      <rect x="-21" y="-36" width="42" height="66" rx="5" fill="#fff" stroke-width="2" />
      <path d="M-6 37H6" />
      <Put y={-3} scale={0.52}>
        <Child />
      </Put>
    </g>
  );
}

const METALS = { easy: "#bfeccf", normal: "#a9d8f5", strong: "#cdb8f5" };

function RobotHead({ level, metal = METALS[level] }: { level: Robot; metal?: string }) {
  return (
    <g {...outlined(3.5)}>
      {level === "strong" ? (
        <path d="M-20-24l-4-22 14 10 10-14 10 14 14-10-4 22z" fill="#ffc53d" />
      ) : (
        <>
          <path d={level === "easy" ? "M0-24q-9-10 1-15" : "M0-24v-13"} fill="none" />
          <circle cy="-41" r="6" fill="#ff8a7a" />
        </>
      )}
      <rect x="-41" y="-8" width="82" height="20" rx="7" fill="#ff8a7a" />
      <rect x="-33" y="-25" width="66" height="54" rx={level === "easy" ? 26 : 14} fill={metal} />
      {[-14, 14].map((x) => (
        <g key={x}>
          <circle cx={x} cy="-3" r="9" fill="#fff" stroke-width={level === "strong" ? 4 : 0} />
          <circle cx={x} cy="-2" r="4.5" fill={INK} stroke="none" />
        </g>
      ))}
      {level === "strong" && <path d="M-5-4h10" />}
      {level === "easy" ? (
        <>
          <circle cy="24" r="7" fill="none" />
          <ellipse cy="15" rx="11" ry="6.5" fill="#ff8fb8" />
        </>
      ) : (
        <path d="M-11 14q11 10 22 0" fill="none" />
      )}
    </g>
  );
}

/** Gold from the left, for so much of its width. */
function Star({ x, full }: { x: number; full: number }) {
  return (
    <g transform={`translate(${x} 36)`}>
      <path d={STAR} fill="#fff" />
      <svg x="-12" y="-12" width={24 * full} height="24" aria-hidden="true">
        <path d={STAR} transform="translate(12 12)" fill="#ffc53d" />
      </svg>
      <path d={STAR} fill="none" {...outlined(2.5)} />
    </g>
  );
}

/** It has been to school, and wears its name's first letter, with any last digit. */
function Graduate({ name }: { name: string }) {
  const [first, ...rest] = name;
  return (
    <Vignette>
      <Put y={-3} scale={0.84}>
        <RobotHead level="normal" metal="#ffd9a0" />
        <g {...outlined(3.5)}>
          <path d="M-19-34v12q19 7 38 0v-12z" fill="#3d5a99" />
          <path d="M0-52l40 13L0-27l-40-12z" fill="#5577c2" />
          <path d="M0-40l31 5v13" fill="none" stroke="#ffc53d" />
          <circle cx="31" cy="-20" r="4.5" fill="#ffc53d" stroke-width="2" />
        </g>
      </Put>
      <rect x="-21" y="22" width="42" height="25" rx="8" fill="#fff" {...outlined(2.5)} />
      <text y="42" text-anchor="middle" font-size="21" font-weight="700" fill={INK}>
        {first}
        {rest.at(-1)?.match(/\d/)}
      </text>
    </Vignette>
  );
}

/** A level between two robots looks like the nearer, with part of a star. */
export function PlayerPicture({ player }: { player: Player }) {
  if (isOwnBot(player)) return <Graduate name={botName(player)} />;
  if (!isBot(player)) return <Vignette>{player === "person" ? <Child /> : <Phone />}</Vignette>;
  if (player === "random")
    return (
      <Vignette>
        <Put scale={0.8} turn={12}>
          <DiePicture>
            <Pips count={5} size={50} />
          </DiePicture>
        </Put>
      </Vignette>
    );
  const stars = starsOf(player);
  const count = Math.ceil(stars);
  return (
    <Vignette>
      <Put y={-5 + (3 - stars) * 2} scale={0.69 + 0.07 * stars}>
        <RobotHead level={nearestRobot(player)} />
      </Put>
      {Array.from({ length: count }, (_, n) => (
        <Star key={n} x={(n - (count - 1) / 2) * 28} full={Math.min(1, stars - n)} />
      ))}
    </Vignette>
  );
}
