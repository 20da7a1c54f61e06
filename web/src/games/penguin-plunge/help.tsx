/** The rules page: those of this board, with this table's house rules. */

import type { Scenery } from "../../generated/penguin-plunge";
import { skinIn } from "../../kit/art/skin";
import type { Line } from "../../kit/game";
import { words as kit } from "../../kit/words";
import * as Picture from "./art/pictures";
import { words } from "./words";
import { previewWords } from "./words/preview";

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
    scenery.fish.flatMap(([fish = 0], seat) => {
      const colour = scenery.seats[seat] ?? "";
      const gives = previewWords.headStart({ fish, steps_each: scenery.steps_per_fish });
      const picture = <Picture.Further {...skinIn(scenery.colours, colour)} />;
      return fish ? { text: `${kit.seat(colour)}: ${gives}`, picture } : [];
    }),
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
