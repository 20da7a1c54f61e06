/** The language of this device, and catalogues of messages that follow it. */

import { effect } from "@preact/signals";
import { setting } from "./setting";

/** Each language under its own name. */
export const LANGUAGES = { en: "English", de: "Deutsch", sv: "Svenska" };
export type Language = keyof typeof LANGUAGES;

const known = Object.keys(LANGUAGES) as Language[];
const preferred = navigator.languages.flatMap((tag) =>
  known.filter((one) => one === tag.toLowerCase().split("-")[0]),
);

export const language = setting<Language>("language", [preferred[0] ?? "en", ...known]);

effect(() => {
  document.documentElement.lang = language.value;
});

/**
 * Messages in the current language. English sets the shape, so a missing message fails `tsc`.
 * Read a message where it is used: a component that does is redrawn when the language changes.
 */
export function catalogue<T extends object>(all: { en: T } & Record<Language, NoInfer<T>>): T {
  const live = {};
  for (const key of Object.keys(all.en) as (keyof T)[]) {
    Object.defineProperty(live, key, { enumerable: true, get: () => all[language.value][key] });
  }
  return live as T;
}

/** `plural(3, "# step", "# steps")` is "3 steps". These are all the forms that our languages have. */
export function plural(count: number, one: string, other: string): string {
  const form = new Intl.PluralRules(language.value).select(count) === "one" ? one : other;
  return form.replace("#", String(count));
}

/** "Red, Green and Blue". */
export const listed = (items: string[]): string =>
  new Intl.ListFormat(language.value).format(items);

/** "2, 4 or 6". */
export const either = (items: (string | number)[]): string =>
  new Intl.ListFormat(language.value, { type: "disjunction" }).format(items.map(String));

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** The message for a name that a board file chose, if there is one. */
export function lookUp(messages: Record<string, string>, name: string): string | undefined {
  return Object.hasOwn(messages, name) ? messages[name] : undefined;
}
