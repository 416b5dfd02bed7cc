// Drawing primitives, each centred on the origin.

/** @typedef {CanvasRenderingContext2D} Context */
/** @typedef {string | CanvasGradient} Style */

/** @type {(context: Context, radius: number, style: Style) => void} */
export function fillCircle(context, radius, style) {
  context.beginPath();
  context.arc(0, 0, radius, 0, 2 * Math.PI);
  context.fillStyle = style;
  context.fill();
}

/** @type {(context: Context, radius: number, style: Style, lineWidth: number) => void} */
export function strokeCircle(context, radius, style, lineWidth) {
  context.beginPath();
  context.arc(0, 0, radius, 0, 2 * Math.PI);
  context.strokeStyle = style;
  context.lineWidth = lineWidth;
  context.stroke();
}

/** @type {(context: Context, side: number, cornerRadius: number, style: Style) => void} */
export function fillSquare(context, side, cornerRadius, style) {
  context.beginPath();
  context.roundRect(-side / 2, -side / 2, side, side, cornerRadius);
  context.fillStyle = style;
  context.fill();
}

/** @type {(context: Context, side: number, cornerRadius: number, style: Style, lineWidth: number) => void} */
export function strokeSquare(context, side, cornerRadius, style, lineWidth) {
  context.beginPath();
  context.roundRect(-side / 2, -side / 2, side, side, cornerRadius);
  context.strokeStyle = style;
  context.lineWidth = lineWidth;
  context.stroke();
}

/** @type {(context: Context, path: string, style: Style) => void} */
export function fillPath(context, path, style) {
  context.fillStyle = style;
  context.fill(new Path2D(path));
}

/** @type {(context: Context, path: string, style: Style, lineWidth: number) => void} */
export function strokePath(context, path, style, lineWidth) {
  context.strokeStyle = style;
  context.lineWidth = lineWidth;
  context.lineCap = "round";
  context.lineJoin = "round";
  context.stroke(new Path2D(path));
}

/** @type {(context: Context, top: string, bottom: string) => CanvasGradient} */
export function createGradient(context, top, bottom) {
  const gradient = context.createLinearGradient(-0.15, -0.4, 0.15, 0.4);
  gradient.addColorStop(0, top);
  gradient.addColorStop(1, bottom);
  return gradient;
}

/**
 * A thick round piece, lit from above. Leaves the origin at the centre of its top face.
 * @type {(context: Context, radius: number, shades: string[]) => void}
 */
export function drawDisc(context, radius, [light, dark, edge]) {
  context.translate(0, 0.055);
  fillCircle(context, radius + 0.015, "#0003");
  context.translate(0, -0.025);
  fillCircle(context, radius, edge);
  context.translate(0, -0.05);
  fillCircle(context, radius, createGradient(context, light, dark));
  strokeCircle(context, radius - 0.012, createGradient(context, "#fff7", "#fff0"), 0.024);
}

/**
 * Browsers clamp small font sizes, so the text is set at 20 px and scaled to `height`.
 * @type {(context: Context, text: string, height: number, style: Style) => void}
 */
export function drawText(context, text, height, style) {
  context.save();
  context.scale(height / 20, height / 20);
  context.font = "700 20px system-ui, sans-serif";
  context.textAlign = "center";
  context.fillStyle = style;
  context.fillText(text, 0, 7);
  context.restore();
}
