// Pointer gestures that draw on the board. Taps and keys go through the board's pseudo-moves.
import { useLayoutEffect } from "preact/hooks";

const SECONDARY_BUTTON = 2;

/**
 * By position, since a touch keeps the target on which it began.
 * @param {MouseEvent} event
 */
function findEventSquare({ clientX, clientY }) {
  return document.elementFromPoint(clientX, clientY)?.getAttribute("data-square");
}

/**
 * The secondary button always draws. While `isDrawing`, so does any drag.
 * @type {(isDrawing: boolean, dispatch: import("./cards.jsx").Dispatch) => void}
 */
export function useDrawingGestures(isDrawing, dispatch) {
  useLayoutEffect(() => {
    const listeners = new AbortController();
    /** @type {string | null | undefined} */
    let origin;
    /** @param {PointerEvent} event */
    const finishShape = (event) => {
      const target = findEventSquare(event);
      const isShape = event.button === SECONDARY_BUTTON || (isDrawing && target !== origin);
      if (origin && target && isShape) dispatch({ type: "toggle_shape", origin, target });
    };
    /** @param {PointerEvent} event */
    const startShape = (event) => {
      origin = findEventSquare(event);
    };
    const options = { signal: listeners.signal };
    addEventListener("pointerdown", startShape, options);
    addEventListener("pointerup", finishShape, options);
    addEventListener("contextmenu", (event) => origin && event.preventDefault(), options);
    return () => listeners.abort();
  }, [isDrawing, dispatch]);
}
