/** A board's dice and numbers, as cards of pictures with plus and minus. */

import { useSignal } from "@preact/signals";
import { Minus, Plus, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { BoardProblem } from "../generated/protocol";
import { Vignette } from "../kit/controls/Dock";
import { RoundButton } from "../kit/controls/RoundButton";
import { clamp } from "../kit/geometry";
import { language } from "../kit/language";
import { Sheet } from "../screens/shared/Sheet";
import { words as common } from "../words";
import type { Amount, Face, Faces, Setting } from "./description";
import type { Draft } from "./draft";
import { type Limits, limitsAt } from "./limits";
import { listAt, numberAt, type Path, put, spelt } from "./mapping";
import { isAbout } from "./problems";
import { words } from "./words";

interface Editing {
  draft: Draft;
  limits: Limits;
}

interface StepperProps {
  name: string;
  value: number;
  least: number;
  most: number;
  onChange(value: number): void;
  children?: ComponentChildren;
}

function Stepper({ name, value, least, most, onChange, children }: StepperProps) {
  const step = (by: number) => () => onChange(clamp(value + by, least, most));
  return (
    <span class="stepper">
      <RoundButton
        icon={Minus}
        label={words.less(name)}
        idle={value <= least}
        repeats="each"
        onPress={step(-1)}
      />
      {children ?? <output aria-label={name}>{value}</output>}
      <RoundButton
        icon={Plus}
        label={words.more(name)}
        idle={value >= most}
        repeats="each"
        onPress={step(1)}
      />
    </span>
  );
}

const numberIn = (text: string) => Number.parseFloat(text.replace(",", ".").replace("−", "-"));

/** It counts as it is typed, since a phone's keypad for numbers has no Enter. */
function Typed({ name, value, onChange }: Pick<StepperProps, "name" | "value" | "onChange">) {
  const typed = useSignal<{ text: string; gave: number } | null>(null);
  const shown = value.toLocaleString(language.value, { useGrouping: false });
  return (
    <input
      aria-label={name}
      inputMode="decimal"
      value={typed.value?.gave === value ? typed.value.text : shown}
      onInput={({ currentTarget: { value: text } }) => {
        const gave = Math.abs(numberIn(text)) < 1e6 ? Number(numberIn(text).toFixed(2)) : value;
        typed.value = { text, gave };
        if (gave !== value) onChange(gave);
      }}
      onBlur={() => {
        typed.value = null;
      }}
    />
  );
}

function AmountRow({ draft, limits, amount }: Editing & { amount: Amount }) {
  const { at, name, picture, unit, along = [] } = amount;
  const value = numberAt(draft.board.value, at);
  const { least, most } = limitsAt(limits, at);
  const set = (to: number, field?: string) => {
    const now = draft.board.value;
    const change = to - numberAt(now, at);
    const shift = (board: typeof now, path: Path) =>
      put(board, path, Number((numberAt(board, path) + change).toFixed(2)));
    draft.change([at, ...along].reduce(shift, now), null, field);
  };
  return (
    <div class="amount" data-amount={spelt(at)}>
      {picture && <Vignette>{picture}</Vignette>}
      <span>{unit ? `${name} (${unit})` : name}</span>
      <Stepper name={name} value={value} least={least} most={most} onChange={set}>
        {unit && <Typed name={name} value={value} onChange={(to) => set(to, spelt(at))} />}
      </Stepper>
    </div>
  );
}

/** Plus repeats the last entry of a list, and minus takes it away. */
function Length({ draft, limits, setting }: Editing & { setting: Setting }) {
  const { at, faces, entries: name = words.faces } = setting;
  const list = listAt(draft.board.value, at);
  const resize = (length: number) => {
    const resized = Array.from(
      { length },
      (_, n) => list[n] ?? list.at(-1) ?? faces?.pictures[0] ?? 1,
    );
    draft.change(put(draft.board.value, at, resized));
  };
  return (
    <div class="amount">
      <span>{name}</span>
      <Stepper name={name} value={list.length} {...limitsAt(limits, at)} onChange={resize} />
    </div>
  );
}

function FaceRow({ draft, limits, at, faces }: Editing & { at: Path; faces: Faces }) {
  const open = useSignal<number | null>(null);
  const { least, most } = limitsAt(limits, [...at, 0]);
  const count = Number.isFinite(most) ? most - least + 1 : 0;
  const offered = [...Array.from({ length: count }, (_, n) => least + n), ...faces.pictures];
  const nameOf = (face: Face) => (typeof face === "number" ? String(face) : faces.nameOf(face));
  const close = () => {
    open.value = null;
  };
  const button = (face: Face, key: number, label: string, onClick: () => void) => (
    <button
      key={key}
      type="button"
      aria-label={label}
      title={label}
      data-face={face}
      onClick={onClick}
    >
      <Vignette>
        <faces.Art face={face} />
      </Vignette>
    </button>
  );
  const chosen = open.value;
  return (
    <>
      <div class="faces">
        {(listAt(draft.board.value, at) as Face[]).map((face, n) =>
          button(face, n, words.changeFace(n + 1, nameOf(face)), () => {
            open.value = n;
          }),
        )}
      </div>
      {chosen !== null && (
        <Sheet title={words.whichFace} onClose={close}>
          <span class="corner">
            <RoundButton icon={X} label={common.close} onPress={close} />
          </span>
          <div class="faces reading">
            {offered.map((face, n) =>
              button(face, n, nameOf(face), () => {
                draft.change(put(draft.board.value, [...at, chosen], face));
                close();
              }),
            )}
          </div>
        </Sheet>
      )}
    </>
  );
}

interface Props extends Editing {
  settings: Setting[];
  problems: BoardProblem[];
  say(problem: BoardProblem): string;
}

export function Settings({ settings, problems, say, ...editing }: Props) {
  const rows = (amounts: Amount[] = []) =>
    amounts.map((amount) => <AmountRow key={spelt(amount.at)} amount={amount} {...editing} />);
  return (
    <div class="setting-cards reading">
      {settings.map((setting) => {
        const { at, name, note, faces, amounts, each } = setting;
        const entries = each ? listAt(editing.draft.board.value, at) : [];
        return (
          <section key={spelt(at)} aria-label={name} data-setting={spelt(at)}>
            <h2>{name}</h2>
            {note && <p>{note}</p>}
            {faces && <FaceRow at={at} faces={faces} {...editing} />}
            {(faces || each) && <Length setting={setting} {...editing} />}
            {entries.map((_, n) => (
              <div key={spelt([...at, n])} class="entry">
                {rows(each?.([...at, n]))}
              </div>
            ))}
            {rows(amounts)}
            {problems
              .filter((problem) => isAbout(problem, setting))
              .map((problem) => (
                <p key={problem.message} class="fault" data-problem={problem.code}>
                  {say(problem)}
                </p>
              ))}
          </section>
        );
      })}
    </div>
  );
}
