"""Game records: the game tree, and the text formats that it is read from and written to.

`reader.parse_games_task` turns text into `RawGame`s. `builder.build_record_task` then validates
one and returns a `GameRecord`. The public functions are in `tercet.coach.pgn`.
"""
