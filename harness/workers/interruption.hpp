// Ctrl-C, SIGTERM and a hang-up as a request to stop, so that the results so far are written.
#pragma once

namespace pyassay::workers {

// From now on the first signal ends every worker, whose calls then throw api::EngineError. The
// second ends the program.
void catch_interruptions();

bool interrupted();

// The exit status of an interrupted command: 128 plus the signal.
int interrupted_status();

// Becomes readable on interruption; -1 before catch_interruptions().
int interruption_descriptor();

}  // namespace pyassay::workers
