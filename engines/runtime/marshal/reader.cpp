// Reads values in the marshal format, trusting nothing in the input.
#include <algorithm>

#include "runtime/containers/set.hpp"
#include "runtime/core/collection.hpp"
#include "runtime/marshal/format.hpp"
#include "runtime/marshal/marshal.hpp"
#include "runtime/native.hpp"
#include "runtime/numbers/big_int.hpp"
#include "runtime/numbers/complex.hpp"
#include "runtime/objects/code.hpp"
#include "runtime/protocols/buffer.hpp"
#include "runtime/text/bytearray.hpp"
#include "runtime/text/codecs.hpp"

namespace pyassay::runtime {
namespace {

using namespace marshal_format;

Result<Ref<Bytes>> restore_caches(Thread& thread, std::string_view squeezed) {
  const auto room_at = [squeezed](size_t at) {
    return 2 + (squeezed[at] == 0 ? 2 * static_cast<uint8_t>(squeezed[at + 1]) : 0);
  };
  int64_t size = 0;
  for (size_t at = 0; at + 1 < squeezed.size(); at += 2) size += room_at(at);
  Ref<Bytes> bytecode = TRY(Bytes::uninitialized(thread, size));
  char* place = bytecode->data();
  std::fill_n(place, size, '\0');
  for (size_t at = 0; at + 1 < squeezed.size(); at += 2) {
    place[0] = squeezed[at];
    place[1] = squeezed[at] == 0 ? '\0' : squeezed[at + 1];
    place += room_at(at);
  }
  return bytecode;
}

class Reader {
 public:
  enum class Source : uint8_t { Anywhere, Cache };

  Reader(Thread& thread, std::string_view bytes, View file, Source source = Source::Anywhere,
         int depth = 0)
      : thread_(thread), rest_(bytes), file_(file), source_(source), depth_(depth) {}

  Result<Value> read_part_of(std::string_view whole) {
    Value value = TRY(read());
    if (!value) return thread_.raise(TypeError, "NULL object in marshal data for {}", whole);
    return value;
  }

  // The input is the tables of packed code, whose other fields are in `fields`.
  Status read_packed_tables(CodeFields& fields) {
    remembered_.reserve(fields.constants->size() + std::min<size_t>(rest_.size() / 16, 256) + 1);
    remembered_.emplace_back(fields.filename);
    remembered_.insert(remembered_.end(), fields.constants->begin(), fields.constants->end());
    TRY(read_main_tables(fields));
    fields.bytecode = TRY(restore_caches(thread_, fields.bytecode->view()));
    return read_last_tables(fields);
  }

 private:
  static constexpr size_t not_remembered = SIZE_MAX;

  Failure raise_bad_data(std::string_view problem) {
    return thread_.raise(ValueError, "bad marshal data ({})", problem);
  }

  // The bytes are good until the next call.
  Result<std::string_view> take(size_t size) {
    if (size > rest_.size()) [[unlikely]] {
      if (!file_) return thread_.raise(EOFError, "marshal data too short");
      TRY(fetch(static_cast<int64_t>(size)));
    }
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(size);
    return taken;
  }

  Status fetch(int64_t size) {
    const Value storage = TRY(call(thread_, ByteArray::type, make_int(size)));
    fetched_.release();
    TRY(fetched_.acquire(thread_, storage));
    const Value result = TRY(call_method(thread_, file_, "readinto"_name, storage));
    const int64_t count = TRY(to_size(thread_, result, &ValueError));
    if (count > size) {
      return thread_.raise(ValueError,
                           "read() returned too much data: {} bytes requested, {} returned", size,
                           count);
    }
    if (count < size) return thread_.raise(EOFError, "EOF read where not expected");
    rest_ = fetched_.view();
    return {};
  }

  template <class Number>
  Result<Number> take_raw() {
    Number number;
    std::memcpy(&number, TRY(take(sizeof(number))).data(), sizeof(number));
    return number;
  }

  // A tag, or the size of a short form.
  Result<uint8_t> take_byte() {
    auto byte = take_raw<uint8_t>();
    if (byte.failed() && thread_.catch_exception(EOFError)) {
      return thread_.raise(EOFError, "EOF read where object expected");
    }
    return byte;
  }

  Result<int32_t> take_size(std::string_view of) {
    const int32_t size = TRY(take_raw<int32_t>());
    if (size < 0) return raise_bad_data(fmt::format("{} size out of range", of));
    return size;
  }

  Result<std::string_view> take_sized(std::string_view of) { return take(TRY(take_size(of))); }
  Result<std::string_view> take_short() { return take(TRY(take_byte())); }

