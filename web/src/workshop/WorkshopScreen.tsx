/** All of the workshop that is in the first download. */

import { DeadEnd, Opening } from "../screens/shared/Notice";
import { useFetched } from "../screens/shared/requests";
import { Problem } from "../transport/problem";
import type { Description } from "./description";

const GAMES = import.meta.glob<Description>("../games/*/workshop.tsx", { import: "workshop" });

export function WorkshopScreen({ name, board }: { name: string; board: string }) {
  const loaded = useFetched(async () => {
    const describe = GAMES[`../games/${name}/workshop.tsx`];
    if (!describe) throw new Problem("no-table");
    return Promise.all([import("./Workshop"), describe()]);
  }).value;
  if (loaded instanceof Problem) return <DeadEnd problem={loaded} />;
  if (!loaded) return <Opening />;
  const [{ Workshop }, game] = loaded;
  return <Workshop name={name} game={game} board={board} />;
}
