// Animates one move: the piece travels, then a ripple spreads and its captures change in turn.
import { getDistance, interpolate } from "./geometry.js";
import { strokeCircle } from "./shapes.js";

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
const CAPTURE_MS = 240;
const LANDING_MS = 0.8 * TRAVEL_MS;
const STAGGER_MS = 130; // Shared among a move's captures, so that they end before the reply.
export const ANIMATION_MS = LANDING_MS + STAGGER_MS + CAPTURE_MS;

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
  /** @param {string} square */
  const getRadius = (square) => getDistance(targetPoint, surface.getPoint(square));
  const captures = [...move.captures].sort((first, second) => getRadius(first) - getRadius(second));
  for (const [index, square] of captures.entries()) {
    const delay = LANDING_MS + (STAGGER_MS * index) / captures.length;
    const progress = smoothstep((elapsed - delay) / CAPTURE_MS);
    const capture = { square, target, move, previousSymbol: previousCells[square] };
    if (capture.previousSymbol && renderer.drawCapture)
      renderer.drawCapture(surface, capture, progress);
    else if (move.changes[square]) surface.drawSprite(square, move.changes[square]);
  }
  const spread = (elapsed - LANDING_MS) / (ANIMATION_MS - LANDING_MS);
  if (captures.length && spread > 0) {
    surface.drawAt(target, (context) => {
      context.globalAlpha = 0.8 * (1 - spread);
      const radius = 0.4 + (0.9 + 0.2 * captures.length) * Math.sqrt(spread);
      strokeCircle(context, radius, "#fff", 0.04 + 0.02 * captures.length);
    });
  }
  const progress = smoothstep(elapsed / TRAVEL_MS);
  const point = interpolate(surface.getPoint(source), targetPoint, progress);
  const scale = renderer.getArrivalScale?.(move, progress) ?? 1;
  surface.drawSprite(point, move.changes[target], { scale });
}
