/** What this device remembers, if the browser lets it. */

import { type Signal, signal } from "@preact/signals";

/** Text that is stored only once it has changed, so that a default can follow the browser. */
export function remembered(
  name: string,
  read: (stored: string | null) => string,
  onRefused?: () => void,
): Signal<string> {
  const key = `tidebox.${name}`;
  const text = signal(read(withStorage((storage) => storage.getItem(key)) ?? null));
  let last = text.peek();
  text.subscribe((value) => {
    if (value !== last) withStorage((storage) => storage.setItem(key, value), onRefused);
    last = value;
  });
  return text;
}

/** One of a few values. The first is the default. */
export function setting<T extends string>(name: string, values: readonly [T, ...T[]]): Signal<T> {
  const read = (stored: string | null) => values.find((value) => value === stored) ?? values[0];
  return remembered(name, read) as Signal<T>;
}

function withStorage<T>(use: (storage: Storage) => T, onRefused?: () => void): T | undefined {
  try {
    return use(localStorage);
  } catch {
    onRefused?.();
    return undefined;
  }
}
