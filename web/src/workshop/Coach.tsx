import { ArrowRight } from "lucide-preact";
import { Crab } from "../guide/Crab";
import { Vignette } from "../kit/controls/Dock";
import { press } from "../kit/input/press";
import { words } from "./words";

/** The crab says what to do now, beside the button that leads on. */
export function Coach({ text, onNext }: { text: string; onNext(): void }) {
  return (
    <div class="coach">
      <Vignette>
        <Crab />
      </Vignette>
      <p role="status">{text}</p>
      <button type="button" class="onward" {...press(onNext)}>
        <ArrowRight aria-hidden="true" strokeWidth={3} />
        <span>{words.next}</span>
      </button>
    </div>
  );
}
