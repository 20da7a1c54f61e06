import { listed } from "../../kit/language";
import type { Values } from "../description";
import type { en } from "./en";

const range = ({ least, most }: Values) =>
  least === most ? `exakt ${most}` : `${least} till ${most}`;

export const sv: typeof en = {
  title: "Spelverkstaden",
  back: "Tillbaka",
  next: "Nästa",
  undo: "Ångra",
  redo: "Gör om",
  zoomIn: "Zooma in",
  zoomOut: "Zooma ut",
  showAll: "Visa hela spelplanen",
  ways: {
    resume: { name: "Fortsätt", note: "Din halvfärdiga spelplan väntar." },
    photo: {
      name: "Fotografera din spelplan",
      note: "Tryck sedan längs banan. Fotot stannar på den här enheten.",
    },
    settings: { name: "Bara tärningar och antal", note: "Gör dem som i din låda." },
    nothing: { name: "Rita en egen", note: "Börja med ett tomt blad." },
    file: { name: "Öppna en fil", note: "Även en med fel i." },
  },
  startFrom: "Eller ändra en av de här",
  ourBoard: "Vår spelplan",
  replace: {
    title: "Du har en halvfärdig spelplan",
    no: "Fortsätt med den",
    yes: "Släng den och börja om",
  },
  unread: "Delar av filen har utelämnats eller ersatts",
  otherGame: (game) => `Det där är en spelplan till ${game}`,
  steps: { draw: "Spelplan", settings: "Tärningar", finish: "Spela" },
  photo: {
    title: "Foto",
    adjust: "Flytta hörnen",
    pick: "Ta ett annat",
    drop: "Ta bort det",
  },
  drawing: "Spelplanen",
  keys: "Pilarna flyttar, Enter trycker, N och P hoppar till nästa eller förra rutan, Delete suddar.",
  thing: (kind, name, links) =>
    `${kind} ${name}${links.length ? `, kopplad till ${listed(links)}` : ""}`,
  palette: "Verktyg",
  tools: {
    track: {
      name: "Bana",
      ask: "Tryck på banans rutor, en efter en.",
      goOn: "Tryck på nästa ruta. Tryck på ringen igen för att avsluta sträckan.",
      branch: "En sträcka till? Tryck på rutan där den börjar. Annars på Nästa.",
    },
    plain: { name: "Vanlig", ask: "Tryck på en ruta för att göra den vanlig igen." },
    move: {
      name: "Flytta",
      ask: "Tryck på det du vill flytta, eller dra det.",
      to: "Tryck nu på den nya platsen.",
    },
    unlink: { name: "Klipp", ask: "Tryck på linjen mellan två rutor för att klippa av den." },
    erase: { name: "Sudda", ask: "Tryck på det du vill ta bort." },
  },
  allPlaced: "Klart! Dra det som sitter fel, eller tryck på Nästa.",
  compare: "Jämför med din låda. Tryck på en tärningssida för att ändra den.",
  faces: "Sidor",
  blank: "Tom",
  changeFace: (number, face) => `Ändra bild ${number}: ${face}`,
  whichFace: "Vad visar den?",
  less: (name) => `${name}: mindre`,
  more: (name) => `${name}: mer`,
  name: "Spelplanens namn",
  saveAndPlay: "Spara och spela",
  toDo: "Kvar att göra",
  ready: "Klar att spela på!",
  needsTrack: "Lägg en bana av rutor som hänger ihop.",
  looseTie: "Vid markeringen saknas en koppling till banan. Tryck här för att lägga till den.",
  needsName: "Ge spelplanen ett kort namn.",
  strayPath: "En väg i filen leder inte till någon ruta. Tryck här för att ta bort den delen.",
  named: {
    "board-value": () => "Det värdet går inte att använda.",
    "board-number": (values) => `Det måste vara ${range(values)}.`,
    "board-length": (values) => `Med de andra måtten måste det vara ${range(values)}.`,
    "board-count": (values) => `Spelplanen behöver ${range(values)} och har ${values.count}.`,
    "board-unknown": ({ name }) => `”${name}” finns inte här.`,
    "board-missing": ({ name }) => `”${name}” saknas.`,
    "board-twice": ({ name }) => `”${name}” står med två gånger.`,
    "die-no-number": () => "Minst en sida måste visa ett tal.",
    "die-too-high": ({ most }) => `Med så många vägskäl får den visa högst ${most}.`,
  },
  problems: {
    "board-overlap": "De markerade rutorna överlappar. Flytta isär dem eller sudda en.",
    "board-covers": "De markerade sakerna skymmer varandra lite. Det går att spela ändå.",
    "board-far": "Den markerade rutan ligger väldigt långt från de andra.",
    "board-self-link": "Den markerade rutan leder till sig själv.",
    "board-many-links": ({ count, most }) =>
      `Den markerade rutan har ${count} kopplingar. Den får ha ${most}.`,
    "board-unreachable": "Ingen kan ta sig till de markerade rutorna. Koppla ihop dem med resten.",
    "board-no-way-back": "Det finns ingen väg tillbaka från de markerade rutorna.",
    "board-misplaced": ({ name, heading }) => `”${name}” stod under ”${heading}”.`,
    "board-thousands": ({ small, large }) => `Ett tal lästes som ${small}, inte som ${large}.`,
  },
};
