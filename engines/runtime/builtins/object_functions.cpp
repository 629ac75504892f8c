// The built-in functions that ask about one object.
// https://docs.python.org/3.12/library/functions.html
#include "runtime/builtins/functions.hpp"
#include "runtime/containers/range.hpp"
#include "runtime/containers/set.hpp"
#include "runtime/containers/slice.hpp"
#include "runtime/execution/frame_object.hpp"
#include "runtime/native.hpp"
#include "runtime/numbers/big_int.hpp"
#include "runtime/protocols/attribute_name.hpp"
#include "runtime/text/bytearray.hpp"

namespace pyassay::runtime {
namespace {

Result<Value> absolute(Thread& thread, View number) {
  if (number.is_small_int()) return make_int(std::abs(number.small_int()));
  if (number.is_inline_float()) return make_float(__builtin_fabs(number.inline_float()));
  return unary_operation(thread, UnaryOperator::Absolute, number);
}

template <int base>
Result<Ref<Str>> digits_in(Thread& thread, View number) {
  return int_with_prefix(thread, number, base);
}

Result<Value> round_number(Thread& thread, View number, View digits) {
  if (number.is_inline_float() && digits.is_none()) {
    return int_from_double(thread, __builtin_rint(number.inline_float()));
  }
  Value rounded = TRY(digits.is_none() ? call_special(thread, number, "__round__"_name)
                                       : call_special(thread, number, "__round__"_name, digits));
  if (rounded) return rounded;
  return thread.raise(TypeError, "type {} doesn't define __round__ method", type_name(number));
}

Result<Ref<Str>> character(Thread& thread, int code_point) {
  if (code_point < 0 || code_point > 0x10ffff) {
    return thread.raise(ValueError, "chr() arg not in range(0x110000)");
  }
  return make_character(code_point);
}

Result<int64_t> ordinal(Thread& thread, View text) {
  int64_t size = 0;
  if (const Str* string = try_as<Str>(text)) {
    size = string->size();
    if (size == 1) return int64_t{(*string)[0]};
  } else if (is<Bytes>(text) || is<ByteArray>(text)) {
    const std::string_view bytes =
        is<Bytes>(text) ? as<Bytes>(text).view() : as<ByteArray>(text).view();
    size = static_cast<int64_t>(bytes.size());
    if (size == 1) return int64_t{static_cast<uint8_t>(bytes[0])};
  } else {
    return thread.raise(TypeError, "ord() expected string of length 1, but {} found",
                        type_name(text));
  }
  return thread.raise(TypeError, "ord() expected a character, but string of length {} found", size);
}

bool callable(Thread&, View object) { return is_callable(object); }
Value identity(Thread&, View object) { return identity_of(object); }

Result<Ref<Str>> format_value(Thread& thread, View value, Str& specification) {
  return format(thread, value, &specification);
}

Result<Value> get_named(Thread& thread, View object, View name, View fallback) {
  Str& text = *TRY(attribute_name(thread, name));
  if (!fallback) return get_attribute(thread, object, text);
  if (Value value = TRY(get_optional_attribute(thread, object, text))) return value;
  return fallback;
}

Result<bool> has_named(Thread& thread, View object, View name) {
  return !TRY(get_optional_attribute(thread, object, *TRY(attribute_name(thread, name)))).empty();
}

Status set_named(Thread& thread, View object, View name, View value) {
  return set_attribute(thread, object, *TRY(attribute_name(thread, name)), value);
}

Status delete_named(Thread& thread, View object, View name) {
  return set_named(thread, object, name, View());
}

Result<Value> names_in(Thread& thread, View object) {
  if (object) {
    if (Value names = TRY(call_special(thread, object, "__dir__"_name))) return names;
    return thread.raise(TypeError, "object does not provide __dir__");
  }
  if (thread.frame == nullptr) return thread.raise(SystemError, "frame does not exist");
  return call_method(thread, TRY(frame_locals(thread, *innermost_frame(thread))), "keys"_name);
}

Result<Ref<List>> sorted_names(Thread& thread, View object) {
  Ref<List> names = TRY(to_list(thread, TRY(names_in(thread, object))));
  TRY(names->sort(thread));
  return names;
}

const Member functions[] = {
    known_as(Known::Absolute, function<&absolute>("abs(x, /)", "The magnitude of a number.")),
    function<&ascii>("ascii(obj, /)", "repr(obj), with escapes for all that is not ASCII."),
    function<&digits_in<2>>("bin(number, /)", "An int as a binary literal."),
    function<&callable>("callable(obj, /)", "Whether the object can be called."),
    known_as(
        Known::Character,
        function<&character>("chr(i, /)", "The string of one character with this code point.")),
    function<&delete_named>("delattr(obj, name, /)", "Delete the attribute of that name."),
    function<&sorted_names>("dir(object=?, /)",
                            "The sorted names of an object's attributes, or of the current scope."),
    known_as(Known::Divmod, function<&divmod>("divmod(x, y, /)", "The pair of x // y and x % y.")),
    function<&format_value>("format(value, format_spec='', /)",
                            "The value as a string in that format."),
    function<&get_named>("getattr(object, name, default=?, /)",
                         "The attribute of that name, or else the default if there is one."),
    function<&has_named>("hasattr(obj, name, /)",
                         "Whether the object has an attribute of that name."),
    function<&hash>("hash(obj, /)", "An int that is the same for equal objects."),
    function<&digits_in<16>>("hex(number, /)", "An int as a hexadecimal literal."),
    function<&identity>("id(obj, /)", "An int that no other living object has."),
    known_as(Known::IsInstance,
             function<&is_instance>(
                 "isinstance(obj, class_or_tuple, /)",
                 "Whether the object is an instance of the class, or of one of them.")),
    function<&is_subclass>("issubclass(cls, class_or_tuple, /)",
                           "Whether cls is or derives from the class, or one of them."),
    known_as(Known::Length, function<&length>("len(obj, /)", "How many items a container has.")),
    function<&digits_in<8>>("oct(number, /)", "An int as an octal literal."),
    known_as(Known::Ordinal,
             function<&ordinal>("ord(c, /)", "The code point of a string of one character.")),
    function<&power>("pow(base, exp, mod=None)", "base ** exp, reduced by mod if there is one."),
    function<&repr>("repr(obj, /)", "The object as a string for programmers to read."),
    function<&round_number>("round(number, ndigits=None)",
                            "The number rounded to so many decimal places, or to an int."),
    function<&set_named>("setattr(obj, name, value, /)", "Assign to the attribute of that name."),
};

}  // namespace

const Members object_functions = functions;

void add_functions_and_containers(Module& builtins) {
  builtins.add(object_functions);
  builtins.add(iteration_functions);
  for (Type* type :
       {&Dict::type, &enumerate_type, &filter_type, &frozenset_type, &List::type, &map_type,
        &Range::type, &reversed_type, &set_type, &Slice::type, &Tuple::type, &zip_type}) {
    builtins.add(*type);
  }
}

}  // namespace pyassay::runtime
