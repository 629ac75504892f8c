# Programs that spend their time in the standard library.
suite: library
benchmarks:
  - {name: big_integers, programs: {big_integers: big_integers.py}}
  - {name: billing, programs: {billing: billing.py}}
  - {name: crawler, programs: {crawler: crawler.py}}
  - {name: deep_copies, programs: {deep_copies: deep_copies.py}}
  - {name: json_round_trip, programs: {json_round_trip: json_round_trip.py}}
  - {name: log_patterns, programs: {log_patterns: log_patterns.py}}
  - {name: log_records, programs: {log_records: log_records.py}}
  - {name: pickle_round_trip, programs: {pickle_round_trip: pickle_round_trip.py}}
  - {name: timetables, programs: {timetables: timetables.py}}
