// The chapter list.
import { BoardThumbnail } from "../components/board.jsx";
import { Button } from "../components/button.jsx";
import { KeepProgressNote } from "../components/keep-progress-note.jsx";
import { PageLayout } from "./page-layout.jsx";

/** @import { ChapterRow, CourseView, GameInfo } from "../api.js" */

/** @param {import("./types.js").ScreenProps<CourseView>} props */
export function CourseScreen({ view, route: { game } }) {
  return (
    <PageLayout title={game.title} subtitle="Course" game={game}>
      <p class="note">{view?.summary ?? "Loading…"}</p>
      <ol class="chapters">
        {view?.chapters.map((chapter) => (
          <Chapter key={chapter.href} game={game} chapter={chapter} />
        ))}
      </ol>
      <KeepProgressNote />
    </PageLayout>
  );
}

/** @param {{game: GameInfo, chapter: ChapterRow}} props */
function Chapter({ game, chapter }) {
  const { title, solved_count, step_count, puzzles_href } = chapter;
  return (
    <li class="card chapter" aria-current={chapter.is_next ? "step" : undefined}>
      <BoardThumbnail game={game} {...chapter.diagram} />
      <h2>
        <a href={chapter.href}>{title}</a>
      </h2>
      <p>{chapter.summary}</p>
      <div class="chapter-progress">
        <progress value={solved_count} max={step_count} aria-label={`${title}: steps solved`} />
        <span class="note">{chapter.progress_label}</span>
        {puzzles_href && <Button label="Puzzles" variant="quiet" href={puzzles_href} />}
      </div>
    </li>
  );
}
