import { seats } from "./seats.js";

export const EMBLEM = "tractor";
export const draw = (table) => seats(table, () => null);
