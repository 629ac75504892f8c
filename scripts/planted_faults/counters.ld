/* Gathers the counters of line coverage on pages of their own, which switch.cpp maps to a file. */
SECTIONS {
  .counters (NOLOAD) : ALIGN(65536) {
    counters_begin = .;
    *(.bss.__gcov0.*)
    . = ALIGN(65536);
    counters_end = .;
  }
} INSERT BEFORE .bss;
