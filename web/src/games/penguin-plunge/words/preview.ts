import { catalogue } from "../../../kit/language";

export const previewWords = catalogue({
  en: {
    title: "Penguin Plunge",
    tagline: "A race with an ice tower",
    boards: { default: "Four Ponds", bays: "Three Bays" },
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
