import { catalogue, plural } from "../../../kit/language";

export const previewWords = catalogue({
  en: {
    title: "Lagoonies",
    tagline: "Spot the ghosts of the deep sea",
    boards: { default: "Deep Sea", reef: "Coral Reef" },
    headStart: ({ count, ghosts = 0 }: Record<string, number>) =>
      `You start with ${plural(ghosts, "# ghost", "# ghosts")} in each hiding place. Those with no head start count to ${count} before they search, or let you go first in the calm search.`,
    rules: {
      search: {
        name: "The search",
        values: { race: "All race at once", turns: "Calm: one after another" },
      },
      countdown: {
        name: "When only one player is still searching",
        values: { false: "Everyone waits", true: "Count down from ten" },
      },
      kraken: { name: "Who must beware of the mean kraken", values: {} },
    },
  },
  de: {
    title: "Lagoonies",
    tagline: "Entdecke die Geister der Tiefsee",
    boards: { default: "Tiefsee", reef: "Korallenriff" },
    headStart: ({ count, ghosts = 0 }) =>
      `Du beginnst mit ${plural(ghosts, "# Geist", "# Geistern")} in jedem Versteck. Wer keinen Vorsprung hat, zählt vor dem Suchen bis ${count} oder lässt dir beim ruhigen Suchen den Vortritt.`,
    rules: {
      search: {
        name: "Die Suche",
        values: { race: "Alle um die Wette", turns: "In Ruhe: nacheinander" },
      },
      countdown: {
        name: "Wenn nur noch eine Person sucht",
        values: { false: "Alle warten", true: "Von zehn herunterzählen" },
      },
      kraken: { name: "Wer sich vor dem gemeinen Kraken hüten muss", values: {} },
    },
  },
  sv: {
    title: "Lagoonies",
    tagline: "Hitta djuphavets spöken",
    boards: { default: "Djuphavet", reef: "Korallrevet" },
    headStart: ({ count, ghosts = 0 }) =>
      `Du börjar med ${plural(ghosts, "# spöke", "# spöken")} i varje gömställe. De utan försprång räknar till ${count} innan de letar, eller låter dig börja när ni letar lugnt.`,
    rules: {
      search: {
        name: "Letandet",
        values: { race: "Alla letar ikapp", turns: "Lugnt: en i taget" },
      },
      countdown: {
        name: "När bara en spelare letar",
        values: { false: "Alla väntar", true: "Räkna ner från tio" },
      },
      kraken: { name: "Vem som måste akta sig för den elaka bläckfisken", values: {} },
    },
  },
});
