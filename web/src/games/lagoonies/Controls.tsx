/** The seats and the main button. */

import { useComputed } from "@preact/signals";
import { Die } from "../../kit/Die";
import { MainButton, SeatCard, Seats } from "../../kit/Dock";
import { Pips } from "../../kit/Pips";
import { outlined } from "../../kit/paint";
import { Put } from "../../kit/signs";
import { Kraken } from "./art/Kraken";
import { Turn } from "./art/pictures";
import { Starfish } from "./art/Starfish";
import { DoneSign, Sought } from "./art/signs";
import type { Cast } from "./cast";
import { offered, type Play } from "./play";
import { words } from "./words";

/** A bead for each hollow of a seat's hiding places: full, only netted, or empty. */
function Beads({ cast, seat }: { cast: Cast; seat: number }) {
  const holds = cast.scenery.place_holds;
  const places = cast.places.value.filter((place) => place.seat === seat);
  const across = places.length > 1 ? Math.ceil(Math.sqrt(holds)) : Math.ceil(holds / 2);
  const [width, height] = [20 * across + 8, 20 * Math.ceil(holds / across)];
  return (
    <svg viewBox={`0 0 ${width * places.length} ${height}`} aria-hidden="true">
      {places.flatMap(({ colour, ghosts, held }, side) =>
        Array.from({ length: holds }, (_, n) => n).map((n) => (
          <circle
            key={`${colour} ${n}`}
            cx={side * width + 14 + 20 * (n % across)}
            cy={10 + 20 * Math.floor(n / across)}
            r={n < ghosts.length + held.length ? 8.5 : 5.5}
            fill={n < ghosts.length ? cast.familyOf(colour).paint : "#fff"}
            {...outlined(n < ghosts.length + held.length ? 2 : 1.2)}
            stroke-dasharray={
              n >= ghosts.length && n < ghosts.length + held.length ? "3 4" : undefined
            }
          />
        )),
      )}
    </svg>
  );
}

function Team({ cast, seat }: { cast: Cast; seat: number }) {
  const colours = cast.coloursOf(seat);
  return (
    <>
      {colours.map((colour, n) => (
        <Put
          key={colour}
          x={80 * (n - (colours.length - 1) / 2)}
          scale={colours.length > 1 ? 0.8 : 0.92}
        >
          <Starfish {...cast.familyOf(colour)} />
        </Put>
      ))}
      {cast.scenery.kraken_binds.includes(seat) && (
        <Put x={colours.length > 1 ? 0 : -62} y={-30} scale={0.42}>
          <Kraken mean />
        </Put>
      )}
    </>
  );
}

export function Players({ table, cast }: Play) {
  return (
    <Seats>
      {table.seats.map((seat, number) => {
        const places = cast.places.value.filter((place) => place.seat === number);
        const caught = places.flatMap(({ ghosts }) => ghosts).length;
        return (
          <SeatCard
            key={seat.colour}
            seat={seat}
            active={cast.active.value.includes(number)}
            standing={words.standing(caught, places.length * cast.scenery.place_holds)}
            character={<Team cast={cast} seat={number} />}
          >
            <Beads cast={cast} seat={number} />
          </SeatCard>
        );
      })}
    </Seats>
  );
}

const DieFace = ({ face }: { face: string }) => <Pips count={Number(face)} size={50} />;

function Stop({ table, cast, angler, paint }: Play & { paint: string }) {
  const choice = useComputed(() =>
    angler.dragging.value ? undefined : offered(table, "stop")[0]?.action,
  );
  const tempting = useComputed(() => angler.dragging.value || angler.prospect !== undefined);
  return (
    <MainButton
      label={cast.netted.length ? words.keep : words.stop}
      paint={paint}
      onPress={() => angler.stop()}
      choice={choice.value}
      quiet={tempting.value}
    >
      <DoneSign />
    </MainButton>
  );
}

export function NextThing(play: Play) {
  const { table, cast, angler } = play;
  const { paint } = cast.family(cast.active.value[0] ?? 0);
  const target = cast.target.value;
  const fishes = useComputed(() => angler.asked.value !== null);
  if (fishes.value) return <Stop {...play} paint={paint} />;
  if (target) {
    return (
      <MainButton label={words.sought(target)} paint={paint}>
        <Put scale={0.62}>
          <Sought kind={target} />
        </Put>
      </MainButton>
    );
  }
  const [turn] = offered(table, "turn");
  if (turn) {
    const act = () => table.answer(turn.question, turn.action);
    return (
      <MainButton label={words.turn} paint={paint} onPress={act} choice={turn.action}>
        <Turn />
      </MainButton>
    );
  }
  const question = table.questions.value.find(({ roll }) => roll);
  const roll = question && (() => table.answer(question));
  return (
    <MainButton label={words.roll} paint={paint} onPress={roll} choice="roll">
      <Die tumble={cast.die} Face={DieFace} />
    </MainButton>
  );
}
