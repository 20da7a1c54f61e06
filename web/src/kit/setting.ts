import { effect, type Signal, signal } from "@preact/signals";

/** A choice that this device remembers, if the browser lets it. The first value is the default. */
export function setting<T extends string>(name: string, values: readonly [T, ...T[]]): Signal<T> {
  const key = `tidebox.${name}`;
  const stored = withStorage((storage) => storage.getItem(key));
  const chosen = signal(values.find((value) => value === stored) ?? values[0]);
  effect(() => {
    const value = chosen.value;
    withStorage((storage) => storage.setItem(key, value));
  });
  return chosen;
}

function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}
