import { useShortcuts } from "../../components/hooks.js";
import { MoveList } from "../../components/move-list.jsx";
import { Palette } from "../../components/palette.jsx";
import { RulesPanel } from "../../components/rule-cards.jsx";
import { ImportDialog } from "../../dialogs/import.jsx";
import { PracticeSetupDialog } from "../../dialogs/practice-setup.jsx";
import { ShareDialog } from "../../dialogs/share.jsx";
import { TextDialog } from "../../dialogs/text.jsx";
import { GameLayout } from "../game-layout.jsx";
import { CoachCard, EngineCard, ExplorerCard } from "./cards.jsx";
import { useDrawingGestures } from "./drawing.js";
import { BrushPicker, TurnPicker } from "./editor.jsx";
import { ErrorCounts, ReviewBar, ReviewGraph } from "./summary.jsx";
import { ToolList, ToolsDialog } from "./tools.jsx";

/** @import { AnalysisAction, AnalysisView, MoveInfo } from "../../api.js" */

/** @type {Record<string, AnalysisAction>} */
const KEY_ACTIONS = {
  home: { type: "go_to_ply", ply: 0 },
  end: { type: "go_to_ply", ply: null },
  "[": { type: "switch_variation", is_forward: false },
  "]": { type: "switch_variation", is_forward: true },
  delete: { type: "delete_moves" },
  z: { type: "step_edit", is_forward: false },
  x: { type: "step_edit", is_forward: true },
  d: { type: "toggle_drawing" },
  f: { type: "flip_board" },
  l: { type: "toggle_engine" },
};

/** @param {import("../types.js").ScreenProps<AnalysisView, AnalysisAction>} props */
export function AnalysisScreen(props) {
  const { view, controller, colour } = props;
  const { game } = props.route;
  const { dispatch } = controller;
  const keyEntries = Object.entries(KEY_ACTIONS);
  useShortcuts(
    Object.fromEntries(keyEntries.map(([key, action]) => [key, () => dispatch(action)])),
  );
  useDrawingGestures(Boolean(view?.is_drawing), dispatch);
  /** @param {MoveInfo} move One that changes no square picks an end of a shape. */
  const playMove = (move) =>
    Object.keys(move.changes).length
      ? controller.playMove(move)
      : dispatch({ type: "pick_square", square: move.move });
  const layout = { ...props, controller: { ...controller, playMove }, showsPalette: false };
  if (!view) return <GameLayout {...layout} subtitle="Analysis" isBrowsed />;

  const { summary, editor, move_list, comment_action } = view;
  const dialogs = {
    share: <ShareDialog gameId={game.id} exportGame={controller.exportGame} />,
    import: <ImportDialog />,
    comment: (
      <TextDialog
        title="Comment"
        label="Your note on this move"
        text={comment_action.text}
        rows={4}
        maxLength={view.max_comment_length}
        onDraft={(text) => controller.storePendingAction({ ...comment_action, text })}
        onSave={(text) => dispatch({ ...comment_action, text })}
      />
    ),
    setup: (
      <PracticeSetupDialog
        game={game}
        title="Play from here"
        setup={view.play_setup}
        onStart={(options) => dispatch({ type: "play_from_here", ...options })}
      />
    ),
  };
  const tools = { controls: view.tools, dispatch, dialogs };
  return (
    <GameLayout
      {...layout}
      view={{ ...view, move_list: null }}
      isBrowsed
      subtitle={view.subtitle}
      backHref={view.back_href}
      dialogs={{ ...dialogs, tools: <ToolsDialog {...tools} /> }}
      statsBar={
        editor ? (
          <TurnPicker view={editor} dispatch={dispatch} />
        ) : (
          summary && <ReviewBar gameId={game.id} view={view} summary={summary} />
        )
      }
      isNavigable
      sideCard={!move_list?.rows.length && <RulesPanel game={game} />}
    >
      {editor ? (
        <BrushPicker gameId={game.id} view={editor} dispatch={dispatch} />
      ) : (
        <div class="analysis-toolbar">
          {summary && <ReviewGraph view={view} summary={summary} dispatch={dispatch} />}
          {move_list && (
            <MoveList
              view={move_list}
              onSelect={(node) => dispatch({ type: "select_node", node })}
            />
          )}
          <ToolList {...tools} controls={view.shortcuts} className="shortcuts" />
          <Palette game={game} colour={colour} onSelect={controller.selectColour} />
        </div>
      )}
      {view.notes.map((note) => (
        <p key={note} class="note" dir="auto">
          {note}
        </p>
      ))}
      {view.engine && <EngineCard view={view.engine} dispatch={dispatch} />}
      {view.coach && <CoachCard view={view.coach} dispatch={dispatch} />}
      {comment_action.text && (
        <blockquote class="game-comment" dir="auto">
          {comment_action.text}
        </blockquote>
      )}
      {view.explorer && <ExplorerCard view={view.explorer} dispatch={dispatch} />}
      {summary && <ErrorCounts summary={summary} />}
    </GameLayout>
  );
}
