// Board coordinates. One unit is one square, and the origin is the board's top left corner.

/** The frame's width. It is thin so that the squares fill a phone; coordinates lie on them. */
export const FRAME_WIDTH = 0.1;
const FILES = "abcdefgh";

/** @typedef {{x: number, y: number}} Point */

/**
 * @param {number} size
 * @returns {string[][]} Square names by row, from the top rank down.
 */
export function listRows(size) {
  return Array.from({ length: size }, (_, row) =>
    [...FILES.slice(0, size)].map((file) => `${file}${size - row}`),
  );
}

/** @type {(square: string, size: number) => Point} */
export function getCentre(square, size) {
  return {
    x: FRAME_WIDTH + FILES.indexOf(square[0]) + 0.5,
    y: FRAME_WIDTH + size - Number(square[1]) + 0.5,
  };
}

/** @type {(point: Point, size: number) => string | undefined} */
export function findSquare({ x, y }, size) {
  return listRows(size)[Math.floor(y - FRAME_WIDTH)]?.[Math.floor(x - FRAME_WIDTH)];
}

/** @type {(start: Point, end: Point, fraction: number) => Point} */
export function interpolate(start, end, fraction) {
  return { x: start.x + (end.x - start.x) * fraction, y: start.y + (end.y - start.y) * fraction };
}

/** @type {(start: Point, end: Point) => number} */
export function getDistance(start, end) {
  return Math.hypot(end.x - start.x, end.y - start.y);
}
