"""Game records: the game tree, and the text formats that it is read from and written to.

A reader turns text into `RawGame`s without consulting any rules. `builder.build_record` then
replays one and returns a `GameRecord`. The public functions are in `tercet.coach.pgn`.
"""
