// The constants of a compilation, each stored once, and the co_consts of one code object.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "compiler/numbering.hpp"
#include "runtime/core/thread.hpp"
#include "runtime/objects/code.hpp"
#include "syntax/ast.hpp"

namespace pyassay::compiler {

// Equal for constants that no program can tell apart except by `is`: not for 1 and 1.0, 0.0 and
// -0.0, or tuples of those.
using ConstantId = std::uint32_t;

// Code generation cannot fail, so a constant that cannot be made becomes None, and check() raises.
class ConstantTable {
 public:
  static constexpr ConstantId none = 0;

  explicit ConstantTable(runtime::Thread& thread);
  ~ConstantTable();

  runtime::View operator[](ConstantId id) const { return entries_[id].value; }
  runtime::Status check();

  ConstantId of(const syntax::Literal& literal);
  // Also merges the items of tuples and frozensets.
  ConstantId of(runtime::View value);
  ConstantId name(syntax::Identifier identifier) {
    const bool is_known = identifier->index < names_.size() && names_[identifier->index] != none;
    return is_known ? names_[identifier->index] : add_name(identifier);
  }
  ConstantId integer(std::int64_t number);
  ConstantId text(std::string_view utf8);
  ConstantId bytes(std::span<const std::uint8_t> content);
  ConstantId tuple(std::span<const ConstantId> items);
  runtime::Ref<runtime::Tuple> name_tuple(std::span<const ConstantId> names);
  ConstantId frozen_set(std::span<const ConstantId> items);
  ConstantId source_of(const syntax::ast::ExprNode& annotation);
  // Its tuples and tables must come from this table.
  ConstantId code(runtime::CodeFields&& fields);
  bool is_true(ConstantId id);

 private:
  struct Entry {
    runtime::Value value;
    std::uint64_t hash;
  };

  ConstantId add_name(syntax::Identifier identifier);
  ConstantId merge(runtime::Value value);
  runtime::Value checked(runtime::Result<runtime::Value> result);
  runtime::Value tuple_value(std::span<const ConstantId> items) const;
  ConstantId& bucket_for(runtime::View value, std::uint64_t hash);

  runtime::Thread& thread_;
  std::vector<Entry> entries_;
  std::vector<ConstantId> buckets_;  // open addressing
  std::vector<ConstantId> names_;    // by the identifier's index
  runtime::Ref<runtime::BaseException> error_;
};

// Constants are given and returned as positions in co_consts.
class ConstantPool {
 public:
  ConstantPool(ConstantTable& table, Numbering::Positions& positions)
      : table_(table), numbering_(positions) {}

  std::size_t size() const { return numbering_.keys().size(); }
  int add(ConstantId constant) { return numbering_.add(constant); }
  int add_tuple_of(std::span<const int> items) { return add(table_.tuple(ids_of(items))); }
  bool is_none(int position) const { return numbering_.keys()[position] == ConstantTable::none; }
  bool is_true(int position) const { return table_.is_true(numbering_.keys()[position]); }
  ConstantId as_tuple() const { return table_.tuple(numbering_.keys()); }

  void keep_only(std::span<const int> positions) {
    const std::vector<ConstantId> kept = ids_of(positions);
    numbering_.clear();
    for (const ConstantId constant : kept) add(constant);
  }

 private:
  std::vector<ConstantId> ids_of(std::span<const int> positions) const {
    std::vector<ConstantId> ids;
    ids.reserve(positions.size());
    for (const int position : positions) ids.push_back(numbering_.keys()[position]);
    return ids;
  }

  ConstantTable& table_;
  Numbering numbering_;
};

}  // namespace pyassay::compiler
