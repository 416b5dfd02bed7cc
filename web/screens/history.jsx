// My games.
import { Button } from "../components/button.jsx";
import { useResultMessage } from "../components/dialog.jsx";
import { Icon } from "../components/icon.jsx";
import { KeepProgressNote } from "../components/keep-progress-note.jsx";
import { downloadFile } from "../platform/files.js";
import { sendRequest } from "../platform/requests.js";
import { PageLayout } from "./page-layout.jsx";

/** @import { HistoryRow, HistoryView, LevelRow, OpenGameAction } from "../api.js" */

/** @param {import("./types.js").ScreenProps<HistoryView, OpenGameAction, null>} props */
export function HistoryScreen({ view, controller }) {
  return (
    <PageLayout title="My games">
      <nav class="row history-tabs" aria-label="Game">
        {view?.games.map(({ label, value }) => (
          <a
            key={value}
            class={value === view.game ? "button primary" : "button default"}
            href={`#/history?game=${value}`}
            aria-current={value === view.game ? "page" : undefined}
          >
            {label}
          </a>
        ))}
      </nav>
      {!view && <p class="note">Loading…</p>}
      {view?.rows.length === 0 && (
        <section class="card history-advice">
          <h2>No finished games yet</h2>
          <p>Your last 100 games against the computer are listed here, and reviewed for you.</p>
          <Button label="Play" icon="play" variant="primary" href={`#/${view.game}`} />
        </section>
      )}
      {view && view.rows.length > 0 && (
        <Games view={view} onOpen={(id) => controller.dispatch({ type: "open_game", id })} />
      )}
      <KeepProgressNote />
    </PageLayout>
  );
}

/** @param {{view: HistoryView, onOpen: (id: string) => void}} props */
function Games({ view, onOpen }) {
  const [exportMessage, runExport] = useResultMessage();
  async function exportGames() {
    const { filename, pgn } = await sendRequest("export_history", { game: view.game });
    downloadFile(filename, pgn);
    return `Saved as ${filename}.`;
  }

  return (
    <>
      <section class="card">
        <dl class="history-totals">
          {view.statistics.map(({ label, value }) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        <LevelTable levels={view.levels} />
      </section>
      {view.advice.map(({ title, text, control }) => (
        <section key={control.label} class="card history-advice">
          <h2>{title}</h2>
          <p>{text}</p>
          <Button {...control} variant={control.style} />
        </section>
      ))}
      <div class="history-heading">
        <h2>Games</h2>
        <p class="note">{view.grading_status}</p>
        <Button
          label="Export PGN"
          icon="share"
          variant="quiet"
          onClick={() => runExport(exportGames)}
        />
      </div>
      {exportMessage}
      <ol class="card history-rows">
        {view.rows.map((row) => (
          <GameRow key={row.id} row={row} onOpen={onOpen} />
        ))}
      </ol>
    </>
  );
}

/** @param {{levels: LevelRow[]}} props */
function LevelTable({ levels }) {
  return (
    <table class="history-levels" aria-label="Results by level">
      <thead>
        <tr>
          {["Level", "Won", "Drawn", "Lost"].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {levels.map(({ level, opponent, wins, draws, losses }) => (
          <tr key={level}>
            <th scope="row">
              {level} · {opponent}
            </th>
            <td>{wins}</td>
            <td>{draws}</td>
            <td>{losses}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** @param {{row: HistoryRow, onOpen: (id: string) => void}} props */
function GameRow({ row, onOpen }) {
  return (
    <li data-result={row.result}>
      <button type="button" onClick={() => onOpen(row.id)}>
        <strong>{row.title}</strong>
        <span class="note">{row.detail}</span>
        <span class="accuracy">
          {row.accuracy} {row.accuracy && <small>accuracy</small>}
        </span>
        <Icon name="next" />
      </button>
    </li>
  );
}
