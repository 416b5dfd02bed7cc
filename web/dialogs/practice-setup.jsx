import { useState } from "preact/hooks";
import { BoardThumbnail } from "../components/board.jsx";
import { Button } from "../components/button.jsx";
import { closeDialog, Dialog } from "../components/dialog.jsx";
import { RadioGroup } from "../components/fields.jsx";
import { Portrait } from "../components/opponent.jsx";

/** @import { GameInfo, PracticeOptions, PracticeSetup } from "../api.js" */

/** @param {{game: GameInfo, title?: string, setup: PracticeSetup, onStart: (options: PracticeOptions) => void}} props */
export function PracticeSetupDialog({ game, title = "New practice game", setup, onStart }) {
  const [chosen, setChosen] = useState(setup.defaults);

  /** @type {(legend: string, name: keyof PracticeOptions, options: {label: string, value: unknown}[]) => import("preact").VNode} */
  const renderGroup = (legend, name, options) => (
    <RadioGroup
      legend={legend}
      options={options}
      value={chosen[name]}
      onChange={(value) => setChosen({ ...chosen, [name]: value })}
    />
  );

  const opponent = setup.opponents.find(({ level }) => level === chosen.level);
  const opponentOptions = setup.opponents.map(({ name, level, character }) => ({
    label: name,
    value: level,
    picture: <Portrait character={character} />,
  }));

  const layoutOptions = setup.layouts.map((layout) => ({
    ...layout,
    picture: <BoardThumbnail game={game} cells={layout.cells} />,
  }));

  function startGame() {
    closeDialog();
    onStart(chosen);
  }

  return (
    <Dialog title={title}>
      {renderGroup("Play as", "side", setup.sides)}
      {chosen.side !== null && (
        <div class="opponent-picker">
          {renderGroup("Opponent", "level", opponentOptions)}
          <p class="note" aria-live="polite">
            {opponent && `Level ${opponent.level}. ${opponent.description}`}
          </p>
        </div>
      )}
      {setup.layouts.length > 1 && (
        <div class="layout-picker">{renderGroup("Layout", "start", layoutOptions)}</div>
      )}
      <div class="row">
        <Button label="Start" icon="play" variant="primary" onClick={startGame} />
      </div>
    </Dialog>
  );
}
