"""Sensor readings through a pipeline of generators."""

from collections import deque


def readings(count):
    for tick in range(count):
        value = "n/a" if tick % 97 == 0 else tick * tick % 1013 / 10
        yield f"{tick},sensor{tick % 6},{value}"


def parsed(lines):
    for line in lines:
        tick, name, value = line.split(",")
        try:
            yield {"tick": int(tick), "name": name, "value": float(value)}
        except ValueError:
            continue


def smoothed(rows, width=4):
    windows = {}
    for row in rows:
        if row["name"] not in windows:
            windows[row["name"]] = deque(maxlen=width)
        window = windows[row["name"]]
        window.append(row["value"])
        yield row["name"], sum(window) / len(window)


def batches(items, size):
    batch = []
    for item in items:
        batch.append(item)
        if len(batch) == size:
            yield batch
            batch = []


def peak_keeper():
    peaks = {}
    while True:
        for name, value in (yield peaks):
            if value > peaks.get(name, 0):
                peaks[name] = value


keeper = peak_keeper()
result = next(keeper)
for chunk in batches(smoothed(parsed(readings(110000))), 50):
    result = keeper.send(chunk)
print({name: round(peak, 2) for name, peak in sorted(result.items())})
