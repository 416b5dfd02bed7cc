import { KeepProgressNote } from "../components/keep-progress-note.jsx";
import { ProgressList } from "../components/progress-list.jsx";
import { Scoreboard } from "../components/scoreboard.jsx";
import { GameLayout } from "./game-layout.jsx";

/** @import { PuzzleFeedback, PuzzleView } from "../api.js" */

/** @param {import("./types.js").ScreenProps<PuzzleView>} props */
export function PuzzleScreen(props) {
  const { view, route } = props;
  const themeRows = view?.themes.map((theme) => ({
    ...theme,
    solvedCount: theme.solved_count,
    totalCount: theme.puzzle_count,
  }));
  const statsBar = view && (
    <Scoreboard gameId={route.game.id} view={view.scoreboard}>
      <div class="puzzle-goal">
        <h2>{view.goal}</h2>
        <p class="note">{view.caption}</p>
      </div>
    </Scoreboard>
  );
  return (
    <GameLayout
      {...props}
      subtitle={view ? `${view.name}${view.is_solved ? " ✓" : ""}` : "Puzzles"}
      statsBar={statsBar}
      showsPalette={view?.status.kind === "turn" || view?.status.kind === "busy"}
      isNavigable
      sideCard={
        themeRows && <ProgressList game={route.game} title="Train one theme" rows={themeRows} />
      }
    >
      {view && (view.feedback ? <Feedback feedback={view.feedback} /> : <Task view={view} />)}
    </GameLayout>
  );
}

const RESULT_MARKS = { clean: "✓", hinted: "½", missed: "✕", shown: "?" };

/** @param {{view: PuzzleView}} props */
function Task({ view: { task, recent_attempts } }) {
  return (
    <>
      <div class="card puzzle-feedback puzzle-task">
        <p>{task}</p>
        {recent_attempts.length > 0 && (
          <nav aria-label="Your latest puzzles">
            <span class="note">Your latest puzzles</span>
            {recent_attempts.map(({ result, label, href }) => (
              <a key={href} href={href} title={label} aria-label={label} data-result={result}>
                {RESULT_MARKS[result]}
              </a>
            ))}
          </nav>
        )}
      </div>
      {recent_attempts.length > 0 && <KeepProgressNote />}
    </>
  );
}

/** @param {{feedback: PuzzleFeedback}} props */
function Feedback({ feedback: { kind, title, text, chapter_href } }) {
  return (
    <p class="card puzzle-feedback" data-kind={kind}>
      <strong>{title}.</strong> {text} {chapter_href && <a href={chapter_href}>Learn this idea</a>}
    </p>
  );
}
