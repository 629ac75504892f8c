"""Reading, shifting, grouping and writing timestamps."""

from collections import defaultdict
from datetime import datetime, timedelta, timezone

offices = [timezone(timedelta(minutes=minutes)) for minutes in (-480, -210, 0, 60, 345, 540)]
opening = datetime(2023, 12, 18, 8, tzinfo=timezone.utc)
log = [
    (opening + timedelta(seconds=i * 7919 % 40_000_000)).astimezone(offices[i % 6]).isoformat()
    for i in range(26_000)
]


def next_working_day(moment):
    moment += timedelta(days=1)
    while moment.weekday() >= 5:
        moment += timedelta(days=1)
    return moment.replace(hour=17, minute=0, second=0)


waits = defaultdict(timedelta)
reminders = set()
for opened in sorted(map(datetime.fromisoformat, log)):
    due = next_working_day(opened)
    waits[opened.isocalendar()[:2]] += due - opened
    reminders.add(due.astimezone(timezone.utc).strftime("%Y-%m-%d %H:%M"))
print(len(waits), max(waits.values()), len(reminders), max(reminders))
