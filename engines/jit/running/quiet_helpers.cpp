// Each is a guard in front of the runtime's own function.
#include "jit/running/quiet_helpers.hpp"

#include <cmath>

#include "jit/running/attempt.hpp"
#include "runtime/containers/plain_slices.hpp"
#include "runtime/containers/set_table.hpp"
#include "runtime/core/quiet.hpp"
#include "runtime/execution/coroutine_settings.hpp"
#include "runtime/native.hpp"
#include "runtime/numbers/big_int.hpp"
#include "runtime/numbers/float.hpp"
#include "runtime/objects/lookup_cache.hpp"
#include "runtime/protocols/attribute_cache.hpp"
#include "runtime/protocols/shortcuts.hpp"

namespace pyassay::jit {
namespace {

PYASSAY_INLINE const AttributeCache* plan_for(View object, Str& name) {
  return interpreter.load_plans.find(type_of(object).version, name);
}

}  // namespace

View box_unsigned(uint64_t bits) { return make_unsigned_int(bits).leak(); }

uint64_t low_bits_of(View number) {
  if (number.is_small_int()) return number.small_int();
  const BigInt& big = as<BigInt>(number);
  return big.signed_size < 0 ? -big.limbs()[0] : big.limbs()[0];
}

int64_t fits_unsigned(View number) {
  return number.is_small_int() ? number.small_int() >= 0 : as<BigInt>(number).signed_size == 1;
}

int64_t multiply_modulo(int64_t left, int64_t right, int64_t addend, int64_t modulus) {
  const auto rest = static_cast<int64_t>((static_cast<__int128>(left) * right + addend) % modulus);
  return rest < 0 ? rest + modulus : rest;
}

int64_t unsigned_modulo(uint64_t number, uint64_t modulus) {
  return static_cast<int64_t>(number % modulus);
}

double float_modulo(double number, double divisor) {
  const double rest = std::fmod(number, divisor);
  return rest < 0 ? rest + divisor : rest == 0 ? 0.0 : rest;
}

Result<Value> operate_quietly(View left, View right, SlotFunction operation) {
  return attempt([=](Thread& thread) { return operation.binary(thread, left, right); });
}

Result<Value> repeat_quietly(View sequence, int64_t count, SlotFunction operation) {
  return attempt([=](Thread& thread) { return operation.repeat(thread, sequence, count); });
}

Result<Value> slice_quietly(View sequence, View start, View stop) {
  return attempt([=](Thread& thread) { return try_plain_slice(thread, sequence, start, stop); });
}

int64_t are_equal_strings(const Str& left, const Str& right) { return left.equals(right) ? 1 : 0; }
int64_t order_strings(const Str& left, const Str& right) { return left.compare(right); }

Result<Value> join_strings(const View* parts, int64_t count) {
  return attempt(
      [=](Thread& thread) { return Result<Value>(concatenate(thread, {parts, count})); });
}

Result<Value> add_strings(View left, View right) {
  const View parts[] = {left, right};
  return join_strings(parts, 2);
}

Result<Value> append_string(View left, Str& right) {
  if (left == View(right)) return Failure{};
  return attempt([&](Thread& thread) -> Result<Value> {
    Value target = Value::adopt(left);
    if (!append_to_str(thread, target, right).failed()) return target;
    target.leak();
    return Failure{};
  });
}

Result<Value> format_quietly(View value, Conversion conversion, View specification) {
  return attempt(
      [=](Thread& thread) { return format_field(thread, value, conversion, specification); });
}

View character_of(int64_t code_point) {
  return *make_character(static_cast<char32_t>(code_point)).leak();
}
int64_t code_point_at(const Str& text, int64_t index) { return text[index]; }

int64_t next_dict_position(const Dict& dict, int64_t position, int64_t expected_size,
                           int64_t remaining) {
  if (dict.size() != expected_size) return -1;
  if (dict.next(position) == nullptr) return position;
  return remaining != 0 ? position - 1 : -1;
}

View new_list(const View* items, int64_t count) {
  List& list = *make<List>().leak();
  list.items = static_cast<Value*>(allocate(count * sizeof(Value)));
  for (int64_t i = 0; i < count; ++i) list.items[i].initialize(Value::adopt(items[i]));
  list.length = list.capacity = count;
  return list;
}

View new_dict() { return *make<Dict>().leak(); }
View new_set() { return *make_empty_set(set_type).leak(); }

View copy_dict(Dict& pattern, const View* values) {
  Dict& dict = *pattern.copy().leak();
  for (int64_t i = 0; i < dict.size(); ++i)
    dict.entries[i].value.initialize(Value::adopt(values[i]));
  return dict;
}

View look_up_method(View object, Str& name) { return lookup_in_line(type_of(object), name); }

View find_planned_method(View object, Str& name) {
  using Kind = AttributeCache::Kind;
  const AttributeCache* const plan = plan_for(object, name);
  if (plan == nullptr) return {};
  const bool is_method = plan->kind == Kind::MethodWithoutDict ||
                         (plan->kind == Kind::Method && is_unshadowed(*object.object(), name));
  return is_method ? plan->value : View();
}

View find_planned_attribute(View object, Str& name) {
  using Kind = AttributeCache::Kind;
  const AttributeCache* const plan = plan_for(object, name);
  switch (plan != nullptr ? plan->kind : Kind::General) {
    case Kind::InlineSlot:
      return as<Instance>(object).has_dict ? as<Instance>(object).find(name)
                                           : try_load_inline_slot(object, *plan);
    case Kind::PrefixSlot: return prefix_value(*object.object(), plan->index);
    case Kind::ClassValue: return is_unshadowed(*object.object(), name) ? plan->value : View();
    case Kind::ClassValueWithoutDict: return plan->value;
    default: return {};
  }
}

bool is_plain_instance_check(Type& type, View classes) {
  const auto is_plain_class = [](View each) { return is_exactly<Type>(each); };
  return (is_plain_class(classes) || (is_exactly<Tuple>(classes) &&
                                      std::ranges::all_of(as<Tuple>(classes), is_plain_class))) &&
         !may_claim_another_class(type);
}

Result<Value> check_instance(View value, View classes) {
  if (classes == View(type_of(value))) return True;
  if (!is_plain_instance_check(type_of(value), classes)) return Failure{};
  return boolean(is_instance(current_thread(), value, classes).take());
}

Result<Value> start_generator(Function& function, const View* slots, const void* start) {
  Thread& thread = current_thread();
  Code& code = *function.code;
  const bool tracks_origin =
      (code.flags & code_flag::coroutine) != 0 && coroutine_settings().origin_tracking_depth > 0;
  if (tracks_origin || thread.stack_top + frame_size(code) > thread.stack_limit) return Failure{};
  Value* const parameters = next_parameters(thread);
  for (int i = 0; i < code.variable_count; ++i) parameters[i].initialize(Value::adopt(slots[i]));
  Frame& frame = push_frame(thread, function, code.variable_count);
  frame.position = start;
  const Result<Value> generator = make_generator(thread, frame);
  pop_frame(thread, frame, 0);
  return generator;
}

int64_t offer_item(const ItemSink& sink, View item) {
  const Quiet quiet;
  return sink.accept(sink.consumer, item) ? 1 : 0;
}

void finish_inlined_generator(Generator& generator) {
  const Quiet quiet;
  generator.finish();
}

}  // namespace pyassay::jit
