# The datetime and pickle modules.
suite: sweep of dates and pickles
x-dates: &dates
  setup: |
    from datetime import date, datetime, time, timedelta, timezone
    utc, east = timezone.utc, timezone(timedelta(hours=2))
    day, other_day, noon = date(2020, 1, 2), date(2021, 3, 4), time(12, 30, 15)
    early, late = datetime(2020, 1, 2, 3, 4, 5), datetime(2021, 3, 4, 5, 6, 7, 890)
    aware, abroad = early.replace(tzinfo=utc), late.replace(tzinfo=east)
    step, week = timedelta(1, 3600), timedelta(7)
    i, stamp = 3, 1600000000.25
x-pickles: &pickles
  params: {n: [4, 1000]}
  setup: |
    n = ${n}
    import datetime, io, sys, types
    from pickle import dump, dumps, load, loads
    class Point:
        def __init__(self, x):
            self.x, self.y, self.name = x, x / 2, f'point {x}'
    Point.__module__, Point.__qualname__ = 'shapes', 'Point'
    sys.modules['shapes'] = types.SimpleNamespace(Point=Point)
    ints, floats = list(range(n)), [i / 7 for i in range(n)]
    words = [f'word {i}' for i in range(n)]
    pairs = list(enumerate(words))
    rows = [{'id': i, 'name': f'row {i}', 'tags': [i, None]} for i in range(n)]
    points = [Point(i) for i in range(n)]
    days = [datetime.datetime(2020, 1, 1) + datetime.timedelta(i) for i in range(n)]
    of_ints, of_floats, of_words, of_pairs, of_rows, of_points, of_days = (
        dumps(each, 4) for each in (ints, floats, words, pairs, rows, points, days))
    as_text, unframed = dumps(rows, 0), dumps(rows, 2)
