from datetime import date

from tercet.coach.repetition import schedule_repetition


def test_intervals_grow_with_each_miss_on_a_due_date():
    repetition, today, intervals = None, date(2027, 1, 1), []
    for _ in range(6):
        repetition = schedule_repetition(repetition, today)
        assert schedule_repetition(repetition, today) == repetition
        intervals.append((repetition.due - today).days)
        today = repetition.due
    assert intervals == [1, 3, 7, 14, 30, 30]
