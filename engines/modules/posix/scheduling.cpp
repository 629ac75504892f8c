// Which processors a process runs on, and by which policy.
#include <sched.h>

#include "modules/posix/posix.hpp"
#include "modules/time/duration.hpp"
#include "runtime/containers/set.hpp"

namespace pyassay::modules::posix {
namespace {

Result<Value> get_affinity(Thread& thread, int process) {
  cpu_set_t mask;
  TRY(check(thread, sched_getaffinity(process, sizeof mask, &mask)));
  Value processors = TRY(make_set(thread));
  for (int i = 0; i < CPU_SETSIZE; ++i) {
    if (CPU_ISSET(i, &mask)) TRY(set_add(thread, processors, View::small(i)));
  }
  return processors;
}

Status set_affinity(Thread& thread, int process, View processors) {
  cpu_set_t mask;
  CPU_ZERO(&mask);
  TRY(for_each(thread, processors, [&](View item) -> Status {
    const int processor = TRY(to_int32(thread, item));
    if (processor < 0) return thread.raise(ValueError, "negative CPU number");
    CPU_SET(processor, &mask);
    return {};
  }));
  return check(thread, sched_setaffinity(process, sizeof mask, &mask));
}

// A record of one field, which is made from that field and not from a sequence.
Result<Ref<Tuple>> make_parameters(Thread& thread, Type& type, View priority) {
  Ref<Tuple> parameters = TRY(Tuple::of_size(thread, 1, type));
  (*parameters)[0] = priority;
  return parameters;
}

View priority_of(Thread&, Tuple& self) { return self[0]; }
Ref<Tuple> reduce_parameters(Thread&, Tuple& self) {
  return make_tuple({type_of(self), make_tuple({self[0]})});
}
Result<std::string> describe_parameters(Thread& thread, Tuple& self) {
  return fmt::format("posix.sched_param(sched_priority={})", TRY(repr(thread, self[0])));
}

const Member parameter_members[] = {
    constructor<&make_parameters, "sched_param(sched_priority)">(),
    slot<Slot::Repr, &describe_parameters>(),
    method<&reduce_parameters>("__reduce__()", "How to pickle it."),
    attribute<&priority_of>("sched_priority"),
};

Type parameters_type{layout_of<Tuple>,
                     "posix.sched_param",
                     parameter_members,
                     {.base = &Tuple::type, .doc = "The parameters of a scheduling policy."}};

Result<Ref<Tuple>> get_parameters(Thread& thread, int process) {
  sched_param parameters{};
  TRY(check(thread, sched_getparam(process, &parameters)));
  return make_parameters(thread, parameters_type, make_int(parameters.sched_priority));
}

Status set_parameters(Thread& thread, int process, View given) {
  const sched_param parameters = TRY(to_scheduling(thread, given));
  return check(thread, sched_setparam(process, &parameters));
}

Status set_policy(Thread& thread, int process, int policy, View given) {
  const sched_param parameters = TRY(to_scheduling(thread, given));
  return check(thread, sched_setscheduler(process, policy, &parameters));
}

Result<double> time_slice(Thread& thread, int process) {
  timespec interval{};
  TRY(check(thread, sched_rr_get_interval(process, &interval)));
  return seconds_of(interval);
}

const Member functions[] = {
    function<&get_affinity>("sched_getaffinity(pid, /)", "The processors that a process may use."),
    function<&set_affinity>("sched_setaffinity(pid, mask, /)", "Choose those processors."),
    function<&performing<&sched_yield>>("sched_yield()", "Let other processes run."),
    function<&get_parameters>("sched_getparam(pid, /)", "The parameters of a process's policy."),
    function<&set_parameters>("sched_setparam(pid, param, /)", "Set those parameters."),
    function<&returning<&sched_getscheduler, int>>("sched_getscheduler(pid, /)",
                                                   "A process's policy."),
    function<&set_policy>("sched_setscheduler(pid, policy, param, /)", "Set that policy."),
    function<&returning<&sched_get_priority_min, int>>("sched_get_priority_min(policy)",
                                                       "A policy's lowest priority."),
    function<&returning<&sched_get_priority_max, int>>("sched_get_priority_max(policy)",
                                                       "A policy's highest priority."),
    function<&time_slice>("sched_rr_get_interval(pid, /)", "A process's time slice, in seconds."),
};

constexpr NamedConstant constants[] = {C_CONSTANT(SCHED_OTHER), C_CONSTANT(SCHED_BATCH),
                                       C_CONSTANT(SCHED_IDLE),  C_CONSTANT(SCHED_FIFO),
                                       C_CONSTANT(SCHED_RR),    C_CONSTANT(SCHED_RESET_ON_FORK)};

}  // namespace

Result<sched_param> to_scheduling(Thread& thread, View given) {
  if (&type_of(given) != &parameters_type)
    return thread.raise(TypeError, "must have a sched_param object");
  return sched_param{TRY(to_int32(thread, as<Tuple>(given)[0]))};
}

void add_scheduling_functions(Module& module) {
  module.add(functions);
  module.add(parameters_type);
  add_constants(module, constants);
}

}  // namespace pyassay::modules::posix
