// What a screen component receives from the router and the controller.
import type { FunctionComponent } from "preact";
import type { Action, CelebrateEvent, ExportResponse, GameInfo, MoveInfo, Screen } from "../api.js";
import type { Store } from "../platform/store.js";

export interface Route<Game = GameInfo | null> {
  screen: Screen;
  // biome-ignore lint/suspicious/noExplicitAny: Each component has its own view model.
  component: FunctionComponent<any>;
  game: Game;
  query: Record<string, string>;
}

// biome-ignore lint/suspicious/noExplicitAny: The controller handles every screen's view model.
export interface Snapshot<View = any> {
  /** Null until Python has answered, unless the view model is cached or precomputed. */
  view: View | null;
  playedMove: MoveInfo | null;
  celebration: CelebrateEvent | null;
  offersKeep: boolean;
  colour: string;
}

/** With a `pending_status`, it is shown and stored at once, as a move is. */
export type PendingAction = Action & { pending_status?: string };

export interface Controller<ScreenAction = Action> {
  store: Store<Snapshot>;
  start(): void;
  dispatch(action: ScreenAction): void;
  playMove(move: MoveInfo): void;
  storePendingAction(action: ScreenAction): void;
  selectColour(colour: string): void;
  exportGame(): Promise<ExportResponse>;
}

/** `ScreenAction` is the union of the actions that its reducer accepts. */
export interface ScreenProps<View, ScreenAction = Action, Game = GameInfo> extends Snapshot<View> {
  route: Route<Game>;
  controller: Controller<ScreenAction>;
}
