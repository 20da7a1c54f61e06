/** The rules page: those of this sea, with this table's players and house rules. */

import type { Scenery } from "../../generated/lagoonies";
import type { Line } from "../../kit/game";
import * as Picture from "./art/pictures";
import { words } from "./words";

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
