// Digesters on libcrypto's EVP interface.
#include "modules/hashes/algorithms.hpp"

#include <openssl/core_names.h>
#include <openssl/params.h>

#include <algorithm>
#include <map>

namespace pyassay::modules::hashes {
namespace {

// Where Python's name is not OpenSSL's long one.
struct Spelling {
  std::string_view python, openssl;
};
constexpr Spelling spellings[] = {{"sha3_224", "sha3-224"},     {"sha3_256", "sha3-256"},
                                  {"sha3_384", "sha3-384"},     {"sha3_512", "sha3-512"},
                                  {"shake_128", "shake128"},    {"shake_256", "shake256"},
                                  {"sha512_224", "sha512-224"}, {"sha512_256", "sha512-256"},
                                  {"blake2b", "blake2b512"},    {"blake2s", "blake2s256"}};

std::string respelled(std::string_view name, std::string_view Spelling::* from,
                      std::string_view Spelling::* to) {
  const auto* const found = std::ranges::find(spellings, name, from);
  return std::string(found != std::end(spellings) ? found->*to : name);
}

// Empty for a digest that OpenSSL has not numbered.
std::string python_name_of(const EVP_MD* handle) {
  const int number = libcrypto().EVP_MD_get_type(handle);
  if (number == NID_undef) return "";
  return respelled(libcrypto().OBJ_nid2ln(number), &Spelling::openssl, &Spelling::python);
}

template <class Context>
class LibraryDigester : public Digester {
 public:
  LibraryDigester(const Algorithm& algorithm, Context* context, void (*free)(Context*))
      : algorithm_(algorithm), context_(context, free) {}

  int64_t block_size() const override { return algorithm_.block_size; }
  int64_t digest_size() const override { return algorithm_.digest_size; }
  const Algorithm& algorithm() const { return algorithm_; }
  // Null if the library could not make one.
  Context* context() const { return context_.get(); }

 private:
  const Algorithm& algorithm_;
  std::unique_ptr<Context, void (*)(Context*)> context_;
};

class PlainDigester final : public LibraryDigester<EVP_MD_CTX> {
 public:
  explicit PlainDigester(const Algorithm& algorithm)
      : LibraryDigester(algorithm, libcrypto().EVP_MD_CTX_new(), libcrypto().EVP_MD_CTX_free) {}

  std::string name() const override { return algorithm().name; }
  Result<std::unique_ptr<Digester>> copy(Thread& thread) const override {
    auto twin = std::make_unique<PlainDigester>(algorithm());
    TRY(check_libcrypto(thread, twin->context() != nullptr &&
                                    libcrypto().EVP_MD_CTX_copy_ex(twin->context(), context())));
    return twin;
  }
  Status update(Thread& thread, std::string_view bytes) override {
    return check_libcrypto(thread,
                           libcrypto().EVP_DigestUpdate(context(), bytes.data(), bytes.size()));
  }
  Status finish(Thread& thread, uint8_t* digest, size_t size) override {
    return check_libcrypto(
        thread, digest_size() == 0 ? libcrypto().EVP_DigestFinalXOF(context(), digest, size)
                                   : libcrypto().EVP_DigestFinal_ex(context(), digest, nullptr));
  }
};

class KeyedDigester final : public LibraryDigester<EVP_MAC_CTX> {
 public:
  KeyedDigester(const Algorithm& algorithm, EVP_MAC_CTX* context)
      : LibraryDigester(algorithm, context, libcrypto().EVP_MAC_CTX_free) {}

  std::string name() const override { return "hmac-" + algorithm().name; }
  Result<std::unique_ptr<Digester>> copy(Thread& thread) const override {
    auto twin =
        std::make_unique<KeyedDigester>(algorithm(), libcrypto().EVP_MAC_CTX_dup(context()));
    TRY(check_libcrypto(thread, twin->context() != nullptr));
    return twin;
  }
  Status update(Thread& thread, std::string_view bytes) override {
    return check_libcrypto(thread,
                           libcrypto().EVP_MAC_update(context(), bytes_of(bytes), bytes.size()));
  }
  Status finish(Thread& thread, uint8_t* digest, size_t size) override {
    size_t written = 0;
    return check_libcrypto(thread, libcrypto().EVP_MAC_final(context(), digest, &written, size));
  }
};

}  // namespace

Result<const Algorithm*> find_algorithm(Thread& thread, const std::string& name) {
  // Fetching one takes far longer than hashing a short text.
  auto& fetched = interpreter.state.of<std::map<std::string, Algorithm>>();
  if (const auto known = fetched.find(name); known != fetched.end()) return &known->second;
  const Libcrypto& library = *TRY(load_libcrypto(thread));
  const std::string wanted = respelled(name, &Spelling::python, &Spelling::openssl);
  const EVP_MD* const handle = name.find('\0') == name.npos
                                   ? library.EVP_MD_fetch(nullptr, wanted.c_str(), nullptr)
                                   : nullptr;
  library.ERR_clear_error();
  if (handle == nullptr) return static_cast<const Algorithm*>(nullptr);
  const std::string usual_name = python_name_of(handle);
  const bool is_extendable = (library.EVP_MD_get_flags(handle) & EVP_MD_FLAG_XOF) != 0;
  return &(fetched[name] = {handle, usual_name.empty() ? name : usual_name,
                            library.EVP_MD_get_block_size(handle),
                            is_extendable ? 0 : library.EVP_MD_get_size(handle)});
}

Result<Ref<List>> algorithm_names(Thread& thread) {
  std::vector<std::string> names;
  const auto note = [](EVP_MD* handle, void* all) {
    static_cast<std::vector<std::string>*>(all)->push_back(python_name_of(handle));
  };
  TRY(load_libcrypto(thread))->EVP_MD_do_all_provided(nullptr, note, &names);
  Ref<List> list = make_list();
  for (const std::string& name : names) {
    if (!name.empty()) TRY(list->append(thread, make_str(name)));
  }
  return list;
}

Result<std::unique_ptr<Digester>> start_digest(Thread& thread, const Algorithm& algorithm) {
  auto digester = std::make_unique<PlainDigester>(algorithm);
  TRY(check_libcrypto(
      thread, digester->context() != nullptr &&
                  libcrypto().EVP_DigestInit_ex(digester->context(), algorithm.handle, nullptr)));
  return digester;
}

Result<std::unique_ptr<Digester>> start_hmac(Thread& thread, const Algorithm& algorithm,
                                             std::string_view key) {
  const Libcrypto& library = libcrypto();
  EVP_MAC* const hmac =
      interpreter.state.once([] { return libcrypto().EVP_MAC_fetch(nullptr, "HMAC", nullptr); });
  TRY(check_libcrypto(thread, hmac != nullptr));
  auto digester = std::make_unique<KeyedDigester>(algorithm, library.EVP_MAC_CTX_new(hmac));
  std::string digest = library.EVP_MD_get0_name(algorithm.handle);
  const OSSL_PARAM settings[] = {
      OSSL_PARAM_utf8_string(OSSL_MAC_PARAM_DIGEST, digest.data(), digest.size()), OSSL_PARAM_END};
  TRY(check_libcrypto(
      thread, digester->context() != nullptr &&
                  library.EVP_MAC_init(digester->context(), bytes_of(key), key.size(), settings)));
  return digester;
}

}  // namespace pyassay::modules::hashes
