import { signal } from "@preact/signals";

const SCREENS = ["new", "table", "replay", "join"] as const;

/** `name` is a game's name, a table's id or a code. */
function read() {
  const [, wanted, name = ""] = /^#\/(\w+)(?:\/([\w-]+))?$/.exec(location.hash) ?? [];
  const screen = SCREENS.find((known) => known === wanted && (name || known === "join"));
  return { screen: screen ?? "home", name };
}

export const route = signal(read());
addEventListener("hashchange", () => {
  route.value = read();
});

export const goHome = (): void => location.assign("#/");
export const goToSetUp = (game: string): void => location.assign(`#/new/${game}`);
export const goToJoin = (): void => location.assign("#/join");
export const goToTable = (id: string): void => location.assign(`#/table/${id}`);
export const goToReplay = (id: string): void => location.assign(`#/replay/${id}`);
/** A table takes the place of the screen that led to it, so that Back leads home. */
export const goOnToTable = (id: string): void => location.replace(`#/table/${id}`);
