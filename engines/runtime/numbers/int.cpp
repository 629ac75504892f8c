// The int type. https://docs.python.org/3.12/library/stdtypes.html#numeric-types-int-float-complex
#include "runtime/containers/common_members.hpp"
#include "runtime/native.hpp"
#include "runtime/numbers/digits.hpp"
#include "runtime/numbers/int_storage.hpp"
#include "runtime/text/bytearray.hpp"
#include "runtime/text/formatting.hpp"

namespace pyassay::runtime {
namespace {

Result<Value> convert(Thread& thread, View value, View given_base) {
  if (!given_base) return value ? to_int(thread, value) : View::small(0);
  if (!value) return thread.raise(TypeError, "int() missing string argument");
  const int64_t base = TRY(to_size(thread, given_base, nullptr));
  if (base != 0 && (base < 2 || base > 36)) {
    return thread.raise(ValueError, "int() base must be >= 2 and <= 36, or 0");
  }
  if (!is<Str>(value) && !is<Bytes>(value) && !is<ByteArray>(value)) {
    return thread.raise(TypeError, "int() can't convert non-string with explicit base");
  }
  return int_from_text(thread, value, static_cast<int>(base));
}

Result<Value> create(Thread& thread, Type& type, View value, View base) {
  if (&type == &int_type) return convert(thread, value, base);
  if (&type == &bool_type) {
    return thread.raise(TypeError, "int.__new__(bool) is not safe, use bool.__new__()");
  }
  const Value number = TRY(convert(thread, value, base));
  return int_as_instance_of(thread, type, number);
}

Result<Value> exact(Thread&, View self) { return exact_int(self); }
Result<Value> as_float(Thread& thread, View self) {
  return make_float(TRY(int_to_double(thread, self)));
}
bool is_nonzero(Thread&, View self) { return sign_of_int(self) != 0; }

Result<Ref<Str>> describe(Thread& thread, View self) {
  if (self.is_small_int()) return small_int_to_str(self.small_int());
  const std::string digits = TRY(int_to_text(thread, self));
  return copy_to_str(thread, Text(digits));
}

int64_t hash_int(Thread&, View self) {
  const IntView number(self);
  const auto reduced = static_cast<int64_t>(mpz_tdiv_ui(number, hash_modulus));
  return hash_small_int(number.is_negative() ? -reduced : reduced);
}

int64_t bit_length(Thread&, View self) {
  if (!self.is_small_int()) return bit_length_of_int(self);
  return 64 - std::countl_zero(static_cast<uint64_t>(std::abs(self.small_int())));
}

int64_t bit_count(Thread&, View self) {
  if (self.is_small_int()) return std::popcount(static_cast<uint64_t>(std::abs(self.small_int())));
  const IntView number(self);
  return number.size() == 0 ? 0 : static_cast<int64_t>(mpn_popcount(number.limbs(), number.size()));
}

Result<ByteOrder> byte_order_named(Thread& thread, const Str& name) {
  if (name.equals("big")) return ByteOrder::Big;
  if (name.equals("little")) return ByteOrder::Little;
  return thread.raise(ValueError, "byteorder must be either 'little' or 'big'");
}

Result<Ref<Bytes>> as_bytes(Thread& thread, View self, int64_t size, Str& order_name,
                            bool is_signed) {
  const ByteOrder order = TRY(byte_order_named(thread, order_name));
  if (size < 0) return thread.raise(ValueError, "length argument must be non-negative");
  Ref<Bytes> result = TRY(Bytes::uninitialized(thread, size));
  TRY(int_to_bytes(thread, self, result->data(), size, order, is_signed));
  return result;
}

Result<Value> from_bytes(Thread& thread, Type& type, View source, Str& order_name, bool is_signed) {
  const ByteOrder order = TRY(byte_order_named(thread, order_name));
  const Ref<Bytes> bytes = TRY(to_bytes(thread, source));
  Value result = TRY(int_from_bytes(thread, bytes->view(), order, is_signed));
  return &type == &int_type ? std::move(result) : call(thread, type, result);
}

Result<Value> round_to(Thread& thread, View self, View digits) {
  if (!digits) return exact_int(self);
  const int64_t places = TRY(to_size(thread, digits, nullptr));
  if (places >= 0) return exact_int(self);
  if (places < -bit_length_of_int(self)) return View::small(0);
  if (self.is_small_int() && places >= -18) {
    int64_t step = 1;
    for (int64_t i = places; i < 0; ++i) step *= 10;
    const int64_t magnitude = std::abs(self.small_int());
    const int64_t below = magnitude / step;
    const int64_t rounded = (below + int{magnitude % step * 2 + below % 2 > step}) * step;
    return make_int(self.small_int() < 0 ? -rounded : rounded);
  }
  Integer unit;
  Integer units;
  Integer remainder;
  mpz_ui_pow_ui(unit, 10, -places);
  mpz_fdiv_qr(units, remainder, IntView(self), unit);
  mpz_mul_2exp(remainder, remainder, 1);
  const int side = mpz_cmp(remainder, unit);
  if (side > 0 || (side == 0 && mpz_tstbit(units, 0) != 0)) mpz_add_ui(units, units, 1);
  mpz_mul(units, units, unit);
  return int_from_gmp(thread, units);
}

Ref<Tuple> as_ratio(Thread&, View self) { return make_tuple({exact_int(self), View::small(1)}); }
Ref<Tuple> new_arguments(Thread&, View self) { return make_tuple({exact_int(self)}); }
bool is_integer(Thread&, View) { return true; }
template <int number>
int constant(Thread&, View) {
  return number;
}
size_t size_in_memory(Thread&, View self) {
  return self.is_object() ? as<BigInt>(self).allocation_size() : sizeof(Value);
}

const Member members[] = {
    converting_constructor<int_type, &to_int, &create, "int(x=?, /, base=?)">(),
    slot<Slot::Repr, &describe>(),
    slot<Slot::Hash, &hash_int>(),
    slot<Slot::Bool, &is_nonzero>(),
    slot<Slot::Positive, &exact>(),
    slot<Slot::Int, &exact>(),
    slot<Slot::Index, &exact>(),
    slot<Slot::Float, &as_float>(),
    method<&bit_length>("bit_length()", "How many binary digits the magnitude has."),
    method<&bit_count>("bit_count()", "How many of the magnitude's binary digits are ones."),
    method<&as_bytes>("to_bytes(length=1, byteorder='big', *, signed=False)",
                      "The number as so many bytes."),
    class_method<&from_bytes>("from_bytes(bytes, byteorder='big', *, signed=False)",
                              "The number that the bytes spell."),
    method<&as_ratio>("as_integer_ratio()", "The pair (self, 1)."),
    method<&is_integer>("is_integer()", "Always True."),
    method<&exact>("conjugate()", "The number itself."),
    method<&exact>("__trunc__()", "The number itself."),
    method<&exact>("__floor__()", "The number itself."),
    method<&exact>("__ceil__()", "The number itself."),
    method<&round_to>("__round__(ndigits=?, /)",
                      "Round to tens, hundreds and so on, ties to even."),
    method<&format_method<&format_int>>("__format__(format_spec, /)", "The number as text."),
    method<&new_arguments>("__getnewargs__()", "What pickle passes to __new__."),
    method<&size_in_memory>("__sizeof__()", "The size in memory, in bytes."),
    attribute<&exact>("real", "The number itself."),
    attribute<&constant<0>>("imag", "Always 0."),
    attribute<&exact>("numerator", "The number itself."),
    attribute<&constant<1>>("denominator", "Always 1."),
};

}  // namespace

Type int_type{layout_of<BigInt>,
              "int",
              members,
              {.flags = type_flag::int_family | type_flag::subclassable | type_flag::match_self,
               .doc = "int([x]) or int(x, base=10): a whole number of any size.",
               .more_members = {&int_operators}}};

}  // namespace pyassay::runtime
