// The sys.monitoring namespace. https://docs.python.org/3.12/library/sys.monitoring.html
#include <bit>

#include "runtime/execution/frame_object.hpp"
#include "runtime/monitoring/hooks.hpp"
#include "runtime/native.hpp"
#include "runtime/objects/simple_namespace.hpp"

namespace pyassay::runtime::monitoring {
namespace {

constexpr Events call_endings = set_of(Event::NativeReturn, Event::NativeRaise);

Status check_valid(Thread& thread, int tool) {
  if (tool >= 0 && tool < public_tool_count) return {};
  return thread.raise(ValueError, "invalid tool {} (must be between 0 and 5)", tool);
}

Status check_in_use(Thread& thread, int tool) {
  return tool_name(tool) ? Status{} : thread.raise(ValueError, "tool {} is not in use", tool);
}

Status check_code(Thread& thread, View code) {
  return is<Code>(code) ? Status{} : thread.raise(TypeError, "code must be a code object");
}

// The endings of calls come with Call, and are not kept apart.
Result<Events> without_call_endings(Thread& thread, Events events) {
  constexpr Events together = call_endings | set_of(Event::Call);
  if ((events & call_endings) != 0 && (events & together) != together)
    return thread.raise(ValueError, "cannot set C_RETURN or C_RAISE events independently");
  return events & ~call_endings;
}

Status use_tool(Thread& thread, int tool, View name) {
  TRY(check_valid(thread, tool));
  if (!is<Str>(name)) return thread.raise(ValueError, "tool name must be a str");
  if (tool_name(tool)) return thread.raise(ValueError, "tool {} is already in use", tool);
  tool_name(tool) = name;
  return {};
}

Status free_tool(Thread& thread, int tool) {
  TRY(check_valid(thread, tool));
  tool_name(tool).reset();
  return {};
}

Result<Value> get_tool(Thread& thread, int tool) {
  TRY(check_valid(thread, tool));
  return tool_name(tool).or_none();
}

Result<Value> register_callback(Thread& thread, int tool, int event, View callback) {
  TRY(check_valid(thread, tool));
  if (!std::has_single_bit(static_cast<Events>(event)))
    return thread.raise(ValueError, "The callback can only be set for one event at a time");
  const int number = std::countr_zero(static_cast<Events>(event));
  if (number >= event_count) return thread.raise(ValueError, "invalid event {}", event);
  const Value old = std::exchange(callback_of(tool, static_cast<Event>(number)),
                                  callback.is_none() ? Value() : Value(callback));
  return old.or_none();
}

Result<int64_t> get_events(Thread& thread, int tool) {
  TRY(check_valid(thread, tool));
  return int64_t{events_of(tool)};
}

Status set_events(Thread& thread, int tool, int given) {
  TRY(check_valid(thread, tool));
  if (static_cast<Events>(given) >> event_count != 0)
    return thread.raise(ValueError, "invalid event set {:#x}", static_cast<Events>(given));
  const Events events = TRY(without_call_endings(thread, given));
  TRY(check_in_use(thread, tool));
  watch(tool, events);
  return {};
}

Result<int64_t> get_local_events(Thread& thread, int tool, View code) {
  TRY(check_code(thread, code));
  TRY(check_valid(thread, tool));
  return int64_t{events_of(tool, as<Code>(code))};
}

Status set_local_events(Thread& thread, int tool, View code, int given) {
  TRY(check_code(thread, code));
  TRY(check_valid(thread, tool));
  const Events events = TRY(without_call_endings(thread, given));
  if ((events & ~local_events) != 0)
    return thread.raise(ValueError, "invalid local event set {:#x}", events);
  TRY(check_in_use(thread, tool));
  return watch(thread, tool, as<Code>(code), events);
}

void restart(Thread&) { restart_events(); }

Ref<Dict> all_events(Thread&) {
  Ref<Dict> tools_by_event = make_dict();
  for (int number = 0; number < event_count; ++number) {
    int tools = 0;
    for (int tool = 0; tool < tool_count; ++tool)
      tools |= static_cast<int>(events_of(tool) >> number & 1) << tool;
    if (tools != 0)
      tools_by_event->set(intern(name_of(static_cast<Event>(number))), View::small(tools));
  }
  return tools_by_event;
}

Ref<Tuple> operand_stack(Thread&, FrameObject& frame) {
  std::vector<View> stack;
  frame.reveal();
  if (frame.live != nullptr) stack = frame.code->body->operand_stack(*frame.live);
  for (View& entry : stack) entry = entry ? entry : missing_marker();
  return make_tuple(Views(stack));
}

constexpr Member functions[] = {
    function<&use_tool>("use_tool_id(tool_id, name, /)", "Claim a tool's number."),
    function<&free_tool>("free_tool_id(tool_id, /)", "Give a tool's number up."),
    function<&get_tool>("get_tool(tool_id, /)", "The name of a tool in use, or None."),
    function<&register_callback>("register_callback(tool_id, event, func, /)",
                                 "Set the tool's callback for an event, and give the old one."),
    function<&get_events>("get_events(tool_id, /)", "What the tool watches in all code."),
    function<&set_events>("set_events(tool_id, event_set, /)", "Watch these events in all code."),
    function<&get_local_events>("get_local_events(tool_id, code, /)",
                                "What the tool watches in one code object."),
    function<&set_local_events>("set_local_events(tool_id, code, event_set, /)",
                                "Watch these events in one code object."),
    function<&restart>("restart_events()", "Undo every DISABLE."),
    function<&all_events>("_all_events()", "The tools that watch each event, as bits."),
    function<&operand_stack>("_operand_stack(frame, /)",
                             "The stack of a frame at an instruction event. NULL is MISSING."),
};

}  // namespace

void add_to_sys(Module& sys) {
  const Ref<Dict> events = make_dict(event_count + 1);
  for (int number = 0; number < event_count; ++number)
    events->set(intern(name_of(static_cast<Event>(number))), View::small(int64_t{1} << number));
  events->set("NO_EVENTS"_name, View::small(0));

  const Ref<Module> module = make_module("sys.monitoring"_name);
  module->add(functions);
  module->add("DISABLE", disable_marker());
  module->add("MISSING", missing_marker());
  module->add("events", make<SimpleNamespace>(events));
  module->add("DEBUGGER_ID", View::small(0));
  module->add("COVERAGE_ID", View::small(1));
  module->add("PROFILER_ID", View::small(profiler_id));
  module->add("OPTIMIZER_ID", View::small(5));
  sys.add("monitoring", module);
  sys.add(hook_functions);
}

}  // namespace pyassay::runtime::monitoring
