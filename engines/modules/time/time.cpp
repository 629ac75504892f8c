// time: clocks and sleeping. https://docs.python.org/3.12/library/time.html
#include "modules/constants.hpp"
#include "modules/time/calendar.hpp"
#include "modules/time/duration.hpp"
#include "runtime/objects/simple_namespace.hpp"
#include "runtime/system/system_call.hpp"

namespace pyassay::modules {
namespace {

template <clockid_t clock>
int64_t nanoseconds(Thread&) {
  timespec time{};
  clock_gettime(clock, &time);
  return nanoseconds_of(time);
}

template <clockid_t clock>
double seconds(Thread& thread) {
  return static_cast<double>(nanoseconds<clock>(thread)) / 1e9;
}

template <auto query, auto convert>
Result<Value> ask_clock(Thread& thread, int clock) {
  timespec time{};
  TRY(check(thread, query(clock, &time)));
  return to_value(convert(time));
}

Status sleep(Thread& thread, View seconds) {
  const int64_t duration = TRY(to_nanoseconds(thread, seconds));
  if (duration < 0) return thread.raise(ValueError, "sleep length must be non-negative");
  Deadline deadline(duration);
  if (deadline.has_passed()) let_others_run();
  while (!deadline.has_passed()) TRY(deadline.sleep(thread));
  return {};
}

Result<Value> describe_clock(Thread& thread, Str& name) {
  static constexpr struct {
    const char* name;
    NamedConstant clock;
  } clocks[] = {{"time", C_CONSTANT(CLOCK_REALTIME)},
                {"monotonic", C_CONSTANT(CLOCK_MONOTONIC)},
                {"perf_counter", C_CONSTANT(CLOCK_MONOTONIC)},
                {"process_time", C_CONSTANT(CLOCK_PROCESS_CPUTIME_ID)},
                {"thread_time", C_CONSTANT(CLOCK_THREAD_CPUTIME_ID)}};
  for (const auto& [known, clock] : clocks) {
    if (!name.equals(known)) continue;
    const Ref<Dict> facts = make_dict();
    facts->set("implementation"_name, make_str(fmt::format("clock_gettime({})", clock.name)));
    facts->set("monotonic"_name, boolean(clock.value != CLOCK_REALTIME));
    facts->set("adjustable"_name, boolean(clock.value == CLOCK_REALTIME));
    facts->set("resolution"_name,
               TRY(ask_clock<&clock_getres, &seconds_of>(thread, static_cast<int>(clock.value))));
    return make<SimpleNamespace>(facts);
  }
  return thread.raise(ValueError, "unknown clock");
}

const Member functions[] = {
    function<&seconds<CLOCK_REALTIME>>("time()", "Seconds since 1970."),
    function<&nanoseconds<CLOCK_REALTIME>>("time_ns()", "Nanoseconds since 1970."),
    function<&seconds<CLOCK_MONOTONIC>>("monotonic()", "Seconds on a clock that never goes back."),
    function<&nanoseconds<CLOCK_MONOTONIC>>("monotonic_ns()", "monotonic() in nanoseconds."),
    function<&seconds<CLOCK_MONOTONIC>>("perf_counter()", "Seconds on the clock for timing code."),
    function<&nanoseconds<CLOCK_MONOTONIC>>("perf_counter_ns()", "perf_counter() in nanoseconds."),
    function<&seconds<CLOCK_PROCESS_CPUTIME_ID>>("process_time()",
                                                 "Seconds of processor time used."),
    function<&nanoseconds<CLOCK_PROCESS_CPUTIME_ID>>("process_time_ns()",
                                                     "process_time() in nanoseconds."),
    function<&seconds<CLOCK_THREAD_CPUTIME_ID>>("thread_time()",
                                                "Seconds of processor time in this thread."),
    function<&nanoseconds<CLOCK_THREAD_CPUTIME_ID>>("thread_time_ns()",
                                                    "thread_time() in nanoseconds."),
    function<&ask_clock<&clock_gettime, &seconds_of>>("clock_gettime(clk_id, /)",
                                                      "Seconds on a clock."),
    function<&ask_clock<&clock_gettime, &nanoseconds_of>>("clock_gettime_ns(clk_id, /)",
                                                          "Nanoseconds on a clock."),
    function<&ask_clock<&clock_getres, &seconds_of>>("clock_getres(clk_id, /)",
                                                     "A clock's resolution."),
    function<&describe_clock>("get_clock_info(name, /)", "Facts about one of the clocks."),
    function<&sleep>("sleep(seconds, /)", "Wait for at least that long."),
};

constexpr NamedConstant constants[] = {C_CONSTANT(CLOCK_REALTIME),
                                       C_CONSTANT(CLOCK_MONOTONIC),
                                       C_CONSTANT(CLOCK_MONOTONIC_RAW),
                                       C_CONSTANT(CLOCK_BOOTTIME),
                                       C_CONSTANT(CLOCK_TAI),
                                       C_CONSTANT(CLOCK_PROCESS_CPUTIME_ID),
                                       C_CONSTANT(CLOCK_THREAD_CPUTIME_ID)};

Status populate(Thread& thread, Module& module) {
  add_constants(module, constants);
  return add_calendar(thread, module);
}

}  // namespace

extern const NativeModule time_module{"time", "Clocks, dates and sleeping.", functions, &populate};

}  // namespace pyassay::modules
