// My games.
import catalog from "#built/catalog";
import { Button } from "../components/button.jsx";
import { ControlButtons } from "../components/control-bar.jsx";
import { showDialog, useResultMessage } from "../components/dialog.jsx";
import { Icon } from "../components/icon.jsx";
import { KeepProgressNote } from "../components/keep-progress-note.jsx";
import { TextDialog } from "../dialogs/text.jsx";
import { downloadFile } from "../platform/files.js";
import { sendRequest } from "../platform/requests.js";
import { PageLayout } from "./page-layout.jsx";

/** @import { HistoryAction, HistoryRow, HistoryView, LevelRow, WorkSection } from "../api.js" */
/** @typedef {import("./types.js").Controller<HistoryAction>} Controller */

/** @param {import("./types.js").ScreenProps<HistoryView, HistoryAction, null>} props */
export function HistoryScreen({ view, controller }) {
  const selected = catalog.games.find(({ id }) => id === view?.game);
  return (
    <PageLayout title="My games">
      <nav class="row history-tabs" aria-label="Game">
        {catalog.games.map((game) => (
          <a
            key={game.id}
            class={game === selected ? "button primary" : "button default"}
            href={game.hrefs.history}
            aria-current={game === selected ? "page" : undefined}
          >
            {game.title}
          </a>
        ))}
      </nav>
      {view?.sections.map((section) => (
        <SavedWork key={section.title} section={section} controller={controller} />
      ))}
      {!view && <p class="note">Loading…</p>}
      {view?.rows.length === 0 && (
        <section class="card history-advice">
          <h2>No finished games yet</h2>
          <p>Your last 100 games against the computer are listed here, and reviewed for you.</p>
          <Button label="Play" icon="play" variant="primary" href={selected?.hrefs.run} />
        </section>
      )}
      {view && view.rows.length > 0 && <Games view={view} controller={controller} />}
      <KeepProgressNote />
    </PageLayout>
  );
}

/** @param {{section: WorkSection, controller: Controller}} props */
function SavedWork({ section, controller: { dispatch, storePendingAction } }) {
  /** @param {import("../api.js").RenameWork} action */
  const showNameDialog = (action) =>
    showDialog(
      <TextDialog
        title="Rename"
        label="Name"
        text={action.name}
        rows={1}
        maxLength={section.max_name_length}
        onDraft={(name) => storePendingAction({ ...action, name })}
        onSave={(name) => dispatch({ ...action, name })}
      />,
    );
  return (
    <>
      <h2 class="history-heading">{section.title}</h2>
      <ul class="card history-rows saved-work">
        {section.rows.map(({ key, title, detail, open_action, rename_action, control }) => (
          <li key={key}>
            <button
              type="button"
              class="history-row"
              disabled={!open_action}
              onClick={() => open_action && dispatch(open_action)}
            >
              <strong dir="auto">{title}</strong>
              <span class="note">{detail}</span>
            </button>
            {rename_action && (
              <Button
                label="Rename"
                icon="edit"
                variant="round"
                onClick={() => showNameDialog(rename_action)}
              />
            )}
            <ControlButtons controls={[control]} dispatch={dispatch} />
          </li>
        ))}
      </ul>
    </>
  );
}

/** @param {{view: HistoryView, controller: Controller}} props */
function Games({ view, controller }) {
  const [exportMessage, runExport] = useResultMessage();
  async function exportGames() {
    const { filename, pgn } = await sendRequest("export_history", { game: view.game });
    downloadFile(filename, pgn);
    return `Saved as ${filename}.`;
  }

  return (
    <>
      <section class="card" hidden={!view.levels.length}>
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
        <h2>Finished games</h2>
        <Button
          label="Export PGN"
          icon="share"
          variant="quiet"
          onClick={() => runExport(exportGames)}
        />
      </div>
      {view.note && <p class="note">{view.note}</p>}
      {exportMessage}
      <ol class="card history-rows">
        {view.rows.map((row) => (
          <GameRow key={row.action.id} row={row} onOpen={() => controller.dispatch(row.action)} />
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

/** @param {{row: HistoryRow, onOpen: () => void}} props */
function GameRow({ row, onOpen }) {
  return (
    <li data-result={row.result}>
      <button type="button" class="history-row" onClick={onOpen}>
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
