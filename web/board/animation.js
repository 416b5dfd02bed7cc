// Animates one move: the piece travels, then its captures change, nearest first.
import { getDistance, interpolate } from "./geometry.js";

/** @import { MoveInfo } from "../api.js" */
/** @import { Location, Surface } from "./surface.js" */

/**
 * @typedef {object} Animation
 * @property {MoveInfo} move
 * @property {string} target
 * @property {Location} source Where the piece starts: a square, or the point where it was dropped.
 * @property {Record<string, string>} previousCells
 * @property {number} startTime
 */

const TRAVEL_MS = 170;
const CAPTURE_MS = 270;
const CAPTURE_DELAY_MS_PER_SQUARE = 100;
export const ANIMATION_MS = TRAVEL_MS + CAPTURE_MS + CAPTURE_DELAY_MS_PER_SQUARE / 4;

/** @param {number} fraction */
function smoothstep(fraction) {
  const clamped = Math.min(1, Math.max(0, fraction));
  return clamped * clamped * (3 - 2 * clamped);
}

/** @type {(surface: Surface, animation: Animation, now: number) => void} */
export function drawAnimation(surface, { move, target, source, previousCells, startTime }, now) {
  const { renderer } = surface;
  const elapsed = now - startTime;
  const targetPoint = surface.getPoint(target);
  for (const square of move.captures) {
    const extraDistance = Math.max(0, getDistance(targetPoint, surface.getPoint(square)) - 1);
    const delay = TRAVEL_MS * 0.8 + CAPTURE_DELAY_MS_PER_SQUARE * extraDistance;
    const progress = smoothstep((elapsed - delay) / CAPTURE_MS);
    const capture = { square, target, move, previousSymbol: previousCells[square] };
    if (capture.previousSymbol && renderer.drawCapture)
      renderer.drawCapture(surface, capture, progress);
    else if (move.changes[square]) surface.drawSprite(square, move.changes[square]);
  }
  const progress = smoothstep(elapsed / TRAVEL_MS);
  const point = interpolate(surface.getPoint(source), targetPoint, progress);
  const scale = renderer.getArrivalScale?.(move, progress) ?? 1;
  surface.drawSprite(point, move.changes[target], { scale });
}
