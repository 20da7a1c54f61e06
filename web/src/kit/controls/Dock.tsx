/** The strip beside the board: who plays, and the main button. The screens add their own. */

import { Armchair, Bot, Smile, WifiOff } from "lucide-preact";
import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { SeatNow } from "../../generated/protocol";
import { Die, type DieProps } from "../art/Die";
import { Flattened } from "../art/Flattened";
import { tint } from "../art/paint";
import type { Card, GameUi, Shapes, Table } from "../game";
import { press } from "../input/press";
import { wrongTap } from "../input/targets";
import { words } from "../words";

/** An SVG from (-50, -50) to (50, 50), which only illustrates. */
export function Vignette({ children }: { children: ComponentChildren }) {
  return (
    <svg class="vignette" viewBox="-50 -50 100 100" aria-hidden="true">
      {children}
    </svg>
  );
}

/** On a device that has every person's seat, none needs marking as its own. */
const isOwn = (seat: SeatNow, seats: SeatNow[]) =>
  seat.holder === "here" &&
  seats.some(({ player, holder }) => holder !== "here" && (holder || player === "person"));

interface SeatProps {
  seat: SeatNow;
  seats: SeatNow[];
}

/** Marks a seat that no person is playing just now, or that is played on this device. */
export function SeatBadge({ seat, seats }: SeatProps) {
  if (seat.player === "person" && isOwn(seat, seats))
    return <Smile class="bot-badge own" aria-hidden="true" strokeWidth={2.4} />;
  const Icon =
    seat.player === "bot" ? Bot : { away: WifiOff, free: Armchair }[String(seat.holder ?? "free")];
  const look = seat.player === "bot" ? "bot-badge" : "bot-badge absent";
  return Icon ? <Icon class={look} aria-hidden="true" strokeWidth={2.4} /> : null;
}

function SeatCard({ seat, seats, active, standing, character, score }: Card & SeatProps) {
  return (
    <li
      class="seat"
      aria-current={active}
      data-own={isOwn(seat, seats) ? "" : undefined}
      style={{ "--paint": seat.paint, "--pale": tint(seat.paint, 0.62) }}
    >
      <span class="unseen">
        {words.seat(seat.colour)}: {standing}. {words.whereabouts(seat)}.
      </span>
      <Vignette>
        <Flattened>{character}</Flattened>
      </Vignette>
      <SeatBadge seat={seat} seats={seats} />
      {score}
    </li>
  );
}

export function Players({
  table,
  cardOf,
}: { table: Table<Shapes> } & Pick<GameUi<Shapes>, "cardOf">) {
  const own = table.seats.flatMap((seat, number) =>
    isOwn(seat, table.seats) ? (
      <Vignette key={seat.colour}>
        <Flattened>{cardOf(number, seat).character}</Flattened>
      </Vignette>
    ) : (
      []
    ),
  );
  return (
    <>
      <ul class="seats" aria-label={words.players}>
        {table.seats.map((seat, number) => (
          <SeatCard key={seat.colour} seat={seat} seats={table.seats} {...cardOf(number, seat)} />
        ))}
      </ul>
      {own.length > 0 && (
        <div class="own-characters" aria-hidden="true">
          <Smile />
          {own}
        </div>
      )}
    </>
  );
}

/** On a device with no seat, the main button is only its picture. */
export const Watching = createContext(false);

interface MainButtonProps {
  label: string;
  /** The colour of whoever is playing. */
  paint: string;
  /** Leave it out while there is nothing to press: the button then only shows its picture. */
  onPress?: () => void;
  choice?: string;
  /** It can be pressed, but does not ask to be: the board has something better. */
  quiet?: boolean;
  /** It gives something up. Any other press only moves the game on, and a drumming child may. */
  final?: boolean;
  children: ComponentChildren;
}

export function MainButton({
  label,
  paint,
  onPress,
  choice,
  quiet,
  final,
  children,
}: MainButtonProps) {
  const colours = { "--paint": paint, "--pale": tint(paint, 0.62) };
  if (useContext(Watching)) {
    return (
      <div class="main-button" data-idle="" style={colours}>
        <span>
          <Vignette>{children}</Vignette>
        </span>
      </div>
    );
  }
  const beckons = onPress && !quiet;
  const repeats = final ? undefined : "first";
  return (
    <button
      type="button"
      class="main-button"
      aria-disabled={!onPress}
      data-choice={onPress && choice}
      data-target="main"
      style={colours}
      {...press(onPress ?? wrongTap, { idle: !onPress, repeats, final })}
    >
      {/* Not `aria-label`, which must repeat any numeral that the picture shows. */}
      <b class="unseen">{label}</b>
      <span class={beckons ? "beckon" : undefined}>
        <Vignette>{children}</Vignette>
      </span>
    </button>
  );
}

interface RollProps extends Pick<MainButtonProps, "label" | "paint"> {
  table: Pick<Table<Shapes>, "questions" | "answer">;
  die: DieProps;
  children?: ComponentChildren;
}

/** The main button as a die, which can be pressed whenever a roll is asked for. */
export function RollButton({ table, die, children, ...look }: RollProps) {
  const question = table.questions.value.find(({ roll }) => roll);
  return (
    <MainButton {...look} onPress={question && (() => table.answer(question))} choice="roll">
      <Die {...die} />
      {children}
    </MainButton>
  );
}
