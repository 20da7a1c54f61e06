import { outlined } from "../../../kit/art/paint";
import { Put, Rays, Sparkle } from "../../../kit/art/signs";
import { blob } from "../../../kit/geometry";
import type { Sprites } from "../animation/sprites";
import { Kraken } from "../art/Kraken";
import { GLOW, SAND, SHALLOWS } from "../art/palette";
import { Home } from "../art/pictures";
import { Bubbles, Coral, Weed } from "../art/reef";
import { Starfish } from "../art/Starfish";
import { Picture } from "../art/Tile";
import { words } from "../words";

const FRIENDS_AT = [236, 364, 120];

/** The full hiding places, and everyone else cheering beside a ghost that they caught. */
export function Finale({ sprites, winners }: { sprites: Sprites; winners: number[] }) {
  const places = sprites.places.value;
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
              <Home
                {...sprites.skinOf(colour)}
                ghosts={ghosts}
                holds={sprites.scenery.place_holds}
              />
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
              <Starfish {...sprites.skinOf(colour)} mood="happy" />
            </g>
          </Put>
        ))}
      </svg>
      <h2>{words.wins(winners.map((seat) => sprites.coloursOf(seat)))}</h2>
    </>
  );
}
