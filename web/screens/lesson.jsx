// A step of the course, one of the player's drills, or a page of a guided review.
import { ProgressList } from "../components/progress-list.jsx";
import { GameLayout } from "./game-layout.jsx";

/** @import { Action, StepRow } from "../api.js" */
/** @typedef {import("./types.js").ScreenProps<import("../api.js").ExerciseView>} ExerciseProps */

/** @param {ExerciseProps & {backHref?: string, showsPalette?: boolean}} props */
export function LessonScreen(props) {
  const { view } = props;
  const chapterRows = view?.chapters.map((chapter) => ({
    ...chapter,
    cells: chapter.diagram.cells,
    solvedCount: chapter.solved_count,
    totalCount: chapter.step_count,
  }));
  return (
    <GameLayout
      {...props}
      subtitle={view?.title ?? "Learn"}
      showsPalette={props.showsPalette ?? !props.offersKeep}
      sideCard={
        !!chapterRows?.length && (
          <ProgressList game={props.route.game} title="The course" rows={chapterRows} />
        )
      }
    >
      {view && (
        <section class="exercise" data-tone={view.tone}>
          <h2>{view.headline}</h2>
          <p>{view.text}</p>
          {view.reason && <p class="reason">{view.reason}</p>}
        </section>
      )}
      {!!view?.steps.length && <StepList steps={view.steps} dispatch={props.controller.dispatch} />}
    </GameLayout>
  );
}

/** @param {{steps: StepRow[], dispatch: (action: Action) => void}} props */
function StepList({ steps, dispatch }) {
  return (
    <ol class="step-list" aria-label="Steps">
      {steps.map(({ control, is_solved, is_current }, index) => (
        <li key={index}>
          <button
            type="button"
            disabled={!control.is_enabled}
            aria-current={is_current ? "step" : undefined}
            onClick={() => control.action && dispatch(control.action)}
          >
            <span class={is_solved ? "step-number solved" : "step-number"}>
              {is_solved ? "✓" : index + 1}
            </span>
            <span class="step-label">{control.label}</span>
          </button>
        </li>
      ))}
    </ol>
  );
}

/** @param {import("./types.js").ScreenProps<import("../api.js").ReviewView>} props */
export function ReviewScreen(props) {
  const { view } = props;
  const showsPalette = view?.status.kind === "turn";
  return <LessonScreen {...props} backHref={view?.back_href} showsPalette={showsPalette} />;
}

/** @param {ExerciseProps} props */
export function DrillsScreen(props) {
  // Judging a move takes a search, during which the status replaces the text.
  const isJudging = props.view?.status.kind === "busy";
  const view =
    props.view && isJudging ? { ...props.view, text: props.view.status.text } : props.view;
  return <LessonScreen {...props} view={view} backHref={props.route.game.hrefs.history} />;
}
