// Loads libcrypto, and reports its errors.
#include "modules/hashes/libcrypto.hpp"

namespace pyassay::modules::hashes {

Result<const Libcrypto*> load_libcrypto(Thread& thread) {
  TRY(libcrypto().require(thread, "this digest"));
  return &libcrypto();
}

const Libcrypto& libcrypto() { return loaded<Libcrypto>(); }

Status check_libcrypto(Thread& thread, bool has_succeeded) {
  if (has_succeeded) return {};
  const char* const reason = libcrypto().ERR_reason_error_string(libcrypto().ERR_peek_last_error());
  libcrypto().ERR_clear_error();
  return thread.raise(ValueError, "{}", reason != nullptr ? reason : "libcrypto gave no reason");
}

}  // namespace pyassay::modules::hashes
