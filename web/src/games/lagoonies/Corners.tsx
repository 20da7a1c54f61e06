/** The hiding places and the starfish. They keep their corners while the camera moves. */

import { useComputed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { ColourArt, Starfish as StarfishShape } from "../../generated/lagoonies";
import { Flat } from "../../kit/Flat";
import { at, between, type Point } from "../../kit/geometry";
import { outlined, tint } from "../../kit/paint";
import { Cross, Put } from "../../kit/signs";
import type { Angler } from "./angler";
import { HidingPlace, hollow, PLACE } from "./art/HidingPlace";
import { Halo, LENS } from "./art/lens";
import { type Dot, dots } from "./art/parts";
import { Reef } from "./art/reef";
import { Starfish } from "./art/Starfish";
import { StampedTile } from "./art/Tile";
import type { Cast } from "./cast";
import { Glide } from "./Glide";
import { DROP_SLACK, type Race } from "./race";

/** While somebody else fishes, a hiding place shrinks into its corner. */
function placing(cast: Cast, colour: string): Point & { scale: number } {
  const corner = cast.layout.value.corner(colour);
  const aside = cast.open.value !== null && !cast.coloursOf(cast.fisher.value).includes(colour);
  const scale = aside ? 0.55 : 1;
  const out = PLACE * (1 - scale);
  return {
    x: corner.x + Math.sign(corner.x) * out,
    y: corner.y + Math.sign(corner.y) * out,
    scale,
  };
}

function Corner({ cast, angler, colour }: { cast: Cast; angler: Angler; colour: ColourArt }) {
  const holds = cast.scenery.place_holds;
  const place = cast.places.value.find((one) => one.colour === colour.name);
  const passedOver = useComputed(() => angler.places.length > 1 && angler.place !== colour.name);
  const lit = place && cast.active.value.includes(place.seat) && !passedOver.value;
  const drawn = useMemo(
    () => (
      <Flat>
        <HidingPlace paint={colour.paint} holds={holds} />
      </Flat>
    ),
    [colour],
  );
  const ms = cast.glideMs.peek();
  if (!place) {
    return (
      <Glide {...placing(cast, colour.name)} gone={cast.open.value !== null} ms={ms}>
        <Flat>
          <Reef />
        </Flat>
      </Glide>
    );
  }
  return (
    <Glide {...placing(cast, colour.name)} ms={ms}>
      <g data-place={colour.name}>
        {lit && (
          <>
            <Halo radius={PLACE - 4} />
            <circle r={PLACE - 2} fill={tint(colour.paint, 0.7)} {...outlined(7, "#fff")} />
          </>
        )}
        {drawn}
        {place.ghosts.map((ghost, n) => {
          const { radius, ...spot } = hollow(n, holds);
          return (
            <g key={at(spot)} transform={`${at(spot)} scale(${radius / 48})`} data-caught={ghost}>
              <StampedTile kind={ghost} />
            </g>
          );
        })}
      </g>
    </Glide>
  );
}

export function Corners({ cast, angler }: { cast: Cast; angler: Angler }) {
  return (
    <>
      {cast.scenery.colours.map((colour) => (
        <Corner key={colour.name} cast={cast} angler={angler} colour={colour} />
      ))}
    </>
  );
}

function Swimmer({ cast, race, starfish }: { cast: Cast; race: Race; starfish: StarfishShape }) {
  const { colour } = starfish;
  const { look, paint } = cast.familyOf(colour);
  const finger = useComputed(() => race.carried.value[colour]).value;
  const hole = starfish.hole ?? race.claims.value.find((claim) => claim.colour === colour)?.hole;
  const ready = race.inHand.value.some((one) => one.colour === colour);
  const next = race.next.value?.colour;
  const mood = finger ? "happy" : cast.moods.value[colour];
  const defends = hole !== undefined && Object.values(race.rebuffs.value).includes(hole);
  const body = useMemo(() => <Starfish look={look} paint={paint} mood={mood} />, [mood]);
  const home = placing(cast, colour);
  const pose = finger
    ? { ...finger, scale: 1.5 }
    : hole === undefined
      ? { ...home, scale: home.scale * (!ready ? 0.88 : next === colour ? 1.9 : 1.6) }
      : { ...cast.onScreen(cast.layout.value.lens(hole)), scale: 1.45 };
  const waits = hole !== undefined && cast.fisher.value === starfish.seat;
  const beckons = waits || (ready && !finger && (next ?? colour) === colour);
  return (
    <Glide
      {...pose}
      gone={hole !== undefined && cast.open.value !== null}
      ms={finger ? 0 : cast.glideMs.peek() || 300}
    >
      <g
        class={defends ? "sea-shake" : beckons ? "beckon" : undefined}
        data-starfish={colour}
        data-target={`starfish ${colour}`}
        data-on={hole}
      >
        {body}
      </g>
    </Glide>
  );
}

function Ring({ at: spot, paint, width }: { at: Point; paint: string; width: number }) {
  return (
    <g transform={at(spot)} fill="none">
      <circle r={LENS - 6} {...outlined(width + 6)} />
      <circle r={LENS - 6} stroke={paint} stroke-width={width} />
    </g>
  );
}

/** The lens on which a starfish would land. */
function Landing({ cast, race, colour }: { cast: Cast; race: Race; colour: string }) {
  const hole = useComputed(() => {
    const finger = race.carried.value[colour];
    return finger && cast.layout.value.lensAt(finger, DROP_SLACK);
  }).value;
  if (hole === undefined || cast.sitter(hole)) return null;
  return <Ring at={cast.layout.value.lens(hole)} paint={cast.familyOf(colour).paint} width={18} />;
}

/** Every free lens alike gets a string of lights, while a starfish here could land on it. */
function Lights({ cast, race }: { cast: Cast; race: Race }) {
  if (!race.inHand.value.length) return null;
  const next = race.next.value;
  const free = cast.layout.value.lenses.filter((_, hole) => !cast.sitter(hole));
  const path = dots(...free.map(({ x, y }): Dot => [x, y, LENS - 6]));
  return (
    <g fill="none" stroke-dasharray={`0 ${(2 * Math.PI * (LENS - 6)) / 14}`}>
      <path d={path} {...outlined(18)} />
      <path d={path} {...outlined(13, next ? cast.familyOf(next.colour).paint : "#fff")} />
    </g>
  );
}

/** Rims in the colour of the starfish that sits there, or is about to. They move with the cover. */
export function Rims({ cast, race }: { cast: Cast; race: Race }) {
  return (
    <>
      <Lights cast={cast} race={race} />
      {cast.starfish.value.map(({ colour, hole }) =>
        hole === null ? (
          <Landing key={colour} cast={cast} race={race} colour={colour} />
        ) : (
          <Ring
            key={colour}
            at={cast.layout.value.lens(hole)}
            paint={cast.familyOf(colour).paint}
            width={11}
          />
        ),
      )}
    </>
  );
}

export function Swimmers({ cast, race }: { cast: Cast; race: Race }) {
  return (
    <>
      {cast.starfish.value.map((starfish) => (
        <Swimmer key={starfish.colour} cast={cast} race={race} starfish={starfish} />
      ))}
      {Object.entries(race.rebuffs.value).map(([colour, hole]) => {
        // On the side that it came from, a bubble shows who may not land here.
        const layout = cast.layout.value;
        const [lens, home] = [layout.lens(hole), layout.corner(colour)];
        const spot = between(lens, home, LENS / Math.hypot(home.x - lens.x, home.y - lens.y));
        return (
          <g key={colour} transform={at(spot)} data-too-late={colour}>
            <circle r="52" fill="#fff" {...outlined(4)} />
            <Put scale={0.85}>
              <Starfish {...cast.familyOf(colour)} mood="sad" />
            </Put>
            <Put x={32} y={32} scale={1.2}>
              <Cross />
            </Put>
          </g>
        );
      })}
    </>
  );
}
