import { ResultSheet } from "../components/result-sheet.jsx";
import { GameLayout } from "./game-layout.jsx";

/** @import { FriendAction, FriendView } from "../api.js" */

/** @param {import("./types.js").ScreenProps<FriendView, FriendAction>} props */
export function FriendScreen(props) {
  const { result, status } = props.view ?? {};
  const showsPalette = !status || ["turn", "busy"].includes(status.kind);
  return (
    <GameLayout {...props} subtitle="With a friend" showsPalette={showsPalette}>
      {result && <ResultSheet view={result} dispatch={props.controller.dispatch} />}
    </GameLayout>
  );
}
