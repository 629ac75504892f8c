// Loads a library and looks its functions up.
#include "modules/shared_library.hpp"

#include <dlfcn.h>

namespace pyassay::modules {

SharedLibrary::SharedLibrary(std::initializer_list<std::string> files) {
  for (const std::string& file : files) {
    handle_ = dlopen(file.c_str(), RTLD_LAZY);
    problem_ = handle_ != nullptr ? "" : dlerror();
    if (handle_ != nullptr) return;
  }
}

void* SharedLibrary::address_of(const char* name, bool is_needed) {
  if (handle_ == nullptr) return nullptr;
  void* const address = dlsym(handle_, name);
  if (address == nullptr && is_needed) problem_ = dlerror();
  return address;
}

Status SharedLibrary::require(Thread& thread, std::string_view user) const {
  if (problem_.empty()) return {};
  return thread.raise(ImportError, "{} needs a library of the system: {}", user, problem_);
}

}  // namespace pyassay::modules
