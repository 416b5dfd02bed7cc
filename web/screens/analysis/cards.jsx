// The coach's explanation, the engine's lines and the opening explorer.
import { useElement } from "../../components/hooks.js";
import { keepCurrentInView } from "../../components/scrolling.js";

/** @import { CoachView, EngineView, ExplorerView, LineView } from "../../api.js" */
/** @typedef {(action: import("../../api.js").AnalysisAction) => void} Dispatch */

/** @param {{view: CoachView, dispatch: Dispatch}} props */
export function CoachCard({ view, dispatch }) {
  return (
    <section class="card analysis-card" aria-label="Coach">
      <p>
        <b data-grade={view.grade}>{view.heading}</b> {view.text}
      </p>
      <div class="coach-lines">
        {view.lines.map((line) => (
          <Line key={line.label} view={line} dispatch={dispatch} />
        ))}
      </div>
      {(view.tip || view.chapter_href) && (
        <p class="note">
          {view.tip} {view.chapter_href && <a href={view.chapter_href}>Learn this idea</a>}
        </p>
      )}
    </section>
  );
}

/** @param {{view: EngineView, dispatch: Dispatch}} props */
export function EngineCard({ view, dispatch }) {
  return (
    <section class="card analysis-card engine-card" aria-label="Engine lines">
      <p class="note">
        <span>{view.heading}</span> <span>{view.progress}</span>
      </p>
      {view.lines.map((line, index) => (
        <Line key={index} view={line} dispatch={dispatch} />
      ))}
    </section>
  );
}

/** @param {{view: ExplorerView, dispatch: Dispatch}} props */
export function ExplorerCard({ view, dispatch }) {
  return (
    <section class="card analysis-card explorer" aria-label="Openings">
      <table>
        <tr>
          {view.headings.map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
        {view.rows.map(({ action, cells: [move, ...figures] }, rowIndex) => (
          <tr key={rowIndex}>
            <td>
              <button type="button" class="chip" onClick={() => dispatch(action)}>
                {move}
              </button>
            </td>
            {figures.map((figure, index) => (
              <td key={index}>{figure}</td>
            ))}
          </tr>
        ))}
      </table>
      {view.credit && <p class="note">{view.credit}</p>}
    </section>
  );
}

/**
 * Only the first move is a tab stop: once it is played, the arrow keys step through the line.
 * @param {{view: LineView, dispatch: Dispatch}} props
 */
function Line({ view: { label, parent, moves, texts, first_side, current_index }, dispatch }) {
  const ref = useElement(keepCurrentInView, [parent, current_index]);

  return (
    <fieldset class="line" aria-label={label}>
      <b>{label}</b>
      <div class="line-moves" ref={ref}>
        {texts.map((text, index) => (
          <button
            key={index}
            type="button"
            class="chip"
            tabIndex={index ? -1 : 0}
            data-side={(first_side + index) % 2}
            aria-current={index === current_index ? "step" : undefined}
            onClick={() => dispatch({ type: "play_line", parent, moves, index })}
          >
            {text}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
