"""What scripts/pyperf-accuracy runs."""
