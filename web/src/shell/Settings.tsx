/** The parts of the grown-ups' sheet. */

import { useId } from "preact/hooks";
import type { RuleOnOffer, Update } from "../generated/protocol";
import type { Cover, Rules, RuleValue } from "../kit/game";
import { setting } from "../kit/setting";
import { words } from "./words";

type Speed = Update["speed"];
const SPEEDS = ["slow", "normal", "fast", "instant"] as const;

/** The speed that new games start with on this device. */
export const usualSpeed = setting<Speed>("speed", ["normal", ...SPEEDS]);

interface OneOfProps<T> {
  name: string;
  values: readonly T[];
  chosen: T;
  wordFor(value: T): string;
  onChange(value: T): void;
}

function OneOf<T>({ name, values, chosen, wordFor, onChange }: OneOfProps<T>) {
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
  cover: Cover;
  offered: RuleOnOffer[];
  rules: Rules;
  onChange(name: string, value: RuleValue): void;
}

export function HouseRules({ cover, offered, rules, onChange }: HouseRulesProps) {
  return (
    <section>
      <h3>{words.houseRules}</h3>
      {offered.map((rule) => (
        <OneOf
          key={rule.name}
          name={cover.rules[rule.name]?.name ?? rule.name}
          values={rule.values}
          chosen={rules[rule.name] ?? rule.default}
          wordFor={(value) => cover.rules[rule.name]?.values[String(value)] ?? String(value)}
          onChange={(value) => onChange(rule.name, value)}
        />
      ))}
    </section>
  );
}

export function HowToPlay({ cover }: { cover: Cover }) {
  return (
    <section>
      <h3>{words.howToPlay}</h3>
      <ul>
        {cover.howToPlay.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      <p>
        <small>{words.reconstruction}</small>
      </p>
    </section>
  );
}
