// Writes values in the marshal format.
#include <algorithm>

#include "runtime/containers/identity_memo.hpp"
#include "runtime/containers/set.hpp"
#include "runtime/io/base.hpp"
#include "runtime/marshal/format.hpp"
#include "runtime/marshal/marshal.hpp"
#include "runtime/native.hpp"
#include "runtime/numbers/big_int.hpp"
#include "runtime/numbers/complex.hpp"
#include "runtime/objects/code.hpp"
#include "runtime/protocols/buffer.hpp"
#include "runtime/text/str_builder.hpp"

namespace pyassay::runtime {
namespace {

using namespace marshal_format;

bool try_singleton_tag(View value, Tag& tag) {
  if (value.is_object()) {
    tag = Tag::StopIteration;
    return value == View(StopIteration);
  }
  tag = value == True     ? Tag::True
        : value == False  ? Tag::False
        : value.is_none() ? Tag::None
                          : Tag::Ellipsis;
  return value.is_bool() || value.is_none() || value == Ellipsis;
}

// Among ints and floats without an address, only those that CPython shares are worth remembering.
bool may_recur(View value) {
  if (value.is_object()) return value.object()->references > 1;
  return value.is_small_int() && value.small_int() >= -5 && value.small_int() <= 256;
}

std::string squeeze_caches(std::string_view bytecode) {
  std::string squeezed;
  for (size_t at = 0; at < bytecode.size(); at += 2) {
    if (bytecode[at] == 0 && at > 0 && bytecode[at - 2] == 0) {
      ++squeezed.back();
    } else {
      squeezed += bytecode.substr(at, 2);
    }
  }
  return squeezed;
}

// The constants that other code may hold too, and which must stay one object when it is read.
Status gather_shared(Thread& thread, const Tuple& constants, List& shared) {
  for (const View constant : constants) {
    if (!constant.is_object() || (is<Str>(constant) && as<Str>(constant).is_interned)) continue;
    if (is<Code>(constant)) {
      TRY(gather_shared(thread, *as<Code>(constant).constants, shared));
      continue;
    }
    if (may_recur(constant)) TRY(shared.append(thread, constant));
    if (is<Tuple>(constant) || &type_of(constant) == &frozenset_type) {
      const Nesting nesting(thread);
      TRY(nesting.check(" while marshalling"));
      TRY(gather_shared(thread, *TRY(to_tuple(thread, constant)), shared));
    }
  }
  return {};
}

class Writer {
 public:
  Writer(Thread& thread, int version, int depth, bool packs = false)
      : thread_(thread), version_(version), depth_(depth), packs_(packs) {}

  Result<Ref<Bytes>> run(View value) {
    TRY(write(value));
    return output_.finish_bytes(thread_);
  }

 private:
  Status write(View value) {
    if (depth_ >= deepest_nesting || thread_.native_stack_is_low()) {
      return thread_.raise(ValueError, "object too deeply nested to marshal");
    }
    flag_ = 0;
    if (Tag tag{}; try_singleton_tag(value, tag)) {
      put(tag);
      return {};
    }
    if (version_ >= with_references && may_recur(value)) {
      if (const int64_t index = memo_.find(value); index >= 0)
        return put_count(Tag::Reference, index);
      TRY(remember(value));
      flag_ = remembered;
    }
    // A __buffer__ method can run any code, so containers may drop the value meanwhile.
    const Value kept = value;
    ++depth_;
    const Status status = write_content(kept);
    --depth_;
    return status;
  }

  Status remember(View value) { return memo_.add(thread_, value, memo_.take_number()); }

  Status write_all(std::initializer_list<View> values) {
    for (const View value : values) TRY(write(value));
    return {};
  }

  Status write_content(View value) {
    const Type& type = type_of(value);
    if (&type == &Str::type) return write_text(as<Str>(value));
    if (&type == &int_type) return write_int(value);
    if (&type == &Tuple::type) return write_tuple(as<Tuple>(value));
    if (&type == &List::type) return write_list(as<List>(value));
    if (&type == &Dict::type) return write_dict(as<Dict>(value));
    return write_rarer_content(value);
  }

