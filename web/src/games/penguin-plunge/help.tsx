/** The rules page: those of this board, with this table's house rules. */

import type { Scenery } from "../../generated/penguin-plunge";
import type { Line } from "../../kit/game";
import * as Picture from "./art/pictures";
import { words } from "./words";

export function rulesPage(scenery: Scenery): Line[] {
  const { rules } = words;
  const { per_colour: chicks, per_pond, five_is_exact: exact, collects_in_place } = scenery;
  const skins = scenery.colours.map(({ paint }, look) => ({ look, paint }));
  const [own = { look: 0, paint: "" }, rival = own] = skins;
  const hasFloe = (kind: string) => scenery.spaces.some((space) => space.kind === kind);
  const hasPinkDie = scenery.movement_die.includes("action") || hasFloe("action");
  const rolls = (face: string) => hasPinkDie && scenery.action_die.includes(face);
  const hasTower = scenery.colours.some(({ name }) => rolls(name));
  return [
    { text: rules.goal(chicks), picture: <Picture.Home {...own} chicks={chicks} /> },
    { text: rules.move, picture: <Picture.Walk {...own} /> },
    { text: rules.jump, picture: <Picture.Jump {...own} /> },
    { text: rules.slide, picture: <Picture.Slide {...own} /> },
    { text: rules.steps, picture: <Picture.Steps {...own} /> },
    hasPinkDie && { text: rules.snowflake, picture: <Picture.Snowflake /> },
    rolls("five more") && {
      text: rules.five(exact),
      picture: <Picture.Five exact={exact} paint={own.paint} />,
    },
    hasTower && [
      { text: rules.tower, picture: <Picture.ToTower {...rival} /> },
      { text: rules.cube, picture: <Picture.Plunge {...rival} /> },
      {
        text: rules.ponds(per_pond),
        picture: <Picture.FullPond skins={skins.slice(0, per_pond)} />,
      },
      {
        text: rules.samePond(collects_in_place),
        picture: <Picture.SamePond {...own} collects={collects_in_place} />,
      },
    ],
  ].flatMap((rule) => rule || []);
}
