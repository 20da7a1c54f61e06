/** A table's characters, big, each marked with who plays it. A tap takes one or asks for it. */

import { useSignal } from "@preact/signals";
import { WifiOff, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Room, SeatNow } from "../../generated/protocol";
import { Pile } from "../../kit/art/Pile";
import { tint } from "../../kit/art/paint";
import { rush } from "../../kit/audio/sound";
import { Vignette } from "../../kit/controls/Dock";
import { RoundButton } from "../../kit/controls/RoundButton";
import { press } from "../../kit/input/press";
import { words as kitWords } from "../../kit/words";
import { words } from "../../words";
import { headStartWords } from "../../words/headStarts";
import { ownBot } from "../set-up/ownBots";
import { PlayerPicture } from "../set-up/PlayerPicture";
import { Sheet } from "../shared/Sheet";
import { Sign } from "./Sign";
import {
  type AtTable,
  type Change,
  changeSeat,
  isFree,
  knockedFor,
  ownSeats,
  stopKnocking,
} from "./seats";

const botOf = ({ bot, level }: SeatNow) => (bot ? ownBot(bot) : level);

function Holder({ seat }: { seat: SeatNow }) {
  if (seat.player === "bot") return <PlayerPicture player={botOf(seat)} />;
  if (seat.holder === "away") return <WifiOff strokeWidth={2.6} />;
  return <PlayerPicture player={seat.holder === "here" ? "person" : "guest"} />;
}

/** What a tap does without a further question: it gives a device its first character. */
function plainChange(room: Room, number: number, picking: boolean): Change | undefined {
  if (!picking && room.takes_part) return undefined;
  return room.changes[number]?.find((change) => change === "take" || change === "knock");
}

function ChangesSheet({
  connection,
  opened,
  number,
  onClose,
}: AtTable & { number: number; onClose(): void }) {
  const { Character } = opened.preview;
  const room = opened.room.value;
  const seat = room.seats[number];
  if (!seat) return null;
  const name = kitWords.seat(seat.colour);
  const own = ownSeats(room);
  const portrait = (at: number) => (
    <Vignette key={at}>{room.seats[at] && <Character {...room.seats[at]} />}</Vignette>
  );
  const tile = (label: string, picture: ComponentChildren, ...steps: [number, Change][]) => (
    <button
      key={label}
      type="button"
      {...press(() => {
        for (const [at, change] of steps) void changeSeat(connection, at, change);
        onClose();
      })}
    >
      <span class="together">{picture}</span>
      {label}
    </button>
  );
  const pictureOf = (change: Change) => {
    if (change === "take" || change === "knock") return [...own, number].slice(-3).map(portrait);
    return <PlayerPicture player={change === "bot" ? botOf(seat) : "guest"} />;
  };
  const [only, ...others] = own;
  const maySwap = only !== undefined && !others.length && isFree(seat) && !room.locked;
  return (
    <Sheet title={words.whoIs(name)} onClose={onClose}>
      <div class="picture-choices tiles changes">
        {maySwap && tile(words.room.swap(name), portrait(number), [only, "free"], [number, "take"])}
        {room.changes[number]?.map((change) =>
          tile(words.seatChange[change](name), pictureOf(change), [number, change]),
        )}
      </div>
      <div class="row">
        <RoundButton icon={X} label={words.close} onPress={onClose} />
      </div>
    </Sheet>
  );
}

export function Characters({
  connection,
  opened,
  picking = false,
}: AtTable & { picking?: boolean }) {
  const { Character } = opened.preview;
  const room = opened.room.value;
  const asked = useSignal<number | null>(null);
  const count = room.seats.length;

  const character = (seat: SeatNow, number: number) => {
    const name = kitWords.seat(seat.colour);
    const knocks = knockedFor(room).includes(number);
    const step = opened.headStarts[number] ?? 0;
    const plain = plainChange(room, number, picking);
    const tap = () => {
      if (plain === "knock") rush(300, { seconds: 0.08 });
      if (plain === "take") stopKnocking({ connection, opened });
      if (plain) void changeSeat(connection, number, plain);
      else asked.value = number;
    };
    const picture = (
      <Vignette>
        <g class="bob" style={{ "--delay": `${-0.7 * seat.look}s` }}>
          <Character look={seat.look} paint={seat.paint} />
        </g>
      </Vignette>
    );
    const label = `${name}: ${knocks ? words.room.knocked : kitWords.whereabouts(seat)}`;
    const isButton = plain || (!picking && !knocks && room.changes[number]?.length);
    const plainLabel = plain === "take" ? words.sitAs(name) : words.seatChange.knock(name);
    return (
      <li
        key={seat.colour}
        data-holder={seat.player === "bot" ? "bot" : (seat.holder ?? "free")}
        data-knocked={knocks ? "" : undefined}
        style={{ "--paint": seat.paint, "--pale": tint(seat.paint, 0.62) }}
      >
        {isButton ? (
          <button
            type="button"
            class="character"
            aria-label={plain ? plainLabel : label}
            {...press(tap)}
          >
            {picture}
          </button>
        ) : (
          <div class="character" role="img" aria-label={label}>
            {picture}
          </div>
        )}
        {step > 0 && (
          <span
            class="given"
            role="img"
            aria-label={`${headStartWords.title(name)}: ${headStartWords.steps(step)}`}
          >
            <Vignette>
              <Pile count={step} Token={opened.preview.HeadStartToken} />
            </Vignette>
          </span>
        )}
        {knocks ? (
          <Sign ticket={room.ticket} />
        ) : (
          <span class="holder" aria-hidden="true">
            {isFree(seat) ? "?" : <Holder seat={seat} />}
          </span>
        )}
      </li>
    );
  };

  return (
    <>
      <ul
        class="characters"
        aria-label={kitWords.players}
        data-count={count}
        style={{ "--count": count, "--half": Math.ceil(count / 2) }}
      >
        {room.seats.map(character)}
      </ul>
      {asked.value !== null && (
        <ChangesSheet
          connection={connection}
          opened={opened}
          number={asked.value}
          onClose={() => {
            asked.value = null;
          }}
        />
      )}
    </>
  );
}
