// errno: the system's error numbers. https://docs.python.org/3.12/library/errno.html
#include <cerrno>

#include "modules/constants.hpp"

namespace pyassay::modules {
namespace {

constexpr int number_limit = 256;
// Second names, which the C library does not report.
constexpr NamedConstant aliases[] = {C_CONSTANT(EWOULDBLOCK), C_CONSTANT(EDEADLOCK),
                                     C_CONSTANT(ENOTSUP)};

Status populate(Thread& thread, Module& module) {
  const Ref<Dict> names = make_dict();
  for (int number = 1; number < number_limit; ++number) {
    const char* const name = strerrorname_np(number);
    if (name == nullptr) continue;
    module.add(name, make_int(number));
    TRY(names->set(thread, make_int(number), intern(name)));
  }
  add_constants(module, aliases);
  module.add("errorcode", names);
  return {};
}

}  // namespace

extern const NativeModule errno_module{"errno", "The system's error numbers.", {}, &populate};

}  // namespace pyassay::modules
