import "./lagoonies.css";
import type { Shapes } from "../../generated/lagoonies";
import type { Show, Table } from "../../kit/game";
import { Angler } from "./angler";
import { Board } from "./Board";
import { NextThing, Players } from "./Controls";
import { Cast } from "./cast";
import { Finale } from "./Finale";
import { explain, lessonOf, onHint, promptFor } from "./guidance";
import { Peering } from "./peering";
import { Race } from "./race";
import { tell } from "./story";
import { words } from "./words";

export { rulesPage } from "./guidance";

function describe(cast: Cast, event: Shapes["event"]): string | null {
  const who = cast.coloursOf("seat" in event ? event.seat : 0);
  const known = (id: number) => cast.sea.sprite(id)?.tile.kind ?? null;
  switch (event.kind) {
    case "scattered":
      return null;
    case "rolled":
      return words.rolled(who, event.pips);
    case "turned":
      return words.turned(event.pictures.length);
    case "called":
      return words.called(event.target);
    case "claimed":
      return words.claimed(event.starfish, event.hole);
    case "timed-out":
      return words.timedOut(who);
    case "lifted":
      return words.lifted(who, event.hole, words.shows(cast.sea.seenThrough(event.hole)));
    case "closed":
      return words.closed;
    case "blocked":
      return words.blocked;
    case "dragged":
    case "pulled": {
      const pulled = event.kind === "pulled" ? event.tile : null;
      const news = event.tiles.flatMap(({ id, kind, hole }) =>
        kind && id !== pulled && hole === cast.open.value && !known(id) ? kind : [],
      );
      const kind = event.tiles.find(({ id }) => id === pulled)?.kind ?? known(event.tile);
      const lines = [
        pulled !== null && words.pulled(who, kind),
        news.length && words.appears(news),
      ];
      return lines.filter(Boolean).join(" ") || null;
    }
    case "taken":
      return (event.provisional ? words.netted : words.taken)(who, event.ghost);
    case "dropped":
      return words.dropped(known(event.tile));
    case "busted":
      return words.busted(event.lost.length);
    case "banked":
      return words.banked(event.ghosts.length);
    case "passed":
      return words.passed(who);
  }
}

function announce(cast: Cast, event: Shapes["event"]): string | null {
  if (event.kind === "lifted") return words.fishes(cast.coloursOf(event.seat));
  if (event.kind === "taken") return words.caught(event.ghost);
  if (event.kind === "rolled") return `${event.pips}!`;
  const spoken = ["called", "timed-out", "blocked", "dropped", "busted", "banked"];
  return spoken.includes(event.kind) ? describe(cast, event) : null;
}

export function open(table: Table<Shapes>): Show<Shapes> {
  const cast = new Cast(table.scenery, table.view.peek());
  const peering = new Peering(cast);
  const race = new Race(table, cast, peering);
  const play = { table, cast, peering, race, angler: new Angler(table, cast) };
  return {
    Screen: () => (
      <>
        <Board {...play} />
        <Players {...play} />
        <NextThing {...play} />
      </>
    ),
    tell: (event, ms) => {
      if (event.kind === "lifted") peering.rest();
      return tell(cast, event, ms);
    },
    settle: (view) => cast.settle(view),
    describe: (event) => describe(cast, event),
    announce: (event) => announce(cast, event),
    lesson: (event) => lessonOf(cast, event),
    prompt: (questions) => promptFor(play, questions),
    explain: (hint) => explain(play, hint),
    onHint: (hint) => onHint(play, hint),
    Finale: ({ ending }) => <Finale cast={cast} winners={ending.winners} />,
  };
}
