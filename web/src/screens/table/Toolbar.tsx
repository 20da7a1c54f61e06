/** The buttons that every game has, always in the same places. */

import { useComputed, useSignal } from "@preact/signals";
import { CircleQuestionMark, Eye, Lightbulb, Menu, Pause, Undo2 } from "lucide-preact";
import { note } from "../../kit/audio/sound";
import { RoundButton } from "../../kit/controls/RoundButton";
import type { Connection, Opened } from "../../transport/connection";
import { words } from "../../words";
import { mayPick } from "./PickSheet";
import { ownSeats } from "./seats";

interface Props {
  connection: Connection;
  opened: Opened;
  takesPart: boolean;
  onMenu(): void;
  onHelp(): void;
  onPick(): void;
}

export function Toolbar({
  connection: { socket },
  opened,
  takesPart,
  onMenu,
  onHelp,
  onPick,
}: Props) {
  const { eventQueue, room } = opened;
  const plays = ownSeats(room.value).length > 0;
  const canUndo = useComputed(() => eventQueue.latest.value.undo !== null).value;
  const hintable = useComputed(() => eventQueue.questions.value.find(({ can_hint }) => can_hint));
  const canHint = useComputed(() => hintable.value !== undefined).value;
  const takeBack = async () => {
    const choice = eventQueue.latest.value.undo;
    if (choice === null || (await socket.ask({ type: "undo", choice }))) return;
    note(7, { to: -5, seconds: 0.25 });
    eventQueue.say(words.undone);
  };
  const thinking = useSignal(false);
  const askHint = async () => {
    const question = hintable.value;
    if (!question) return;
    thinking.value = true;
    await socket.ask({ type: "hint", seat: question.seat, prompt: question.id });
    thinking.value = false;
  };
  return (
    <div class="tools">
      <RoundButton
        icon={takesPart ? Pause : Menu}
        label={takesPart ? words.pause : words.menu}
        onPress={onMenu}
      />
      <RoundButton icon={CircleQuestionMark} label={words.howToPlay} onPress={onHelp} />
      {plays && <RoundButton icon={Undo2} label={words.undo} idle={!canUndo} onPress={takeBack} />}
      {!plays && mayPick(room.value) && (
        <RoundButton icon={Eye} label={words.room.watching} onPress={onPick} />
      )}
      {room.value.hints && plays && (
        <RoundButton
          icon={Lightbulb}
          label={words.hint}
          idle={!canHint}
          onPress={askHint}
          data-tool="hint"
          data-thinking={thinking.value ? "" : undefined}
        />
      )}
    </div>
  );
}
