import { Check, DoorOpen, Trash2, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { RoundButton } from "../../kit/controls/RoundButton";
import { leadFocusTo } from "../../kit/input/focus";
import { guardLastTap } from "../../kit/input/touch";
import { words } from "../../words";
import { shelfWords } from "../../words/shelf";

interface Props {
  title: string;
  /** Called for Escape. The sheet is open for as long as it is rendered. */
  onClose(): void;
  children: ComponentChildren;
}

export function Sheet({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Without a keyboard, a ring round the first button would look like a choice that is made.
    const first = document.activeElement;
    element?.focus();
    leadFocusTo(first);
    return () => {
      element?.close();
      guardLastTap();
    };
  }, []);
  return (
    <dialog
      class="sheet"
      aria-label={title}
      ref={dialog}
      tabindex={-1}
      onKeyDown={(event) => {
        if (event.key !== "Escape") return;
        event.preventDefault();
        event.stopPropagation();
        onClose();
      }}
      onCancel={onClose}
    >
      <h2>{title}</h2>
      {children}
    </dialog>
  );
}

/** A sheet of text and settings, with one button to close it. */
export function GrownUpsSheet({
  title = words.grownUps,
  onClose,
  children,
}: Omit<Props, "title"> & { title?: string }) {
  return (
    <Sheet title={title} onClose={onClose}>
      <span class="corner">
        <RoundButton icon={Check} label={words.close} onPress={onClose} />
      </span>
      <div class="reading" tabindex={0}>
        {children}
      </div>
    </Sheet>
  );
}

interface ConfirmProps {
  /** Only the host deletes a game. Any other device leaves it. */
  isHost: boolean;
  isOver?: boolean;
  onKeep(): void;
  onDelete(): void;
}

export function ConfirmDelete({ isHost, isOver, onKeep, onDelete }: ConfirmProps) {
  return (
    <Sheet title={isHost ? words.reallyDelete : shelfWords.reallyLeave} onClose={onKeep}>
      {!isHost && <p>{isOver ? shelfWords.leavingFinished : shelfWords.leaving}</p>}
      <div class="row">
        <RoundButton icon={X} label={words.keep} onPress={onKeep} />
        <RoundButton
          icon={isHost ? Trash2 : DoorOpen}
          look="danger"
          label={isHost ? words.delete : shelfWords.leave}
          onPress={onDelete}
        />
      </div>
    </Sheet>
  );
}
