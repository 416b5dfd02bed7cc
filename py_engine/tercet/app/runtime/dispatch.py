"""The `dispatch` operation: decodes an action and passes it to its screen's reducer."""

from collections.abc import Generator
from pkgutil import resolve_name

from tercet.app.documents.document import TabState
from tercet.app.documents.scores import ScoreRecord
from tercet.app.runtime.actions import LoadAction, Open, Refresh
from tercet.app.runtime.events import Event
from tercet.app.runtime.messages import (
    DispatchRequest,
    NextAction,
    ScreenRequest,
    StorageResponse,
    ViewProgress,
)
from tercet.app.runtime.operations import REDUCERS
from tercet.app.runtime.reducer import Context, NoState, Reducer
from tercet.codec import get_decoder
from tercet.core.errors import TercetError


class DispatchResponse(StorageResponse):
    view_model: object  # Of the screen's own type.
    events: list[Event]
    next_action: NextAction | None


def dispatch_action(
    request: DispatchRequest, *, has_score_record: bool = True
) -> Generator[ViewProgress | None, None, DispatchResponse]:
    reducer = create_reducer(request, has_score_record=has_score_record)
    action = get_decoder(LoadAction | reducer.action_type)(request.action)
    if not isinstance(action, Refresh):
        update = reducer.open_screen() if isinstance(action, Open) else reducer.update(action)
        for has_progress in update:
            yield ViewProgress(view_model=reducer.build_view()) if has_progress else None
    reducer.write_changes()
    view_model, next_action = reducer.build_view(), reducer.get_next_action()
    reducer.context.scores.write()
    for notice in dict.fromkeys(reducer.storage.notices):
        reducer.events.show_notice(notice)
    return DispatchResponse(
        view_model=view_model,
        events=reducer.events,
        next_action=next_action,
        writes=reducer.storage.get_writes(),
    )


def create_reducer(
    request: ScreenRequest, *, has_score_record: bool = True
) -> Reducer[object, object, object]:
    storage = request.open_storage()
    if (keys := storage.list_unmerged_keys()) or storage.list_legacy_keys():
        # It imports every document's module, which most requests do not need.
        resolve_name("tercet.app.documents.registry:merge_documents")(storage, keys)
    screen, game_id, scores = request.screen, request.game, ScoreRecord(storage)
    context = Context(screen, game_id, request.query, storage, scores, has_score_record)
    reducer_type: type[Reducer[object, object, object]] = resolve_name(REDUCERS[screen])
    try:
        return reducer_type(context)
    except TercetError:  # The tab's state does not fit this release. It holds nothing but a cursor.
        TabState(storage, screen, game_id, NoState).write(NoState())
        return reducer_type(context)
