// A canvas in board coordinates, with static layers and each piece cached as an image.
import { createCanvas, getContext } from "./canvas.js";
import { FRAME_WIDTH, getCentre, getDistance, listRows } from "./geometry.js";
import { fillSquare, strokePath } from "./shapes.js";

/** @import { Point } from "./geometry.js" */
/** @import { GameRenderer } from "./renderers/index.js" */
/** @import { Context } from "./shapes.js" */

/** @typedef {string | Point} Location A square's name, or a point. */
/** @typedef {{scale?: number, scaleX?: number, alpha?: number}} SpriteOptions */

const BLOCKED = "-";

export class Surface {
  /** @type {Map<string, HTMLCanvasElement>} */
  #sprites = new Map();
  /** @type {Map<(surface: Surface) => void, HTMLCanvasElement>} */
  #layers = new Map();
  isFlipped = false;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {GameRenderer} renderer
   * @param {number} size
   * @param {boolean} isDark
   */
  constructor(canvas, renderer, size, isDark) {
    this.renderer = renderer;
    this.size = size;
    this.theme = (isDark && renderer.darkTheme) || renderer.theme;
    this.squarePx = canvas.width / (size + 2 * FRAME_WIDTH);
    /** In squares: 12 CSS pixels, within limits for a large board and for a thumbnail. */
    this.textHeight = Math.min(0.3, Math.max(0.16, (12 * devicePixelRatio) / this.squarePx));
    this.context = getContext(canvas);
  }

  /** @param {boolean} isFlipped The orientation of the frame that follows. */
  clear(isFlipped) {
    if (isFlipped !== this.isFlipped) this.#layers.clear();
    this.isFlipped = isFlipped;
    this.drawLayer(drawBackground);
  }

  /**
   * Draws content that is the same in every frame. `draw` runs once, and its image is cached.
   * @param {(surface: Surface) => void} draw
   */
  drawLayer(draw) {
    const { context } = this;
    let layer = this.#layers.get(draw);
    if (!layer) {
      layer = createCanvas(context.canvas.width, context.canvas.height);
      this.#layers.set(draw, layer);
      this.context = getContext(layer);
      draw(this);
      this.context = context;
    }
    context.drawImage(layer, 0, 0);
  }

  /** @param {Location} location */
  getPoint(location) {
    return typeof location === "string" ? getCentre(location, this.size, this.isFlipped) : location;
  }

  /**
   * Calls `draw` with the origin at `location` and one square as the unit.
   * @type {(location: Location, draw: (context: Context) => void) => void}
   */
  drawAt(location, draw) {
    const { context, squarePx } = this;
    const { x, y } = this.getPoint(location);
    context.save();
    context.setTransform(squarePx, 0, 0, squarePx, x * squarePx, y * squarePx);
    draw(context);
    context.restore();
  }

  /**
   * Like `drawAt(start)`, with the x axis pointing at `end`.
   * @type {(start: Location, end: Location, draw: (context: Context, length: number) => void) => void}
   */
  drawAlong(start, end, draw) {
    const [from, to] = [this.getPoint(start), this.getPoint(end)];
    this.drawAt(from, (context) => {
      context.rotate(Math.atan2(to.y - from.y, to.x - from.x));
      draw(context, getDistance(from, to));
    });
  }

  /** @type {(location: Location, symbol: string, options?: SpriteOptions) => void} */
  drawSprite(location, symbol, { scale = 1, scaleX = 1, alpha = 1 } = {}) {
    const { x, y } = this.getPoint(location);
    const sprite = this.#getSprite(symbol);
    const [width, height] = [sprite.width * scale * scaleX, sprite.height * scale];
    // Aligned to whole pixels, an unscaled sprite is copied without resampling.
    const left = Math.round(x * this.squarePx - width / 2);
    const top = Math.round(y * this.squarePx - height / 2);
    this.context.save();
    this.context.resetTransform();
    this.context.globalAlpha = alpha;
    this.context.drawImage(sprite, left, top, width, height);
    this.context.restore();
  }

  /**
   * One canvas for each symbol: copying a whole canvas is several times faster than an atlas region.
   * @param {string} symbol
   */
  #getSprite(symbol) {
    const cached = this.#sprites.get(symbol);
    if (cached) return cached;
    const sprite = createCanvas(Math.ceil(this.squarePx));
    const context = getContext(sprite);
    context.setTransform(this.squarePx, 0, 0, this.squarePx, sprite.width / 2, sprite.width / 2);
    drawSymbol(context, this.renderer, symbol);
    this.#sprites.set(symbol, sprite);
    return sprite;
  }
}

/** @param {Surface} surface */
function drawBackground(surface) {
  const { context, renderer, size, theme } = surface;
  context.fillStyle = theme.frame;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  for (const [rowIndex, row] of listRows(size).entries()) {
    for (const [columnIndex, square] of row.entries()) {
      const colour = theme.squares[(rowIndex + columnIndex) % 2];
      surface.drawAt(square, () => renderer.drawSquare(context, colour));
    }
  }
}

/** @type {(context: Context, renderer: GameRenderer, symbol: string) => void} */
export function drawSymbol(context, renderer, symbol) {
  if (symbol !== BLOCKED) return renderer.drawPiece(context, symbol);
  fillSquare(context, 0.92, 0.14, "#7d819480");
  strokePath(context, "M-.26.04L.04-.26M-.26.26L.26-.26M-.04.26L.26-.04", "#14121c59", 0.06);
}
