// resource: what the process has used, and its limits.
// https://docs.python.org/3.12/library/resource.html
#include "modules/resource.hpp"

#include <unistd.h>

#include "modules/constants.hpp"
#include "modules/time/duration.hpp"
#include "runtime/objects/struct_sequence.hpp"
#include "runtime/system/system_call.hpp"

namespace pyassay::modules {
namespace {

StructSequenceType usage_type{
    "resource.struct_rusage",
    "What getrusage() says of a process.",
    {"ru_utime", "ru_stime", "ru_maxrss", "ru_ixrss", "ru_idrss", "ru_isrss", "ru_minflt",
     "ru_majflt", "ru_nswap", "ru_inblock", "ru_oublock", "ru_msgsnd", "ru_msgrcv", "ru_nsignals",
     "ru_nvcsw", "ru_nivcsw"}};

Result<Ref<Tuple>> get_usage(Thread& thread, int who) {
  rusage usage{};
  if (getrusage(who, &usage) != 0) return thread.raise(ValueError, "invalid who parameter");
  return describe_usage(usage);
}

Result<Ref<Tuple>> get_limit(Thread& thread, int resource) {
  rlimit limit{};
  if (getrlimit(resource, &limit) != 0)
    return thread.raise(ValueError, "invalid resource specified");
  return make_tuple({make_int(static_cast<int64_t>(limit.rlim_cur)),
                     make_int(static_cast<int64_t>(limit.rlim_max))});
}

Status set_limit(Thread& thread, int resource, View limits) {
  TRY(get_limit(thread, resource));
  const Ref<Tuple> pair = TRY(to_tuple(thread, limits));
  if (pair->size() != 2) return thread.raise(ValueError, "expected a tuple of 2 integers");
  const rlimit limit{static_cast<rlim_t>(TRY(to_int64(thread, (*pair)[0]))),
                     static_cast<rlim_t>(TRY(to_int64(thread, (*pair)[1])))};
  if (setrlimit(resource, &limit) == 0) return {};
  return thread.raise(ValueError, "{}",
                      errno == EPERM ? "not allowed to raise maximum limit"
                                     : "current limit exceeds maximum limit");
}

int page_size(Thread&) { return getpagesize(); }

const Member functions[] = {
    function<&get_usage>("getrusage(who, /)", "The time, memory and transfers used so far."),
    function<&get_limit>("getrlimit(resource, /)", "A resource's soft and hard limits."),
    function<&set_limit>("setrlimit(resource, limits, /)", "Set those limits."),
    function<&page_size>("getpagesize()", "The bytes in a page of memory."),
};

constexpr NamedConstant constants[] = {
    C_CONSTANT(RLIMIT_AS),     C_CONSTANT(RLIMIT_CORE),  C_CONSTANT(RLIMIT_CPU),
    C_CONSTANT(RLIMIT_DATA),   C_CONSTANT(RLIMIT_FSIZE), C_CONSTANT(RLIMIT_MEMLOCK),
    C_CONSTANT(RLIMIT_NOFILE), C_CONSTANT(RLIMIT_NPROC), C_CONSTANT(RLIMIT_RSS),
    C_CONSTANT(RLIMIT_STACK),  C_CONSTANT(RUSAGE_SELF),  C_CONSTANT(RUSAGE_CHILDREN),
    C_CONSTANT(RUSAGE_THREAD), {"RLIM_INFINITY", -1}};

Status populate(Thread&, Module& module) {
  add_constants(module, constants);
  module.add(usage_type);
  module.add("error", OSError);
  return {};
}

}  // namespace

Ref<Tuple> describe_usage(const rusage& usage) {
  std::vector<Value> fields;
  for (const timeval& time : {usage.ru_utime, usage.ru_stime})
    fields.push_back(make_float(seconds_of({time.tv_sec, time.tv_usec * 1000})));
  for (const int64_t count :
       {usage.ru_maxrss, usage.ru_ixrss, usage.ru_idrss, usage.ru_isrss, usage.ru_minflt,
        usage.ru_majflt, usage.ru_nswap, usage.ru_inblock, usage.ru_oublock, usage.ru_msgsnd,
        usage.ru_msgrcv, usage.ru_nsignals, usage.ru_nvcsw, usage.ru_nivcsw}) {
    fields.push_back(make_int(count));
  }
  return usage_type.make(Views(fields));
}

extern const NativeModule resource_module{"resource", "What the process has used, and its limits.",
                                          functions, &populate};

}  // namespace pyassay::modules
