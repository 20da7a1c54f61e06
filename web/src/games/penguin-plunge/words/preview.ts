import { catalogue, plural } from "../../../kit/language";

export const previewWords = catalogue({
  en: {
    title: "Penguin Plunge",
    tagline: "A race with an ice tower",
    boards: { default: "Four Ponds", bays: "Three Bays" },
    headStart: ({ fish, steps_each }: Record<string, number>) =>
      `You start with ${fish} fish. Each fish gives ${steps_each} more steps with every number that you roll. Each little penguin that you fetch eats one.`,
    rules: {
      five_more: {
        name: "When the pink die shows five more",
        values: { exact: "Walk exactly five", up_to: "Walk up to five" },
      },
      collect_in_place: {
        name: "When your next penguin is put in the pond where you stand",
        values: { false: "Go out and come in again", true: "Collect it at once" },
      },
    },
  },
  de: {
    title: "Penguin Plunge",
    tagline: "Ein Wettlauf um den Eisturm",
    boards: { default: "Vier Teiche", bays: "Drei Buchten" },
    headStart: ({ fish = 0, steps_each }) =>
      `Du beginnst mit ${plural(fish, "# Fisch", "# Fischen")}. Jeder Fisch gibt dir zu jeder gewürfelten Zahl ${steps_each} Schritte mehr. Jeder kleine Pinguin, den du holst, frisst einen.`,
    rules: {
      five_more: {
        name: "Wenn der rosa Würfel „fünf weiter“ zeigt",
        values: { exact: "Genau fünf gehen", up_to: "Bis zu fünf gehen" },
      },
      collect_in_place: {
        name: "Wenn dein nächster Pinguin in den Teich kommt, in dem du stehst",
        values: { false: "Hinaus und wieder hinein", true: "Sofort aufnehmen" },
      },
    },
  },
  sv: {
    title: "Penguin Plunge",
    tagline: "En kapplöpning kring istornet",
    boards: { default: "Fyra dammar", bays: "Tre vikar" },
    headStart: ({ fish = 0, steps_each }) =>
      `Du börjar med ${plural(fish, "# fisk", "# fiskar")}. Varje fisk ger ${steps_each} steg till varje gång du slår en siffra. Varje liten pingvin du hämtar äter upp en.`,
    rules: {
      five_more: {
        name: "När den rosa tärningen visar fem till",
        values: { exact: "Gå exakt fem", up_to: "Gå högst fem" },
      },
      collect_in_place: {
        name: "När din nästa pingvin hamnar i dammen där du står",
        values: { false: "Gå ut och in igen", true: "Hämta den direkt" },
      },
    },
  },
});
