// The figures of a review: accuracy, the graph and the error counts.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../components/button.jsx";
import { Graph } from "../../components/graph.jsx";
import { SideScore } from "../../components/scoreboard.jsx";

/** @import { AnalysisView, SummaryView } from "../../api.js" */
/** @import { Dispatch } from "./cards.jsx" */

/** @param {{gameId: string, view: AnalysisView, summary: SummaryView}} props */
export function ReviewBar({ gameId, view: { scoreboard }, summary }) {
  const [first, second] = summary.sides.map(({ accuracy }, side) => (
    <SideScore key={side} gameId={gameId} side={side} view={scoreboard.sides[side]}>
      <b>{accuracy}</b> <span class="name">accuracy</span>
    </SideScore>
  ));
  return (
    <div class="scoreboard review-bar">
      {first}
      <p class="review-value">
        <span>{summary.value.label}</span> <b>{summary.value.value}</b>{" "}
        <span class="piece-count">
          {summary.count} <span>{summary.count_unit}</span>
        </span>
      </p>
      {second}
    </div>
  );
}

/** @param {{view: AnalysisView, summary: SummaryView, dispatch: Dispatch}} props */
export function ReviewGraph({ view, summary, dispatch }) {
  const { points, ply_count, sides, turning_node } = summary;
  const [ply, scrubTo] = useScrubbing(summary, (ply) => dispatch({ type: "go_to_ply", ply }));
  return (
    <div class="graph-row">
      <figure class="review-graph">
        <Graph
          points={points}
          plyCount={ply_count}
          ply={ply}
          valueText={view.status.text}
          onScrub={scrubTo}
        />
        {points.map(
          ({ share, grade }, index) =>
            grade && (
              <i
                key={index}
                data-grade={grade}
                style={{ left: `${(100 * index) / ply_count}%`, bottom: `${100 * share}%` }}
              />
            ),
        )}
        <figcaption>
          <span>{sides[1].name}</span> <span>{sides[0].name}</span>{" "}
          <span>{summary.graph_title}</span>
        </figcaption>
      </figure>
      <Button
        label="Turning point"
        icon="flag"
        variant="tool"
        isEnabled={turning_node !== null}
        onClick={() => dispatch({ type: "select_node", node: turning_node ?? 0 })}
      />
    </div>
  );
}

/**
 * A drag fires faster than Python answers, so one request is in flight and the latest ply waits.
 * @type {(summary: SummaryView, send: (ply: number) => void) => [number, (ply: number) => void]}
 */
function useScrubbing(summary, send) {
  const [targetPly, setTargetPly] = useState(/** @type {number | null} */ (null));
  const requestedFrom = useRef(/** @type {SummaryView | null} */ (null));
  useLayoutEffect(() => {
    if (targetPly === null || requestedFrom.current === summary) return;
    if (requestedFrom.current && targetPly === summary.current_ply) {
      requestedFrom.current = null;
      setTargetPly(null);
    } else {
      requestedFrom.current = summary;
      send(targetPly);
    }
  }, [targetPly, summary]);
  return [targetPly ?? summary.current_ply, setTargetPly];
}

/** @param {{summary: SummaryView}} props */
export function ErrorCounts({ summary: { sides, progress } }) {
  return (
    <table class="error-counts">
      <caption>{progress}</caption>
      <tbody>
        {sides.map(({ name, errors }, side) => (
          <tr key={side}>
            <th scope="row">{name}</th>
            {errors.map(({ grade, text }, index) => (
              <td key={index} data-grade={grade}>
                {text}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
