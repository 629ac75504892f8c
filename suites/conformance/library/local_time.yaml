suite: local time
reference: https://docs.python.org/3.12/library/datetime.html#datetime.datetime.timestamp
level: cpython
cases:
  - name: timestamps at the ends of the calendar
    requires: [datetime, os, time]
    code: |
      import os, time
      from datetime import datetime
      for zone in ("EST5", "UTC0", "JST-9"):
          os.environ["TZ"] = zone
          time.tzset()
          for day in ((1, 1, 1), (1, 1, 2), (1, 1, 3), (9999, 12, 31)):
              for fold in (0, 1):
                  try:
                      print(zone, datetime(*day, fold=fold).timestamp())
                  except ValueError:
                      print(zone, "ValueError")
    stdout: |
      EST5 ValueError
      EST5 ValueError
      EST5 -62135492400.0
      EST5 -62135492400.0
      EST5 -62135406000.0
      EST5 -62135406000.0
      EST5 253402232400.0
      EST5 ValueError
      UTC0 ValueError
      UTC0 -62135596800.0
      UTC0 -62135510400.0
      UTC0 -62135510400.0
      UTC0 -62135424000.0
      UTC0 -62135424000.0
      UTC0 253402214400.0
      UTC0 ValueError
      JST-9 ValueError
      JST-9 -62135629200.0
      JST-9 -62135542800.0
      JST-9 -62135542800.0
      JST-9 -62135456400.0
      JST-9 -62135456400.0
      JST-9 253402182000.0
      JST-9 ValueError
  - name: timestamps of skipped and repeated times
    requires: [datetime, os, time]
    code: |
      import os, time
      from datetime import datetime
      os.environ["TZ"] = "EST5EDT,M3.2.0,M11.1.0"
      time.tzset()
      for fields in ((2021, 3, 14, 2, 30), (2021, 11, 7, 1, 30), (2021, 11, 7, 2, 30)):
          print([datetime(*fields, fold=fold).timestamp() for fold in (0, 1)])
    stdout: |
      [1615707000.0, 1615703400.0]
      [1636263000.0, 1636266600.0]
      [1636270200.0, 1636270200.0]
