import { blob } from "../../kit/geometry";
import { outlined } from "../../kit/paint";
import { Put, Rays, Sparkle } from "../../kit/signs";
import { Kraken } from "./art/Kraken";
import { GLOW, SAND, SHALLOWS } from "./art/palette";
import { Home } from "./art/pictures";
import { Bubbles, Coral, Weed } from "./art/reef";
import { Starfish } from "./art/Starfish";
import { Picture } from "./art/Tile";
import type { Cast } from "./cast";
import { words } from "./words";

const FRIENDS_AT = [236, 364, 120];

/** The full hiding places, and everyone else cheering beside a ghost that they caught. */
export function Finale({ cast, winners }: { cast: Cast; winners: number[] }) {
  const places = cast.places.value;
  const full = places.filter(({ seat }) => winners.includes(seat));
  const friends = places.filter((place) => !full.includes(place));
  const step = Math.min(270, 570 / full.length);
  return (
    <>
      <svg viewBox="0 0 600 380" aria-hidden="true">
        <rect x="-600" y="-200" width="1800" height="600" fill={SHALLOWS} />
        <Rays x={300} y={150} />
        <path
          d={blob(900, 70, 2, 24, 0.1)}
          transform="translate(300 390)"
          fill={SAND}
          {...outlined(4)}
        />
        <Put x={28} y={350} scale={1.9}>
          <Weed />
        </Put>
        <Put x={574} y={350} scale={1.4}>
          <Coral />
        </Put>
        <Put x={36} y={60} scale={1.3}>
          <Bubbles />
        </Put>
        <Sparkle x={566} y={40} size={2.2} fill={GLOW} />
        {full.map(({ colour, ghosts }, n) => (
          <Put key={colour} x={300 + step * (n - (full.length - 1) / 2)} y={146} scale={step / 250}>
            <g class="bob" style={{ "--delay": `${-n}s` }}>
              <Home {...cast.familyOf(colour)} ghosts={ghosts} holds={cast.scenery.place_holds} />
            </g>
          </Put>
        ))}
        <Put x={friends.length > 2 ? 484 : 128} y={328} scale={0.95}>
          <Kraken />
        </Put>
        {friends.map(({ colour, ghosts }, n) => (
          <Put key={colour} x={FRIENDS_AT[n]} y={334} scale={0.85}>
            <g class="bob" style={{ "--delay": `${-n - 0.6}s` }}>
              <Put x={n === 1 ? 56 : -56} y={-44} scale={0.62}>
                {ghosts[0] && <Picture kind={ghosts[0]} />}
              </Put>
              <Starfish {...cast.familyOf(colour)} mood="happy" />
            </g>
          </Put>
        ))}
      </svg>
      <h2>{words.wins(winners.map((seat) => cast.coloursOf(seat)))}</h2>
    </>
  );
}
