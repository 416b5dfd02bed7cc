import { ControlButtons } from "../components/control-bar.jsx";
import { OpponentCard } from "../components/opponent.jsx";
import { ResultSheet } from "../components/result-sheet.jsx";
import { PracticeSetupDialog } from "../dialogs/practice-setup.jsx";
import { ShareDialog } from "../dialogs/share.jsx";
import { GameLayout } from "./game-layout.jsx";

/** @import { PracticeAction, PracticeView } from "../api.js" */

/** @param {import("./types.js").ScreenProps<PracticeView, PracticeAction>} props */
export function PracticeScreen(props) {
  const { view, route } = props;
  const { dispatch } = props.controller;
  const dialogs = view && {
    share: <ShareDialog gameId={route.game.id} exportGame={props.controller.exportGame} />,
    setup: (
      <PracticeSetupDialog
        game={props.route.game}
        setup={view.setup}
        onStart={(options) => dispatch({ type: "new_game", ...options })}
      />
    ),
  };
  return (
    <GameLayout
      {...props}
      subtitle="Practice"
      dialogs={dialogs ?? {}}
      isNavigable
      showsPalette={!view?.result}
    >
      {view?.result ? (
        <ResultSheet view={view.result} dispatch={dispatch} />
      ) : (
        view?.opponent && <OpponentCard opponent={view.opponent} />
      )}
      {!view?.result && <ControlButtons controls={view?.tools ?? []} dispatch={dispatch} />}
    </GameLayout>
  );
}