  // Empty at the end of a dict.
  Result<Value> read() {
    const uint8_t byte = TRY(take_byte());
    if (depth_ >= deepest_nesting || thread_.native_stack_is_low()) {
      return thread_.raise(ValueError, "recursion limit exceeded");
    }
    const auto tag = static_cast<Tag>(byte & ~remembered);
    switch (tag) {
      case Tag::EndOfDict: return Value();
      case Tag::None: return None;
      case Tag::False: return False;
      case Tag::True: return True;
      case Tag::Ellipsis: return Ellipsis;
      case Tag::StopIteration: return StopIteration;
      case Tag::Reference: return read_reference();
      default: break;
    }
    const size_t index = (byte & remembered) != 0 ? remembered_.size() : not_remembered;
    if (index != not_remembered) remembered_.emplace_back();
    ++depth_;
    const Result<Value> value = read_content(tag, index);
    --depth_;
    if (!value.failed()) remember(index, value.peek());
    return value;
  }

  // Containers do this before reading their items, which may refer back to them.
  void remember(size_t index, View value) {
    if (index != not_remembered) remembered_[index] = value;
  }

  Result<Value> read_reference() {
    const auto index = TRY(take_raw<uint32_t>());
    if (index >= remembered_.size() || !remembered_[index])
      return raise_bad_data("invalid reference");
    return remembered_[index];
  }

  Result<Value> read_content(Tag tag, size_t index) {
    switch (tag) {
      case Tag::Int32: return make_int(TRY(take_raw<int32_t>()));
      case Tag::Int64: return make_int(TRY(take_raw<int64_t>()));
      case Tag::BigInt: return read_big_int();
      case Tag::Float:
      case Tag::TextFloat: return make_float(TRY(read_double(tag == Tag::Float)));
      case Tag::Complex:
      case Tag::TextComplex: {
        const double real = TRY(read_double(tag == Tag::Complex));
        const double imaginary = TRY(read_double(tag == Tag::Complex));
        return make<Complex>(real, imaginary);
      }
      case Tag::Bytes: return make_bytes(TRY(take_sized("bytes object")));
      case Tag::Str:
      case Tag::InternedStr: {
        Ref<Str> text = TRY(decode_utf8(thread_, TRY(take_sized("string")), "surrogatepass"));
        return tag == Tag::InternedStr ? Ref(intern(*text)) : text;
      }
      case Tag::Ascii: return make_str(TRY(take_sized("string")));
      case Tag::InternedAscii: return intern(TRY(take_sized("string")));
      case Tag::ShortAscii: return make_str(TRY(take_short()));
      case Tag::ShortInternedAscii: return intern(TRY(take_short()));
      case Tag::Tuple: return read_tuple(TRY(take_size("tuple")), index);
      case Tag::ShortTuple: return read_tuple(TRY(take_byte()), index);
      case Tag::List: return read_list(index);
      case Tag::Dict: return read_dict(index);
      case Tag::Set: return read_set(index);
      case Tag::FrozenSet: return read_frozenset();
      case Tag::Code:
      case Tag::PackedCode: return read_code(tag == Tag::PackedCode);
      default: return raise_bad_data("unknown type code");
    }
  }

  Result<Value> read_big_int() {
    const int64_t signed_count = TRY(take_raw<int32_t>());
    if (signed_count == INT32_MIN) return raise_bad_data("long size out of range");
    const auto count = static_cast<size_t>(std::abs(signed_count));
    const std::string_view digits = TRY(take(count * 2));
    for (size_t high = 1; high < digits.size(); high += 2) {
      if ((digits[high] & 0x80) != 0) return raise_bad_data("digit out of range in long");
    }
    if (digits.ends_with(std::string_view("\0\0", 2)))
      return raise_bad_data("unnormalized long data");
    TRY(check_int_size(thread_, static_cast<double>(count) * digit_bits));
    Integer number;
    mpz_import(number, count, -1, 2, -1, 16 - digit_bits, digits.data());
    if (signed_count < 0) mpz_neg(number, number);
    return int_from_gmp(thread_, number);
  }

  Result<double> read_double(bool is_binary) {
    if (is_binary) return take_raw<double>();
    const std::string_view text = TRY(take_short());
    if (const auto number = parse_float(text)) return *number;
    return thread_.raise(ValueError, "could not convert string to float: '{}'", make_str(text));
  }

  Result<Value> read_tuple(int64_t size, size_t index) {
    if (size == 0) return empty_tuple();
    // Each item takes a byte at least, so a false size is found before anything is allocated.
    if (!file_ && size > std::ssize(rest_))
      return thread_.raise(EOFError, "EOF read where object expected");
    Ref<Tuple> tuple = TRY(Tuple::of_size(thread_, size));
    std::ranges::fill(*tuple, None);
    remember(index, tuple);
    for (Value& item : *tuple) item = TRY(read_part_of("tuple"));
    // It may have been hashed through a reference while it was unfinished.
    tuple->cached_hash = -1;
    return tuple;
  }

