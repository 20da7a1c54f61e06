import {
  Anchor,
  Apple,
  Cat,
  Fish,
  Flower,
  Heart,
  Moon,
  Rabbit,
  Rocket,
  Sailboat,
  Snail,
  Star,
} from "lucide-preact";
import { words } from "../../words";

const SIGNS = [
  Anchor,
  Apple,
  Cat,
  Fish,
  Flower,
  Heart,
  Moon,
  Rabbit,
  Rocket,
  Sailboat,
  Snail,
  Star,
];

/** A device that knocks and those who answer see the same picture, so they know whose knock it is. */
export function Sign({ ticket }: { ticket: string }) {
  const number = Number.parseInt(ticket, 16) % SIGNS.length;
  const Icon = SIGNS[number] ?? Star;
  return <Icon class="sign" role="img" aria-label={words.room.signs[number]} strokeWidth={2.2} />;
}
