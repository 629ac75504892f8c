// From Python's objects to the arguments of a foreign function, with a declared type or without.
#include "modules/ctypes/ctypes.hpp"
#include "runtime/numbers/big_int.hpp"

namespace pyassay::modules::ctypes {
namespace {

Result<Value> make_argument(Thread& thread, char code, View value, bool is_swapped = false) {
  Ref<Argument> argument = make<Argument>(code);
  argument->kept = TRY(store_simple(thread, code, argument->bytes, value, is_swapped));
  return argument;
}

// What byref() was given, or null.
Data* referent_of(View value) {
  return is<Argument>(value) && as<Argument>(value).code == 'P'
             ? try_as<Data>(as<Argument>(value).kept)
             : nullptr;
}

// Each of these gives the empty value for what the type does not take.

Result<Value> as_address(Thread& thread, char code, View value) {
  if (value.is_none()) return None;
  if (is<Bytes>(value) && code != 'Z') return make_argument(thread, 'z', value);
  if (is<Str>(value) && code != 'z') return make_argument(thread, 'Z', value);
  if (is_int(value) && code == 'P') return make_argument(thread, 'P', value);
  const char character = code == 'z' ? 'c' : 'u';
  if (const Argument* const argument = try_as<Argument>(value)) {
    const Data* const target = referent_of(value);
    const bool suits = code == 'P' ? argument->code == 'P'
                                   : target != nullptr && target->c_type->code == character;
    return suits ? value : View();
  }
  if (!is<Data>(value)) return Value();
  const CType& given = *as<Data>(value).c_type;
  if (code != 'P') return item_code_of(given) == character ? value : View();
  const bool is_address =
      given.kind == Kind::Simple ? given.code == 'z' || given.code == 'Z' : !given.is_record();
  return is_address ? value : View();
}

Result<Value> as_pointer(Thread& thread, const CType& wanted, View value) {
  if (value.is_none() && wanted.kind == Kind::Pointer) return None;
  if (!wanted.item) return Value();
  if (const Data* const target = referent_of(value))
    return TRY(is_instance(thread, target, wanted.item)) ? value : View();
  if (wanted.kind != Kind::Pointer || !is<Data>(value)) return Value();
  if (TRY(is_instance(thread, value, wanted.item))) return refer_to(as<Data>(value));
  const Ref<Type> item = as<Data>(value).c_type->item;
  return item && TRY(is_subclass(thread, item, wanted.item)) ? value : View();
}

Failure refuse(Thread& thread, Type& type, const CType& wanted, View value) {
  if (wanted.kind == Kind::Simple) {
    return thread.raise(TypeError, "'{}' object cannot be interpreted as ctypes.c_{}_p",
                        type_name(value),
                        wanted.code == 'z'   ? "char"
                        : wanted.code == 'Z' ? "wchar"
                                             : "void");
  }
  const Data* const target = referent_of(value);
  return thread.raise(TypeError, "expected {} instance instead of {}{}", type.name(),
                      target != nullptr ? "pointer to " : "",
                      type_name(target != nullptr ? *target : value));
}

Result<std::string> describe(Thread& thread, Argument& self) {
  const char code = self.code;
  const auto byte = static_cast<uint8_t>(self.bytes[0]);
  if (code == 'c') {
    const bool is_plain = byte >= ' ' && byte <= '~' && byte != '\\' && byte != '\'';
    return is_plain ? fmt::format("<cparam 'c' ('{}')>", self.bytes[0])
                    : fmt::format("<cparam 'c' ('\\x{:02x}')>", byte);
  }
  if (code == 'z' || code == 'Z' || code == 'P') {
    uint64_t address = 0;
    std::memcpy(&address, self.bytes, sizeof address);
    return fmt::format("<cparam '{}' ({:#x})>", code, address);
  }
  if (std::string_view("bBhHiIlLqQfd").find(code) == std::string_view::npos)
    return fmt::format("<cparam '{}' at {:#x}>", code, View(self).bits());
  return fmt::format("<cparam '{}' ({})>", code,
                     TRY(repr(thread, TRY(load_simple(thread, code, self.bytes)))));
}

const Member members[] = {slot<Slot::Repr, &describe>(), field<&Argument::kept>("_obj")};

}  // namespace

Type Argument::type{layout_of<Argument>, "_ctypes.CArgObject", members};

Ref<Argument> refer_to(Data& target, int64_t offset) {
  Ref<Argument> argument = make<Argument>('P', target);
  const uint64_t address = reinterpret_cast<uint64_t>(target.address) + offset;
  std::memcpy(argument->bytes, &address, sizeof address);
  return argument;
}

Result<Value> from_parameter(Thread& thread, Type& type, View value) {
  if (TRY(is_instance(thread, value, type))) return value;
  const Ref<CType> wanted = c_type_of(type);
  if (!wanted) return thread.raise(TypeError, "abstract class");
  const bool is_simple = wanted->kind == Kind::Simple;
  Ref<BaseException> failure;
  if (is_simple && (!wanted->has_pointers || wanted->code == 'O')) {
    const Result<Value> argument = make_argument(thread, wanted->code, value, wanted->is_swapped);
    if (!argument.failed()) return argument;
    failure = thread.take_exception();
  } else if (Value taken = TRY(is_simple ? as_address(thread, wanted->code, value)
                                         : as_pointer(thread, *wanted, value))) {
    return taken;
  }
  const Value substitute = TRY(get_optional_attribute(thread, value, "_as_parameter_"_name));
  if (!substitute)
    return failure ? thread.restore(std::move(failure)) : refuse(thread, type, *wanted, value);
  const Nesting nesting(thread);
  TRY(nesting.check(" while processing _as_parameter_"));
  return from_parameter(thread, type, substitute);
}

Result<Value> to_argument(Thread& thread, View value, int64_t position) {
  if (Data* const data = try_as<Data>(value)) {
    const CType& c_type = *data->c_type;
    if (c_type.is_record()) return value;
    if (c_type.kind == Kind::Array) return refer_to(*data);
    Ref<Argument> argument = make<Argument>(c_type.kind == Kind::Simple ? c_type.code : 'P', value);
    std::memcpy(argument->bytes, data->address, c_type.size);
    return argument;
  }
  if (is<Argument>(value)) return value;
  if (value.is_none() || is<Bytes>(value)) return make_argument(thread, 'z', value);
  if (is<Str>(value)) return make_argument(thread, 'Z', value);
  if (is_int(value)) {
    if (int_as_int64(value) || int_as_uint64(value)) return make_argument(thread, 'i', value);
    return thread.raise(OverflowError, "int too long to convert");
  }
  const Value substitute = TRY(get_optional_attribute(thread, value, "_as_parameter_"_name));
  if (!substitute)
    return thread.raise(TypeError, "Don't know how to convert parameter {}", position);
  const Nesting nesting(thread);
  TRY(nesting.check(" while processing _as_parameter_"));
  return to_argument(thread, substitute, position);
}

}  // namespace pyassay::modules::ctypes
