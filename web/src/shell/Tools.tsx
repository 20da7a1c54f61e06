/** The buttons that every game has, always in the same places. */

import { useComputed } from "@preact/signals";
import { CircleQuestionMark, Lightbulb, Menu, Pause, Undo2, Volume2 } from "lucide-preact";
import { Vignette } from "../kit/Dock";
import { press } from "../kit/press";
import { RoundButton } from "../kit/RoundButton";
import { note } from "../kit/sound";
import { Crab } from "./guide/Crab";
import type { Teacher } from "./guide/teacher";
import type { Opened, Visit } from "./visit";
import { words } from "./words";

interface Props {
  visit: Visit;
  opened: Opened;
  teacher: Teacher;
  takesPart: boolean;
  onMenu(): void;
  onHelp(): void;
}

export function Tools({ visit: { link }, opened, teacher, takesPart, onMenu, onHelp }: Props) {
  const { telling, room } = opened;
  const canUndo = useComputed(() => telling.latest.value.undo !== null).value;
  const hintable = useComputed(() => telling.questions.value.find(({ can_hint }) => can_hint));
  const canHint = useComputed(() => hintable.value !== undefined).value;
  const takeBack = async () => {
    const choice = telling.latest.value.undo;
    if (choice === null || (await link.ask({ type: "undo", choice }))) return;
    note(7, { to: -5, seconds: 0.25 });
    telling.say(words.undone);
  };
  const askHint = () => {
    const question = hintable.value;
    if (telling.table.hint.value) teacher.repeat();
    else if (question) void link.ask({ type: "hint", seat: question.seat, prompt: question.id });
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
          {...press(() => teacher.repeat())}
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
