import { catalogue, plural } from "../../../kit/language";

export const previewWords = catalogue({
  en: {
    title: "Piratjakten",
    tagline: "A raid on a pirate ship, all in one team",
    boards: { default: "The Grumpy Gull", junk: "The Red Dragon" },
    headStart: ({ lifebuoys = 0 }: Record<string, number>) =>
      `You start with ${plural(lifebuoys, "# lifebuoy", "# lifebuoys")}. While one is left, the last two free children walk the plank when a pirate would cage them.`,
    rules: {
      pieces: {
        name: "How many children board the ship",
        values: {
          "2": "Two: hardest",
          "3": "Three children",
          "4": "Four children",
          "5": "Five children",
          "6": "Six: easiest",
        },
      },
      cuff_roll: {
        name: "To take an ankle cuff",
        values: { even: "Land there on an even roll", exact: "Land there on any roll" },
      },
      plank_tokens_stay: {
        name: "A plank token that has been walked",
        values: { true: "Stays, and acts again", false: "Is put away" },
      },
      six_frees: { name: "A six frees", values: { all: "Everyone in the cage", one: "One child" } },
      six_also_moves: {
        name: "After a six has opened the cage",
        values: { false: "The turn ends", true: "Move six steps as well" },
      },
    },
  },
  de: {
    title: "Piratjakten",
    tagline: "Gemeinsam aufs Piratenschiff",
    boards: { default: "Die Mürrische Möwe", junk: "Der Rote Drache" },
    headStart: ({ lifebuoys = 0 }) =>
      `Ihr beginnt mit ${plural(lifebuoys, "# Rettungsring", "# Rettungsringen")}. Solange einer übrig ist, gehen die letzten zwei freien Kinder über die Planke, wenn ein Pirat sie einsperren will.`,
    rules: {
      pieces: {
        name: "Wie viele Kinder an Bord gehen",
        values: {
          "2": "Zwei: am schwersten",
          "3": "Drei Kinder",
          "4": "Vier Kinder",
          "5": "Fünf Kinder",
          "6": "Sechs: am leichtesten",
        },
      },
      cuff_roll: {
        name: "Eine Fußfessel bekommt, wer",
        values: {
          even: "mit einer geraden Zahl dort landet",
          exact: "mit irgendeiner Zahl dort landet",
        },
      },
      plank_tokens_stay: {
        name: "Ein benutztes Plankenplättchen",
        values: { true: "Bleibt liegen und wirkt weiter", false: "Kommt weg" },
      },
      six_frees: { name: "Eine Sechs befreit", values: { all: "Alle im Käfig", one: "Ein Kind" } },
      six_also_moves: {
        name: "Wenn eine Sechs den Käfig geöffnet hat",
        values: { false: "Ist der Zug zu Ende", true: "Geht ihr noch sechs Schritte" },
      },
    },
  },
  sv: {
    title: "Piratjakten",
    tagline: "Borda piratskeppet tillsammans",
    boards: { default: "Sura Måsen", junk: "Röda Draken" },
    headStart: ({ lifebuoys = 0 }) =>
      `Ni börjar med ${plural(lifebuoys, "# livboj", "# livbojar")}. Så länge en finns kvar går de två sista fria barnen på plankan när en pirat vill spärra in dem.`,
    rules: {
      pieces: {
        name: "Hur många barn som går ombord",
        values: {
          "2": "Två: svårast",
          "3": "Tre barn",
          "4": "Fyra barn",
          "5": "Fem barn",
          "6": "Sex: lättast",
        },
      },
      cuff_roll: {
        name: "För att ta en fotboja",
        values: {
          even: "Stanna där med ett jämnt slag",
          exact: "Stanna där med vilket slag som helst",
        },
      },
      plank_tokens_stay: {
        name: "En använd plankbricka",
        values: { true: "Ligger kvar och gäller igen", false: "Läggs undan" },
      },
      six_frees: { name: "En sexa befriar", values: { all: "Alla i buren", one: "Ett barn" } },
      six_also_moves: {
        name: "När en sexa har öppnat buren",
        values: { false: "Är turen slut", true: "Går ni också sex steg" },
      },
    },
  },
});
