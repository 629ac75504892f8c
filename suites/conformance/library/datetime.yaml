suite: datetime
reference: https://docs.python.org/3.12/library/datetime.html
requires: [datetime]
cases:
  - name: fractions of a microsecond are summed and then rounded to even
    code: |
      from datetime import timedelta
      spans = [timedelta(microseconds=n) for n in (0.5, 1.5, 2.5, -1.5)]
      spans.append(timedelta(milliseconds=0.4 / 1000, microseconds=0.4))
      [span // timedelta.resolution for span in spans]
    value: "[0, 2, 2, -2, 1]"
  - name: scaling rounds to even and floor division rounds down
    code: |
      from datetime import timedelta
      tick = timedelta.resolution
      [span // tick for span in (5 * tick / 2, 7 * tick / -2, 5 * tick * 0.5, -5 * tick // 2)]
    value: "[2, -4, 2, -3]"
  - name: huge arguments may cancel out
    code: |
      from datetime import timedelta
      str(timedelta(days=10**40, hours=-24 * 10**40 - 1))
    value: "'-1 day, 23:00:00'"
  - name: the longest span divides exactly
    code: |
      from datetime import timedelta
      timedelta.max // timedelta.resolution, str(timedelta.max / 7), str(timedelta.min // 10**40)
    value: "(86399999999999999999, '142857142 days, 20:34:17.142857', '-1 day, 23:59:59.999999')"
  - name: the longest span has no negative
    code: |
      from datetime import timedelta
      -timedelta.max
    raises: OverflowError
  - name: a week belongs to the year of its Thursday
    code: |
      from datetime import date
      days = date(2021, 1, 3), date(2024, 12, 30), date.min, date.max
      [tuple(day.isocalendar()) for day in days]
    value: "[(2020, 53, 7), (2025, 1, 1), (1, 1, 1), (9999, 52, 5)]"
  - name: only a long year has a week 53
    python: ">=3.8"
    code: |
      from datetime import date
      print(date.fromisocalendar(2020, 53, 1))
      date.fromisocalendar(2021, 53, 1)
    stdout: "2020-12-28\n"
    raises: ValueError
  - name: a digit or a hyphen can separate a week date from its time
    python: ">=3.11"
    code: |
      from datetime import datetime
      texts = "2020-W01-10:30", "2020-W01-2T10:30", "2020W01110", "2020W012110"
      [str(datetime.fromisoformat(text)) for text in texts]
    value: "['2019-12-30 10:30:00', '2019-12-31 10:30:00', '2019-12-30 10:00:00', '2019-12-31 10:00:00']"
  - name: an offset shows seconds only if it has them
    code: |
      from datetime import time, timedelta, timezone
      times = [time(1, tzinfo=timezone(timedelta(seconds=n))) for n in (-1800, 3601)]
      [each.isoformat() + each.strftime(" %z") for each in times]
    value: "['01:00:00-00:30 -0030', '01:00:00+01:00:01 +010001']"
  - name: a percent sign in a zone's name is not a directive
    code: |
      from datetime import datetime, timedelta, timezone
      moment = datetime(2020, 1, 2, tzinfo=timezone(timedelta(0), "%d"))
      moment.strftime("%Z %%Z %d"), moment.strftime("%Z %%Z %b")
    value: "('%d %Z 02', '%d %Z Jan')"
  - name: a timestamp before 1970 rounds to the nearest microsecond
    code: |
      from datetime import datetime, timezone
      [str(datetime.fromtimestamp(n, timezone.utc).time()) for n in (-1e-7, -9e-7, -1 / 2**7)]
    value: "['00:00:00', '23:59:59.999999', '23:59:59.992188']"
  - name: fold chooses a side of a repeated hour and of a skipped one
    requires: [os, time]
    code: |
      import os, time
      from datetime import datetime
      os.environ["TZ"] = "EST5EDT,M3.2.0,M11.1.0"
      time.tzset()
      for wall in datetime(2021, 11, 7, 1, 30), datetime(2021, 3, 14, 2, 30):
          for fold in 0, 1:
              found = datetime.fromtimestamp(wall.replace(fold=fold).timestamp())
              print(found.time(), found.fold)
    stdout: |
      01:30:00 0
      01:30:00 1
      03:30:00 0
      01:30:00 0
  - name: a time whose offset depends on fold equals none in another zone
    code: |
      from datetime import datetime, timedelta, timezone, tzinfo
      class Repeating(tzinfo):
          def utcoffset(self, moment):
              return timedelta(hours=-moment.fold)
      first = datetime(2020, 1, 1, tzinfo=Repeating())
      second, plain = first.replace(fold=1), first.replace(tzinfo=timezone.utc)
      first == second, hash(first) == hash(second), first == plain, plain <= first <= plain
    value: "(True, True, False, True)"
  - name: arithmetic calls a subclass
    python: ">=3.8"
    code: |
      from datetime import datetime, timedelta
      class Logged(datetime):
          def __new__(cls, *fields, **named):
              made = super().__new__(cls, *fields, **named)
              print(made)
              return made
      type(timedelta(hours=25) + Logged(2020, 2, 28)).__name__
    stdout: |
      2020-02-28 00:00:00
      2020-02-29 01:00:00
    value: "'Logged'"
  - name: a subclass keeps its fold
    python: ">=3.12"
    code: |
      from datetime import datetime
      class Own(datetime):
          pass
      Own(2020, 1, 2, fold=1).replace(hour=3).fold
    value: "1"
  - name: fold is pickled from protocol 4 on
    requires: [pickle]
    code: |
      import pickle
      from datetime import datetime, time
      values = datetime(2020, 12, 1, fold=1), time(23, fold=1)
      [pickle.loads(pickle.dumps(each, protocol)).fold for each in values for protocol in (3, 4)]
    value: "[0, 1, 0, 1]"
