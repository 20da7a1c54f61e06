/** Keeps a page with its group, as that goes on from one game to the next. */

import { signal } from "@preact/signals";
import type { Way } from "../generated/protocol";
import { goOnToTable } from "../route";
import { api } from "./api";

export const NEWS_MS = 6000;
/** The game that this page has just been taken along to. */
export const takenTo = signal<Way | null>(null);

/** Go on to the group's present game, if that is another than `id`. Says whether it is. */
export async function followGroup(id: string): Promise<boolean> {
  const here = location.hash;
  const way = await api.follow(id);
  if (!way || way.id === id) return false;
  // Whoever has gone elsewhere meanwhile is left there.
  if (location.hash === here) {
    takenTo.value = way;
    setTimeout(() => {
      if (takenTo.value === way) takenTo.value = null;
    }, NEWS_MS);
    goOnToTable(way.id);
  }
  return true;
}
