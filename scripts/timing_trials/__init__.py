"""The statements and the plain loops with which scripts/timing-accuracy judges the method."""
