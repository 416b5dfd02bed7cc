// The registry of renderers. A renderer gives a game its look; its unit of length is one square.
import { ataxx } from "./ataxx.js";
import { loa } from "./loa.js";
import { spectra } from "./spectra.js";

/** @import { BoardView, MoveInfo } from "../../api.js" */
/** @import { Context } from "../shapes.js" */
/** @import { Surface } from "../surface.js" */

/**
 * @typedef {object} Theme
 * @property {string} frame
 * @property {string[]} squares The two alternating colours.
 * @property {string} coordinates
 * @property {string} lastMove
 * @property {string} accent For links, targets and other decorations.
 */

/**
 * @typedef {object} Timbre
 * @property {OscillatorType} type
 * @property {number} frequency Of the tonic, in hertz.
 * @property {number} decay The envelope's time constant, in seconds.
 */

/** @typedef {{square: string, target: string, move: MoveInfo, previousSymbol: string}} Capture */

/**
 * A function that takes a context draws centred on the origin. `progress` runs from 0 to 1.
 * @typedef {object} GameRenderer
 * @property {Theme} theme
 * @property {Theme} [darkTheme]
 * @property {Timbre} [timbre]
 * @property {string[]} emblems The symbol that represents each side.
 * @property {(context: Context, colour: string) => void} drawSquare
 * @property {(context: Context, symbol: string) => void} drawPiece
 * @property {(context: Context, move: MoveInfo, theme: Theme) => void} [drawTarget]
 * @property {(surface: Surface, view: BoardView, isAnimating: (square: string) => boolean) => void} [drawUnderlay]
 * @property {(surface: Surface, capture: Capture, progress: number) => void} [drawCapture]
 * @property {(move: MoveInfo, progress: number) => number} [getArrivalScale]
 */

/** @type {Record<string, GameRenderer>} */
export const RENDERERS = { ataxx, loa, spectra };
