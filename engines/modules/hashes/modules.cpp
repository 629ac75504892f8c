// _hashlib, which hashlib and hmac use, and _md5, _sha1, _sha2 and _sha3, which have parts of it.
// https://docs.python.org/3.12/library/hashlib.html
#include <bit>

#include "modules/hashes/algorithms.hpp"
#include "runtime/containers/set.hpp"
#include "runtime/numbers/big_int.hpp"
#include "runtime/objects/descriptors.hpp"
#include "runtime/system/interpreter.hpp"

namespace pyassay::modules {
namespace hashes {
namespace {

constexpr ExceptionClass<"_hashlib.UnsupportedDigestmodError"> unsupported_error;

Result<const Algorithm*> algorithm_named(Thread& thread, const std::string& name) {
  if (const Algorithm* const algorithm = TRY(find_algorithm(thread, name))) return algorithm;
  return thread.raise(unsupported_error.kept() ? *unsupported_error : ValueError,
                      "unsupported hash type {}", name);
}

// From its name, or from the function that makes its hashes.
Result<const Algorithm*> algorithm_for_hmac(Thread& thread, View given) {
  std::string name;
  if (is<Str>(given)) {
    name = as<Str>(given).utf8();
  } else if (const NativeFunction* const function = try_as<NativeFunction>(given)) {
    constexpr std::string_view prefix = "openssl_";
    name = name_of(*function->native);
    if (name.starts_with(prefix)) name.erase(0, prefix.size());
  } else {
    return thread.raise(*unsupported_error, "Unsupported digestmod {}", TRY(repr(thread, given)));
  }
  const Algorithm* const algorithm = TRY(algorithm_named(thread, name));
  if (algorithm->digest_size != 0) return algorithm;
  return thread.raise(ValueError, "{} has no fixed length, which an HMAC needs", algorithm->name);
}

Result<Value> start(Thread& thread, const std::string& name, View data) {
  const Algorithm& algorithm = *TRY(algorithm_named(thread, name));
  Ref<Hash> hash = make_as<Hash>(algorithm.digest_size != 0 ? Hash::type : extendable_type,
                                 TRY(start_digest(thread, algorithm)));
  TRY(update(thread, *hash, data));
  return hash;
}

template <Literal name>
Result<Value> create(Thread& thread, View data, bool) {
  return start(thread, name.characters, data);
}

Result<Value> create_named(Thread& thread, View name, View data, bool) {
  if (!is<Str>(name)) return thread.raise(TypeError, "name must be a string");
  return start(thread, as<Str>(name).utf8(), data);
}

Result<Value> create_hmac(Thread& thread, Buffer& key, View message, View digest) {
  if (!digest) return thread.raise(TypeError, "Missing required parameter 'digestmod'.");
  const Algorithm& algorithm = *TRY(algorithm_for_hmac(thread, digest));
  Ref<Hash> hash = make_as<Hash>(hmac_type, TRY(start_hmac(thread, algorithm, key.view())));
  if (!message.is_none()) TRY(update(thread, *hash, message));
  return hash;
}

Result<Ref<Bytes>> hmac_of(Thread& thread, Buffer& key, Buffer& message, View digest) {
  const Algorithm& algorithm = *TRY(algorithm_for_hmac(thread, digest));
  const std::unique_ptr<Digester> digester = TRY(start_hmac(thread, algorithm, key.view()));
  TRY(digester->update(thread, message.view()));
  return take_digest(thread, *digester, algorithm.digest_size);
}

uint8_t* room_in(Bytes& key) { return reinterpret_cast<uint8_t*>(key.data()); }

Result<Ref<Bytes>> pbkdf2(Thread& thread, Str& name, Buffer& password, Buffer& salt,
                          int64_t iterations, View length) {
  const Algorithm& algorithm = *TRY(algorithm_for_hmac(thread, name));
  if (password.size() > INT32_MAX) return thread.raise(OverflowError, "password is too long.");
  if (salt.size() > INT32_MAX) return thread.raise(OverflowError, "salt is too long.");
  if (iterations < 1) return thread.raise(ValueError, "iteration value must be greater than 0.");
  if (iterations > INT32_MAX) return thread.raise(OverflowError, "iteration value is too great.");
  const int64_t size = length.is_none() ? algorithm.digest_size : TRY(to_int64(thread, length));
  if (size < 1) return thread.raise(ValueError, "key length must be greater than 0.");
  if (size > INT32_MAX) return thread.raise(OverflowError, "key length is too great.");
  Ref<Bytes> key = TRY(Bytes::uninitialized(thread, size));
  const int outcome = libcrypto().PKCS5_PBKDF2_HMAC(
      password.view().data(), static_cast<int>(password.size()), bytes_of(salt.view()),
      static_cast<int>(salt.size()), static_cast<int>(iterations), algorithm.handle,
      static_cast<int>(size), room_in(*key));
  TRY(check_libcrypto(thread, outcome != 0));
  return key;
}

Result<uint64_t> read_cost(Thread& thread, const char* name, View given) {
  if (const auto cost = given && is_int(given) ? int_as_uint64(given) : std::nullopt) return *cost;
  return thread.raise(TypeError, "{} is required and must be an unsigned int", name);
}

Result<Ref<Bytes>> scrypt(Thread& thread, Buffer& password, View given_salt, View n, View r, View p,
                          int64_t memory, int64_t size) {
  if (!given_salt) return thread.raise(TypeError, "salt is required");
  Buffer salt;
  TRY(salt.acquire(thread, given_salt));
  const uint64_t table_size = TRY(read_cost(thread, "n", n));
  const uint64_t block_factor = TRY(read_cost(thread, "r", r));
  const uint64_t parallelism = TRY(read_cost(thread, "p", p));
  if (table_size < 2 || !std::has_single_bit(table_size))
    return thread.raise(ValueError, "n must be a power of 2.");
  if (memory < 0 || memory > INT32_MAX)
    return thread.raise(ValueError, "maxmem must be positive and smaller than {}", INT32_MAX);
  if (size < 1 || size > INT32_MAX)
    return thread.raise(ValueError, "dklen must be greater than 0 and smaller than {}", INT32_MAX);
  // Without room for a key, the library only checks the costs.
  const auto derive = [&](uint8_t* room) {
    return libcrypto().EVP_PBE_scrypt(password.view().data(), password.size(),
                                      bytes_of(salt.view()), salt.size(), table_size, block_factor,
                                      parallelism, memory, room, size) != 0;
  };
  if (!derive(nullptr)) {
    libcrypto().ERR_clear_error();
    return thread.raise(ValueError, "Invalid parameter combination for n, r, p, maxmem.");
  }
  Ref<Bytes> key = TRY(Bytes::uninitialized(thread, size));
  TRY(check_libcrypto(thread, derive(room_in(*key))));
  return key;
}

int fips_mode(Thread&) { return 0; }

#define HASH(prefix, name) \
  function<&create<#name>>(prefix #name "(string=?b'', *, usedforsecurity=True)", "A new hash.")
#define SHA2(prefix) \
  HASH(prefix, sha224), HASH(prefix, sha256), HASH(prefix, sha384), HASH(prefix, sha512)
#define SHA3(prefix)                                                                              \
  HASH(prefix, sha3_224), HASH(prefix, sha3_256), HASH(prefix, sha3_384), HASH(prefix, sha3_512), \
      HASH(prefix, shake_128), HASH(prefix, shake_256)

const Member md5_functions[] = {HASH("", md5)};
const Member sha1_functions[] = {HASH("", sha1)};
const Member sha2_functions[] = {SHA2("")};
const Member sha3_functions[] = {SHA3("")};
const Member functions[] = {
    HASH("openssl_", md5),
    HASH("openssl_", sha1),
    SHA2("openssl_"),
    SHA3("openssl_"),
    function<&create_named>("new(name, string=?b'', *, usedforsecurity=True)",
                            "A new hash of the named algorithm."),
    function<&create_hmac>("hmac_new(key, msg=?b'', digestmod=?None)", "A new HMAC."),
    function<&hmac_of>("hmac_digest(key, msg, digest)", "The HMAC of one message."),
    function<&pbkdf2>("pbkdf2_hmac(hash_name, password, salt, iterations, dklen=None)",
                      "A key derived from a password by repeating an HMAC."),
    function<&scrypt>(
        "scrypt(password, *, salt=?None, n=?None, r=?None, p=?None, maxmem=0, dklen=64)",
        "A key derived from a password in a way that needs much memory."),
    function<&fips_mode>("get_fips_mode()", "0: no algorithm is barred."),
};
#undef HASH
#undef SHA2
#undef SHA3

Status populate(Thread& thread, Module& module) {
  const Ref<List> names = TRY(algorithm_names(thread));
  TRY(unsupported_error.add_to(thread, module, ValueError));
  for (Type* const type : {&Hash::type, &extendable_type, &hmac_type}) module.add(*type);
  module.add("compare_digest", TRY(import_attribute(thread, "_operator", "_compare_digest"_name)));
  module.add("openssl_md_meth_names", TRY(make_frozenset(thread, names)));
  return {};
}

}  // namespace
}  // namespace hashes

extern const NativeModule hashlib_module{"_hashlib", "Digests, HMAC and key derivation.",
                                         hashes::functions, &hashes::populate};
extern const NativeModule md5_module{"_md5", "The MD5 digest.", hashes::md5_functions};
extern const NativeModule sha1_module{"_sha1", "The SHA-1 digest.", hashes::sha1_functions};
extern const NativeModule sha2_module{"_sha2", "The SHA-2 digests.", hashes::sha2_functions};
extern const NativeModule sha3_module{"_sha3", "The SHA-3 and SHAKE digests.",
                                      hashes::sha3_functions};

}  // namespace pyassay::modules
