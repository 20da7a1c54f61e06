import { signal } from "@preact/signals";

export type Route =
  { screen: "home" } | { screen: "new"; game: string } | { screen: "table"; id: string };

function read(): Route {
  const [, screen, name] = /^#\/(new|table)\/([\w-]+)$/.exec(location.hash) ?? [];
  if (!name) return { screen: "home" };
  return screen === "new" ? { screen, game: name } : { screen: "table", id: name };
}

export const route = signal(read());
addEventListener("hashchange", () => {
  route.value = read();
});

export const goHome = (): void => location.assign("#/");
export const goToSetUp = (game: string): void => location.assign(`#/new/${game}`);
export const goToTable = (id: string): void => location.assign(`#/table/${id}`);
/** A new table takes the place of the screen that made it, so that Back leads home. */
export const goOnToTable = (id: string): void => location.replace(`#/table/${id}`);
