"""The friend screen: a game played by exchanging links, without the engine until it is over."""

from dataclasses import dataclass, field, replace
from typing import TypeAlias

from tercet.app.documents.analyses import Analysis
from tercet.app.documents.friend import FriendGame, FriendGames
from tercet.app.documents.practice import PracticeGame, PracticeGames
from tercet.app.documents.storage import compute_checksum
from tercet.app.runtime.actions import Action, Annotate, OpenReview, PlayMove
from tercet.app.runtime.events import Sound
from tercet.app.runtime.messages import ButtonStyle, Control, NextAction
from tercet.app.runtime.reducer import Context, Update
from tercet.app.runtime.routes import Href, Screen, format_href
from tercet.app.screens.match import MatchReducer
from tercet.app.text.moves import YOU, create_game_tags, describe_last_move
from tercet.app.views.controls import create_button, create_resign_button, create_share_button
from tercet.app.views.game import GameView, animate_last_move, build_game_view
from tercet.app.views.moves import build_match_list
from tercet.app.views.result import ResultView, build_key_moment
from tercet.app.views.status import Status, StatusKind, build_result_status, build_turn_status
from tercet.core.errors import TercetError
from tercet.core.rules import PASS, Outcome, Side
from tercet.play.match_cache import load_match, must_pass
from tercet.records.links import FriendLink, format_friend_link, parse_friend_query
from tercet.records.record import GameRecord

_MISSING_TEXT = "that game is not on this device; open your friend\u2019s latest link"
_OWN_LINK_TEXT = "This link is for your friend. A move here is a move for their side."
_OLDER_LINK_TEXT = "This link is older than your game. If you move here, both are kept."
_RESIGNED_TEXT = "This link is older than the resignation that ended your game."
_CONFLICT_TEXT = "This link contradicts the moves that this device knows. Both games are kept."


class TakeBack(Action): ...


class MarkSent(Action):
    href: Href  # The link that was shared. One from an outdated view is ignored.


class ResignToFriend(Action): ...


class StartFriendGame(Action):
    is_rematch: bool = False


class OpenKnownGame(Action): ...


class PlayOnDevice(Action): ...


FriendAction: TypeAlias = (
    PlayMove | TakeBack | MarkSent | ResignToFriend | StartFriendGame
    | OpenKnownGame | PlayOnDevice | Annotate | OpenReview
)  # fmt: skip


@dataclass
class FriendState:
    query: dict[str, str] = field(default_factory=dict)  # A reload does not open it again.
    revision: str = ""  # The empty string opens `draft`.
    draft: FriendGame = field(default_factory=FriendGame)  # It is stored once the player moves.
    known_revision: str = ""  # The stored game that the link does not continue.
    error: str = ""  # Why the address could not be opened.


class FriendView(GameView):
    result: ResultView | None


