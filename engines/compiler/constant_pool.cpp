// Makes constants and merges those that are interchangeable.
#include "compiler/constant_pool.hpp"

#include <algorithm>
#include <tuple>

#include "runtime/ast/meaning.hpp"
#include "runtime/containers/set.hpp"
#include "runtime/errors/exceptions.hpp"
#include "runtime/numbers/big_int.hpp"
#include "runtime/numbers/complex.hpp"
#include "runtime/numbers/float.hpp"
#include "runtime/objects/code.hpp"
#include "runtime/protocols/operations.hpp"

namespace pyassay::compiler {
namespace {

using namespace runtime;

constexpr ConstantId vacant = UINT32_MAX;
constexpr size_t initial_buckets = 256;

template <class T>
std::string_view memory_of(const T* items, int64_t count) {
  return {reinterpret_cast<const char*>(items), static_cast<size_t>(count) * sizeof(T)};
}

std::vector<View> items_of_set(View set) {
  std::vector<View> items;
  for (int64_t position = 0; const View item = set_next(set, position);) items.push_back(item);
  return items;
}

// The bytes that decide whether two objects of one type are interchangeable, given that their parts
// are merged already. Nothing for an object that stands only for itself, such as a NaN.
std::optional<std::string_view> essence_of(View value, std::vector<View>& storage) {
  if (const auto* tuple = try_as_exactly<Tuple>(value))
    return memory_of(tuple->data(), tuple->size());
  if (const auto* bytes = try_as_exactly<Bytes>(value)) return bytes->view();
  if (const auto* number = try_as_exactly<BoxedFloat>(value)) {
    if (number->value == number->value) return memory_of(&number->value, 1);
  } else if (const auto* complex = try_as_exactly<Complex>(value)) {
    const bool has_nan = complex->real != complex->real || complex->imaginary != complex->imaginary;
    if (!has_nan) return memory_of(&complex->real, 2);
  } else if (&type_of(value) == &frozenset_type) {
    storage = items_of_set(value);
    std::ranges::sort(storage, {}, &View::bits);
    return memory_of(storage.data(), std::ssize(storage));
  }
  return std::nullopt;
}

// A `while` test or a `finally` clause is compiled more than once, with the functions in it.
auto essence_of(const Code& code) {
  const auto items = [](const Tuple& names) { return memory_of(names.data(), names.size()); };
  return std::tuple(code.name.get(), code.first_line, code.flags, code.argument_count,
                    code.positional_only_count, code.keyword_only_count, code.constants.get(),
                    items(*code.names), items(*code.variable_names), code.line_table.get(),
                    code.exception_table.get(), code.bytecode.get());
}

uint64_t hash_of(View value) {
  if (!value.is_object()) return value.bits();
  if (const auto* text = try_as_exactly<Str>(value)) return static_cast<uint64_t>(text->hash());
  if (const auto* code = try_as_exactly<Code>(value)) {
    return View(code->line_table).bits() + static_cast<uint64_t>(code->first_line);
  }
  if (is_int(value))
    return low_bits_of_int(value) + static_cast<uint64_t>(bit_length_of_int(value));
  std::vector<View> storage;
  const auto essence = essence_of(value, storage);
  return essence ? std::hash<std::string_view>()(*essence) : value.bits();
}

bool are_interchangeable(View left, View right) {
  if (left == right) return true;
  if (!left.is_object() || !right.is_object() || &type_of(left) != &type_of(right)) return false;
  if (is_exactly<Str>(left)) return as<Str>(left).equals(as<Str>(right));
  if (is_exactly<Code>(left)) return essence_of(as<Code>(left)) == essence_of(as<Code>(right));
  if (is_int(left)) return compare_ints(left, right) == 0;
  std::vector<View> left_storage;
  std::vector<View> right_storage;
  const auto essence = essence_of(left, left_storage);
  return essence && essence == essence_of(right, right_storage);
}

}  // namespace

ConstantTable::ConstantTable(Thread& thread) : thread_(thread), buckets_(initial_buckets, vacant) {
  merge(None);
}

ConstantTable::~ConstantTable() = default;

Status ConstantTable::check() { return error_ ? thread_.restore(std::move(error_)) : Status{}; }

Value ConstantTable::checked(Result<Value> result) {
  if (!result.failed()) return result.take();
  error_ = thread_.take_exception();
  return None;
}

ConstantId& ConstantTable::bucket_for(View value, uint64_t hash) {
  constexpr uint64_t scatter = 0x9e3779b97f4a7c15;
  for (size_t place = (hash * scatter) >> 32U;; ++place) {
    ConstantId& id = buckets_[place & (buckets_.size() - 1)];
    if (id == vacant) return id;
    if (entries_[id].hash == hash && are_interchangeable(entries_[id].value, value)) return id;
  }
}

ConstantId ConstantTable::merge(Value value) {
  if (entries_.size() * 2 >= buckets_.size()) {
    buckets_.assign(buckets_.size() * 4, vacant);
    for (ConstantId id = 0; id < entries_.size(); ++id) {
      bucket_for(entries_[id].value, entries_[id].hash) = id;
    }
  }
  const uint64_t hash = hash_of(value);
  ConstantId& id = bucket_for(value, hash);
  if (id == vacant) {
    id = static_cast<ConstantId>(entries_.size());
    entries_.push_back({std::move(value), hash});
  }
  return id;
}

ConstantId ConstantTable::of(const syntax::Literal& literal) {
  if (literal.kind == syntax::LiteralKind::None) return none;
  Value value = checked(literal_value(thread_, literal));
  return literal.kind == syntax::LiteralKind::Opaque ? of(value) : merge(std::move(value));
}

ConstantId ConstantTable::of(View value) {
  if (const auto* text = try_as_exactly<Str>(value); text != nullptr && text->is_ascii) {
    return this->text(text->latin1());
  }
  const bool is_set = &type_of(value) == &frozenset_type;
  if (is_set ? set_size(value) == 0 : !is_exactly<Tuple>(value)) return merge(value);
  const std::vector<View> set_items = is_set ? items_of_set(value) : std::vector<View>();
  std::vector<ConstantId> items;
  for (const View item : is_set ? Views(set_items) : Views(as<Tuple>(value)))
    items.push_back(of(item));
  return is_set ? merge(checked(make_frozenset(thread_, tuple_value(items)))) : tuple(items);
}

ConstantId ConstantTable::add_name(syntax::Identifier identifier) {
  if (identifier->index >= names_.size()) names_.resize(size_t{identifier->index} * 2 + 64, none);
  return names_[identifier->index] = merge(intern(identifier->text));
}

ConstantId ConstantTable::integer(int64_t number) { return merge(make_int(number)); }

ConstantId ConstantTable::text(std::string_view utf8) {
  syntax::Literal literal;
  literal.kind = syntax::LiteralKind::Str;
  literal.text = utf8;
  return of(literal);
}

ConstantId ConstantTable::bytes(std::span<const uint8_t> content) {
  return merge(make_bytes(memory_of(content.data(), std::ssize(content))));
}

Value ConstantTable::tuple_value(std::span<const ConstantId> items) const {
  if (items.empty()) return empty_tuple();
  Ref<Tuple> tuple = Tuple::uninitialized(std::ssize(items));
  Value* place = tuple->data();
  for (const ConstantId item : items) (place++)->initialize((*this)[item]);
  return tuple;
}

ConstantId ConstantTable::tuple(std::span<const ConstantId> items) {
  return merge(tuple_value(items));
}

// A name such as "os.path" may have been merged with a string that is not interned. make_code then
// replaces that item, which must not happen to a tuple in the table.
Ref<Tuple> ConstantTable::name_tuple(std::span<const ConstantId> names) {
  const bool is_final = std::ranges::all_of(
      names, [&](ConstantId name) { return as<Str>((*this)[name]).is_interned; });
  return as_ref<Tuple>(is_final ? Value((*this)[tuple(names)]) : tuple_value(names));
}

// As in CPython, merging builds the set a second time, which can change its order of iteration.
ConstantId ConstantTable::frozen_set(std::span<const ConstantId> items) {
  return of(checked(make_frozenset(thread_, tuple_value(items))));
}

ConstantId ConstantTable::source_of(const syntax::ast::ExprNode& annotation) {
  return merge(checked(runtime::source_of(thread_, annotation)));
}

ConstantId ConstantTable::code(CodeFields&& fields) { return merge(make_code(std::move(fields))); }

bool ConstantTable::is_true(ConstantId id) {
  auto truth = runtime::is_true(thread_, (*this)[id]);
  return truth.failed() ? checked(Failure{}) == True : truth.take();
}

}  // namespace pyassay::compiler
