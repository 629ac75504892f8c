// The functions of OpenSSL's libcrypto that the engines call.
#pragma once

#include <openssl/err.h>
#include <openssl/evp.h>

#include "modules/shared_library.hpp"

namespace pyassay::modules::hashes {

struct Libcrypto : SharedLibrary {
  Libcrypto() : SharedLibrary({fmt::format("libcrypto.so.{}", OPENSSL_SHLIB_VERSION)}) {}
  LIBRARY_FUNCTION(ERR_clear_error);
  LIBRARY_FUNCTION(ERR_peek_last_error);
  LIBRARY_FUNCTION(ERR_reason_error_string);
  LIBRARY_FUNCTION(EVP_DigestFinalXOF);
  LIBRARY_FUNCTION(EVP_DigestFinal_ex);
  LIBRARY_FUNCTION(EVP_DigestInit_ex);
  LIBRARY_FUNCTION(EVP_DigestUpdate);
  LIBRARY_FUNCTION(EVP_MAC_CTX_dup);
  LIBRARY_FUNCTION(EVP_MAC_CTX_free);
  LIBRARY_FUNCTION(EVP_MAC_CTX_new);
  LIBRARY_FUNCTION(EVP_MAC_fetch);
  LIBRARY_FUNCTION(EVP_MAC_final);
  LIBRARY_FUNCTION(EVP_MAC_init);
  LIBRARY_FUNCTION(EVP_MAC_update);
  LIBRARY_FUNCTION(EVP_MD_CTX_copy_ex);
  LIBRARY_FUNCTION(EVP_MD_CTX_free);
  LIBRARY_FUNCTION(EVP_MD_CTX_new);
  LIBRARY_FUNCTION(EVP_MD_do_all_provided);
  LIBRARY_FUNCTION(EVP_MD_fetch);
  LIBRARY_FUNCTION(EVP_MD_get0_name);
  LIBRARY_FUNCTION(EVP_MD_get_block_size);
  LIBRARY_FUNCTION(EVP_MD_get_flags);
  LIBRARY_FUNCTION(EVP_MD_get_size);
  LIBRARY_FUNCTION(EVP_MD_get_type);
  LIBRARY_FUNCTION(EVP_PBE_scrypt);
  LIBRARY_FUNCTION(OBJ_nid2ln);
  LIBRARY_FUNCTION(PKCS5_PBKDF2_HMAC);
};

// Raises ImportError if the system lacks the library.
Result<const Libcrypto*> load_libcrypto(Thread& thread);
// Needs load_libcrypto() to have succeeded.
const Libcrypto& libcrypto();
// Raises the library's last error as a ValueError, unless `has_succeeded`.
Status check_libcrypto(Thread& thread, bool has_succeeded);

}  // namespace pyassay::modules::hashes
