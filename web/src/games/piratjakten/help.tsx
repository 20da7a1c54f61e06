/** The rules page: those of this ship, with this table's house rules. */

import type { Scenery } from "../../generated/piratjakten";
import type { Line } from "../../kit/game";
import * as Picture from "./art/pictures";
import { words } from "./words";
import { previewWords } from "./words/preview";

export const hasSix = ({ movement_die }: Scenery): boolean => movement_die.includes(6);

/** The rolls that take an ankle cuff, or null if all do. */
export const cuffRolls = ({ movement_die, cuff_rolls }: Scenery): number[] | null =>
  movement_die.every((pips) => !pips || cuff_rolls.includes(pips)) ? null : cuff_rolls;

export function rulesPage(scenery: Scenery): Line[] {
  const { rules } = words;
  const { gear, lives, plank_tokens_stay: stays, six_frees_all: all, six_also_moves } = scenery;
  const lifebuoys = scenery.extra_lifebuoys;
  const faces = [...new Set(scenery.challenge_die)];
  const has = (token: Scenery["faces"][number]) => scenery.faces.includes(token);
  const walks = has("plank") || (has("pirate") && faces.includes("plank"));
  return [
    { text: rules.goal(scenery.pieces), picture: <Picture.Treasure /> },
    lifebuoys > 0 && { text: previewWords.headStart({ lifebuoys }), picture: <Picture.Escape /> },
    { text: rules.move, picture: <Picture.Walk /> },
    { text: rules.token, picture: <Picture.Flip /> },
    gear.cuff > 0 && {
      text: rules.cuff(cuffRolls(scenery)),
      picture: <Picture.Cuffs rolls={scenery.cuff_rolls} />,
    },
    gear.lantern + gear.net + gear.cuff > 0 && {
      text: rules.gear(gear),
      picture: <Picture.Gear needs={gear} />,
    },
    has("pirate") && { text: rules.challenge(faces), picture: <Picture.Challenge faces={faces} /> },
    walks && { text: rules.plank, picture: <Picture.Swim /> },
    has("plank") && {
      text: rules.plankToken(stays),
      picture: <Picture.PlankToken stays={stays} />,
    },
    (has("lifebuoy") || lifebuoys > 0) && { text: rules.lifebuoy, picture: <Picture.Rescue /> },
    { text: rules.cage, picture: <Picture.Jail /> },
    hasSix(scenery) && {
      text: rules.six(all, six_also_moves),
      picture: <Picture.Six frees={all ? "all" : "one"} moves={six_also_moves} />,
    },
    { text: rules.below, picture: <Picture.Below /> },
    { text: rules.hammer, picture: <Picture.Smash /> },
    { text: rules.hearts(lives), picture: <Picture.Lives count={lives} /> },
  ].flatMap((rule) => rule || []);
}
