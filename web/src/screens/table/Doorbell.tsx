/**
 * Tells a player that a device knocks, or that the host is gone. It is a small button that leads to
 * the question, so that it neither stops the game nor is answered by a tap meant for the board.
 */

import { signal, useSignal } from "@preact/signals";
import { BellRing, Check, Crown, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { tune } from "../../kit/audio/sound";
import { Vignette } from "../../kit/controls/Dock";
import { RoundButton } from "../../kit/controls/RoundButton";
import { press } from "../../kit/input/press";
import { words as kitWords } from "../../kit/words";
import { words } from "../../words";
import { PlayerPicture } from "../set-up/PlayerPicture";
import { Sheet } from "../shared/Sheet";
import { Sign } from "./Sign";
import type { AtTable } from "./seats";

/** The table at which this device would rather not take over. */
const declined = signal("");

interface Props {
  icon: ComponentChildren;
  news: string;
  question: { title: string; text: string; yes: string; no: string };
  onOpen: (() => void) | undefined;
  onAnswer(yes: boolean): void;
  children: ComponentChildren;
}

function Bell({ icon, news, question, onOpen, onAnswer, children }: Props) {
  const open = useSignal(false);
  const show = (shown: boolean) => () => {
    open.value = shown;
    if (shown) onOpen?.();
  };
  const answer = (yes: boolean) => () => {
    open.value = false;
    onAnswer(yes);
  };
  useEffect(() => tune([9, 5], 0.25), []);
  return (
    <div class="doorbell">
      <button type="button" aria-haspopup="dialog" aria-live="polite" {...press(show(true))}>
        {icon}
        {news}
      </button>
      {open.value && (
        <Sheet title={question.title} onClose={show(false)}>
          <div class="at-the-door">{children}</div>
          <p>{question.text}</p>
          <div class="row answers">
            <RoundButton icon={X} label={question.no} onPress={answer(false)} />
            <RoundButton icon={Check} look="main" label={question.yes} onPress={answer(true)} />
          </div>
        </Sheet>
      )}
    </div>
  );
}

export function Doorbell({
  connection,
  opened,
  onOpen,
  onHost,
}: AtTable & { onOpen?(): void; onHost?(): void }) {
  const { Character } = opened.preview;
  const { seats, knocks, host_is_gone, may_take_over } = opened.room.value;
  const [knock] = knocks;
  const seat = knock && seats[knock.seat];
  useEffect(() => {
    if (!host_is_gone) declined.value = "";
  }, [host_is_gone]);

  if (seat) {
    const name = kitWords.seat(seat.colour);
    const portrait = (
      <Vignette>
        <Character look={seat.look} paint={seat.paint} />
      </Vignette>
    );
    return (
      <Bell
        key={`${knock.ticket} ${knock.seat}`}
        icon={
          <>
            <BellRing aria-hidden="true" />
            {portrait}
          </>
        }
        news={words.room.knock(name)}
        question={{ ...words.room.letIn, title: words.room.knock(name) }}
        onOpen={onOpen}
        onAnswer={(welcome) => connection.socket.ask({ type: "answer", ...knock, welcome })}
      >
        <PlayerPicture player="guest" />
        <Sign ticket={knock.ticket} />
        {portrait}
      </Bell>
    );
  }
  if (!(host_is_gone && may_take_over) || declined.value === connection.id) return null;
  return (
    <Bell
      key="host"
      icon={<Crown aria-hidden="true" />}
      news={words.room.takeOver.title}
      question={words.room.takeOver}
      onOpen={onOpen}
      onAnswer={async (yes) => {
        if (!yes) declined.value = connection.id;
        else if (!(await connection.socket.ask({ type: "take-over" }))) onHost?.();
      }}
    >
      <Crown aria-hidden="true" />
    </Bell>
  );
}