class FriendReducer(MatchReducer[FriendState, FriendAction, FriendView]):
    state_type = FriendState
    action_type = FriendAction

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.games = FriendGames(self.storage, self.game.id)
        self.show_game(self.games.find_item(self.state.revision) or self.state.draft)

    def show_game(self, item: FriendGame) -> None:
        self.item, self.match = item, self.games.load_match(item)
        self.player_side = item.player_side
        self.state.revision = item.revision
        self.state.draft = FriendGame() if item.revision else item

    def save_game(self, item: FriendGame) -> None:
        self.show_game(self.games.save_item(item))

    @property
    def side_names(self) -> list[str]:
        return [YOU if side == self.player_side else "Friend" for side in Side]

    @property
    def outcome(self) -> Outcome | None:
        return self.item.get_outcome(self.match)

    @property
    def is_reviewable(self) -> bool:
        return bool(self.outcome) and not self.can_take_back

    @property
    def can_take_back(self) -> bool:
        return len(self.item.moves) > self.item.shared_ply and self.item.resigned_side is None

    @property
    def link(self) -> FriendLink:
        item = self.item
        return FriendLink(self.game.id, item.moves, item.start, item.resigned_side, item.match_id)

    def is_players_turn(self) -> bool:
        return not (self.outcome or self.state.error) and super().is_players_turn()

    def open_screen(self) -> Update:
        yield from ()
        query = self.context.query
        if query == self.state.query and self.item.revision:
            return
        self.state = FriendState(query)
        self.show_game(FriendGame())
        try:
            if not query:
                self.show_game(self.create_game())
            elif "saved" not in query:
                self.open_link(query)
            elif item := self.games.find_item(query["saved"]):
                self.show_game(item)
            else:
                raise TercetError(_MISSING_TEXT)
        except TercetError as error:
            self.state.error = str(error)

    def open_link(self, query: dict[str, str]) -> None:
        received = self.create_received_game(parse_friend_query(self.game.id, query))
        self.merge_received_game(received)
        if self.match.moves and self.item.moves == received.moves:
            animate_last_move(self.events, self.match, self.side_names)
        if must_pass(self.match) and not self.outcome:
            self.save_moves()
        self.celebrate_result()

    def create_game(self) -> FriendGame:
        return FriendGame(match_id=f"{self.storage.random.getrandbits(32):08x}")

    def create_received_game(self, link: FriendLink) -> FriendGame:
        match = load_match(self.game, link.start, link.moves)
        side = match.position.turn
        if link.resigned_side is not None:
            side = link.resigned_side.other
        elif match.outcome() and match.moves[-1:] == [PASS]:
            side = side.other  # The sender's device made that pass.
        return FriendGame(
            match_id=link.match_id,
            start=link.start,
            moves=link.moves,
            player_side=side,
            resigned_side=link.resigned_side,
            shared_ply=len(link.moves),
        )

    def merge_received_game(self, received: FriendGame) -> None:
        """Continue the stored game that leads to `received`. No other one is changed."""
        copies = [each for each in self.games.list_games() if each.is_copy_of(received)]
        for known in copies:
            if known.leads_to(received):
                return self.save_game(replace(received, revision=known.revision, name=known.name))
            if replace(known, resigned_side=None).leads_to(received):
                self.events.show_notice(_RESIGNED_TEXT)
                return self.show_game(known)
        for known in copies:
            if replace(received, resigned_side=None).leads_to(known):
                if received.resigned_side is not None and known.resigned_side is None:
                    # The resignation crossed with the player's move.
                    resigned_side = received.resigned_side
                    return self.save_game(replace(known, resigned_side=resigned_side, is_sent=True))
                if not known.is_sent and known.shared_ply == received.shared_ply:
                    return self.show_game(known)  # Its answer has yet to be sent.
                return self.show_beside(known, received, _OLDER_LINK_TEXT)
        for known in copies:
            if replace(received, player_side=known.player_side).leads_to(known):
                return self.show_beside(known, received, _OWN_LINK_TEXT)
        if copies:
            return self.show_beside(copies[0], self.games.save_item(received), _CONFLICT_TEXT)
        return self.save_game(received)

    def show_beside(self, known: FriendGame, received: FriendGame, notice: str) -> None:
        self.show_game(received)
        self.state.known_revision = known.revision
        self.events.show_notice(notice)

    def update(self, action: FriendAction) -> Update:
        item = self.item
        match action:
            case PlayMove():
                if self.play_player_move(action):
                    self.save_moves()
                    self.celebrate_result()
            case TakeBack():
                if self.can_take_back:
                    moves = item.moves[: item.shared_ply]
                    self.save_game(replace(item, moves=moves, is_sent=True))
                    self.events.announce_text("Move taken back.")
            case MarkSent(href):
                if href == format_friend_link(self.link):
                    self.save_game(replace(item, shared_ply=len(item.moves), is_sent=True))
                    self.context.offer_keep()
            case ResignToFriend():
                if not self.outcome:
                    self.save_game(replace(item, resigned_side=item.player_side, is_sent=False))
            case StartFriendGame(is_rematch):
                self.state = FriendState()
                self.show_game(self.find_rematch() if is_rematch else self.create_game())
                self.events.navigate_to(format_href(Screen.FRIEND, self.game.id))
            case OpenKnownGame():
                saved = self.state.known_revision
                self.events.navigate_to(format_href(Screen.FRIEND, self.game.id, saved=saved))
            case PlayOnDevice():
                games = PracticeGames(self.storage, self.game.id)
                if games.find_open_game(games.cursor_document.read()).player_side is not None:
                    games.open_game(PracticeGame(player_side=None))
                self.events.navigate_to(format_href(Screen.PRACTICE, self.game.id))
            case Annotate():
                if self.is_reviewable:
                    yield from self.annotate_batch(is_finished=True)
            case OpenReview():
                if self.is_reviewable and (outcome := self.outcome):
                    tags = create_game_tags("game by link", item.date, self.side_names)
                    record = GameRecord(self.match, tags, outcome.result)
                    self.open_review(Analysis.from_record(record, self.player_side))

    def save_moves(self) -> None:
        """A forced pass is played for either side, so that no link is needed for it."""
        while must_pass(self.match):
            self.match.push(PASS)
        self.state.known_revision = ""
        self.save_game(replace(self.item, moves=tuple(self.match.notation), is_sent=False))

    def celebrate_result(self) -> None:
        if self.outcome and self.outcome.winner == self.player_side:
            self.events.show_celebration("Well played")
        elif self.outcome:
            self.events.play_sound(Sound.LOSS)

    def find_rematch(self) -> FriendGame:
        """Both players derive the same id, so it is one game even if both start it."""
        item, side = self.item, self.item.player_side.other
        match_id = compute_checksum(item.match_id or " ".join(item.moves))
        is_first = self.match.positions[0].turn == side
        rematch = FriendGame(
            match_id=match_id, name=item.name, start=item.start, player_side=side, is_sent=is_first
        )
        known = next(filter(rematch.leads_to, self.games.list_games()), None)
        return known or self.games.save_item(rematch)

    def get_next_action(self) -> NextAction | None:
        return self.schedule_grading(is_finished=True) if self.is_reviewable else None

    def build_view(self) -> FriendView:
        view = build_game_view(self.match, self.player_side, self.build_status())
        for side, name in zip(view["scoreboard"]["sides"], self.side_names, strict=True):
            side["name"] = name
        view["last_move_text"] = describe_last_move(self.match, self.side_names)
        view["controls"] = self.build_controls()
        annotations = self.grades.get_annotations(self.match) if self.is_reviewable else ()
        view["move_list"] = build_match_list(self.match, view["ply"], annotations)
        if self.state.error:
            view["board"].update({"cells": {}, "links": []})
        if not (outcome := self.outcome):
            return {**view, "result": None}
        key_moment = build_key_moment(self.match, self.grades, outcome, self.player_side, None)
        result = ResultView(note="", key_moment=key_moment)
        if not self.item.is_sent:
            result = ResultView(note="Send this, so that your friend sees it too.", key_moment=None)
        return {**view, "result": result}

    def build_status(self) -> Status:
        if error := self.state.error:
            return Status(text=f"{error[0].upper()}{error[1:]}.", kind=StatusKind.BAD)
        if outcome := self.outcome:
            return build_result_status(self.match, outcome, self.side_names)
        if self.is_players_turn():
            side_name = self.game.sides[self.item.player_side]
            note = f"You play {side_name}. Move, then send your friend the link."
            return build_turn_status(self.match, self.side_names, note * (len(self.item.moves) < 2))
        text = "Send your move to your friend."
        if self.item.is_sent:
            text = "Waiting for your friend\u2019s link."
        elif not self.match.moves:
            text = "Invite your friend, who moves first this time."
        return Status(text=text, kind=StatusKind.NEUTRAL)

    def build_controls(self) -> list[Control]:
        item, default, primary = self.item, ButtonStyle.DEFAULT, ButtonStyle.PRIMARY
        new_game = create_button("New game", "plus", StartFriendGame())
        consequence = "Your friend wins, and you send them the result."
        resign = create_resign_button(ResignToFriend(), consequence, ButtonStyle.TOOL)
        take_back = [create_button("Take back", None, TakeBack(), default)] * self.can_take_back
        if self.state.error:
            return [create_button("New game", None, StartFriendGame(), default)]
        if self.state.known_revision:
            return [create_button("Back to my game", None, OpenKnownGame(), default)]
        if self.is_players_turn():
            if not item.moves:
                return [create_button("Two players on this device", None, PlayOnDevice(), default)]
            return take_back or [resign, new_game]
        if not item.is_sent:
            label = "Send move" if take_back else "Send result" if self.outcome else "Send link"
            return [*take_back, self.create_send_button(label, primary)]
        send_again = self.create_send_button("Send again", ButtonStyle.TOOL)
        if not self.outcome:
            return [resign, new_game, send_again]
        review = create_button("Review", "graph", OpenReview(), is_enabled=bool(item.moves))
        rematch = create_button("Rematch", None, StartFriendGame(True), primary)
        is_sender = self.create_received_game(self.link).player_side != item.player_side
        return [review, new_game, *[send_again] * is_sender, rematch]

    def create_send_button(self, label: str, style: ButtonStyle) -> Control:
        href = Href(format_friend_link(self.link))
        return {**create_share_button(label, "", href, style), "action": MarkSent(href)}
