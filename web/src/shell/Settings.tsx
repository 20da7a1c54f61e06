/** The parts of the grown-ups' sheet. */

import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { NewSeat, RuleOnOffer, Update } from "../generated/protocol";
import type { Cover, Rules, RuleValue } from "../kit/game";
import { setting } from "../kit/setting";
import { words as kitWords } from "../kit/words";
import { Problem } from "./api";
import { useFetched } from "./requests";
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
  children: ComponentChildren;
}

export function HouseRules({ cover, offered, rules, onChange, children }: HouseRulesProps) {
  return (
    <section>
      <h3>{words.houseRules}</h3>
      {offered.map((rule) => (
        <OneOf
          key={rule.name}
          name={cover.words.rules[rule.name]?.name ?? rule.name}
          values={rule.values}
          chosen={rules[rule.name] ?? rule.default}
          wordFor={(value) => cover.words.rules[rule.name]?.values[String(value)] ?? String(value)}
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
        <label key={colour}>
          <input
            type="checkbox"
            checked={bound.includes(colour)}
            onChange={({ currentTarget: { checked } }) =>
              onChange(checked ? [...bound, colour] : bound.filter((other) => other !== colour))
            }
          />
          {kitWords.seat(colour, player === "bot")}
        </label>
      ))}
    </fieldset>
  );
}

export function HowToPlay({ cover }: { cover: Cover }) {
  const lines = useFetched(cover.load).value;
  return (
    <section>
      <h3>{words.howToPlay}</h3>
      <ul>
        {(lines instanceof Problem ? [] : (lines?.rulesPage() ?? [])).map(({ text }) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
      <p>
        <small>{words.reconstruction}</small>
      </p>
    </section>
  );
}
