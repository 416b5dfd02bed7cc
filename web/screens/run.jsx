import { OpponentCard } from "../components/opponent.jsx";
import { ResultSheet } from "../components/result-sheet.jsx";
import { GameLayout } from "./game-layout.jsx";

/** @import { RunAction, RunView, SaveForm } from "../api.js" */

/** @param {import("./types.js").ScreenProps<RunView, RunAction>} props */
export function RunScreen(props) {
  const { view, controller } = props;
  return (
    <GameLayout
      {...props}
      showsPalette={!view || ["turn", "busy"].includes(view.status.kind)}
      tutor={view?.has_tutor ? view.opponent : null}
      selectionTip={view?.selection_tip}
      victory={view?.victory}
    >
      {view?.result ? (
        <ResultSheet view={view.result} dispatch={controller.dispatch}>
          {view.save_form && <SaveScoreForm form={view.save_form} dispatch={controller.dispatch} />}
        </ResultSheet>
      ) : (
        view?.opponent && <OpponentCard opponent={view.opponent} ladder={view.ladder} />
      )}
    </GameLayout>
  );
}

/** @param {{form: SaveForm, dispatch: (action: RunAction) => void}} props */
function SaveScoreForm({ form, dispatch }) {
  return (
    <form
      class="row"
      onSubmit={(event) => {
        event.preventDefault();
        const name = String(new FormData(event.currentTarget).get("name"));
        dispatch({ type: "save_score", name });
      }}
    >
      <input
        name="name"
        aria-label="Your name"
        placeholder="Your name"
        maxLength={form.max_length}
        dir="auto"
        autocomplete="off"
        defaultValue={form.name}
        onInput={({ currentTarget }) => dispatch({ type: "set_name", name: currentTarget.value })}
      />
      <button type="submit" class="button">
        Save
      </button>
    </form>
  );
}