  [[gnu::noinline]] Status write_rarer_content(View value) {
    const Type& type = type_of(value);
    if (&type == &Code::type) return write_code(as<Code>(value));
    if (&type == &float_type) return write_floats(Tag::Float, Tag::TextFloat, {float_value(value)});
    if (&type == &Complex::type) {
      return write_floats(Tag::Complex, Tag::TextComplex,
                          {as<Complex>(value).real, as<Complex>(value).imaginary});
    }
    if (&type == &set_type) return write_set(Tag::Set, value);
    if (&type == &frozenset_type) return write_set(Tag::FrozenSet, value);
    Buffer buffer;
    if (has_buffer(value)) {
      if (!buffer.acquire(thread_, value).failed()) return put_sized(Tag::Bytes, buffer.view());
      thread_.take_exception();
    }
    return raise_unmarshallable();
  }

  Failure raise_unmarshallable() { return thread_.raise(ValueError, "unmarshallable object"); }

  Status write_int(View value) {
    if (value.is_small_int() && std::in_range<int32_t>(value.small_int())) {
      put(Tag::Int32);
      put_raw(static_cast<int32_t>(value.small_int()));
      return {};
    }
    const IntView number(value);
    const int64_t count = (bit_length_of_int(value) + digit_bits - 1) / digit_bits;
    TRY(put_count(Tag::BigInt, number.is_negative() ? -count : count));
    std::string digits(static_cast<size_t>(count) * 2, '\0');
    mpz_export(digits.data(), nullptr, -1, 2, -1, 16 - digit_bits, number);
    output_.append(digits);
    return {};
  }

  Status write_floats(Tag binary, Tag textual, std::initializer_list<double> numbers) {
    put(version_ >= with_binary_floats ? binary : textual);
    for (const double number : numbers) {
      if (version_ >= with_binary_floats) {
        put_raw(number);
      } else {
        put_short(fmt::format("{:.17g}", number));
      }
    }
    return {};
  }

  Status write_text(const Str& text) {
    const bool is_interned = text.is_interned && version_ >= with_references;
    if (version_ < with_short_forms || !text.is_ascii) {
      return put_sized(is_interned ? Tag::InternedStr : Tag::Str, text.utf8());
    }
    if (text.size() > UINT8_MAX) {
      return put_sized(is_interned ? Tag::InternedAscii : Tag::Ascii, text.latin1());
    }
    put(is_interned ? Tag::ShortInternedAscii : Tag::ShortAscii);
    put_short(text.latin1());
    return {};
  }

  Status write_tuple(const Tuple& tuple) {
    if (version_ >= with_short_forms && tuple.size() <= UINT8_MAX) {
      put(Tag::ShortTuple);
      output_.append(static_cast<char>(tuple.size()));
    } else {
      TRY(put_count(Tag::Tuple, tuple.size()));
    }
    for (const View item : tuple) TRY(write(item));
    return {};
  }

  Status write_list(const List& list) {
    const int64_t size = list.size();
    TRY(put_count(Tag::List, size));
    for (int64_t index = 0; index < size; ++index) {
      if (list.size() != size)
        return thread_.raise(RuntimeError, "list changed size during marshalling");
      TRY(write(list[index]));
    }
    return {};
  }

  Status write_dict(const Dict& dict) {
    put(Tag::Dict);
    for (int64_t position = 0; const DictEntry* entry = dict.next(position);) {
      const Value value = entry->value;
      TRY(write(entry->key));
      TRY(write(value));
    }
    output_.append(static_cast<char>(Tag::EndOfDict));
    return {};
  }

  // Items go in the order of their own encodings, so the output does not depend on hashes.
  Status write_set(Tag tag, View set) {
    const Ref<Tuple> items = TRY(to_tuple(thread_, set));
    TRY(put_count(tag, items->size()));
    std::vector<std::pair<Ref<Bytes>, View>> ordered;
    for (const View item : *items) {
      Ref<Bytes> encoding = TRY(Writer(thread_, version_, depth_).run(item));
      ordered.emplace_back(std::move(encoding), item);
    }
    std::ranges::sort(ordered, {}, [](const auto& pair) { return pair.first->view(); });
    for (const auto& [encoding, item] : ordered) TRY(write(item));
    return {};
  }

