import type { SeatNow } from "../generated/protocol";
import { capital, catalogue, lookUp } from "./language";

const en = {
  zoomIn: "Zoom in on the action",
  zoomOut: "Show the whole board",
  players: "Players",
  computer: "computer",
  where: {
    bot: "The computer plays",
    here: "On this device",
    elsewhere: "On another device",
    away: "Away",
    free: "Free",
  },
  colours: {
    yellow: "yellow",
    red: "red",
    green: "green",
    blue: "blue",
    purple: "purple",
    orange: "orange",
    pink: "pink",
    brown: "brown",
    teal: "teal",
    white: "white",
    grey: "grey",
    black: "black",
  },
};

const messages = catalogue({
  en,
  de: {
    zoomIn: "Näher heran",
    zoomOut: "Das ganze Spielbrett zeigen",
    players: "Mitspielende",
    computer: "Computer",
    where: {
      bot: "Der Computer spielt",
      here: "Auf diesem Gerät",
      elsewhere: "Auf einem anderen Gerät",
      away: "Nicht da",
      free: "Frei",
    },
    colours: {
      yellow: "gelb",
      red: "rot",
      green: "grün",
      blue: "blau",
      purple: "lila",
      orange: "orange",
      pink: "rosa",
      brown: "braun",
      teal: "türkis",
      white: "weiß",
      grey: "grau",
      black: "schwarz",
    },
  },
  sv: {
    zoomIn: "Zooma in",
    zoomOut: "Visa hela spelplanen",
    players: "Spelare",
    computer: "dator",
    where: {
      bot: "Datorn spelar",
      here: "På den här enheten",
      elsewhere: "På en annan enhet",
      away: "Borta",
      free: "Ledig",
    },
    colours: {
      yellow: "gul",
      red: "röd",
      green: "grön",
      blue: "blå",
      purple: "lila",
      orange: "orange",
      pink: "rosa",
      brown: "brun",
      teal: "turkos",
      white: "vit",
      grey: "grå",
      black: "svart",
    },
  },
});

/** Uninflected. A name that we do not know stays as its board file has it. */
const colour = (name: string): string => lookUp(messages.colours, name) ?? name;

export const words = Object.assign(messages, {
  colour,
  /** A player's name: "Red", "Rot", "Röd". */
  seat: (name: string, isBot = false): string =>
    capital(colour(name)) + (isBot ? ` (${messages.computer})` : ""),
  whereabouts: (seat: SeatNow): string =>
    messages.where[seat.player === "bot" ? "bot" : (seat.holder ?? "free")],
});
