// Board coordinates. One unit is one square, and the origin is the board's top left corner.

/** The frame's width: just enough for the coordinates, so that the squares fill a phone. */
export const FRAME_WIDTH = 0.3;
const FILES = "abcdefgh";

/** @typedef {{x: number, y: number}} Point */

/**
 * Square names by row, as they are seen: from the top left. A flipped board is turned half round.
 * @type {(size: number, isFlipped?: boolean) => string[][]}
 */
export function listRows(size, isFlipped = false) {
  const rows = Array.from({ length: size }, (_, row) =>
    [...FILES.slice(0, size)].map((file) => `${file}${size - row}`),
  );
  return isFlipped ? rows.reverse().map((row) => row.reverse()) : rows;
}

/** @type {(square: string, size: number, isFlipped: boolean) => Point} */
export function getCentre(square, size, isFlipped) {
  /** @param {number} index */
  const toCoordinate = (index) => FRAME_WIDTH + (isFlipped ? size - 1 - index : index) + 0.5;
  return { x: toCoordinate(FILES.indexOf(square[0])), y: toCoordinate(size - Number(square[1])) };
}

/** @type {(point: Point, size: number, isFlipped: boolean) => string | undefined} */
export function findSquare({ x, y }, size, isFlipped) {
  return listRows(size, isFlipped)[Math.floor(y - FRAME_WIDTH)]?.[Math.floor(x - FRAME_WIDTH)];
}

/** @type {(start: Point, end: Point, fraction: number) => Point} */
export function interpolate(start, end, fraction) {
  return { x: start.x + (end.x - start.x) * fraction, y: start.y + (end.y - start.y) * fraction };
}

/** @type {(start: Point, end: Point) => number} */
export function getDistance(start, end) {
  return Math.hypot(end.x - start.x, end.y - start.y);
}