  Status write_code(Code& code) {
    TRY(unpack(thread_, code));
    // Both a ValueError and an OSError, so that compileall, and pip with it, go on without the
    // file.
    if (!code.bytecode)
      return thread_.raise(io::unsupported_operation(),
                           "unmarshallable object: code without bytecode");
    put(packs_ ? Tag::PackedCode : Tag::Code);
    for (const int32_t number : {code.argument_count, code.positional_only_count,
                                 code.keyword_only_count, code.stack_size, code.flags}) {
      put_raw(number);
    }
    if (!packs_) TRY(write_main_tables(code));
    TRY(write_filename(*code.filename));
    TRY(write_all({code.name, code.qualified_name}));
    put_raw(code.first_line);
    return packs_ ? write_packed_tables(code) : write_all({code.line_table, code.exception_table});
  }

  // The file may be renamed before the tables are read, so only file names refer to its name.
  Status write_filename(Str& filename) {
    if (&filename != packed_filename_) return write(filename);
    flag_ = 0;
    return put_count(Tag::Reference, 0);
  }

  Status write_main_tables(const Code& code) {
    const Ref<Bytes> bytecode =
        packs_ ? make_bytes(squeeze_caches(code.bytecode->view())) : code.bytecode;
    return write_all(
        {bytecode, code.constants, code.names, code.variable_names, code.variable_kinds});
  }

  Status write_packed_tables(const Code& code) {
    put_raw(code.variable_count);
    put_raw(code.free_count);
    put_raw(code.is_verified);
    const Ref<List> shared = make_list();
    TRY(gather_shared(thread_, *code.constants, *shared));
    // A function is made without unpacking, and takes its docstring from the first place.
    const View first = code.constants->size() > 0 ? View((*code.constants)[0]) : None;
    if (is<Str>(first) || shared->size() > 0)
      TRY(shared->insert(thread_, 0, is<Str>(first) ? first : None));
    TRY(write(make_tuple(*shared)));

    Writer tables(thread_, version_, depth_, true);
    tables.packed_filename_ = code.filename.get();
    tables.memo_.take_number();
    for (const View constant : *shared) TRY(tables.remember(constant));
    TRY(tables.write_main_tables(code));
    TRY(tables.write_all({code.line_table, code.exception_table}));
    const Ref<Bytes> packed = TRY(tables.output_.finish_bytes(thread_));
    if (!std::in_range<int32_t>(packed->size())) return raise_unmarshallable();
    put_raw(static_cast<int32_t>(packed->size()));
    output_.append(packed->view());
    return {};
  }

  void put(Tag tag) { output_.append(static_cast<char>(static_cast<uint8_t>(tag) | flag_)); }

  template <class Number>
  void put_raw(Number number) {
    static_assert(std::endian::native == std::endian::little);
    output_.append(std::string_view(reinterpret_cast<const char*>(&number), sizeof(number)));
  }

  void put_short(std::string_view bytes) {
    output_.append(static_cast<char>(bytes.size()));
    output_.append(bytes);
  }

  Status put_count(Tag tag, int64_t count) {
    if (!std::in_range<int32_t>(count)) return raise_unmarshallable();
    put(tag);
    put_raw(static_cast<int32_t>(count));
    return output_.check(thread_);
  }

  Status put_sized(Tag tag, std::string_view bytes) {
    TRY(put_count(tag, std::ssize(bytes)));
    output_.append(bytes);
    return {};
  }

  Thread& thread_;
  int version_;
  int depth_;
  bool packs_;
  // While writing the tables of packed code: its file's name, which has number 0.
  const Str* packed_filename_ = nullptr;
  uint8_t flag_ = 0;  // for the tag of the value being written
  StrBuilder output_;
  IdentityMemo memo_{true};
};

}  // namespace

Result<Ref<Bytes>> marshal(Thread& thread, View value, int version) {
  return Writer(thread, version, 0).run(value);
}

Result<Ref<Bytes>> marshal_packed(Thread& thread, Code& code) {
  return Writer(thread, marshal_version, 0, true).run(code);
}

}  // namespace pyassay::runtime
