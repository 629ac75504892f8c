// Writes the built-in types that have opcodes of their own.
#include "modules/pickle/writer.hpp"

#include <algorithm>

#include "runtime/containers/set.hpp"
#include "runtime/numbers/big_int.hpp"
#include "runtime/protocols/buffer.hpp"
#include "runtime/system/interpreter.hpp"
#include "runtime/text/str_builder.hpp"
#include "runtime/text/utf8.hpp"

namespace pyassay::modules::pickle {
namespace {

using enum Opcode;

// Whether the only references are its owner's and the one that the writer holds. The memo then has
// none.
bool has_one_owner(View object) { return object.object()->references == 2; }

}  // namespace

Result<Value> Writer::dump(View object) {
  TRY(memo_.settle(thread_));
  if (protocol() >= 2) TRY(output_.put(Protocol, protocol(), 1));
  if (protocol() >= 4) TRY(output_.open_frame());
  TRY(save(object));
  TRY(output_.put(Stop));
  output_.close_frame();
  if (!options_.write) return output_.take();
  TRY(call(thread_, options_.write, output_.take()));
  return None;
}

Status Writer::flush() {
  TRY(memo_.settle(thread_));
  TRY(call(thread_, options_.write, output_.take()));
  return {};
}

[[gnu::noinline]] Status Writer::next_frame() {
  output_.close_frame();
  if (options_.write) TRY(flush());
  return output_.open_frame();
}

// A long payload goes to a file without being copied, as `owner` if that is not empty.
Status Writer::put_payload(Opcode opcode, int operand_size, std::string_view bytes, View owner) {
  const bool is_long = bytes.size() >= Output::frame_size;
  const bool was_framed = is_long && output_.close_frame();
  TRY(output_.put(opcode, bytes.size(), operand_size));
  if (is_long && options_.write) {
    TRY(flush());
    TRY(call(thread_, options_.write, owner ? Value(owner) : TRY(copy_to_bytes(thread_, bytes))));
  } else {
    TRY(output_.put(bytes));
  }
  return was_framed ? output_.open_frame() : Status{};
}

Status Writer::put_reference(int64_t number) {
  if (protocol() == 0) return output_.put_line(GetText, std::to_string(number));
  return number <= UINT8_MAX ? output_.put(Get1, number, 1) : output_.put(Get4, number, 4);
}

Status Writer::put_memo_entry(int64_t number) {
  if (protocol() >= 4) return output_.put(Memoize);
  if (protocol() == 0) return output_.put_line(PutText, std::to_string(number));
  if (number > UINT32_MAX)
    return thread_.raise(*pickling_error, "memo id too large for LONG_BINPUT");
  return number <= UINT8_MAX ? output_.put(Put1, number, 1) : output_.put(Put4, number, 4);
}

Status Writer::remember(View object, bool alone) {
  if (options_.is_forgetful) return {};
  const int64_t number = memo_.take_number();
  TRY(alone ? memo_.list(thread_, object, number) : memo_.add(thread_, object, number));
  return protocol() >= 4 ? output_.put(Memoize) : put_memo_entry(number);
}

PYASSAY_INLINE Status Writer::save_int(int64_t number) {
  if (number != static_cast<int32_t>(number) || protocol() == 0) [[unlikely]]
    return save_long(View::small(number));
  if (number < 0 || number > UINT16_MAX) return output_.put(Int4, number, 4);
  return number <= UINT8_MAX ? output_.put(Int1, number, 1) : output_.put(Int2, number, 2);
}

PYASSAY_INLINE Status Writer::save_str(Str& text) {
  if (!text.is_ascii || text.size() > UINT8_MAX || protocol() < 4) return save_encoded(text);
  TRY(output_.put(Str1, text.size(), 1));
  return output_.put(text.latin1());
}

Status Writer::save(View object, bool once) {
  if (options_.persistent_id || output_.is_frame_full()) [[unlikely]]
    return save_hooked(object);
  return object.is_small_int() ? save_int(object.small_int()) : save_by_type(object, once);
}

[[gnu::noinline]] Status Writer::save_hooked(View object) {
  const Value held = object;
  if (output_.is_frame_full()) TRY(next_frame());
  if (!options_.persistent_id) return save(object);
  TRY(memo_.settle(thread_));
  const Value id = TRY(call(thread_, options_.persistent_id, object));
  if (id.is_none()) return save_by_type(object, false);
  if (protocol() == 0) {
    const Ref<Str> text = TRY(to_str(thread_, id));
    if (!text->is_ascii) return thread_.raise(*pickling_error, "{}", persistent_id_rule);
    return output_.put_line(PersistentText, text->latin1());
  }
  TRY(save_by_type(id, false));
  return output_.put(Persistent);
}

[[gnu::noinline]] Status Writer::save_by_type(View object, bool once) {
  if (object.is_object()) {
    const Value held = object;
    const Type* const type = object.object()->actual_type;
    if (type == &int_type) return save_long(object);
    if (type == &float_type) return save_float(float_value(object));
    const bool is_new = has_one_owner(object);
    if (const int64_t number = is_new ? -1 : memo_.find(object); number >= 0)
      return put_reference(number);
    if (type != &Str::type) return save_container(object, once && is_new);
    TRY(save_str(as<Str>(object)));
    return remember(object, once && is_new);
  }
  if (object.is_inline_float()) return save_float(object.inline_float());
  if (object.is_small_int()) return save_int(object.small_int());
  if (object.is_none()) return output_.put(NoneValue);
  if (object.is_bool()) {
    return protocol() >= 2 ? output_.put(object == True ? TrueValue : FalseValue)
                           : output_.put_line(IntText, object == True ? "01" : "00");
  }
  const int64_t number = memo_.find(object);
  return number >= 0 ? put_reference(number) : save_container(object, false);
}

[[gnu::noinline]] Status Writer::save_container(View object, bool alone) {
  const Nesting nesting(thread_);
  TRY(nesting.check(" while pickling an object"));
  const Type* const type = &type_of(object);
  if (type == &Tuple::type) return save_tuple(as<Tuple>(object), alone);
  if (type == &List::type || type == &Dict::type) {
    if (options_.is_forgetful) [[unlikely]] {
      if (std::count(open_containers_.begin(), open_containers_.end(), object) != 0) {
        return thread_.raise(
            ValueError, "fast mode: can't pickle cyclic objects including object type {} at {:#x}",
            type->name(), object.bits());
      }
      open_containers_.push_back(object);
    }
    TRY(type == &List::type ? save_list(as<List>(object), alone)
                            : save_dict(as<Dict>(object), alone));
    if (options_.is_forgetful) open_containers_.pop_back();
    return {};
  }
  if (type == &Bytes::type) {
    const std::string_view bytes = as<Bytes>(object).view();
    if (protocol() >= 3) {
      TRY(save_bytes(bytes, object));
      return remember(object, alone);
    }
    if (bytes.empty()) return save_call(object, Bytes::type, {});
    TRY(memo_.settle(thread_));
    const Value encode = TRY(import_attribute(thread_, "_codecs", "encode"_name));
    return save_call(object, encode, {TRY(copy_to_str(thread_, bytes)), "latin1"_name});
  }
  if (type == &ByteArray::type && protocol() < 5) {
    const Ref<Bytes> bytes = TRY(copy_to_bytes(thread_, as<ByteArray>(object).view()));
    return bytes->size() == 0 ? save_call(object, *type, {}) : save_call(object, *type, {bytes});
  }
  if (type == &ByteArray::type || type == &buffer_type) return save_buffer(object);
  if (type != &set_type && type != &frozenset_type) return save_other(object, alone);
  if (protocol() < 4) return save_call(object, *type, {TRY(to_list(thread_, object))});
  return type == &set_type ? save_set(object, alone) : save_frozenset(object);
}

[[gnu::noinline]] Status Writer::save_long(View number) {
  if (protocol() < 2) {
    const std::string digits = TRY(int_to_text(thread_, number));
    if (number.is_small_int() && number.small_int() == static_cast<int32_t>(number.small_int()))
      return output_.put_line(IntText, digits);
    return output_.put_line(LongText, digits + "L");
  }
  if (number.is_small_int()) {
    const int size = (71 - __builtin_clrsbll(number.small_int())) / 8;
    const int64_t value = number.small_int();
    TRY(output_.put(Long1, size, 1));
    return output_.put({reinterpret_cast<const char*>(&value), static_cast<size_t>(size)});
  }
  const int64_t size = bit_length_of_int(number) / 8 + 1;
  if (size > INT32_MAX) return thread_.raise(OverflowError, "int too large to pickle");
  const Ref<Bytes> digits = TRY(Bytes::uninitialized(thread_, size));
  TRY(int_to_bytes(thread_, number, digits->data(), size, ByteOrder::Little, true));
  std::string_view bytes = digits->view();
  // A negative power of two needs no byte for its sign alone.
  if ((*digits)[size - 1] == 0xff && (*digits)[size - 2] >= 0x80) bytes.remove_suffix(1);
  TRY(bytes.size() <= UINT8_MAX ? output_.put(Long1, bytes.size(), 1)
                                : output_.put(Long4, bytes.size(), 4));
  return output_.put(bytes);
}

Status Writer::save_float(double number) {
  if (protocol() == 0) return output_.put_line(FloatText, float_repr(number));
  return output_.put(Float8, __builtin_bswap64(std::bit_cast<uint64_t>(number)), 8);
}

[[gnu::noinline]] Status Writer::save_encoded(Str& text) {
  if (protocol() == 0) return save_escaped(text);
  std::string_view bytes = text.latin1();
  Ref<Bytes> storage;
  if (!text.is_ascii) {
    storage = TRY(Bytes::uninitialized(thread_, utf8_bound(text)));
    bytes = {storage->data(), write_utf8(storage->data(), text, true)};
  }
  if (bytes.size() <= UINT8_MAX && protocol() >= 4) return put_payload(Str1, 1, bytes, {});
  if (bytes.size() <= UINT32_MAX) return put_payload(Str4, 4, bytes, {});
  if (protocol() >= 4) return put_payload(Str8, 8, bytes, {});
  return thread_.raise(
      OverflowError, "serializing a string larger than 4 GiB requires pickle protocol 4 or higher");
}

// As raw-unicode-escape, and with nothing left that could end a line or a DOS file.
Status Writer::save_escaped(Str& text) {
  StrBuilder line;
  for (int64_t i = 0; i < text.size(); ++i) {
    const char32_t c = text[i];
    if (c < 0x100 && c != '\\' && c != '\0' && c != '\n' && c != '\r' && c != 0x1a) {
      line.append(c);
    } else {
      line.append(c > 0xffff ? "\\U" : "\\u");
      line.append_hex(c, c > 0xffff ? 8 : 4);
    }
  }
  TRY(line.check(thread_));
  return output_.put_line(StrText, line.text().bytes());
}

Status Writer::save_bytes(std::string_view bytes, View owner) {
  if (bytes.size() <= UINT8_MAX) return put_payload(Bytes1, 1, bytes, owner);
  if (bytes.size() <= UINT32_MAX) return put_payload(Bytes4, 4, bytes, owner);
  if (protocol() >= 4) return put_payload(Bytes8, 8, bytes, owner);
  return thread_.raise(
      OverflowError,
      "serializing a bytes object larger than 4 GiB requires pickle protocol 4 or higher");
}

// A bytearray or a PickleBuffer.
[[gnu::noinline]] Status Writer::save_buffer(View object) {
  if (protocol() < 5)
    return thread_.raise(*pickling_error, "PickleBuffer can only be pickled with protocol >= 5");
  Buffer buffer;
  TRY(buffer.acquire(thread_, object, buffer_flag::full_read_only));
  if (!buffer.info().is_contiguous('A')) {
    return thread_.raise(
        *pickling_error,
        "PickleBuffer can not be pickled when pointing to a non-contiguous buffer");
  }
  const bool is_read_only = buffer.info().is_read_only;
  if (options_.buffer_callback && !is_exactly<ByteArray>(object)) {
    TRY(memo_.settle(thread_));
    if (!TRY(is_true(thread_, TRY(call(thread_, options_.buffer_callback, object))))) {
      TRY(output_.put(NextBuffer));
      return is_read_only ? output_.put(ReadOnlyBuffer) : Status{};
    }
  }
  TRY(is_read_only ? save_bytes(buffer.view(), object)
                   : put_payload(ByteArray8, 8, buffer.view(), object));
  return remember(object, false);
}

// A tuple is built after its items. If they lead back to it, it has been built by then, and the
// items are discarded.
Status Writer::save_tuple(Tuple& tuple, bool alone) {
  const int64_t size = tuple.size();
  if (size == 0 && protocol() > 0) return output_.put(EmptyTuple);
  const bool is_marked = size > 3 || protocol() < 2;
  if (is_marked) TRY(output_.put(Mark));
  for (const View item : tuple) TRY(save(item, alone));
  if (const int64_t number = has_one_owner(tuple) ? -1 : memo_.find(tuple); number >= 0) {
    if (is_marked && protocol() > 0) {
      TRY(output_.put(PopMark));
    } else {
      for (int64_t i = 0; i < size + int{is_marked}; ++i) TRY(output_.put(Pop));
    }
    return put_reference(number);
  }
  TRY(output_.put(is_marked ? MakeTuple : size == 1 ? Single : size == 2 ? Pair : Triple));
  return size == 0 ? Status{} : remember(tuple, alone && has_one_owner(tuple));
}

Status Writer::save_list(List& list, bool alone) {
  if (protocol() == 0) TRY(output_.put(Mark));
  TRY(output_.put(protocol() == 0 ? MakeList : EmptyList));
  TRY(remember(list, alone));
  const bool is_batched = protocol() > 0 && list.size() > 1;
  for (int64_t i = 0; i < list.size();) {
    if (is_batched) TRY(output_.put(Mark));
    const int64_t end = i + (is_batched ? batch_size : 1);
    while (i < end && i < list.size()) TRY(save(list[i++], true));
    TRY(output_.put(is_batched ? Appends : Append));
  }
  return {};
}

Status Writer::save_dict(Dict& dict, bool alone) {
  if (protocol() == 0) TRY(output_.put(Mark));
  TRY(output_.put(protocol() == 0 ? MakeDict : EmptyDict));
  TRY(remember(dict, alone));
  const int64_t size = dict.size();
  const bool is_batched = protocol() > 0 && size > 1;
  const int full = is_batched ? batch_size : 1;
  int64_t position = 0;
  // A last batch that is full is followed by an empty one.
  for (int count = full; size > 0 && count == full;) {
    if (is_batched) TRY(output_.put(Mark));
    for (count = 0; count < full; ++count) {
      const DictEntry* const entry = dict.next(position);
      if (entry == nullptr) break;
      Value value = entry->value;
      TRY(save(entry->key, true));
      // The writer's own reference would make the value look shared.
      if (position <= dict.entry_count && dict.entries[position - 1].value == value) value.reset();
      TRY(save(value ? value : dict.entries[position - 1].value, true));
    }
    if (is_batched || count > 0) TRY(output_.put(is_batched ? SetItems : SetItem));
    if (size == 1) break;
    if (dict.size() != size)
      return thread_.raise(RuntimeError, "dictionary changed size during iteration");
  }
  return {};
}

Status Writer::save_set(View set, bool alone) {
  TRY(output_.put(EmptySet));
  TRY(remember(set, alone));
  const int64_t size = set_size(set);
  int64_t position = 0;
  for (int count = batch_size; size > 0 && count == batch_size;) {
    TRY(output_.put(Mark));
    for (count = 0; count < batch_size; ++count) {
      const View item = set_next(set, position);
      if (!item) break;
      TRY(save(item, true));
    }
    TRY(output_.put(AddItems));
    if (set_size(set) != size)
      return thread_.raise(RuntimeError, "set changed size during iteration");
  }
  return {};
}

Status Writer::save_frozenset(View set) {
  TRY(output_.put(Mark));
  for (int64_t position = 0; const View item = set_next(set, position);) TRY(save(item));
  const int64_t number = memo_.find(set);
  TRY(output_.put(number >= 0 ? PopMark : MakeFrozenset));
  return number >= 0 ? put_reference(number) : remember(set, false);
}

}  // namespace pyassay::modules::pickle
