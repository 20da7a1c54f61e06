/** A bot's level: a number on a dial from 0 to 100, or the name of one of its three robots. */

import type { GameOnOffer } from "../../generated/protocol";

export type Level = GameOnOffer["default_level"];
export type DialLevel = Exclude<Level, "random">;
export type Robot = Exclude<DialLevel, number>;

export const ROBOTS: Robot[] = ["easy", "normal", "strong"];
/** As the server has them, in `engine/bot.py`. */
export const PLACES: Record<Robot, number> = { easy: 20, normal: 60, strong: 100 };

export const isOnDial = (player: unknown): player is DialLevel =>
  typeof player === "number"
    ? Number.isInteger(player) && player >= 0 && player <= PLACES.strong
    : ROBOTS.some((robot) => robot === player);

export const placeOf = (level: DialLevel) => (typeof level === "number" ? level : PLACES[level]);

export const levelAt = (place: number): DialLevel =>
  ROBOTS.find((robot) => PLACES[robot] === place) ?? place;

/** One for each robot, and part of a star for the way to the next. */
export const starsOf = (level: DialLevel) =>
  1 + (placeOf(level) - PLACES.easy) / (PLACES.normal - PLACES.easy);

export const nearestRobot = (level: DialLevel) => ROBOTS[Math.round(starsOf(level)) - 1] ?? "easy";
