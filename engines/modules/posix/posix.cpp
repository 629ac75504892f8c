// posix: the environment and facts about the system, and the module as a whole.
#include "modules/posix/posix.hpp"

#include <dlfcn.h>
#include <sys/random.h>
#include <sys/times.h>
#include <sys/utsname.h>

#include <cstdio>
#include <cstdlib>

#include "runtime/text/bytearray.hpp"

namespace pyassay::modules::posix {
namespace {

Status set_variable(Thread& thread, View given_name, View value) {
  const std::string name = TRY(to_system_text(thread, given_name));
  if (name.find('=') != std::string::npos)
    return thread.raise(ValueError, "illegal environment variable name");
  return check(thread, setenv(name.c_str(), TRY(to_system_text(thread, value)).c_str(), 1));
}

Status unset_variable(Thread& thread, View name) {
  return check(thread, unsetenv(TRY(to_system_text(thread, name)).c_str()));
}

Result<Ref<Dict>> read_environment(Thread& thread) {
  Ref<Dict> variables = make_dict();
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view text = *entry;
    const size_t equals = text.find('=');
    if (equals == std::string_view::npos) continue;
    const Ref<Bytes> name = make_bytes(text.substr(0, equals));
    if (!TRY(variables->find(thread, name)))
      TRY(variables->set(thread, name, make_bytes(text.substr(equals + 1))));
  }
  return variables;
}

std::string describe_error(Thread&, int number) { return std::strerror(number); }

Result<Ref<Bytes>> random_bytes(Thread& thread, int64_t size) {
  if (size < 0) return thread.raise(ValueError, "negative argument not allowed");
  Ref<Bytes> bytes = TRY(Bytes::uninitialized(thread, size));
  for (int64_t done = 0; done < size;) {
    done += TRY(blocking(thread, [&] { return getrandom(bytes->data() + done, size - done, 0); }));
  }
  return bytes;
}

Result<Ref<Bytes>> random_bytes_with(Thread& thread, int64_t size, int flags) {
  if (size < 0) return raise_os_error(thread, EINVAL);
  Ref<Bytes> bytes = TRY(Bytes::uninitialized(thread, size));
  const int64_t count =
      TRY(blocking(thread, [&] { return getrandom(bytes->data(), size, flags); }));
  return shrink_bytes(std::move(bytes), count);
}

std::string terminal_file(Thread&) { return ctermid(nullptr); }

StructSequenceType system_type{"posix.uname_result",
                               "What uname() says of the system.",
                               {"sysname", "nodename", "release", "version", "machine"}};
StructSequenceType times_type{"posix.times_result",
                              "Seconds of processor time, and of real time.",
                              {"user", "system", "children_user", "children_system", "elapsed"}};

Ref<Tuple> describe_system(Thread&) {
  utsname names{};
  uname(&names);
  return system_type.make({make_str(names.sysname), make_str(names.nodename),
                           make_str(names.release), make_str(names.version),
                           make_str(names.machine)});
}

Ref<Tuple> used_times(Thread&) {
  tms used{};
  const clock_t elapsed = times(&used);
  const auto seconds = [](clock_t ticks) {
    return make_float(static_cast<double>(ticks) / static_cast<double>(sysconf(_SC_CLK_TCK)));
  };
  return times_type.make({seconds(used.tms_utime), seconds(used.tms_stime),
                          seconds(used.tms_cutime), seconds(used.tms_cstime), seconds(elapsed)});
}

int64_t count_processors(Thread&) { return sysconf(_SC_NPROCESSORS_ONLN); }

Result<Ref<Tuple>> load_averages(Thread& thread) {
  double loads[3];
  if (getloadavg(loads, 3) != 3) return thread.raise(OSError, "Load averages are unobtainable");
  return make_tuple({make_float(loads[0]), make_float(loads[1]), make_float(loads[2])});
}

Result<std::string> login_name(Thread& thread) {
  const char* const name = getlogin();
  if (name == nullptr) return raise_os_error(thread, errno);
  return std::string(name);
}

const Member functions[] = {
    function<&set_variable>("putenv(name, value, /)", "Set an environment variable."),
    function<&unset_variable>("unsetenv(name, /)", "Remove an environment variable."),
    function<&describe_error>("strerror(code, /)", "The message for an error number."),
    function<&random_bytes>("urandom(size, /)", "Random bytes that are fit for secrets."),
    function<&describe_system>("uname()", "The names of the system and the machine."),
    function<&used_times>("times()", "The processor time used so far."),
    function<&count_processors>("cpu_count()", "How many processors the machine has."),
    function<&load_averages>("getloadavg()", "The load over 1, 5 and 15 minutes."),
    function<&login_name>("getlogin()", "Who is logged in on the terminal."),
    function<&random_bytes_with>("getrandom(size, flags=0)", "Up to that many random bytes."),
    function<&terminal_file>("ctermid()", "The file of the controlling terminal."),
};

constexpr NamedConstant constants[] = {C_CONSTANT(TMP_MAX),       C_CONSTANT(GRND_RANDOM),
                                       C_CONSTANT(GRND_NONBLOCK), C_CONSTANT(RTLD_LAZY),
                                       C_CONSTANT(RTLD_NOW),      C_CONSTANT(RTLD_GLOBAL),
                                       C_CONSTANT(RTLD_LOCAL),    C_CONSTANT(RTLD_NODELETE),
                                       C_CONSTANT(RTLD_NOLOAD),   C_CONSTANT(RTLD_DEEPBIND)};

// What os.py reads to fill os.supports_dir_fd and the like.
constexpr const char* abilities[] = {
    "FACCESSAT", "FCHDIR",       "FCHMOD",   "FCHMODAT",  "FCHOWN",    "FCHOWNAT", "FEXECVE",
    "FDOPENDIR", "FSTATAT",      "FSTATVFS", "FTRUNCATE", "FUTIMENS",  "LINKAT",   "LUTIMES",
    "LCHOWN",    "LSTAT",        "MKDIRAT",  "MKFIFOAT",  "MKNODAT",   "OPENAT",   "READLINKAT",
    "FPATHCONF", "MEMFD_CREATE", "EVENTFD",  "RENAMEAT",  "SYMLINKAT", "UNLINKAT", "UTIMENSAT"};

Status populate(Thread& thread, Module& module) {
  add_path_functions(module);
  add_descriptor_functions(module);
  add_status_functions(module);
  add_listing_functions(module);
  add_linux_file_functions(module);
  add_process_functions(module);
  add_child_functions(module);
  add_scheduling_functions(module);
  add_identity_functions(module);
  add_limit_functions(module);
  module.add(system_type);
  module.add(times_type);
  module.add("error", OSError);
  add_constants(module, constants);
  module.add("environ", TRY(read_environment(thread)));
  const Ref<List> have = make_list();
  for (const char* ability : abilities)
    TRY(have->append(thread, make_str(fmt::format("HAVE_{}", ability))));
  module.add("_have_functions", have);
  return {};
}

}  // namespace
}  // namespace pyassay::modules::posix

namespace pyassay::modules {
extern const NativeModule posix_module{"posix", "The system calls behind the os module.",
                                       posix::functions, &posix::populate};
}
