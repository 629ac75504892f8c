"""Small faults, planted in a copy of the engines, that measure the strength of the suites."""