benchmarks:
  - {<<: *dates, name: "date(2020, 1, i)", variants: {run: "date(2020, 1, i)"}}
  - {<<: *dates, name: "datetime(2020, 1, i, 4, 5, 6)", variants: {run: "datetime(2020, 1, i, 4, 5, 6)"}}
  - {<<: *dates, name: "datetime(2020, 1, i, tzinfo=utc)", variants: {run: "datetime(2020, 1, i, tzinfo=utc)"}}
  - {<<: *dates, name: "time(i, 4, 5)", variants: {run: "time(i, 4, 5)"}}
  - {<<: *dates, name: "timedelta(days=i)", variants: {run: "timedelta(days=i)"}}
  - {<<: *dates, name: "timedelta(hours=1.5)", variants: {run: "timedelta(hours=1.5)"}}
  - {<<: *dates, name: "early.year", variants: {run: "early.year"}}
  - {<<: *dates, name: "day + step", variants: {run: "day + step"}}
  - {<<: *dates, name: "day - other_day", variants: {run: "day - other_day"}}
  - {<<: *dates, name: "day < other_day", variants: {run: "day < other_day"}}
  - {<<: *dates, name: "early + step", variants: {run: "early + step"}}
  - {<<: *dates, name: "late - early", variants: {run: "late - early"}}
  - {<<: *dates, name: "abroad - aware", variants: {run: "abroad - aware"}}
  - {<<: *dates, name: "early < late", variants: {run: "early < late"}}
  - {<<: *dates, name: "aware == abroad", variants: {run: "aware == abroad"}}
  - {<<: *dates, name: "step + week", variants: {run: "step + week"}}
  - {<<: *dates, name: "step * i", variants: {run: "step * i"}}
  - {<<: *dates, name: "step * 1.5", variants: {run: "step * 1.5"}}
  - {<<: *dates, name: "week / step", variants: {run: "week / step"}}
  - {<<: *dates, name: "week // step", variants: {run: "week // step"}}
  - {<<: *dates, name: "step.total_seconds()", variants: {run: "step.total_seconds()"}}
  - {<<: *dates, name: "hash(early + step)", variants: {run: "hash(early + step)"}}
  - {<<: *dates, name: "hash(step + week)", variants: {run: "hash(step + week)"}}
  - {<<: *dates, name: "day.weekday()", variants: {run: "day.weekday()"}}
  - {<<: *dates, name: "day.toordinal()", variants: {run: "day.toordinal()"}}
  - {<<: *dates, name: "date.fromordinal(737000)", variants: {run: "date.fromordinal(737000)"}}
  - {<<: *dates, name: "day.isocalendar()", variants: {run: "day.isocalendar()"}}
  - {<<: *dates, name: "early.replace(hour=i)", variants: {run: "early.replace(hour=i)"}}
  - {<<: *dates, name: "early.date()", variants: {run: "early.date()"}}
  - {<<: *dates, name: "datetime.combine(day, noon)", variants: {run: "datetime.combine(day, noon)"}}
  - {<<: *dates, name: "early.timetuple()", variants: {run: "early.timetuple()"}}
  - {<<: *dates, name: "date.today()", variants: {run: "date.today()"}}
  - {<<: *dates, name: "datetime.now()", variants: {run: "datetime.now()"}}
  - {<<: *dates, name: "datetime.now(utc)", variants: {run: "datetime.now(utc)"}}
  - {<<: *dates, name: "datetime.fromtimestamp(stamp)", variants: {run: "datetime.fromtimestamp(stamp)"}}
  - {<<: *dates, name: "datetime.fromtimestamp(stamp, utc)", variants: {run: "datetime.fromtimestamp(stamp, utc)"}}
  - {<<: *dates, name: "early.timestamp()", variants: {run: "early.timestamp()"}}
  - {<<: *dates, name: "aware.timestamp()", variants: {run: "aware.timestamp()"}}
  - {<<: *dates, name: "aware.astimezone(east)", variants: {run: "aware.astimezone(east)"}}
  - {<<: *dates, name: "day.isoformat()", variants: {run: "day.isoformat()"}}
  - {<<: *dates, name: "abroad.isoformat()", variants: {run: "abroad.isoformat()"}}
  - {<<: *dates, name: "str(late)", variants: {run: "str(late)"}}
  - {<<: *dates, name: "str(step)", variants: {run: "str(step)"}}
  - {<<: *dates, name: "repr(late)", variants: {run: "repr(late)"}}
  - {<<: *dates, name: "late.strftime('%Y-%m-%d %H:%M:%S')", variants: {run: "late.strftime('%Y-%m-%d %H:%M:%S')"}}
  - {<<: *dates, name: "late.strftime('%a %d %b %Y')", variants: {run: "late.strftime('%a %d %b %Y')"}}
  - {<<: *dates, name: "date.fromisoformat('2020-01-02')", variants: {run: "date.fromisoformat('2020-01-02')"}}
  - {<<: *dates, name: "datetime.fromisoformat('2020-01-02T03:04:05.678+02:00')", variants: {run: "datetime.fromisoformat('2020-01-02T03:04:05.678+02:00')"}}
  - {<<: *dates, name: "datetime.strptime('2020-01-02', '%Y-%m-%d')", variants: {run: "datetime.strptime('2020-01-02', '%Y-%m-%d')"}}
  - {<<: *pickles, name: "dumps(ints, 4)", variants: {run: "dumps(ints, 4)"}}
  - {<<: *pickles, name: "dumps(floats, 4)", variants: {run: "dumps(floats, 4)"}}
  - {<<: *pickles, name: "dumps(words, 4)", variants: {run: "dumps(words, 4)"}}
  - {<<: *pickles, name: "dumps(pairs, 4)", variants: {run: "dumps(pairs, 4)"}}
  - {<<: *pickles, name: "dumps(rows, 4)", variants: {run: "dumps(rows, 4)"}}
  - {<<: *pickles, name: "dumps(points, 4)", variants: {run: "dumps(points, 4)"}}
  - {<<: *pickles, name: "dumps(days, 4)", variants: {run: "dumps(days, 4)"}}
  - {<<: *pickles, name: "dumps(rows, 0)", variants: {run: "dumps(rows, 0)"}}
  - {<<: *pickles, name: "dumps(rows, 2)", variants: {run: "dumps(rows, 2)"}}
  - {<<: *pickles, name: "dump(rows, io.BytesIO(), 4)", variants: {run: "dump(rows, io.BytesIO(), 4)"}}
  - {<<: *pickles, name: "loads(of_ints)", variants: {run: "loads(of_ints)"}}
  - {<<: *pickles, name: "loads(of_floats)", variants: {run: "loads(of_floats)"}}
  - {<<: *pickles, name: "loads(of_words)", variants: {run: "loads(of_words)"}}
  - {<<: *pickles, name: "loads(of_pairs)", variants: {run: "loads(of_pairs)"}}
  - {<<: *pickles, name: "loads(of_rows)", variants: {run: "loads(of_rows)"}}
  - {<<: *pickles, name: "loads(of_points)", variants: {run: "loads(of_points)"}}
  - {<<: *pickles, name: "loads(of_days)", variants: {run: "loads(of_days)"}}
  - {<<: *pickles, name: "loads(as_text)", variants: {run: "loads(as_text)"}}
  - {<<: *pickles, name: "loads(unframed)", variants: {run: "loads(unframed)"}}
  - {<<: *pickles, name: "load(io.BytesIO(of_rows))", variants: {run: "load(io.BytesIO(of_rows))"}}
