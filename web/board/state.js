// The board's state and its selection logic. No DOM and no rules.

/** @import { BoardView, MoveInfo } from "../api.js" */
/** @import { Animation } from "./animation.js" */
/** @import { Point } from "./geometry.js" */

/**
 * @typedef {object} BoardState
 * @property {BoardView} view
 * @property {string} colour The palette colour that a placement uses, or empty.
 * @property {boolean} showsCoordinates
 * @property {boolean} isLocked True from a submitted move until the next view.
 * @property {string | null} selected
 * @property {string | null} hovered The square under the pointer or with the keyboard focus.
 * @property {Point | null} dragPoint
 * @property {Animation | null} animation
 */

/** @type {BoardView} */
export const EMPTY_VIEW = {
  cells: {},
  piece_names: {},
  moves: [],
  sources: {},
  refusals: {},
  last_move: null,
  markers: [],
  show_previews: false,
  is_flipped: false,
  links: [],
  exposed: [],
  enclosed: [],
};

/** @type {(view: BoardView, options: {showsCoordinates: boolean}) => BoardState} */
export function createBoardState(view, { showsCoordinates }) {
  return {
    view,
    colour: "",
    showsCoordinates,
    isLocked: false,
    selected: null,
    hovered: null,
    dragPoint: null,
    animation: null,
  };
}

/**
 * The moves that one more tap would make, by target square.
 * @type {(state: BoardState) => Map<string, MoveInfo>}
 */
export function getTargets({ view, colour, selected, isLocked }) {
  const moves = view.moves.filter((move) =>
    selected
      ? move.sources.includes(selected)
      : !move.sources.length && (!move.colour || move.colour === colour),
  );
  return new Map(
    isLocked ? [] : moves.flatMap((move) => (move.target ? [[move.target, move]] : [])),
  );
}

/** @type {(state: BoardState, square: string) => boolean} */
export function isSelectable({ view, isLocked }, square) {
  return !isLocked && square in view.sources;
}

/** @type {(state: BoardState, square: string) => string | undefined} */
export function findUnreachableReason({ view, selected }, square) {
  const entries = selected && selected !== square ? view.sources[selected].unreachable : [];
  return entries.find(({ squares }) => squares.includes(square))?.reason;
}

/** @type {(first: BoardView, second: BoardView) => boolean} */
export function haveSameCells(first, second) {
  return Object.keys({ ...first.cells, ...second.cells }).every(
    (square) => first.cells[square] === second.cells[square],
  );
}

/**
 * The view after `move`, from its listed changes, to show until Python responds.
 * @type {(view: BoardView, move: MoveInfo) => BoardView}
 */
export function applyOptimisticMove(view, move) {
  const cells = Object.entries({ ...view.cells, ...move.changes }).filter(([, symbol]) => symbol);
  /** @param {string} square */
  const isUnchanged = (square) => !(square in move.changes);
  return {
    ...view,
    cells: Object.fromEntries(cells),
    moves: [],
    sources: {},
    refusals: {},
    last_move: move,
    markers: [],
    links: view.links.filter((link) => link.every(isUnchanged)),
    exposed: view.exposed.filter(isUnchanged),
  };
}
