import { site } from "#site";
import { PREVIEWS } from "../games/registry";
import { route } from "../route";
import { api } from "../transport/api";
import { Problem } from "../transport/problem";
import { WorkshopScreen } from "../workshop/WorkshopScreen";
import { boardsInUse, isOnUsualBoard, recallBoard } from "./boards/kept";
import { HomeScreen } from "./home/HomeScreen";
import { OwnerKeyScreen } from "./home/OwnerKeyScreen";
import { ShelfScreen } from "./home/ShelfScreen";
import { JoinScreen } from "./JoinScreen";
import { ReplayScreen } from "./replay/ReplayScreen";
import { SetUpScreen } from "./set-up/SetUpScreen";
import { DeadEnd, Notice, Opening } from "./shared/Notice";
import { useFetched } from "./shared/requests";
import { TakenAlong } from "./shared/TakenAlong";
import { TableScreen } from "./table/TableScreen";

function NewGame({ name }: { name: string }) {
  const games = useFetched(
    async () => (await Promise.all([api.games(), recallBoard(name)]))[0],
  ).value;
  if (games instanceof Problem) return <DeadEnd problem={games} />;
  if (!games) return isOnUsualBoard(name) ? null : <Opening />;
  const game = boardsInUse.value[name]?.game ?? games.find((offered) => offered.name === name);
  const preview = PREVIEWS[name];
  return game && preview ? (
    <SetUpScreen game={game} preview={preview} />
  ) : (
    <DeadEnd problem={new Problem("no-table")} />
  );
}

export function App() {
  const now = route.value;
  if (site?.failure.value) return <DeadEnd problem={site.failure.value} />;
  if (site && (now.screen === "join" || now.screen === "owner"))
    return <DeadEnd problem={new Problem("needs-server")} />;
  return (
    <>
      {now.screen === "home" && <HomeScreen />}
      {now.screen === "new" && <NewGame key={now.name} name={now.name} />}
      {now.screen === "table" && <TableScreen key={now.name} id={now.name} />}
      {now.screen === "replay" && <ReplayScreen key={now.name} id={now.name} />}
      {now.screen === "recap" && <ReplayScreen key={now.name} id={now.name} atTheTable />}
      {now.screen === "workshop" && (
        <WorkshopScreen key={now.name} name={now.name} board={now.board} />
      )}
      {now.screen === "shelf" && <ShelfScreen wanted={now.name} />}
      {now.screen === "owner" && <OwnerKeyScreen key={now.name} linked={now.name} />}
      {now.screen === "join" && <JoinScreen key={now.name} linked={now.name} />}
      {site && <site.Loading />}
      <TakenAlong />
      <Notice />
    </>
  );
}
