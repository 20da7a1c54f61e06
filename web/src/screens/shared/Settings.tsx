/** The parts of the grown-ups' sheet. */

import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { NewSeat, RuleOnOffer, Update } from "../../generated/protocol";
import type { Preview, Rules, RuleValue } from "../../kit/game";
import { setting } from "../../kit/setting";
import { words as kitWords } from "../../kit/words";
import { words } from "../../words";

type Speed = Update["speed"];
const SPEEDS = ["slow", "normal", "fast", "instant"] as const;

/** The speed that new games start with on this device. */
export const usualSpeed = setting<Speed>("speed", ["normal", ...SPEEDS]);

/** Whether new games on this device offer the hint button. */
export const usualHints = setting("hints", ["on", "off"]);

export function Tick({
  name,
  on,
  onChange,
}: {
  name: string;
  on: boolean;
  onChange(on: boolean): void;
}) {
  return (
    <label>
      <input
        type="checkbox"
        checked={on}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      {name}
    </label>
  );
}

interface OneOfProps<T> {
  name: string;
  values: readonly T[];
  chosen: T;
  wordFor(value: T): ComponentChildren;
  onChange(value: T): void;
}

export function OneOf<T>({ name, values, chosen, wordFor, onChange }: OneOfProps<T>) {
  const group = useId();
  return (
    <fieldset class="one-of">
      <legend>{name}</legend>
      {values.map((value) => (
        <label key={String(value)}>
          <input
            type="radio"
            name={group}
            checked={value === chosen}
            onChange={() => onChange(value)}
          />
          {wordFor(value)}
        </label>
      ))}
    </fieldset>
  );
}

export function SpeedChoice({ speed, onChange }: { speed: Speed; onChange?(speed: Speed): void }) {
  return (
    <OneOf
      name={words.speed}
      values={SPEEDS}
      chosen={speed}
      wordFor={(value) => words.speeds[value]}
      onChange={(value) => {
        usualSpeed.value = value;
        onChange?.(value);
      }}
    />
  );
}

interface HouseRulesProps {
  preview: Preview;
  offered: RuleOnOffer[];
  rules: Rules;
  onChange(name: string, value: RuleValue): void;
  children: ComponentChildren;
}

export function HouseRules({ preview, offered, rules, onChange, children }: HouseRulesProps) {
  return (
    <section>
      <h3>{words.houseRules}</h3>
      {offered.map((rule) => (
        <OneOf
          key={rule.name}
          name={preview.words.rules[rule.name]?.name ?? rule.name}
          values={rule.values}
          chosen={rules[rule.name] ?? rule.default}
          wordFor={(value) =>
            preview.words.rules[rule.name]?.values[String(value)] ?? String(value)
          }
          onChange={(value) => onChange(rule.name, value)}
        />
      ))}
      {children}
    </section>
  );
}

interface SeatRuleProps {
  name: string;
  seats: NewSeat[];
  /** By colour, because seat numbers shift as players come and go. */
  bound: string[];
  onChange(bound: string[]): void;
}

/** A variant that binds only the players who are ticked. */
export function SeatRule({ name, seats, bound, onChange }: SeatRuleProps) {
  return (
    <fieldset class="one-of">
      <legend>{name}</legend>
      {seats.map(({ colour, player }) => (
        <Tick
          key={colour}
          name={kitWords.seat(colour, player === "bot")}
          on={bound.includes(colour)}
          onChange={(on) =>
            onChange(on ? [...bound, colour] : bound.filter((other) => other !== colour))
          }
        />
      ))}
    </fieldset>
  );
}

export function HintChoice({
  allowed,
  onChange,
}: {
  allowed: boolean;
  onChange?(allowed: boolean): void;
}) {
  return (
    <div class="one-of">
      <Tick
        name={words.hintButton}
        on={allowed}
        onChange={(on) => {
          usualHints.value = on ? "on" : "off";
          onChange?.(on);
        }}
      />
    </div>
  );
}
