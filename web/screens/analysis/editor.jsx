import { PieceIcon } from "../../components/board.jsx";
import { RadioGroup } from "../../components/fields.jsx";
import { Icon } from "../../components/icon.jsx";

/** @import { EditorView } from "../../api.js" */

/** @param {{gameId: string, view: EditorView, dispatch: import("./cards.jsx").Dispatch}} props */
export function BrushPicker({ gameId, view, dispatch }) {
  const brushes = view.brushes.map(({ symbol, label }) => ({
    label,
    value: symbol,
    picture: symbol ? <PieceIcon gameId={gameId} symbol={symbol} /> : <Icon name="erase" />,
  }));
  return (
    <div class="editor-choice brushes">
      <RadioGroup
        legend="Piece"
        options={brushes}
        value={view.brush}
        onChange={(symbol) => dispatch({ type: "select_brush", symbol })}
      />
    </div>
  );
}

/** @param {{view: EditorView, dispatch: import("./cards.jsx").Dispatch}} props */
export function TurnPicker({ view, dispatch }) {
  return (
    <div class="editor-choice">
      <RadioGroup
        legend="Side to move"
        options={view.sides}
        value={view.turn}
        onChange={(side) => dispatch({ type: "set_turn", side: side ? 1 : 0 })}
      />
    </div>
  );
}
