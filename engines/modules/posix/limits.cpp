// sysconf(), pathconf() and confstr(): the system's limits and settings, by name or by number.
#include "modules/posix/posix.hpp"

#define NAMED(name) \
  NamedConstant { #name, _##name }

namespace pyassay::modules::posix {
namespace {

constexpr NamedConstant system_names[] = {
    NAMED(SC_ARG_MAX),          NAMED(SC_CHILD_MAX),        NAMED(SC_CLK_TCK),
    NAMED(SC_OPEN_MAX),         NAMED(SC_PAGESIZE),         NAMED(SC_PAGE_SIZE),
    NAMED(SC_PHYS_PAGES),       NAMED(SC_AVPHYS_PAGES),     NAMED(SC_IOV_MAX),
    NAMED(SC_NPROCESSORS_CONF), NAMED(SC_NPROCESSORS_ONLN), NAMED(SC_NGROUPS_MAX),
    NAMED(SC_SEM_NSEMS_MAX),    NAMED(SC_SEM_VALUE_MAX),    NAMED(SC_LINE_MAX),
    NAMED(SC_LOGIN_NAME_MAX),   NAMED(SC_THREAD_STACK_MIN), NAMED(SC_VERSION)};
constexpr NamedConstant file_names[] = {
    NAMED(PC_LINK_MAX),     NAMED(PC_MAX_CANON),  NAMED(PC_MAX_INPUT),        NAMED(PC_NAME_MAX),
    NAMED(PC_PATH_MAX),     NAMED(PC_PIPE_BUF),   NAMED(PC_CHOWN_RESTRICTED), NAMED(PC_NO_TRUNC),
    NAMED(PC_VDISABLE),     NAMED(PC_SYNC_IO),    NAMED(PC_ASYNC_IO),         NAMED(PC_PRIO_IO),
    NAMED(PC_FILESIZEBITS), NAMED(PC_SYMLINK_MAX)};
constexpr NamedConstant text_names[] = {NAMED(CS_PATH), NAMED(CS_GNU_LIBC_VERSION),
                                        NAMED(CS_GNU_LIBPTHREAD_VERSION)};

Result<int> to_setting(Thread& thread, View name, std::span<const NamedConstant> names) {
  if (is_int(name)) return to_int32(thread, name);
  if (!is<Str>(name))
    return thread.raise(TypeError, "configuration names must be strings or integers");
  for (const NamedConstant& each : names) {
    if (as<Str>(name).equals(each.name)) return static_cast<int>(each.value);
  }
  return thread.raise(ValueError, "unrecognized configuration name");
}

// A result of -1 without an error means that there is no limit.
template <class Query>
Result<int64_t> limit_from(Thread& thread, Query query, View filename = {}) {
  errno = 0;
  const int64_t limit = query();
  return errno == 0 ? limit : checked(thread, limit, filename);
}

Result<int64_t> system_limit(Thread& thread, View name) {
  const int setting = TRY(to_setting(thread, name, system_names));
  return limit_from(thread, [&] { return sysconf(setting); });
}

Result<int64_t> descriptor_limit(Thread& thread, Descriptor descriptor, View name) {
  const int setting = TRY(to_setting(thread, name, file_names));
  return limit_from(thread, [&] { return fpathconf(descriptor, setting); });
}

Result<int64_t> file_limit(Thread& thread, const PathOrDescriptor& path, View name) {
  if (path.descriptor) return descriptor_limit(thread, {*path.descriptor}, name);
  const int setting = TRY(to_setting(thread, name, file_names));
  return limit_from(thread, [&] { return pathconf(path.c_str(), setting); }, path.object);
}

Result<Value> system_text(Thread& thread, View name) {
  const int setting = TRY(to_setting(thread, name, text_names));
  errno = 0;
  std::string text(confstr(setting, nullptr, 0), '\0');
  if (text.empty()) return errno == 0 ? Result<Value>(None) : raise_os_error(thread, errno);
  confstr(setting, text.data(), text.size());
  text.pop_back();
  return from_system_text(text);
}

const Member functions[] = {
    function<&system_limit>("sysconf(name, /)", "One of the system's limits."),
    function<&file_limit>("pathconf(path, name)", "One of a file's limits."),
    function<&descriptor_limit>("fpathconf(fd, name, /)", "One of an open file's limits."),
    function<&system_text>("confstr(name, /)", "One of the system's settings that are text."),
};

Ref<Dict> dict_of(std::span<const NamedConstant> names) {
  Ref<Dict> numbers = make_dict();
  for (const NamedConstant& each : names) numbers->set(intern(each.name), make_int(each.value));
  return numbers;
}

}  // namespace

void add_limit_functions(Module& module) {
  module.add(functions);
  module.add("sysconf_names", dict_of(system_names));
  module.add("pathconf_names", dict_of(file_names));
  module.add("confstr_names", dict_of(text_names));
}

}  // namespace pyassay::modules::posix
