"""PyYAML without its extension, writing records and reading them back."""

import yaml

RECORDS = [{"name": f"item {i}", "sizes": [i, i / 4], "more": {"on": i % 2 == 0}} for i in range(1500)]
print(yaml.load(yaml.dump(RECORDS, Dumper=yaml.SafeDumper), yaml.SafeLoader) == RECORDS)
