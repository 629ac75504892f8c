// Who watches which events. A tool is a number: programs have six, and the last two carry
// sys.setprofile and sys.settrace.
#pragma once

#include "runtime/monitoring/events.hpp"

namespace pyassay::runtime {
struct Module;
}

namespace pyassay::runtime::monitoring {

inline constexpr int public_tool_count = 6, profile_tool = 6, trace_tool = 7, tool_count = 8;
// The number that profilers have agreed to use.
inline constexpr int profiler_id = 2;
inline constexpr int event_count = static_cast<int>(Event::NativeRaise) + 1;
// Those that can be watched in one code object alone.
inline constexpr Events local_events = set_of(Event::Raise) - 1;

std::string_view name_of(Event event);

// Empty while the tool is free.
Value& tool_name(int tool);
// Empty if there is none.
Value& callback_of(int tool, Event event);
// sys.monitoring.DISABLE and MISSING.
View disable_marker();
View missing_marker();

Events events_of(int tool);
void watch(int tool, Events events);
Events events_of(int tool, const Code& code);
Status watch(Thread& thread, int tool, Code& code, Events events);
// Switches on again all that callbacks have switched off.
void restart_events();
// Makes a new body follow what is being watched.
void welcome(Body& body);

// Adds `monitoring`, `settrace` and their kin.
void add_to_sys(Module& sys);

}  // namespace pyassay::runtime::monitoring
