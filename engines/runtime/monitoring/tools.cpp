// Keeps what each tool watches, and passes events on to the tools.
#include "runtime/monitoring/tools.hpp"

#include <array>
#include <bit>
#include <map>

#include "runtime/monitoring/hooks.hpp"
#include "runtime/native.hpp"

namespace pyassay::runtime {

struct LocalMonitoring {
  std::array<monitoring::Events, monitoring::tool_count> events = {};
  // The tools that have switched an event off at an offset.
  std::map<std::pair<int, monitoring::Event>, uint8_t> disabled;
};

namespace monitoring {
namespace {

// A bit for each tool.
using Tools = uint8_t;
using EventsByTool = std::array<Events, tool_count>;

struct Registry {
  std::array<Value, tool_count> names;
  std::array<std::array<Value, event_count>, public_tool_count> callbacks;
};
Registry& registry() { return interpreter.state.of<Registry>(); }

struct Watched {
  EventsByTool by_tool = {};
  Events by_any = 0;
};
Watched& watched() { return interpreter.state.of<Watched>(); }

LocalMonitoring& local_monitoring_of(Body& body) {
  if (!body.monitoring) body.monitoring = std::make_shared<LocalMonitoring>();
  return *body.monitoring;
}

Tools tools_watching(const Body& body, Event event) {
  const EventsByTool& global = watched().by_tool;
  Tools tools = 0;
  for (int tool = 0; tool < tool_count; ++tool) {
    const Events events = global[tool] | (body.monitoring ? body.monitoring->events[tool] : 0);
    if ((events & set_of(event)) != 0) tools |= 1 << tool;
  }
  return tools;
}

void refresh(Body& body) {
  body.watched_events = watched().by_any;
  if (body.monitoring) {
    for (const Events events : body.monitoring->events) body.watched_events |= events;
    // A tool that stops watching an event starts afresh the next time.
    for (auto& [place, tools] : body.monitoring->disabled)
      tools &= tools_watching(body, place.second);
  }
  if (body.watched_events != 0) body.start_observing();
}

Tools tools_for(const Body& body, const Occurrence& occurrence) {
  const Event event = occurrence.event >= Event::NativeReturn ? Event::Call : occurrence.event;
  const Tools tools = tools_watching(body, event);
  if (!body.monitoring) return tools;
  const auto disabled = body.monitoring->disabled.find({occurrence.offset, event});
  return disabled != body.monitoring->disabled.end() ? tools & ~disabled->second : tools;
}

Status pass_to_callback(Thread& thread, Frame& frame, int tool, const Occurrence& occurrence) {
  const Event event = occurrence.event;
  const Value callback = callback_of(tool, event);
  if (!callback) return {};
  View arguments[4] = {*frame.code,
                       View::small(event == Event::Line ? occurrence.line : occurrence.offset)};
  std::copy(occurrence.details.begin(), occurrence.details.end(), arguments + 2);
  const Value answer =
      TRY(vectorcall(thread, callback, {arguments, 2 + occurrence.details.size()}));
  if (answer != disable_marker()) return {};
  if ((set_of(event) & local_events) != 0) {
    local_monitoring_of(*frame.code->body).disabled[{occurrence.offset, event}] |= 1 << tool;
    return {};
  }
  callback_of(tool, event).reset();
  return thread.raise(ValueError, "Cannot disable {} events. Callback removed.", name_of(event));
}

Value make_marker() { return call(current_thread(), object_type).take(); }

}  // namespace

std::string_view name_of(Event event) {
  constexpr std::array<std::string_view, event_count> names{
      "PY_START",    "PY_RESUME", "PY_RETURN", "PY_YIELD",       "CALL",   "LINE",
      "INSTRUCTION", "JUMP",      "BRANCH",    "STOP_ITERATION", "RAISE",  "EXCEPTION_HANDLED",
      "PY_UNWIND",   "PY_THROW",  "RERAISE",   "C_RETURN",       "C_RAISE"};
  return names[static_cast<size_t>(event)];
}

Value& tool_name(int tool) { return registry().names[tool]; }

Value& callback_of(int tool, Event event) {
  return registry().callbacks[tool][static_cast<size_t>(event)];
}

View disable_marker() {
  return interpreter.state.once([] { return make_marker(); });
}

View missing_marker() {
  return interpreter.state.once([] { return make_marker(); });
}

Events events_of(int tool) { return watched().by_tool[tool]; }

void watch(int tool, Events events) {
  Watched& all = watched();
  if (std::exchange(all.by_tool[tool], events) == events) return;
  all.by_any = 0;
  for (const Events each : all.by_tool) all.by_any |= each;
  for (Body* body = Body::newest(); body != nullptr; body = body->older()) refresh(*body);
}

Events events_of(int tool, const Code& code) {
  return code.body && code.body->monitoring ? code.body->monitoring->events[tool] : 0;
}

Status watch(Thread& thread, int tool, Code& code, Events events) {
  TRY(prepare(thread, code));
  local_monitoring_of(*code.body).events[tool] = events;
  refresh(*code.body);
  return {};
}

void restart_events() {
  for (Body* body = Body::newest(); body != nullptr; body = body->older()) {
    if (body->monitoring) body->monitoring->disabled.clear();
  }
}

void welcome(Body& body) {
  if (watched().by_any != 0) refresh(body);
}

bool is_in_callback(Thread& thread) { return hooks_of(thread).is_in_callback; }

Status report(Thread& thread, Frame& frame, const Occurrence& occurrence) {
  bool& is_busy = hooks_of(thread).is_in_callback;
  if (is_busy) return {};
  is_busy = true;
  Status status;
  // The highest goes first.
  for (Tools tools = tools_for(*frame.code->body, occurrence); tools != 0 && !status.failed();) {
    const int tool = static_cast<int>(std::bit_width(tools)) - 1;
    tools &= ~(1 << tool);
    status = tool == trace_tool     ? pass_to_tracer(thread, frame, occurrence)
             : tool == profile_tool ? pass_to_profiler(thread, frame, occurrence)
                                    : pass_to_callback(thread, frame, tool, occurrence);
  }
  is_busy = false;
  return status;
}

}  // namespace monitoring
}  // namespace pyassay::runtime
