import { listed } from "../../kit/language";
import type { Sentences, Values } from "../description";

const range = ({ least, most }: Values) =>
  least === most ? `exactly ${most}` : `${least} to ${most}`;

export const en = {
  title: "Board workshop",
  back: "Back",
  next: "Next",
  undo: "Undo",
  redo: "Redo",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  showAll: "Show the whole board",
  ways: {
    resume: { name: "Carry on", note: "Your half-made board is waiting." },
    photo: {
      name: "Photograph your board",
      note: "Then tap along it. The photo stays on this device.",
    },
    settings: { name: "Only dice and numbers", note: "Make them match your box." },
    nothing: { name: "Draw your own", note: "Start with an empty sheet." },
    file: { name: "Open a file", note: "Even one with mistakes." },
  },
  startFrom: "Or change one of these",
  ourBoard: "Our board",
  replace: {
    title: "You have a half-made board",
    no: "Carry on with it",
    yes: "Throw it away and start again",
  },
  unread: "Some of the file was left out or replaced",
  otherGame: (game: string) => `That is a board for ${game}`,
  steps: { draw: "Board", settings: "Dice", finish: "Play" },
  photo: {
    title: "Photo",
    adjust: "Move its corners",
    pick: "Take another",
    drop: "Remove it",
  },
  drawing: "The board",
  keys: "Arrows move, Enter taps, N and P jump to the next or previous space, Delete erases.",
  thing: (kind: string, name: string, links: string[]) =>
    `${kind} ${name}${links.length ? `, linked to ${listed(links)}` : ""}`,
  palette: "Tools",
  tools: {
    track: {
      name: "Track",
      ask: "Tap the spaces of the track, one after another.",
      goOn: "Tap the next space. Tap the ringed one again to end this stretch.",
      branch: "Another stretch? Tap the space where it starts. If not, tap Next.",
    },
    plain: { name: "Plain", ask: "Tap a space to make it plain again." },
    move: {
      name: "Move",
      ask: "Tap what you want to move, or just drag it.",
      to: "Now tap its new place.",
    },
    unlink: { name: "Unlink", ask: "Tap the line between two spaces to cut it." },
    erase: { name: "Erase", ask: "Tap what you want to remove." },
  },
  allPlaced: "Done! Drag anything that is out of place, or tap Next.",
  compare: "Compare with your box. Tap a picture on a die to change it.",
  faces: "Faces",
  blank: "Blank",
  changeFace: (number: number, face: string) => `Change picture ${number}: ${face}`,
  whichFace: "What does it show?",
  less: (name: string) => `${name}: less`,
  more: (name: string) => `${name}: more`,
  name: "The board's name",
  saveAndPlay: "Save and play",
  toDo: "Still to do",
  ready: "Ready to play!",
  needsTrack: "Lay a track of linked spaces.",
  looseTie: "The marked one is not fully joined to the track. Tap here to join it.",
  needsName: "Give the board a short name.",
  strayPath: "A path in the file leads to no space. Tap here to take that part out.",
  /** Said after the name of the part at fault. */
  named: {
    "board-value": () => "This value cannot be used.",
    "board-number": (values) => `This must be ${range(values)}.`,
    "board-length": (values) => `With the other sizes, this must be ${range(values)}.`,
    "board-count": (values) => `The board needs ${range(values)}, and has ${values.count}.`,
    "board-unknown": ({ name }) => `“${name}” is not known here.`,
    "board-missing": ({ name }) => `“${name}” is missing.`,
    "board-twice": ({ name }) => `“${name}” is there twice.`,
    "die-no-number": () => "At least one face must be a number.",
    "die-too-high": ({ most }) => `On a track with so many forks, it can go up to ${most}.`,
  } as Record<string, (values: Values) => string>,
  problems: {
    "board-overlap": "The marked spaces overlap. Move them apart, or erase one.",
    "board-covers": "The marked things partly hide each other. You can play all the same.",
    "board-far": "The marked space is very far from the others.",
    "board-self-link": "The marked space leads to itself.",
    "board-many-links": ({ count, most }) =>
      `The marked space has ${count} links. It may have ${most}.`,
    "board-unreachable": "Nobody can get to the marked spaces. Link them to the rest.",
    "board-no-way-back": "There is no way back from the marked spaces.",
    "board-misplaced": ({ name, heading }) => `“${name}” stood below “${heading}”.`,
    "board-thousands": ({ small, large }) => `A number was read as ${small}, not as ${large}.`,
  } as Sentences,
};
