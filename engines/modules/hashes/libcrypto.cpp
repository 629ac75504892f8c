// Loads libcrypto, and reports its errors.
#include "modules/hashes/libcrypto.hpp"

#include <dlfcn.h>

namespace pyassay::modules::hashes {
namespace {

struct Loaded {
  Libcrypto functions{};
  // Empty if all is well.
  std::string problem;
};

Loaded load() {
  Loaded loaded;
  const std::string file = fmt::format("libcrypto.so.{}", OPENSSL_SHLIB_VERSION);
  void* const library = dlopen(file.c_str(), RTLD_LAZY);
  if (library == nullptr) return {{}, dlerror()};
  const auto bind = [&]<class Function>(Function& function, const char* name) {
    function = reinterpret_cast<Function>(dlsym(library, name));
    if (function == nullptr) loaded.problem = fmt::format("{} has no {}", file, name);
  };
#define FUNCTION(name) bind(loaded.functions.name, #name);
#include "modules/hashes/libcrypto.inc"
  return loaded;
}

const Loaded& loaded() {
  return interpreter.state.once([] { return load(); });
}

}  // namespace

Result<const Libcrypto*> load_libcrypto(Thread& thread) {
  if (loaded().problem.empty()) return &libcrypto();
  return thread.raise(ImportError, "this digest needs OpenSSL's libcrypto: {}", loaded().problem);
}

const Libcrypto& libcrypto() { return loaded().functions; }

Status check_libcrypto(Thread& thread, bool has_succeeded) {
  if (has_succeeded) return {};
  const char* const reason = libcrypto().ERR_reason_error_string(libcrypto().ERR_peek_last_error());
  libcrypto().ERR_clear_error();
  return thread.raise(ValueError, "{}", reason != nullptr ? reason : "libcrypto gave no reason");
}

}  // namespace pyassay::modules::hashes
