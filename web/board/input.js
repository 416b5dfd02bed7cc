// The ARIA grid over the canvas: focus, keys, taps and drags.
import { FRAME_WIDTH, findSquare, getCentre, getDistance, listRows } from "./geometry.js";

/** @import { Point } from "./geometry.js" */

/**
 * @typedef {object} InputHandlers
 * @property {(square: string) => void} onActivate
 * @property {(square: string | null) => void} onHover
 * @property {(square: string, point: Point) => boolean} onDrag False if `square` is not draggable.
 * @property {(square: string | undefined) => void} onDrop
 * @property {() => void} onCancel
 */

const DRAG_THRESHOLD = 0.3;
/** @type {Record<string, number[]>} */
const KEY_OFFSETS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {(role: string, children?: HTMLElement[]) => HTMLElement} */
function createRoleElement(role, children = []) {
  const element = document.createElement("div");
  element.setAttribute("role", role);
  element.append(...children);
  return element;
}

/** @param {Event} event */
function getEventSquare({ target }) {
  return /** @type {HTMLElement} */ (target).dataset.square;
}

/**
 * @param {string} label
 * @param {number} size
 * @param {InputHandlers} handlers
 */
export function createInputGrid(label, size, handlers) {
  /** @type {Map<string, HTMLElement>} */
  const cells = new Map();
  let focusedSquare = listRows(size)[0][0];
  /** @type {{square: string, start: Point, isDragging: boolean} | null} */
  let dragState = null;

  /** @param {string} square */
  function createCell(square) {
    const cell = createRoleElement("gridcell");
    cell.tabIndex = square === focusedSquare ? 0 : -1;
    cell.dataset.square = square;
    // Taps are handled as clicks, so that a screen reader's activation takes the same path.
    cell.addEventListener("click", () => dragState?.isDragging || handlers.onActivate(square));
    cells.set(square, cell);
    return cell;
  }

  /** @param {PointerEvent} event */
  function getEventPoint({ clientX, clientY }) {
    const { left, top, width } = grid.getBoundingClientRect();
    return {
      x: FRAME_WIDTH + ((clientX - left) * size) / width,
      y: FRAME_WIDTH + ((clientY - top) * size) / width,
    };
  }

  // The style sheet turns a flipped grid, so its cells keep their order and the focus.
  const isFlipped = () => grid.classList.contains("flipped");
  /** @param {Point} point */
  const findSquareAt = (point) => findSquare(point, size, isFlipped());

  /** @param {FocusEvent} event */
  function handleFocusIn(event) {
    cells.get(focusedSquare)?.setAttribute("tabindex", "-1");
    focusedSquare = getEventSquare(event) ?? focusedSquare;
    cells.get(focusedSquare)?.setAttribute("tabindex", "0");
    handlers.onHover(focusedSquare);
  }

  /** @param {PointerEvent} event */
  function handlePointerDown(event) {
    const square = getEventSquare(event);
    if (!square || !event.isPrimary || event.button) return;
    dragState = { square, start: getEventPoint(event), isDragging: false };
  }

  /** @param {PointerEvent} event */
  function handlePointerMove(event) {
    if (!event.isPrimary) return;
    const point = getEventPoint(event);
    handlers.onHover(findSquareAt(point) ?? null);
    if (!dragState || !event.buttons) return;
    if (!dragState.isDragging && getDistance(dragState.start, point) < DRAG_THRESHOLD) return;
    dragState.isDragging = handlers.onDrag(dragState.square, point);
    if (dragState.isDragging) grid.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  function handlePointerEnd(event) {
    if (!event.isPrimary) return;
    if (dragState?.isDragging) {
      const isCancelled = event.type === "pointercancel";
      handlers.onDrop(isCancelled ? undefined : findSquareAt(getEventPoint(event)));
    }
    // The state outlives the click that follows a drag, which must not count as a tap.
    const finishedState = dragState;
    setTimeout(() => {
      if (dragState === finishedState) dragState = null;
    });
  }

  /** @param {KeyboardEvent} event */
  function handleKeyDown(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const offset = KEY_OFFSETS[event.key];
    if (offset) {
      const { x, y } = getCentre(focusedSquare, size, isFlipped());
      cells.get(findSquareAt({ x: x + offset[0], y: y + offset[1] }) ?? focusedSquare)?.focus();
    } else if (event.key === "Enter" || event.key === " ") {
      if (!event.repeat) handlers.onActivate(focusedSquare);
    } else if (event.key === "Escape") {
      handlers.onCancel();
    } else {
      return;
    }
    event.preventDefault();
  }

  const rows = listRows(size).map((row) => createRoleElement("row", row.map(createCell)));
  const grid = createRoleElement("grid", rows);
  grid.setAttribute("aria-label", label);
  grid.style.inset = `${(100 * FRAME_WIDTH) / (size + 2 * FRAME_WIDTH)}%`;
  grid.addEventListener("focusin", handleFocusIn);
  grid.addEventListener("keydown", handleKeyDown);
  grid.addEventListener("pointerdown", handlePointerDown);
  grid.addEventListener("pointermove", handlePointerMove);
  grid.addEventListener("pointerup", handlePointerEnd);
  grid.addEventListener("pointercancel", handlePointerEnd);
  grid.addEventListener("pointerleave", () => handlers.onHover(null));
  return { grid, cells, focus: () => cells.get(focusedSquare)?.focus({ preventScroll: true }) };
}
