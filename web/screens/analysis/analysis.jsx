import { useShortcuts } from "../../components/hooks.js";
import { Palette } from "../../components/palette.jsx";
import { RulesPanel } from "../../components/rule-cards.jsx";
import { ImportDialog } from "../../dialogs/import.jsx";
import { PracticeSetupDialog } from "../../dialogs/practice-setup.jsx";
import { ShareDialog } from "../../dialogs/share.jsx";
import { GameLayout } from "../game-layout.jsx";
import { CoachCard, EngineCard } from "./cards.jsx";
import { BrushPicker, TurnPicker } from "./editor.jsx";
import { MoveTree } from "./move-tree.jsx";
import { ErrorCounts, ReviewBar, ReviewGraph } from "./summary.jsx";
import { CommentDialog, ToolList, ToolsDialog } from "./tools.jsx";

/** @import { AnalysisKeyAction, AnalysisView } from "../../api.js" */
/** @import { AnalysisAction } from "./types.js" */

/** @type {Record<string, AnalysisKeyAction["type"]>} */
const KEY_ACTIONS = {
  home: "go_to_start",
  end: "go_to_end",
  "[": "previous_variation",
  "]": "next_variation",
  delete: "delete_variation",
  l: "toggle_engine",
};

/** @param {import("../types.js").ScreenProps<AnalysisView, AnalysisAction>} props */
export function AnalysisScreen(props) {
  const { view, controller, colour } = props;
  const { game } = props.route;
  const { dispatch } = controller;
  const keyEntries = Object.entries(KEY_ACTIONS);
  useShortcuts(
    Object.fromEntries(keyEntries.map(([key, type]) => [key, () => dispatch({ type })])),
  );
  if (!view) return <GameLayout {...props} subtitle="Analysis" showsPalette={false} />;

  const { summary, editor } = view;
  const dialogs = {
    share: <ShareDialog gameId={game.id} record={view.record} />,
    import: <ImportDialog />,
    comment: <CommentDialog text={view.comment} dispatch={dispatch} />,
    play: (
      <PracticeSetupDialog
        title="Play from here"
        setup={view.play_setup}
        onStart={(options) => dispatch({ type: "play_from_here", ...options })}
      />
    ),
  };
  const tools = { controls: view.tools, dispatch, dialogs };
  return (
    <GameLayout
      {...props}
      subtitle={view.subtitle}
      backHref={view.back_href}
      showsPalette={false}
      dialogs={{ ...dialogs, tools: <ToolsDialog {...tools} /> }}
      statsBar={
        editor ? (
          <TurnPicker view={editor} dispatch={dispatch} />
        ) : (
          summary && <ReviewBar gameId={game.id} view={view} summary={summary} />
        )
      }
      isNavigable
      sideCard={!view.tree.length && <RulesPanel game={game} />}
    >
      {editor ? (
        <BrushPicker gameId={game.id} view={editor} dispatch={dispatch} />
      ) : (
        <div class="analysis-toolbar">
          {summary && <ReviewGraph view={view} summary={summary} dispatch={dispatch} />}
          <MoveTree segments={view.tree} cursor={view.cursor} dispatch={dispatch} />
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
      {view.comment && (
        <blockquote class="game-comment" dir="auto">
          {view.comment}
        </blockquote>
      )}
      {summary && <ErrorCounts summary={summary} />}
    </GameLayout>
  );
}
