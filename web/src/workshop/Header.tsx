import { ArrowLeft, Dices, Flag, PencilLine, Redo2, Undo2 } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { RoundButton } from "../kit/controls/RoundButton";
import type { Draft, Step } from "./draft";
import { words } from "./words";

const ICONS = { draw: PencilLine, settings: Dices, finish: Flag };

interface Props {
  draft: Draft;
  steps: Step[];
  shown: Step;
  onBack(): void;
}

/** The way back, the steps, and undo and redo with their keys. */
export function Header({ draft, steps, shown, onBack }: Props) {
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
      if ((key !== "z" && key !== "y") || event.target instanceof HTMLInputElement) return;
      event.preventDefault();
      if (key === "y" || event.shiftKey) draft.redo();
      else draft.undo();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [draft]);
  return (
    <header>
      <RoundButton icon={ArrowLeft} label={words.back} onPress={onBack} />
      <h1 class="unseen">{words.title}</h1>
      <nav aria-label={words.title}>
        {steps.map((step) => {
          const Icon = ICONS[step];
          return (
            <button
              key={step}
              type="button"
              aria-current={step === shown ? "step" : undefined}
              data-step={step}
              onClick={() => draft.turnTo(step)}
            >
              <Icon aria-hidden="true" strokeWidth={2.4} />
              <span>{words.steps[step]}</span>
            </button>
          );
        })}
      </nav>
      <span class="row">
        <RoundButton
          icon={Undo2}
          label={words.undo}
          idle={!draft.past.value.length}
          repeats="each"
          onPress={() => draft.undo()}
        />
        <RoundButton
          icon={Redo2}
          label={words.redo}
          idle={!draft.future.value.length}
          repeats="each"
          onPress={() => draft.redo()}
        />
      </span>
    </header>
  );
}
