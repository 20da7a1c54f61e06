import { signal } from "@preact/signals";

const SCREENS = ["new", "table", "replay", "recap", "join", "shelf", "owner", "workshop"] as const;
const NEED_NO_NAME: string[] = ["join", "shelf", "owner"];

/** `name` is a game's name, a table's id, a code, a page of the shelf or the owner's key. */
function read() {
  const [, wanted, name = "", board = ""] =
    /^#\/(\w+)(?:\/([\w-]+))?(?:\/([\w-]+))?$/.exec(location.hash) ?? [];
  const screen = SCREENS.find(
    (known) => known === wanted && (name || NEED_NO_NAME.includes(known)),
  );
  return { screen: screen ?? "home", name, board };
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
export const goOnToHome = (): void => location.replace("#/");
/** The replay of a game that has just ended, by a player who is still with the group. */
export const goToRecap = (id: string): void => location.assign(`#/recap/${id}`);
export const goToShelf = (): void => location.assign("#/shelf");
export const turnShelfTo = (page: number): void => location.replace(`#/shelf/${page}`);
export const goToOwnerKey = (): void => location.assign("#/owner");
/** With no board, the workshop shows the half-made one, or else asks what to start from. */
export const goToWorkshop = (game: string, board?: string): void =>
  location.assign(`#/workshop/${game}${board ? `/${board}` : ""}`);
export const goOnToSetUp = (game: string): void => location.replace(`#/new/${game}`);
/** So that a reload goes on with the draft, and does not start from that board again. */
export const hideBoard = (): void => location.replace(`#/workshop/${route.value.name}`);
/** Takes a secret out of the address bar, and out of where Back leads. */
export const hideName = (): void => history.replaceState(null, "", `#/${route.value.screen}`);
