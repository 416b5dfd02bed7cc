// The interactive board: shows a view, and turns input into one of the moves that the view lists.
import { ANIMATION_MS } from "./animation.js";
import { createCanvas, observeCanvas } from "./canvas.js";
import { drawFrame } from "./frame.js";
import { createInputGrid } from "./input.js";
import { formatSquareLabel } from "./labels.js";
import { RENDERERS } from "./renderers/index.js";
import {
  createBoardState,
  EMPTY_VIEW,
  findUnreachableReason,
  getTargets,
  haveSameCells,
  isSelectable,
} from "./state.js";
import { Surface } from "./surface.js";

/** @import { BoardView, MoveInfo } from "../api.js" */
/** @import { Point } from "./geometry.js" */
/** @import { Location } from "./surface.js" */

/**
 * @typedef {object} BoardOptions
 * @property {{id: string, title: string, size: number}} game
 * @property {(move: MoveInfo) => void} onMove
 * @property {(text: string) => void} onAnnounce
 */

/**
 * @typedef {object} BoardConfig
 * @property {BoardView} view
 * @property {string} [colour]
 * @property {MoveInfo | null} [playedMove] Animated when it is not the previous call's object.
 */

const REDUCED_MOTION = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {HTMLElement} element An empty element with the class `board`.
 * @param {BoardOptions} options
 */
export function createBoard(element, { game, onMove, onAnnounce }) {
  const state = createBoardState(EMPTY_VIEW, { showsCoordinates: true });
  /** @type {Surface | null} */
  let surface = null;
  /** @type {MoveInfo | null} */
  let lastPlayedMove = null;
  /** @type {{move: string, source: Location | null} | null} */
  let submitted = null;
  let frameId = 0;

  function drawBoard() {
    const now = performance.now();
    if (state.animation && now - state.animation.startTime > ANIMATION_MS) state.animation = null;
    if (surface) drawFrame(surface, state, now);
    if (state.animation) scheduleDraw();
  }

  function scheduleDraw() {
    frameId ||= requestAnimationFrame(() => {
      frameId = 0;
      drawBoard();
    });
  }

  function updateCells() {
    const targets = getTargets(state);
    for (const [square, cell] of input.cells) {
      const label = formatSquareLabel(square, state, targets.get(square));
      if (cell.ariaLabel !== label) cell.ariaLabel = label;
      cell.ariaSelected = square === state.selected ? "true" : null;
      cell.classList.toggle("active", targets.has(square) || isSelectable(state, square));
    }
    input.grid.classList.toggle("flipped", state.view.is_flipped);
    element.classList.toggle("interactive", !state.isLocked && state.view.moves.length > 0);
    scheduleDraw();
  }

  /** @param {string | null} square */
  function selectSquare(square) {
    state.selected = square;
    state.dragPoint = null;
    tooltip.hidden = true;
    updateCells();
  }

  /** @type {(move: MoveInfo, source: Location | null) => void} */
  function submitMove(move, source) {
    state.isLocked = true;
    submitted = { move: move.move, source };
    selectSquare(null);
    onMove(move);
  }

  /**
   * Shows why `square` takes no move. A piece stays selected if the reason is about that piece.
   * @param {string} square
   */
  function explainRefusal(square) {
    const unreachableReason = findUnreachableReason(state, square);
    const reason = unreachableReason ?? state.view.refusals[state.view.cells[square] ?? ""];
    if (!unreachableReason) selectSquare(null);
    if (!reason) return;
    tooltip.textContent = reason;
    tooltip.hidden = false;
    element.append(tooltip); // Reinsertion restarts its fade.
    onAnnounce(reason);
  }

  /** @param {string} square */
  function onActivate(square) {
    const move = getTargets(state).get(square);
    if (move) {
      submitMove(move, state.selected);
    } else if (square === state.selected) {
      selectSquare(null);
    } else if (isSelectable(state, square)) {
      selectSquare(square);
      onAnnounce(state.view.sources[square].announcement);
    } else {
      explainRefusal(square);
    }
  }

  /** @param {string | null} square */
  function onHover(square) {
    if (square !== state.hovered && state.view.show_previews) scheduleDraw();
    state.hovered = square;
  }

  /** @type {(square: string, point: Point) => boolean} */
  function onDrag(square, point) {
    if (!isSelectable(state, square)) return false;
    if (square !== state.selected) selectSquare(square);
    state.dragPoint = point;
    scheduleDraw();
    return true;
  }

  /** @param {string | undefined} square */
  function onDrop(square = "") {
    const move = getTargets(state).get(square);
    if (move) return submitMove(move, state.dragPoint);
    selectSquare(state.selected);
    const isRefused = findUnreachableReason(state, square) || !isSelectable(state, square);
    if (square && isRefused) explainRefusal(square);
  }

  /** @param {MoveInfo} move */
  function createAnimation(move) {
    const { target } = move;
    if (!target || REDUCED_MOTION.matches) return null;
    const source = (submitted?.move === move.move && submitted.source) || move.sources[0] || target;
    return { move, target, source, previousCells: state.view.cells, startTime: performance.now() };
  }

  /** @param {BoardConfig} config */
  function set({ view, colour = "", playedMove = null }) {
    const isSamePosition = haveSameCells(view, state.view);
    if (playedMove && playedMove !== lastPlayedMove) state.animation = createAnimation(playedMove);
    else if (!isSamePosition) state.animation = null;
    const isSameTurn = isSamePosition && view.moves.length === state.view.moves.length;
    if (view !== state.view) {
      state.isLocked = false;
      submitted = null;
    }
    lastPlayedMove = playedMove;
    Object.assign(state, { view, colour });
    // A view from background work leaves the selection and the tooltip alone.
    if (isSameTurn && (!state.selected || isSelectable(state, state.selected))) updateCells();
    else selectSquare(null);
  }

  const canvas = createCanvas(0);
  canvas.ariaHidden = "true";
  const tooltip = Object.assign(document.createElement("p"), {
    className: "board-tooltip",
    hidden: true,
  });
  const onCancel = () => selectSquare(null);
  const handlers = { onActivate, onHover, onDrag, onDrop, onCancel };
  const input = createInputGrid(`${game.title} board`, game.size, handlers);
  const stopObserving = observeCanvas(canvas, (isDark) => {
    surface = new Surface(canvas, RENDERERS[game.id], game.size, isDark);
    drawBoard();
  });
  element.append(canvas, input.grid, tooltip);

  function destroy() {
    stopObserving();
    cancelAnimationFrame(frameId);
    element.replaceChildren();
  }

  return { set, focus: input.focus, destroy };
}
