import { CircleQuestionMark } from "lucide-preact";
import type { ComponentType } from "preact";
import { PipFace } from "../kit/art/Die";
import { DiePicture, Put } from "../kit/art/signs";
import { lookUp } from "../kit/language";
import type { Faces } from "./description";
import { FAULT } from "./problems";
import { words } from "./words";

/** The faces of a die: its numbers, and the pictures that are named here. */
export const dieOf = (
  names: Record<string, string>,
  Picture?: ComponentType<{ face: string }>,
  paint?: string,
): Faces => ({
  pictures: Object.keys(names),
  nameOf: (face) => lookUp(names, face) ?? face,
  Art: ({ face }) => (
    <Put scale={1.2}>
      <DiePicture paint={paint}>
        {typeof face === "number" && <PipFace face={String(face)} />}
        {typeof face === "string" && !lookUp(names, face) && (
          <CircleQuestionMark x={-24} y={-24} size={48} color={FAULT} />
        )}
        {Picture && face !== "blank" && lookUp(names, String(face)) && (
          <Picture face={String(face)} />
        )}
      </DiePicture>
    </Put>
  ),
});

export const blankFace = () => ({ blank: words.blank });
