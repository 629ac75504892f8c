// resource: what the process has used, and its limits.
// https://docs.python.org/3.12/library/resource.html
#include <sys/resource.h>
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
  rusage u{};
  if (getrusage(who, &u) != 0) return thread.raise(ValueError, "invalid who parameter");
  std::vector<Value> fields;
  for (const timeval& time : {u.ru_utime, u.ru_stime})
    fields.push_back(make_float(seconds_of({time.tv_sec, time.tv_usec * 1000})));
  for (const int64_t count : {u.ru_maxrss, u.ru_ixrss, u.ru_idrss, u.ru_isrss, u.ru_minflt,
                              u.ru_majflt, u.ru_nswap, u.ru_inblock, u.ru_oublock, u.ru_msgsnd,
                              u.ru_msgrcv, u.ru_nsignals, u.ru_nvcsw, u.ru_nivcsw}) {
    fields.push_back(make_int(count));
  }
  return usage_type.make(Views(fields));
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

extern const NativeModule resource_module{"resource", "What the process has used, and its limits.",
                                          functions, &populate};

}  // namespace pyassay::modules
