// A value's truth, hash, identity and text.
#include <algorithm>

#include "runtime/native.hpp"
#include "runtime/numbers/digits.hpp"
#include "runtime/text/formatting.hpp"

namespace pyassay::runtime {
namespace {

std::vector<View>& containers_being_printed() {
  return current_thread().state.once([] { return std::vector<View>(); });
}

Result<Ref<Str>> text_from_slot(Thread& thread, View value, Slot which) {
  const bool is_repr = which == Slot::Repr;
  const Nesting nesting(thread);
  TRY(nesting.check(is_repr ? " while getting the repr of an object"
                            : " while getting the str of an object"));
  Value text = TRY(type_of(value).slot(which).unary(thread, value));
  if (is<Str>(text)) [[likely]]
    return as_ref<Str>(std::move(text));
  return thread.raise(TypeError, "{} returned non-string (type {})",
                      is_repr ? "__repr__" : "__str__", type_name(text));
}

}  // namespace

Result<bool> is_true_generally(Thread& thread, View value) {
  if (value.is_small_int()) return value != View::small(0);
  if (value.is_none()) return false;
  const Type& type = type_of(value);
  if (&type == &Str::type) return as<Str>(value).size() != 0;
  if (&type == &List::type) return as<List>(value).size() != 0;
  if (&type == &Tuple::type) return as<Tuple>(value).size() != 0;
  if (const auto truth = type.slot<Slot::Bool>()) return truth(thread, value);
  if (const auto size = type.slot<Slot::Length>()) return TRY(size(thread, value)) != 0;
  return true;
}

Result<int64_t> hash(Thread& thread, View value) {
  if (value.is_small_int()) return hash_small_int(value.small_int());
  if (is_exactly<Str>(value)) return as<Str>(value).hash();
  if (const auto function = type_of(value).slot<Slot::Hash>()) return function(thread, value);
  return thread.raise(TypeError, "unhashable type: '{}'", type_name(value));
}

// An address's low bits are always the same, so they are moved out of the way.
int64_t hash_identity(View value) {
  const auto rotated = static_cast<int64_t>(std::rotr(value.bits(), 4));
  return rotated == -1 ? -2 : rotated;
}

Value identity_of(View value) { return make_unsigned_int(value.bits()); }

Result<Ref<Str>> repr(Thread& thread, View value) {
  return text_from_slot(thread, value, Slot::Repr);
}

Result<Ref<Str>> to_str(Thread& thread, View value) {
  if (is_exactly<Str>(value)) return as<Str>(value);
  if (value.is_small_int()) return small_int_to_str(value.small_int());
  if (!value.is_object()) return text_from_slot(thread, value, Slot::Repr);
  return text_from_slot(thread, value, Slot::Str);
}

Result<Ref<Str>> ascii(Thread& thread, View value) {
  const Ref<Str> text = TRY(repr(thread, value));
  if (text->is_ascii) return text;
  StrBuilder builder;
  for (int64_t i = 0; i < text->size(); ++i) {
    if (const char32_t code_point = (*text)[i]; code_point < 0x80) {
      builder.append(code_point);
    } else {
      builder.append_escape(code_point);
    }
  }
  return builder.finish(thread);
}

Result<Ref<Str>> format(Thread& thread, View value, Str* specification) {
  if (specification == nullptr) specification = &empty_str();
  if (specification->size() == 0 && (!value.is_object() || is_exactly<Str>(value))) {
    return to_str(thread, value);
  }
  if (value.is_small_int()) return format_with(thread, &format_int, value, *specification);
  if (value.is_inline_float()) return format_with(thread, &format_float, value, *specification);
  if (is_exactly<Str>(value)) return format_with(thread, &format_str, value, *specification);
  Value text = TRY(call_special(thread, value, "__format__"_name, *specification));
  if (is<Str>(text)) return as_ref<Str>(std::move(text));
  if (!text) return thread.raise(TypeError, "Type {} doesn't define __format__", type_name(value));
  return thread.raise(TypeError, "__format__ must return a str, not {}", type_name(text));
}

ReprGuard::ReprGuard(View container) {
  std::vector<View>& outer = containers_being_printed();
  recursive_ = std::find(outer.begin(), outer.end(), container) != outer.end();
  if (!recursive_) outer.push_back(container);
}

ReprGuard::~ReprGuard() {
  if (!recursive_) containers_being_printed().pop_back();
}

}  // namespace pyassay::runtime
