import { catalogue, plural } from "../kit/language";
import type { Evening } from "../transport/api";

type Offers = Record<Evening["change"], (who: string) => string>;

export const headStartWords = catalogue({
  en: {
    team: "the team",
    title: (who: string) => `Head start for ${who}`,
    steps: (step: number) => (step ? plural(step, "# step", "# steps") : "None"),
    none: "No head start: the game as it is printed.",
    offer: {
      more: (who) => `Play again with more help for ${who}`,
      less: (who) => `Play again with less help for ${who}`,
      gentler: () => "Play again against a gentler robot",
      keener: () => "Play again against a keener robot",
    } satisfies Offers as Offers,
  },
  de: {
    team: "das Team",
    title: (who) => `Vorsprung für ${who}`,
    steps: (step) => (step ? plural(step, "# Stufe", "# Stufen") : "Keiner"),
    none: "Kein Vorsprung: das Spiel, wie es in der Anleitung steht.",
    offer: {
      more: (who) => `Noch einmal, mit mehr Hilfe für ${who}`,
      less: (who) => `Noch einmal, mit weniger Hilfe für ${who}`,
      gentler: () => "Noch einmal, gegen einen sanfteren Roboter",
      keener: () => "Noch einmal, gegen einen stärkeren Roboter",
    },
  },
  sv: {
    team: "laget",
    title: (who) => `Försprång för ${who}`,
    steps: (step) => (step ? `${step} steg` : "Inget"),
    none: "Inget försprång: spelet som det står i reglerna.",
    offer: {
      more: (who) => `Spela igen med mer hjälp för ${who}`,
      less: (who) => `Spela igen med mindre hjälp för ${who}`,
      gentler: () => "Spela igen mot en snällare robot",
      keener: () => "Spela igen mot en vassare robot",
    },
  },
});
