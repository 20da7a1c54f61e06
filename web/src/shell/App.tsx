import { COVERS } from "../games/registry";
import { api, Problem } from "./api";
import { Home } from "./Home";
import { JoinScreen } from "./JoinScreen";
import { DeadEnd, Notice } from "./Notice";
import { ownBoards } from "./OwnBoard";
import { ReplayScreen } from "./ReplayScreen";
import { useFetched } from "./requests";
import { route } from "./route";
import { SetUp } from "./SetUp";
import { TableScreen } from "./TableScreen";

function NewGame({ name }: { name: string }) {
  const games = useFetched(api.games).value;
  if (games instanceof Problem) return <DeadEnd problem={games} />;
  if (!games) return null;
  const game = ownBoards.value[name]?.game ?? games.find((offered) => offered.name === name);
  const cover = COVERS[name];
  return game && cover ? (
    <SetUp game={game} cover={cover} />
  ) : (
    <DeadEnd problem={new Problem("no-table")} />
  );
}

export function App() {
  const now = route.value;
  return (
    <>
      {now.screen === "home" && <Home />}
      {now.screen === "new" && <NewGame key={now.name} name={now.name} />}
      {now.screen === "table" && <TableScreen key={now.name} id={now.name} />}
      {now.screen === "replay" && <ReplayScreen key={now.name} id={now.name} />}
      {now.screen === "join" && <JoinScreen key={now.name} linked={now.name} />}
      <Notice />
    </>
  );
}
