// Interns a tree's identifiers in an open-addressed table.
#include "syntax/tree.hpp"

namespace pyassay::syntax {
namespace {

// FNV-1a: identifiers are short, so a bytewise hash beats a wide one.
uint32_t hash_name(std::string_view text) {
  uint32_t hash = 2166136261U;
  for (const char byte : text) hash = (hash ^ static_cast<uint8_t>(byte)) * 16777619U;
  return hash ^ (hash >> 15);
}

}  // namespace

Identifier Tree::intern(std::string_view text) {
  if (size_t{identifier_count_} * 2 >= name_table_.size()) grow_name_table();
  const uint32_t hash = hash_name(text);
  const size_t mask = name_table_.size() - 1;
  for (size_t slot = hash & mask;; slot = (slot + 1) & mask) {
    Identifier& name = name_table_[slot];
    if (name == nullptr) {
      name = arena_.make<InternedName>(arena_.copy(text), identifier_count_++, hash);
      return name;
    }
    if (name->hash == hash && name->text == text) return name;
  }
}

void Tree::grow_name_table() {
  std::vector<Identifier> table(name_table_.empty() ? 64 : name_table_.size() * 4);
  const size_t mask = table.size() - 1;
  for (const Identifier name : name_table_) {
    if (name == nullptr) continue;
    size_t slot = name->hash & mask;
    while (table[slot] != nullptr) slot = (slot + 1) & mask;
    table[slot] = name;
  }
  name_table_ = std::move(table);
}

}  // namespace pyassay::syntax
