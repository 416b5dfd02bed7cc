import { Graph } from "./graph.jsx";
import { Icon } from "./icon.jsx";

/** @import { KeyMomentView, OpenReview, ResultView } from "../api.js" */

/**
 * What follows the status line at the end of a game. It leaves the final board visible.
 * @param {{view: ResultView, dispatch: (action: OpenReview) => void, children?: import("preact").ComponentChildren}} props
 */
export function ResultSheet({ view, dispatch, children }) {
  return (
    <section class="result-sheet" aria-label="Result">
      {view.note && <p class="note">{view.note}</p>}
      {view.key_moment && <KeyMoment view={view.key_moment} dispatch={dispatch} />}
      {children}
    </section>
  );
}

/** @param {{view: KeyMomentView, dispatch: (action: OpenReview) => void}} props */
function KeyMoment({ view, dispatch }) {
  return (
    <button type="button" class="card key-moment" onClick={() => dispatch(view.action)}>
      <Graph points={view.points} plyCount={view.ply_count} ply={view.ply} />
      <span>
        {view.summary}{" "}
        <b>
          {view.label}
          <Icon name="next" />
        </b>
      </span>
    </button>
  );
}
