"""pycodestyle, checking its own source."""

import pycodestyle

print(sum(pycodestyle.Checker(pycodestyle.__file__, quiet=True).check_all() for _ in range(4)))
