// _lsprof: the profiler behind cProfile, as a tool of sys.monitoring.
// https://docs.python.org/3.12/library/profile.html
#include <map>
#include <unordered_map>

#include "modules/time/duration.hpp"
#include "runtime/containers/common_members.hpp"
#include "runtime/monitoring/hooks.hpp"
#include "runtime/objects/descriptors.hpp"
#include "runtime/objects/struct_sequence.hpp"

namespace pyassay::modules {
namespace {

using monitoring::Event;
using monitoring::profiler_id;

// Of one function, or of its calls from one caller. Times are in the timer's ticks.
struct Tally {
  int64_t calls = 0;
  int64_t recursive_calls = 0;
  int64_t total_time = 0;
  int64_t own_time = 0;
  int64_t running = 0;

  void end_call(int64_t total, int64_t own) {
    // The outermost of recursive calls includes the time of the others.
    if (--running == 0) {
      total_time += total;
    } else {
      ++recursive_calls;
    }
    own_time += own;
    ++calls;
  }
};

struct Entry {
  // A code object, or the description of a built-in function.
  Value label;
  Tally tally = {};
  // By the index of the callee's entry.
  std::map<size_t, Tally> callees = {};
};

struct RunningCall {
  size_t entry;
  bool is_in_callers_tally;
  int64_t start = 0;
  int64_t time_in_callees = 0;
};

struct Profiler : Object {
  static Type type;
  Value timer = {};
  // Seconds for each tick of a timer that gives ints; 0 if it gives seconds.
  double time_unit = 0;
  bool counts_subcalls = true;
  bool counts_builtins = true;
  bool is_enabled = false;
  bool is_in_timer = false;
  std::vector<Entry> entries = {};
  // By the address of the code object or the native function.
  std::unordered_map<const void*, size_t> index_of = {};
  std::vector<RunningCall> stack = {};

