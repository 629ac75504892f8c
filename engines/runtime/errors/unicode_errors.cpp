// UnicodeEncodeError, UnicodeDecodeError and UnicodeTranslateError.
#include "runtime/core/member_appearance.hpp"
#include "runtime/errors/layouts.hpp"
#include "runtime/native.hpp"
#include "runtime/protocols/buffer.hpp"

namespace pyassay::runtime {
namespace {

enum class Operation : uint8_t { Encode, Decode, Translate };

// ([encoding,] object, start, end, reason)
template <Operation operation>
Status initialize(Thread& thread, UnicodeException& self, const Arguments& arguments) {
  TRY(initialize_exception(thread, self, arguments));
  const int64_t first = operation == Operation::Translate ? 0 : 1;
  if (arguments.count != first + 4) {
    return thread.raise(TypeError, "function takes exactly {} arguments ({} given)", first + 4,
                        arguments.count);
  }
  for (const int64_t index : {int64_t{0}, operation == Operation::Decode ? 0 : first, first + 3}) {
    if (!is<Str>(arguments[index])) {
      return thread.raise(TypeError, "argument {} must be str, not {}", index + 1,
                          arguments[index].is_none() ? "None" : type_name(arguments[index]));
    }
  }
  self.start = TRY(to_int64(thread, arguments[first + 1]));
  self.end = TRY(to_int64(thread, arguments[first + 2]));
  Value object = arguments[first];
  if (operation == Operation::Decode && !is<Bytes>(object)) {
    Buffer buffer;
    TRY(buffer.acquire(thread, object));
    object = make_bytes(buffer.view());
  }
  self.encoding = first == 1 ? arguments[0] : View();
  self.object = std::move(object);
  self.reason = arguments[first + 3];
  return {};
}

// The one unit at fault, or the range.
std::string describe_culprit(const UnicodeException& self, Operation operation) {
  const bool is_single = self.start >= 0 && self.end > self.start && self.end - self.start == 1;
  if (const Bytes* bytes = try_as<Bytes>(self.object);
      bytes != nullptr && is_single && self.start < bytes->size()) {
    return fmt::format("byte {:#04x} in position {}", (*bytes)[self.start], self.start);
  }
  if (const Str* text = try_as<Str>(self.object);
      text != nullptr && is_single && self.start < text->size()) {
    const uint32_t code = (*text)[self.start];
    const std::string escape = code <= 0xff     ? fmt::format("x{:02x}", code)
                               : code <= 0xffff ? fmt::format("u{:04x}", code)
                                                : fmt::format("U{:08x}", code);
    return fmt::format("character '\\{}' in position {}", escape, self.start);
  }
  return fmt::format("{} in position {}-{}",
                     operation == Operation::Decode ? "bytes" : "characters", self.start,
                     static_cast<int64_t>(static_cast<uint64_t>(self.end) - 1));
}

template <Operation operation>
Result<std::string> to_text(Thread& thread, UnicodeException& self) {
  if (!self.object) return std::string();
  const Ref<Str> reason = TRY(to_str(thread, Value(self.reason.or_none())));
  if (operation == Operation::Translate) {
    return fmt::format("can't translate {}: {}", describe_culprit(self, operation), reason);
  }
  const Ref<Str> encoding = TRY(to_str(thread, Value(self.encoding.or_none())));
  return fmt::format("'{}' codec can't {} {}: {}", encoding,
                     operation == Operation::Encode ? "encode" : "decode",
                     describe_culprit(self, operation), reason);
}

template <int64_t UnicodeException::* position>
int64_t get_position(Thread&, UnicodeException& self) {
  return self.*position;
}
template <int64_t UnicodeException::* position>
Status set_position(Thread& thread, UnicodeException& self, View value) {
  if (!value) return thread.raise(TypeError, "can't delete numeric/char attribute");
  if (!is_int(value)) return thread.raise(TypeError, "an integer is required");
  self.*position = TRY(to_int64(thread, value));
  return {};
}

template <Operation operation>
constexpr Member slots[] = {
    slot<Slot::Initialize, &initialize<operation>>(),
    slot<Slot::Str, &to_text<operation>>(),
};

constexpr auto start = &UnicodeException::start;
constexpr auto end = &UnicodeException::end;
constexpr Member fields[] = {
    writable_field<&UnicodeException::encoding>("encoding"),
    writable_field<&UnicodeException::object>("object"),
    shown_as_field(attribute<&get_position<start>, &set_position<start>>("start")),
    shown_as_field(attribute<&get_position<end>, &set_position<end>>("end")),
    writable_field<&UnicodeException::reason>("reason"),
};

}  // namespace

constinit const Members encode_error_members = slots<Operation::Encode>;
constinit const Members decode_error_members = slots<Operation::Decode>;
constinit const Members translate_error_members = slots<Operation::Translate>;
constinit const Members unicode_error_fields = fields;

}  // namespace pyassay::runtime
