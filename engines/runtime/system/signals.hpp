// Signals are noted when they arrive, and their Python handlers run at the main thread's next
// safe point.
#pragma once

#include <csignal>

#include "runtime/core/member.hpp"

namespace pyassay::runtime {

// signal.SIG_DFL and signal.SIG_IGN
inline constexpr View default_action = View::small(0), ignore_action = View::small(1);

// Makes Ctrl-C raise KeyboardInterrupt, and a closed pipe an OSError.
void initialize_signals(Thread& thread);

// A callable, one of the two actions, or None for a handler that Python did not install.
Value signal_handler(int number);
Status set_signal_handler(Thread& thread, int number, View handler);
// signal.default_int_handler
View default_interrupt_handler();
// As if the signal had arrived.
void note_signal(int number);
// Each signal's number is written there, unless it is -1. Gives the previous one.
int set_wakeup_descriptor(int descriptor);
// For the child of a fork.
void forget_noted_signals();

}  // namespace pyassay::runtime
