// The unpickler's instructions for calls, names, buffers and the text of protocol 0.
#include <cerrno>

#include "modules/pickle/reader.hpp"
#include "runtime/containers/set.hpp"
#include "runtime/numbers/big_int.hpp"
#include "runtime/objects/descriptors.hpp"
#include "runtime/objects/instance.hpp"
#include "runtime/protocols/attribute_name.hpp"
#include "runtime/system/interpreter.hpp"
#include "runtime/text/bytearray.hpp"
#include "runtime/text/codecs.hpp"
#include "runtime/text/utf8.hpp"

namespace pyassay::modules::pickle {
namespace {

// Whether storing into the object's __dict__ can do without making that dict.
bool has_inline_attributes(View object) {
  Type& type = type_of(object);
  return type.has(type_flag::inline_attributes) &&
         type.slot<Slot::GetAttribute>() == &object_get_attribute &&
         is_exactly<NativeAttribute>(type.lookup("__dict__"_name));
}

Status fill_attributes(Thread& thread, View object, const Dict& state) {
  Value dict =
      has_inline_attributes(object) ? Value() : TRY(get_attribute(thread, object, "__dict__"_name));
  for (int64_t position = 0; const DictEntry* entry = state.next(position);) {
    const Value value = entry->value;
    const Value key =
        is_exactly<Str>(entry->key) ? View(intern(as<Str>(entry->key))) : View(entry->key);
    if (!dict && is_exactly<Str>(key)) {
      as<Instance>(object).set(as<Str>(key), value);
      continue;
    }
    if (!dict) dict = as<Instance>(object).dict();
    TRY(set_item(thread, dict, key, value));
  }
  return {};
}

Result<Value> make_read_only(Thread& thread, View buffer) {
  const Value view = TRY(make_memoryview(thread, buffer));
  if (TRY(get_attribute(thread, view, "readonly"_name)) == True) return buffer;
  return call_method(thread, view, "toreadonly"_name);
}

// The number on a line that has only its digits, as picklers write them, if they are few.
PYASSAY_INLINE std::optional<int64_t> plain_number(std::string_view line) {
  constexpr size_t most_digits = 18;
  if (line.size() > most_digits || (line.size() > 1 && line[0] == '0')) return std::nullopt;
  int64_t number = 0;
  for (const char digit : line) {
    if (digit < '0' || digit > '9') return std::nullopt;
    number = number * 10 + (digit - '0');
  }
  return number;
}

Failure raise_bad_opcode(Thread& thread, Opcode opcode) {
  const auto key = static_cast<uint8_t>(opcode);
  if (key >= ' ' && key <= '~' && key != '\'' && key != '\\')
    return thread.raise(*unpickling_error, "invalid load key, '{}'.", static_cast<char>(key));
  return thread.raise(*unpickling_error, "invalid load key, '\\x{:02x}'.", key);
}

}  // namespace

Status Reader::execute(Opcode opcode) {
  using enum Opcode;
  // An instruction that breaks out of the switch puts `made` in place of the values from `start`.
  int64_t start = stack_.length;
  const auto read_size = [this](int width) -> Result<uint64_t> {
    uint64_t size = 0;
    std::memcpy(&size, TRY(input_.take(width)).data(), width);
    return size;
  };
  Value made;
  switch (opcode) {
    case Protocol:
      protocol_ = TRY(input_.take<uint8_t>());
      if (protocol_ <= highest_protocol) return {};
      return thread_.raise(ValueError, "unsupported pickle protocol: {}", protocol_);
    case Pop:
    case PopMark:
      drop_from(TRY(opcode == PopMark || (marks_.size() > 0 && floor_ == stack_.length) ? pop_mark()
                                                                                        : top(1)));
      return {};
    case Duplicate: made = stack_[TRY(top(1))]; break;
    case GetText: return push_stored(TRY(read_memo_number()));
    case PutText: {
      const int64_t number = TRY(read_memo_number());
      TRY(top(1));
      return number >= 0 ? store(number) : thread_.raise(ValueError, "negative PUT argument");
    }

    case IntText: made = TRY(read_int()); break;
    case LongText: {
      const std::string_view line = TRY(input_.take_line());
      made = TRY(parse_int(thread_, line.substr(0, line.size() - int{line.ends_with('L')}), 0));
      break;
    }
    case Long1:
    case Long4:
      made = TRY(read_long(static_cast<int32_t>(TRY(read_size(opcode == Long1 ? 1 : 4)))));
      break;
    case FloatText: made = TRY(read_float()); break;
    case StrText: made = TRY(read_escaped()); break;
    case Str8: return push_str(TRY(read_size(8)));
    case OldStringText: made = TRY(read_quoted()); break;
    case OldString1:
    case OldString4: {
      const uint64_t size = TRY(read_size(opcode == OldString1 ? 1 : 4));
      if (size > INT32_MAX)
        return thread_.raise(*unpickling_error, "BINSTRING pickle has negative byte count");
      made = TRY(decode_old_string(TRY(input_.take(size))));
      break;
    }
    case Bytes4:
    case Bytes8: made = TRY(input_.take_bytes(TRY(read_size(opcode == Bytes4 ? 4 : 8)))); break;
    case ByteArray8:
      made = TRY(make_bytearray(thread_, TRY(input_.take(TRY(read_size(8))))));
      break;
    case NextBuffer: made = TRY(next_buffer()); break;
    case ReadOnlyBuffer:
      start = TRY(top(1));
      made = TRY(make_read_only(thread_, stack_[start]));
      break;

    case MakeList:
      start = TRY(pop_mark());
      made = make_list(from(start));
      break;
    case MakeDict:
      start = TRY(pop_mark());
      made = make_dict();
      TRY(set_items(made, start, "DICT"));
      break;
    case EmptySet: made = TRY(make_set(thread_)); break;
    case AddItems: return add_items(TRY(pop_mark()));
    case MakeFrozenset:
      start = TRY(pop_mark());
      made = TRY(make_frozenset(thread_, make_tuple(from(start))));
      break;

    case GlobalText: made = TRY(read_global("utf-8")); break;
    case Global:
      start = TRY(top(2));
      if (!is_exactly<Str>(stack_[start]) || !is_exactly<Str>(stack_[start + 1]))
        return thread_.raise(*unpickling_error, "STACK_GLOBAL requires str");
      made = TRY(find_class(stack_[start], stack_[start + 1]));
      break;
    case Extension1:
    case Extension2:
    case Extension4: {
      const int width = opcode == Extension1 ? 1 : opcode == Extension2 ? 2 : 4;
      made = TRY(find_extension(static_cast<int32_t>(TRY(read_size(width)))));
      break;
    }
    case PersistentText: {
      const std::string_view id = TRY(input_.take_line(true));
      if (ascii_prefix_size(id) != id.size())
        return thread_.raise(*unpickling_error, "{}", persistent_id_rule);
      made = TRY(load_persistent(make_str(id)));
      break;
    }
    case Persistent:
      start = TRY(top(1));
      made = TRY(load_persistent(stack_[start]));
      break;

    case New:
    case NewWithKeywords: return create(opcode == NewWithKeywords);
    case InstanceText: {
      start = TRY(pop_mark());
      const Value callee = TRY(read_global("ascii"));
      made = TRY(instantiate(callee, from(start)));
      break;
    }
    case MakeInstance:
      start = TRY(pop_mark());
      if (start == stack_.length) return raise_underflow();
      made = TRY(instantiate(stack_[start], from(start + 1)));
      break;
    case Build:
      start = TRY(top(2));
      TRY(build(stack_[start], stack_[start + 1]));
      drop_from(start + 1);
      return {};
    default: return raise_bad_opcode(thread_, opcode);
  }
  return replace_from(start, std::move(made));
}

// Python 2 wrote its booleans as 00 and 01, and read this line as C does.
Result<Value> Reader::read_int() {
  const std::string_view taken = TRY(input_.take_line());
  if (const std::optional<int64_t> number = plain_number(taken)) return View::small(*number);
  const std::string line(taken);
  if (line == "00" || line == "01") return boolean(line == "01");
  char* end = nullptr;
  errno = 0;
  const int64_t number = std::strtoll(line.c_str(), &end, 0);
  if (errno == 0 && end == line.c_str() + line.size()) return make_int(number);
  const Result<Value> parsed = parse_int(thread_, line, 0);
  if (!parsed.failed() || !thread_.catch_exception(ValueError)) return parsed;
  return thread_.raise(ValueError, "could not convert string to int");
}

Result<Value> Reader::read_long(int64_t size) {
  if (size < 0) return thread_.raise(*unpickling_error, "LONG pickle has negative byte count");
  return int_from_bytes(thread_, TRY(input_.take(size)), ByteOrder::Little, true);
}

Result<Value> Reader::read_float() {
  if (const auto number = parse_float(TRY(input_.take_line()))) return make_float(*number);
  return thread_.raise(ValueError, "could not convert string to float");
}

Result<int64_t> Reader::read_memo_number() {
  const std::string_view line = TRY(input_.take_line());
  if (const std::optional<int64_t> number = plain_number(line)) return *number;
  return to_int64(thread_, TRY(parse_int(thread_, line, 10)));
}

Result<Value> Reader::read_escaped() {
  const std::string_view line = TRY(input_.take_line(true));
  if (line.size() <= UINT8_MAX && ascii_prefix_size(line) == line.size() &&
      line.find('\\') == line.npos) {
    return make_ascii_str(line);
  }
  return decode(thread_, line, "raw-unicode-escape");
}

Result<Value> Reader::read_quoted() {
  const std::string_view line = TRY(input_.take_line(true));
  if (line.size() < 2 || line.front() != line.back() || (line[0] != '\'' && line[0] != '"'))
    return thread_.raise(*unpickling_error, "the STRING opcode argument must be quoted");
  const Value escaped = make_bytes(line.substr(1, line.size() - 2));
  const Value unescape = TRY(import_attribute(thread_, "_codecs", "escape_decode"_name));
  const Value bytes = TRY(get_item(thread_, TRY(call(thread_, unescape, escaped)), View::small(0)));
  Buffer buffer;
  TRY(buffer.acquire(thread_, bytes));
  return decode_old_string(buffer.view());
}

Result<Value> Reader::decode_old_string(std::string_view bytes) {
  const std::string encoding = options_.encoding->utf8();
  if (encoding == "bytes") return copy_to_bytes(thread_, bytes);
  return decode(thread_, bytes, encoding, options_.errors->utf8());
}

Result<Value> Reader::read_global(const char* encoding) {
  const Value module = TRY(decode(thread_, TRY(input_.take_line()), encoding));
  return find_class(module, TRY(decode(thread_, TRY(input_.take_line()), encoding)));
}

Result<Value> Reader::find_class(View module, View name) {
  if (options_.find_class) return call(thread_, options_.find_class, module, name);
  return import_global(thread_, {module, name}, protocol_, options_.fixes_imports);
}

Result<Value> Reader::find_extension(int64_t code) {
  if (code <= 0) return thread_.raise(*unpickling_error, "EXT specifies code <= 0");
  const View key = View::small(code);
  Dict& cache = *TRY(table(thread_, Table::ExtensionCache));
  if (const View known = TRY(cache.find(thread_, key))) return known;
  const Value name = TRY(TRY(table(thread_, Table::ExtensionNames))->find(thread_, key));
  if (!name) return thread_.raise(ValueError, "unregistered extension code {}", code);
  const Tuple* const pair = try_as<Tuple>(name);
  if (pair == nullptr || pair->size() != 2 || !is<Str>((*pair)[0]) || !is<Str>((*pair)[1]))
    return thread_.raise(ValueError, "_inverted_registry[{}] isn't a 2-tuple of strings", code);
  Value found = TRY(find_class((*pair)[0], (*pair)[1]));
  TRY(cache.set(thread_, key, found));
  return found;
}

Result<Value> Reader::load_persistent(View id) {
  if (options_.persistent_load) return call(thread_, options_.persistent_load, id);
  return thread_.raise(*unpickling_error,
                       "A load persistent id instruction was encountered, but no persistent_load "
                       "function was specified.");
}

Result<Value> Reader::next_buffer() {
  if (!options_.buffers) {
    return thread_.raise(
        *unpickling_error,
        "pickle stream refers to out-of-band data but no *buffers* argument was given");
  }
  if (Value buffer = TRY(next(thread_, options_.buffers))) return buffer;
  return thread_.raise(*unpickling_error, "not enough out-of-band buffers");
}

// As Python 2 restored its classic instances: __init__ runs only if the class asks for it.
Result<Value> Reader::instantiate(View callee, Views arguments) {
  if (arguments.empty() && is<Type>(callee) &&
      !TRY(get_optional_attribute(thread_, callee, "__getinitargs__"_name))) {
    return call_method(thread_, callee, "__new__"_name, callee);
  }
  return vectorcall(thread_, callee, {arguments.data(), arguments.size()});
}

Status Reader::create(bool has_keywords) {
  const int64_t start = TRY(top(has_keywords ? 3 : 2));
  const Views parts = from(start);
  const char* const instruction = has_keywords ? "NEWOBJ_EX" : "NEWOBJ";
  const auto refuse = [&](const char* part, const char* wanted, View given) {
    return thread_.raise(*unpickling_error, "{} {} argument must be a {}, not {}", instruction,
                         part, wanted, type_name(given));
  };
  if (!is<Type>(parts[0])) return refuse("class", "type", parts[0]);
  Type& type = as<Type>(parts[0]);
  if (!type.slot(Slot::New)) {
    return thread_.raise(*unpickling_error, "{} class argument '{}' doesn't have __new__",
                         instruction, type.name());
  }
  if (!is<Tuple>(parts[1])) return refuse("args", "tuple", parts[1]);
  const Tuple& positional = as<Tuple>(parts[1]);
  if (!has_keywords) {
    const Arguments arguments{positional.data(), positional.size()};
    return replace_from(start, TRY(type.slot<Slot::New>()(thread_, type, arguments)));
  }

  if (!is<Dict>(parts[2])) return refuse("kwargs", "dict", parts[2]);
  std::vector<View> all{type};
  all.insert(all.end(), positional.begin(), positional.end());
  const Value make_instance = TRY(get_attribute(thread_, type, "__new__"_name));
  return replace_from(start, TRY(call_with_tuple(thread_, make_instance, *make_tuple(Views(all)),
                                                 &as<Dict>(parts[2]))));
}

Status Reader::build(View object, View state) {
  if (const Value restore = TRY(get_optional_attribute(thread_, object, "__setstate__"_name))) {
    TRY(call(thread_, restore, state));
    return {};
  }
  View slots;
  if (const Tuple* const pair = try_as<Tuple>(state); pair != nullptr && pair->size() == 2) {
    state = (*pair)[0];
    slots = (*pair)[1];
  }
  if (!state.is_none()) {
    if (!is<Dict>(state)) return thread_.raise(*unpickling_error, "state is not a dictionary");
    TRY(fill_attributes(thread_, object, as<Dict>(state)));
  }
  if (!slots) return {};
  if (!is<Dict>(slots)) return thread_.raise(*unpickling_error, "slot state is not a dictionary");
  for (int64_t position = 0; const DictEntry* entry = as<Dict>(slots).next(position);) {
    const Value name = entry->key, value = entry->value;
    TRY(set_attribute(thread_, object, *TRY(attribute_name(thread_, name)), value));
  }
  return {};
}

}  // namespace pyassay::modules::pickle