  void trace(Tracer& tracer) { tracer(timer); }
};

Result<int64_t> read_timer(Thread& thread, Profiler& self) {
  self.is_in_timer = true;
  const Result<Value> answer = call(thread, Value(self.timer));
  self.is_in_timer = false;
  const Value time = TRY(answer);
  return self.time_unit > 0 ? to_int64(thread, time) : to_nanoseconds(thread, time);
}

int64_t now(Thread& thread, Profiler& self) {
  if (!self.timer) {
    timespec time{};
    clock_gettime(CLOCK_MONOTONIC, &time);
    return nanoseconds_of(time);
  }
  Result<int64_t> time = read_timer(thread, self);
  if (!time.failed()) return time.take();
  report_unraisable(thread, self.timer);
  return 0;
}

// The clock is read last here and first in leave(), so that the bookkeeping is not the callee's.
template <class Describe>
void enter(Thread& thread, Profiler& self, const void* key, Describe describe) {
  const auto [found, is_new] = self.index_of.try_emplace(key, self.entries.size());
  const size_t index = found->second;
  if (is_new) self.entries.push_back({describe()});
  ++self.entries[index].tally.running;
  const bool has_caller = self.counts_subcalls && !self.stack.empty();
  if (has_caller) ++self.entries[self.stack.back().entry].callees[index].running;
  const int64_t start = now(thread, self);
  self.stack.push_back({index, has_caller, start});
}

void leave(Thread& thread, Profiler& self) {
  if (self.stack.empty()) return;
  const int64_t end = now(thread, self);
  // Another thread may have run meanwhile.
  if (self.stack.empty()) return;
  const RunningCall ended = self.stack.back();
  self.stack.pop_back();
  const int64_t total = end - ended.start;
  const int64_t own = total - ended.time_in_callees;
  self.entries[ended.entry].tally.end_call(total, own);
  if (self.stack.empty()) return;
  self.stack.back().time_in_callees += total;
  if (ended.is_in_callers_tally)
    self.entries[self.stack.back().entry].callees[ended.entry].end_call(total, own);
}

Value describe(const NativeFunction& function) {
  const std::string_view name = name_of(*function.native);
  if (function.self) {
    const View found = type_of(function.self).lookup(intern(name));
    if (const auto* const method = try_as_exactly<NativeMethod>(found))
      return make_str(fmt::format("<method '{}' of '{}' objects>", name, method->owner->name()));
  }
  if (!is<Str>(function.module)) return make_str(fmt::format("<built-in method {}>", name));
  return make_str(fmt::format("<built-in method {}.{}>", as<Str>(function.module), name));
}

void on_entry(Thread& thread, Profiler& self, View code, Views) {
  if (is<Code>(code)) enter(thread, self, code.object(), [&] { return Value(code); });
}

void on_exit(Thread& thread, Profiler& self, Views) { leave(thread, self); }

void on_call(Thread& thread, Profiler& self, View, View, View callee, View first) {
  if (!self.counts_builtins) return;
  if (const Value bound = monitoring::native_function_of(callee, first)) {
    const auto& function = as<NativeFunction>(bound);
    enter(thread, self, function.native, [&] { return describe(function); });
  }
}

void on_call_end(Thread& thread, Profiler& self, View, View, View callee, View first) {
  if (self.counts_builtins && monitoring::native_function_of(callee, first)) leave(thread, self);
}

constexpr std::pair<Event, const char*> callbacks[] = {
    {Event::Start, "_pystart_callback"},      {Event::Resume, "_pystart_callback"},
    {Event::Throw, "_pystart_callback"},      {Event::Return, "_pyreturn_callback"},
    {Event::Yield, "_pyreturn_callback"},     {Event::Unwind, "_pyreturn_callback"},
    {Event::Call, "_ccall_callback"},         {Event::NativeReturn, "_creturn_callback"},
    {Event::NativeRaise, "_creturn_callback"}};

Status initialize(Thread&, Profiler& self, View timer, double unit, bool subcalls, bool builtins) {
  self.timer = timer.is_empty_or_none() ? View() : timer;
  self.time_unit = unit;
  self.counts_subcalls = subcalls;
  self.counts_builtins = builtins;
  return {};
}

Status enable(Thread& thread, Profiler& self, std::optional<bool> subcalls,
              std::optional<bool> builtins) {
  self.counts_subcalls = subcalls.value_or(self.counts_subcalls);
  self.counts_builtins = builtins.value_or(self.counts_builtins);
  if (monitoring::tool_name(profiler_id))
    return thread.raise(ValueError, "Another profiling tool is already active");
  monitoring::Events events = 0;
  for (const auto& [event, name] : callbacks) {
    Value callback = TRY(get_attribute(thread, self, intern(name)));
    monitoring::callback_of(profiler_id, event) = std::move(callback);
    if (event < Event::NativeReturn) events |= monitoring::set_of(event);
  }
  monitoring::tool_name(profiler_id) = "cProfile"_name;
  monitoring::watch(profiler_id, events);
  self.is_enabled = true;
  return {};
}

Status disable(Thread& thread, Profiler& self) {
  if (self.is_in_timer)
    return thread.raise(RuntimeError, "cannot disable profiler in external timer");
  if (std::exchange(self.is_enabled, false)) {
    monitoring::watch(profiler_id, 0);
    monitoring::tool_name(profiler_id).reset();
    for (const auto& callback : callbacks)
      monitoring::callback_of(profiler_id, callback.first).reset();
  }
  while (!self.stack.empty()) leave(thread, self);
  return {};
}

Status clear(Thread& thread, Profiler& self) {
  if (self.is_in_timer)
    return thread.raise(RuntimeError, "cannot clear profiler in external timer");
  self.stack.clear();
  self.index_of.clear();
  std::exchange(self.entries, {});
  return {};
}

StructSequenceType entry_type{
    "_lsprof.profiler_entry",
    "The calls of one function.",
    {"code", "callcount", "reccallcount", "totaltime", "inlinetime", "calls"}};
StructSequenceType subentry_type{"_lsprof.profiler_subentry",
                                 "The calls of one function from another.",
                                 {"code", "callcount", "reccallcount", "totaltime", "inlinetime"}};

Result<Ref<List>> statistics(Thread& thread, Profiler& self) {
  const double unit = self.timer && self.time_unit > 0 ? self.time_unit : 1e-9;
  const auto fields_of = [unit](View label, const Tally& tally) {
    return std::vector<Value>{label, make_int(tally.calls), make_int(tally.recursive_calls),
                              make_float(unit * static_cast<double>(tally.total_time)),
                              make_float(unit * static_cast<double>(tally.own_time))};
  };
  Ref<List> records = make_list();
  for (const Entry& entry : self.entries) {
    if (entry.tally.calls == 0) continue;
    const Ref<List> callees = make_list();
    for (const auto& [index, tally] : entry.callees) {
      const std::vector<Value> fields = fields_of(self.entries[index].label, tally);
      TRY(callees->append(thread, subentry_type.make(Views(fields))));
    }
    std::vector<Value> fields = fields_of(entry.label, entry.tally);
    fields.emplace_back(entry.callees.empty() ? None : View(callees));
    TRY(records->append(thread, entry_type.make(Views(fields))));
  }
  return records;
}

const Member members[] = {
    empty_constructor<Profiler>(),
    initializer<&initialize, "Profiler(timer=None, timeunit=0.0, subcalls=True, builtins=True)">(),
    method<&enable>("enable(subcalls=?True, builtins=?True)", "Start recording calls."),
    method<&disable>("disable()", "Stop recording calls."),
    method<&clear>("clear()", "Forget what has been recorded."),
    method<&statistics>("getstats()", "A list with a profiler_entry for each function."),
    method<&on_entry>("_pystart_callback(code, /, *details)", "A frame starts or resumes."),
    method<&on_exit>("_pyreturn_callback(*details)", "A frame ends or yields."),
    method<&on_call>("_ccall_callback(code, offset, callable, first, /)", "A call begins."),
    method<&on_call_end>("_creturn_callback(code, offset, callable, first, /)", "A call ends."),
};

Type Profiler::type{layout_of<Profiler>,
                    "_lsprof.Profiler",
                    members,
                    {.flags = type_flag::subclassable, .doc = "Counts and times every call."}};

Status populate(Thread&, Module& module) {
  module.add(Profiler::type);
  module.add(entry_type);
  module.add(subentry_type);
  return {};
}

}  // namespace

extern const NativeModule lsprof_module{"_lsprof", "The profiler behind cProfile.", {}, &populate};

}  // namespace pyassay::modules
