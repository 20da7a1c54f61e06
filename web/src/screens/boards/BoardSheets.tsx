/** The questions that come before naming or deleting a board. */

import { useSignal } from "@preact/signals";
import { Check, Trash2, X } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { RoundButton } from "../../kit/controls/RoundButton";
import { words } from "../../words";
import { Sheet } from "../shared/Sheet";
import { boardWords } from "./words";

interface NameProps {
  title: string;
  name: string;
  onDone(name: string): void;
  onClose(): void;
}

export function NameSheet({ title, name, onDone, onClose }: NameProps) {
  const typed = useSignal(name);
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, []);
  const isEmpty = !typed.value.trim();
  const done = () => isEmpty || onDone(typed.value.trim());
  return (
    <Sheet title={title} onClose={onClose}>
      <input
        class="board-name"
        ref={field}
        aria-label={title}
        maxLength={40}
        enterKeyHint="done"
        value={typed.value}
        onInput={({ currentTarget }) => {
          typed.value = currentTarget.value;
        }}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || event.isComposing) return;
          // Or the same key would press the button that gets the focus back.
          event.preventDefault();
          done();
        }}
      />
      <div class="row">
        <RoundButton icon={X} label={boardWords.cancel} onPress={onClose} />
        <RoundButton icon={Check} label={boardWords.save} idle={isEmpty} onPress={done} />
      </div>
    </Sheet>
  );
}

interface DeleteProps {
  name: string;
  onDelete(): void;
  onClose(): void;
}

export function DeleteSheet({ name, onDelete, onClose }: DeleteProps) {
  return (
    <Sheet title={boardWords.reallyDelete(name)} onClose={onClose}>
      <p>{boardWords.gamesStay}</p>
      <div class="row">
        <RoundButton icon={X} label={words.keep} onPress={onClose} />
        <RoundButton icon={Trash2} look="danger" label={boardWords.forGood} onPress={onDelete} />
      </div>
    </Sheet>
  );
}
