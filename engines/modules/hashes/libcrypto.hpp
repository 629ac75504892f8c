// OpenSSL's libcrypto, loaded when a program first needs it: linking it would slow every start-up.
#pragma once

#include <openssl/err.h>
#include <openssl/evp.h>

#include "modules/module.hpp"

namespace pyassay::modules::hashes {

struct Libcrypto {
#define FUNCTION(name) decltype(&::name) name;
#include "modules/hashes/libcrypto.inc"
};

// Raises ImportError if the system lacks the library.
Result<const Libcrypto*> load_libcrypto(Thread& thread);
// Needs load_libcrypto() to have succeeded.
const Libcrypto& libcrypto();
// Raises the library's last error as a ValueError, unless `has_succeeded`.
Status check_libcrypto(Thread& thread, bool has_succeeded);

}  // namespace pyassay::modules::hashes
