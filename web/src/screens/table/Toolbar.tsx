/** The buttons that every game has, always in the same places. */

import { useComputed } from "@preact/signals";
import { CircleQuestionMark, Lightbulb, Menu, Pause, Undo2, Volume2 } from "lucide-preact";
import { Crab } from "../../guide/Crab";
import type { GuideController } from "../../guide/controller";
import { note } from "../../kit/audio/sound";
import { Vignette } from "../../kit/controls/Dock";
import { RoundButton } from "../../kit/controls/RoundButton";
import { press } from "../../kit/input/press";
import type { Connection, Opened } from "../../transport/connection";
import { words } from "../../words";

interface Props {
  connection: Connection;
  opened: Opened;
  guide: GuideController;
  takesPart: boolean;
  onMenu(): void;
  onHelp(): void;
}

export function Toolbar({
  connection: { socket },
  opened,
  guide,
  takesPart,
  onMenu,
  onHelp,
}: Props) {
  const { eventQueue, room } = opened;
  const canUndo = useComputed(() => eventQueue.latest.value.undo !== null).value;
  const hintable = useComputed(() => eventQueue.questions.value.find(({ can_hint }) => can_hint));
  const canHint = useComputed(() => hintable.value !== undefined).value;
  const takeBack = async () => {
    const choice = eventQueue.latest.value.undo;
    if (choice === null || (await socket.ask({ type: "undo", choice }))) return;
    note(7, { to: -5, seconds: 0.25 });
    eventQueue.say(words.undone);
  };
  const askHint = () => {
    const question = hintable.value;
    if (eventQueue.table.hint.value) guide.repeat();
    else if (question) void socket.ask({ type: "hint", seat: question.seat, prompt: question.id });
  };
  return (
    <>
      {room.value.hints && takesPart && (
        <span class="tool hint">
          <RoundButton icon={Lightbulb} label={words.hint} idle={!canHint} onPress={askHint} />
        </span>
      )}
      <span class="tool undo">
        <RoundButton icon={Undo2} label={words.undo} idle={!canUndo} onPress={takeBack} />
      </span>
      <span class="tool pause">
        <RoundButton
          icon={takesPart ? Pause : Menu}
          label={takesPart ? words.pause : words.menu}
          onPress={onMenu}
        />
      </span>
      <span class="tool help">
        <RoundButton icon={CircleQuestionMark} label={words.howToPlay} onPress={onHelp} />
      </span>
      <span class="tool repeat">
        <button
          type="button"
          class="round"
          aria-label={words.repeat}
          title={words.repeat}
          {...press(() => guide.repeat())}
        >
          <Vignette>
            <Crab talks />
          </Vignette>
          <Volume2 aria-hidden="true" strokeWidth={3} />
        </button>
      </span>
    </>
  );
}
