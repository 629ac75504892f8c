// Hashing text with a seed that is secret by default, and the table of interned strings.
#include <sys/auxv.h>
// Most keys are short, and their hash costs no more than a call.
#define XXH_INLINE_ALL
#include <xxhash.h>

#include <charconv>
#include <cstdlib>

#include "runtime/native.hpp"
#include "runtime/text/text.hpp"
#include "runtime/text/utf8.hpp"

namespace pyassay::runtime {
namespace {

// Open addressing with linear probing. Nothing is ever removed.
class InternTable {
 public:
  // The entry that holds the text, or the null one where it belongs.
  Str*& place_for(Text text, int64_t hash) {
    if (3 * count_ >= 2 * size_) grow();
    const auto tag = static_cast<uint32_t>(hash);
    for (size_t index = tag & (size_ - 1);; index = (index + 1) & (size_ - 1)) {
      Str*& entry = entries_[index];
      if (entry == nullptr || (tags_[index] == tag && same_text(*entry, text))) return entry;
    }
  }

  void add(Str*& place, Str& text, int64_t hash) {
    text.cached_hash = hash;
    text.is_interned = true;
    text.references += Object::immortal;
    place = &text;
    tags_[&place - entries_] = static_cast<uint32_t>(hash);
    ++count_;
  }

 private:
  void grow() {
    const InternTable old = *this;
    size_ = std::max<size_t>(2 * size_, 2048);
    entries_ = new Str*[size_]();
    tags_ = new uint32_t[size_];
    for (size_t i = 0; i < old.size_; ++i) {
      if (old.entries_[i] == nullptr) continue;
      size_t index = old.tags_[i] & (size_ - 1);
      while (entries_[index] != nullptr) index = (index + 1) & (size_ - 1);
      entries_[index] = old.entries_[i];
      tags_[index] = old.tags_[i];
    }
    delete[] old.entries_;
    delete[] old.tags_;
  }

  Str** entries_ = nullptr;
  // Part of each entry's hash, so that only a likely match is read.
  uint32_t* tags_ = nullptr;
  size_t size_ = 0;
  size_t count_ = 0;
};

InternTable& interned() { return interpreter.state.of<InternTable>(); }

}  // namespace

bool seed_hashes(bool use_environment) {
  // The kernel hands every new program 16 random bytes. They also guard the stack, so they are
  // hashed rather than used as they are.
  interpreter.hash_seed = XXH3_64bits(reinterpret_cast<const void*>(getauxval(AT_RANDOM)), 16) | 1;
  const char* const variable = use_environment ? std::getenv("PYTHONHASHSEED") : nullptr;
  const std::string_view setting = variable != nullptr ? variable : "";
  if (setting.empty() || setting == "random") return true;
  uint32_t number = 0;
  const auto [end, problem] = std::from_chars(setting.begin(), setting.end(), number);
  if (problem != std::errc() || end != setting.end()) return false;
  interpreter.hash_seed = number;
  return true;
}

bool hashes_are_seeded() { return interpreter.hash_seed.has_value(); }
bool hashes_are_randomized() { return interpreter.hash_seed != 0; }

int64_t hash_bytes(std::string_view bytes) {
  if (bytes.empty()) return 0;
  const auto hash = static_cast<int64_t>(
      XXH3_64bits_withSeed(bytes.data(), bytes.size(), *interpreter.hash_seed));
  return hash == -1 ? -2 : hash;
}

int64_t Str::compute_hash() const {
  return cached_hash = hash_bytes({units<char>(), static_cast<size_t>(length * width)});
}

Str& intern(Str& text) {
  if (text.is_interned) return text;
  Str*& place = interned().place_for(text, text.hash());
  if (place == nullptr)
    interned().add(place, is_exactly<Str>(text) ? text : *make_str(text.utf8()), text.hash());
  return *place;
}

Str& intern(std::string_view utf8) {
  if (ascii_prefix_size(utf8) != utf8.size()) return intern(*make_str(utf8));
  const int64_t hash = hash_bytes(utf8);
  Str*& place = interned().place_for(utf8, hash);
  if (place == nullptr) interned().add(place, *make_ascii_str(utf8), hash);
  return *place;
}

}  // namespace pyassay::runtime
