/** The rules page: those of this sea, with this table's players and house rules. */

import type { Scenery } from "../../generated/lagoonies";
import { skinIn } from "../../kit/art/skin";
import type { Line } from "../../kit/game";
import * as Picture from "./art/pictures";
import { words } from "./words";

function headStarts({ colours, at_home, waits, search, place_holds: holds }: Scenery): Line[] {
  const { rules } = words;
  return at_home.flatMap((count, seat) => {
    const player = colours.flatMap((colour) => (colour.seat === seat ? colour.name : []));
    const skin = skinIn(colours, player[0] ?? "");
    const wait = waits[seat] ?? 0;
    return [
      count > 0 && {
        text: rules.atHome(player, count),
        picture: <Picture.AtHome {...skin} kind="lisa" holds={holds} count={count} />,
      },
      wait > 0 && {
        text: rules.waits(player, search === "race" ? wait : null),
        picture: <Picture.Counting {...skin} />,
      },
    ].flatMap((rule) => rule || []);
  });
}

export function rulesPage(scenery: Scenery): Line[] {
  const { rules } = words;
  const { colours, place_holds: holds, countdown_seconds: seconds, kraken_binds } = scenery;
  const own = colours.filter(({ seat }) => seat === 0);
  const look = colours.findIndex(({ seat }) => seat === 0);
  const subject: Picture.Subject = { look, paint: own[0]?.paint ?? "", kind: "lisa", holds };
  const bound = colours.filter(({ seat }) => seat !== null && kraken_binds.includes(seat));
  const bindsAll = colours.every((colour) => colour.seat === null || bound.includes(colour));
  return [
    { text: rules.goal(holds), picture: <Picture.Goal {...subject} /> },
    own.length > 1 && {
      text: rules.two,
      picture: <Picture.Two paints={own.map(({ paint }) => paint)} />,
    },
    headStarts(scenery),
    { text: rules.turn, picture: <Picture.Turn /> },
    { text: rules.find, picture: <Picture.Six /> },
    { text: rules.peer, picture: <Picture.Peer {...subject} /> },
    scenery.search === "race"
      ? { text: rules.claim, picture: <Picture.Claim {...subject} /> }
      : { text: rules.claimInTurn, picture: <Picture.TapLens {...subject} /> },
    { text: rules.any, picture: <Picture.AnyLens {...subject} /> },
    seconds !== null && { text: rules.countdown(seconds), picture: <Picture.Count {...subject} /> },
    { text: rules.take, picture: <Picture.Take {...subject} /> },
    { text: rules.pull, picture: <Picture.Pull /> },
    { text: rules.slide, picture: <Picture.Slide {...subject} /> },
    bound.length > 0 && [
      {
        text: rules.blocked(bindsAll ? null : bound.map(({ name }) => name)),
        picture: <Picture.Blocked />,
      },
      { text: rules.bust, picture: <Picture.Bust {...subject} /> },
    ],
  ].flatMap((rule) => rule || []);
}