  Result<Value> read_list(size_t index) {
    Ref<List> list = make_list();
    remember(index, list);
    for (int32_t left = TRY(take_size("list")); left > 0; --left) {
      Value item = TRY(read_part_of("list"));
      TRY(list->append(thread_, std::move(item)));
    }
    return list;
  }

  Result<Value> read_dict(size_t index) {
    Ref<Dict> dict = make_dict();
    remember(index, dict);
    while (const Value key = TRY(read())) {
      Value value = TRY(read());
      if (!value) break;
      TRY(dict->set(thread_, key, std::move(value)));
    }
    return dict;
  }

  Result<Value> read_set(size_t index) {
    Value set = TRY(make_set(thread_));
    remember(index, set);
    for (int32_t left = TRY(take_size("set")); left > 0; --left) {
      const Value item = TRY(read_part_of("set"));
      TRY(set_add(thread_, set, item));
    }
    return set;
  }

  Result<Value> read_frozenset() {
    const Value items = TRY(read_tuple(TRY(take_size("set")), not_remembered));
    return make_frozenset(thread_, items);
  }

  template <class T>
  Status read_field(Ref<T>& field) {
    Value value = TRY(read_part_of("code"));
    if (!is_exactly<T>(value)) return raise_bad_data("wrong type in code object");
    field = as_ref<T>(std::move(value));
    return {};
  }

  Status read_main_tables(CodeFields& fields) {
    TRY(read_field(fields.bytecode));
    for (auto* tuple : {&fields.constants, &fields.names, &fields.variable_names})
      TRY(read_field(*tuple));
    return read_field(fields.variable_kinds);
  }

  Status read_last_tables(CodeFields& fields) {
    TRY(read_field(fields.line_table));
    TRY(read_field(fields.exception_table));
    return source_ == Source::Cache ? Status{} : check_code_fields(thread_, fields);
  }

  Result<Value> read_code(bool is_packed) {
    CodeFields fields;
    for (int32_t* number : {&fields.argument_count, &fields.positional_only_count,
                            &fields.keyword_only_count, &fields.stack_size, &fields.flags}) {
      *number = TRY(take_raw<int32_t>());
    }
    if (!is_packed) TRY(read_main_tables(fields));
    for (auto* text : {&fields.filename, &fields.name, &fields.qualified_name})
      TRY(read_field(*text));
    fields.first_line = TRY(take_raw<int32_t>());
    if (is_packed) return finish_packed_code(fields);
    TRY(read_last_tables(fields));
    return make_code(std::move(fields));
  }

  Result<Value> finish_packed_code(CodeFields& fields) {
    const auto variable_count = TRY(take_raw<int32_t>());
    const auto free_count = TRY(take_raw<int32_t>());
    const bool is_verified = TRY(take_raw<uint8_t>()) != 0;
    TRY(read_field(fields.constants));
    const std::string_view tables = TRY(take_sized("code"));
    Ref<Code> code;
    // The code of a module or a class is about to run, and most functions never do.
    if (source_ == Source::Cache && (fields.flags & code_flag::optimized) != 0) {
      if (is_acyclic_tuple(*fields.constants)) untrack(fields.constants.get());
      code = make<Code>(std::move(fields));
      code->variable_count = variable_count;
      code->free_count = free_count;
      code->packed_tables = make_bytes(tables);
    } else {
      TRY(Reader(thread_, tables, {}, source_, depth_).read_packed_tables(fields));
      code = make_code(std::move(fields));
    }
    code->is_verified = is_verified && source_ == Source::Cache;
    return code;
  }

  Thread& thread_;
  std::string_view rest_;
  View file_;
  Source source_;
  int depth_;
  Buffer fetched_;
  std::vector<Value> remembered_;  // empty while a value is still being read
};

}  // namespace

Result<Value> unmarshal(Thread& thread, std::string_view bytes) {
  return Reader(thread, bytes, {}).read_part_of("object");
}

Result<Value> unmarshal_from_file(Thread& thread, View file) {
  const Value probe = TRY(call_method(thread, file, "read"_name, make_int(0)));
  if (!is<Bytes>(probe)) {
    return thread.raise(TypeError, "file.read() returned not bytes but {}", type_name(probe));
  }
  return Reader(thread, {}, file).read_part_of("object");
}

Result<Value> unmarshal_packed(Thread& thread, std::string_view bytes) {
  return Reader(thread, bytes, {}, Reader::Source::Cache).read_part_of("object");
}

Status unpack(Thread& thread, Code& code) {
  if (!code.packed_tables) return {};
  if (thread.native_stack_is_low()) return thread.raise_recursion_error();
  // A copy, so that a failure leaves the code as it was.
  CodeFields fields = code;
  TRY(Reader(thread, code.packed_tables->view(), {}, Reader::Source::Cache)
          .read_packed_tables(fields));
  intern_tables(fields);
  static_cast<CodeFields&>(code) = std::move(fields);
  code.packed_tables = nullptr;
  return {};
}

}  // namespace pyassay::runtime
