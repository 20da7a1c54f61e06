import type { LucideIcon } from "lucide-preact";
import { note } from "../audio/sound";
import { press } from "../input/press";
import type { Repeats } from "../input/touch";

interface Props {
  icon: LucideIcon;
  label: string;
  onPress(): void;
  /** `main` is the one big button of a screen. */
  look?: "plain" | "main" | "danger";
  /** Set for a button that is one of two states. */
  on?: boolean;
  /** It keeps its place and the focus, and does nothing. */
  idle?: boolean;
  repeats?: Repeats;
  [data: `data-${string}`]: string | undefined;
}

export function RoundButton({
  icon: Icon,
  label,
  onPress,
  look = "plain",
  on,
  idle,
  repeats,
  ...data
}: Props) {
  return (
    <button
      type="button"
      class={`round ${look}`}
      aria-label={label}
      title={label}
      aria-pressed={on}
      aria-disabled={idle}
      {...data}
      {...press(
        () => {
          if (idle) return;
          note(4, { to: 9, seconds: 0.07, volume: 0.06 });
          onPress();
        },
        { idle, repeats, final: look === "danger" },
      )}
    >
      <Icon aria-hidden="true" strokeWidth={2.6} />
    </button>
  );
}
