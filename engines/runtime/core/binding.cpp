// The one binder behind every native function: reads its signature text and matches a call to it.
#include "runtime/core/binding.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdio>
#include <cstdlib>
#include <limits>

#include "runtime/core/signature.hpp"
#include "runtime/native.hpp"
#include "runtime/objects/module_attributes.hpp"

namespace pyassay::runtime {

namespace {

[[noreturn]] void reject_signature(const Native& native, const char* problem) {
  std::fprintf(stderr, "native signature %s: %s\n", native.text, problem);
  std::abort();
}

std::string unescaped(std::string_view quoted) {
  std::string text;
  for (size_t i = 1; i + 1 < quoted.size(); ++i) {
    const bool is_escape = quoted[i] == '\\';
    const char character = quoted[is_escape ? ++i : i];
    text += !is_escape ? character : character == 'n' ? '\n' : character == 't' ? '\t' : character;
  }
  return text;
}

Value parse_default(const Native& native, std::string_view text) {
  if (text.starts_with('?')) return {};
  if (text == "None") return None;
  if (text == "True" || text == "False") return boolean(text == "True");
  if (text == "()") return empty_tuple();
  if (text == "sys.maxsize") return make_int(std::numeric_limits<int64_t>::max());
  if (text.starts_with('\'')) return intern(unescaped(text));
  if (text.starts_with("b'")) return make_bytes(unescaped(text.substr(1)));
  const int base = text.starts_with("0o") ? 8 : text.starts_with("0x") ? 16 : 10;
  const char* const end = text.data() + text.size();
  int64_t whole = 0;
  if (std::from_chars(text.data() + (base == 10 ? 0 : 2), end, whole, base).ptr == end) {
    return make_int(whole);
  }
  if (const std::optional<double> number = parse_float(text)) return make_float(*number);
  reject_signature(native, "a default cannot be read");
}

// Removes and returns the text up to the next comma outside quotes.
std::string_view take_parameter(std::string_view& list) {
  size_t end = 0;
  for (bool quoted = false; end < list.size() && (quoted || list[end] != ','); ++end) {
    if (list[end] == '\\') {
      ++end;
    } else if (list[end] == '\'') {
      quoted = !quoted;
    }
  }
  const std::string_view parameter = list.substr(0, end);
  list.remove_prefix(std::min(list.find_first_not_of(' ', end + 1), list.size()));
  return parameter;
}

void plan_quick_calls(Signature& signature, const Native& native) {
  if (signature.entries.size() > Signature::most_quick_parameters) return;
  for (int i = 0; const Signature::Entry& entry : signature.entries) {
    if (entry.is_required && i >= signature.positional) return;
    signature.defaults[++i] = entry.fallback;
  }
  signature.least_quick_count = signature.required_positional;
  signature.most_quick_count = signature.rest >= 0 ? INT64_MAX : signature.positional;
  signature.has_only_rest = signature.rest == 0 && signature.entries.size() < Signature::few_values;
  if (signature.rest >= 0 || native.arity > Signature::few_values) return;
  for (int count = signature.required_positional; count <= signature.positional; ++count) {
    signature.few_counts |= 1U << (count + native.receivers);
  }
}

[[gnu::cold]] const Signature& parse_signature(const Native& native) {
  auto& signature = *new Signature;
  std::string_view list = native.text;
  list = list.substr(list.find('(') + 1);
  list = list.substr(0, std::min(list.find(") as ("), list.rfind(')')));
  bool keyword_only = false;
  while (!list.empty()) {
    const std::string_view text = take_parameter(list);
    const auto index = static_cast<int>(signature.entries.size());
    if (text == "/") {
      signature.positional_only = index;
    } else if (text.starts_with("**")) {
      signature.takes_keywords = true;
      if (native.forwards) continue;
      signature.keywords = index;
      signature.entries.push_back({nullptr, Value(), false});
    } else if (text.starts_with('*')) {
      keyword_only = true;
      if (text == "*") continue;
      signature.rest = index;
      signature.entries.push_back({nullptr, Value(), false});
    } else {
      const size_t equals = text.find('=');
      const bool is_required = equals == std::string_view::npos;
      signature.entries.push_back(
          {&intern(text.substr(0, equals)),
           is_required ? Value() : parse_default(native, text.substr(equals + 1)), is_required});
      signature.takes_keywords |= keyword_only;
      signature.positional += keyword_only ? 0 : 1;
      signature.required_positional += !keyword_only && is_required ? 1 : 0;
    }
  }
  signature.takes_keywords |= signature.positional > signature.positional_only;
  if (signature.entries.size() + native.receivers != native.arity ||
      native.arity > Signature::most_parameters) {
    reject_signature(native, "it does not match the C++ parameters");
  }
  if (signature.positional + native.receivers == native.arity) native.direct_count = native.arity;
  plan_quick_calls(signature, native);
  native.signature = &signature;
  return signature;
}

const Signature& signature_of(const Native& native) {
  return native.signature != nullptr ? *native.signature : parse_signature(native);
}

// CPython words a wrong count differently in its oldest functions, which parse an argument tuple.
// Their signatures here end in " varargs".
bool has_old_wording(const Native& native) {
  return std::string_view(native.text).ends_with(" varargs");
}

std::string qualified_name(const Native& native) {
  if (native.owner == nullptr) {
    const std::string module = defining_module_of(native);
    if (module.empty() || module == "builtins") return std::string(name_of(native));
    return fmt::format("{}.{}", module, name_of(native));
  }
  const std::string_view owner = native.owner->name();
  return fmt::format("{}.{}", owner.substr(owner.rfind('.') + 1), name_of(native));
}

const char* plural(int64_t count) { return count == 1 ? "" : "s"; }

[[gnu::cold]] Failure wrong_count(Thread& thread, const Native& native, int64_t given) {
  const Signature& signature = *native.signature;
  const bool too_few = given < signature.required_positional;
  const bool is_exact = signature.required_positional == signature.positional && signature.rest < 0;
  if (signature.takes_keywords) {
    const int least = std::min(signature.required_positional, signature.positional_only);
    const int bound = too_few ? least : signature.positional;
    if (!too_few && given > static_cast<int64_t>(signature.entries.size()) &&
        signature.keywords < 0) {
      return thread.raise(TypeError, "{}() takes at most {} argument{} ({} given)", name_of(native),
                          signature.entries.size(), plural(signature.entries.size()), given);
    }
    if (bound == 0) {
      return thread.raise(TypeError, "{}() takes no positional arguments", name_of(native));
    }
    const bool exactly = is_exact && bound == signature.positional;
    return thread.raise(TypeError, "{}() takes {} {} positional argument{} ({} given)",
                        name_of(native),
                        exactly   ? "exactly"
                        : too_few ? "at least"
                                  : "at most",
                        bound, plural(bound), given);
  }
  const bool is_constructor = native.receivers == 1 && native.owner == nullptr;
  if (is_exact && signature.positional <= 1 && !is_constructor) {
    return thread.raise(TypeError, "{}() takes {} ({} given)", qualified_name(native),
                        signature.positional == 0 ? "no arguments" : "exactly one argument", given);
  }
  const int bound = too_few ? signature.required_positional : signature.positional;
  if (has_old_wording(native)) {
    return thread.raise(TypeError, "{}() takes {} {} argument{} ({} given)", name_of(native),
                        is_exact  ? "exactly"
                        : too_few ? "at least"
                                  : "at most",
                        bound, plural(bound), given);
  }
  return thread.raise(TypeError, "{} expected {}{} argument{}, got {}", name_of(native),
                      is_exact  ? ""
                      : too_few ? "at least "
                                : "at most ",
                      bound, plural(bound), given);
}

int find_keyword(const Signature& signature, const Str& name) {
  for (int i = signature.positional_only; i < static_cast<int>(signature.entries.size()); ++i) {
    const Str* const candidate = signature.entries[i].name;
    if (candidate != nullptr && candidate->equals(name)) return i;
  }
  return -1;
}

// Puts each keyword argument in its place among `values`, or else in `others`. Returns the first
// name that has no place, or null.
Result<const Str*> bind_keywords(Thread& thread, const Native& native, const Arguments& arguments,
                                 View* values, uint32_t& given, Ref<Dict>& others) {
  const Signature& signature = *native.signature;
  const Str* unknown = nullptr;
  for (int64_t k = 0; k < arguments.keyword_count(); ++k) {
    Str& name = arguments.keyword_name(k);
    const int index = find_keyword(signature, name);
    if (index >= 0) {
      if ((given >> index & 1) != 0) {
        return thread.raise(TypeError, "argument for {}() given by name ('{}') and position ({})",
                            name_of(native), name, index + 1);
      }
      given |= 1U << index;
      values[index] = arguments.keyword_value(k);
    } else if (signature.keywords >= 0) {
      if (!others) others = make_dict();
      others->set(name, arguments.keyword_value(k));
    } else if (unknown == nullptr) {
      unknown = &name;
    }
  }
  return unknown;
}

// `arguments` exclude the receiver.
[[gnu::noinline]] Result<Value> bind_generally(Thread& thread, const Native& native, View receiver,
                                               const Arguments& arguments) {
  const Signature& signature = signature_of(native);
  const bool has_keywords = arguments.keyword_names != nullptr;
  if (has_keywords && !signature.takes_keywords) [[unlikely]] {
    return thread.raise(TypeError, "{}() takes no keyword arguments", qualified_name(native));
  }
  if (arguments.count > signature.positional && signature.rest < 0) [[unlikely]] {
    return wrong_count(thread, native, arguments.count);
  }

  // A union leaves the array uninitialised.
  union Storage {
    Storage() {}
    View all[Signature::most_parameters + 1];
  } storage;
  storage.all[0] = receiver;
  View* const values = storage.all + 1;
  const auto taken = static_cast<int>(std::min<int64_t>(arguments.count, signature.positional));
  for (int i = 0; i < taken; ++i) values[i] = arguments[i];

  uint32_t given = (1U << taken) - 1;
  Ref<Dict> others;
  const Str* unknown = nullptr;
  if (has_keywords && !native.forwards) {
    unknown = TRY(bind_keywords(thread, native, arguments, values, given, others));
  }
  for (int i = taken; i < native.arity - native.receivers; ++i) {
    if ((given >> i & 1) != 0) continue;
    const Signature::Entry& entry = signature.entries[i];
    if (entry.is_required) [[unlikely]] {
      if (i < signature.positional_only) return wrong_count(thread, native, arguments.count);
      return thread.raise(TypeError, "{}() missing required argument '{}' (pos {})",
                          name_of(native), *entry.name, i + 1);
    }
    values[i] = entry.fallback;
  }
  if (unknown != nullptr) [[unlikely]] {
    return thread.raise(TypeError, "'{}' is an invalid keyword argument for {}()",
                        TRY(to_str(thread, *unknown)), name_of(native));
  }
  const Arguments rest{arguments.values + taken, arguments.count - taken,
                       native.forwards ? arguments.keyword_names : nullptr};
  if (signature.rest >= 0) values[signature.rest] = View::from_bits(std::bit_cast<uint64_t>(&rest));
  if (others) values[signature.keywords] = others;
  return native.invoke(thread, values - native.receivers, native);
}

PYASSAY_INLINE Result<Value> bind(Thread& thread, const Native& native, View receiver,
                                  const Arguments& arguments) {
  const Signature* const signature = native.signature;
  if (signature == nullptr || arguments.keyword_names != nullptr ||
      arguments.count < signature->least_quick_count ||
      arguments.count > signature->most_quick_count) {
    return bind_generally(thread, native, receiver, arguments);
  }
  auto all = signature->defaults;
  all[0] = receiver;
  View* const values = all.data() + 1;
  const int64_t taken = std::min<int64_t>(arguments.count, signature->positional);
  for (int64_t i = 0; i < taken; ++i) values[i] = arguments[i];
  const Arguments rest{arguments.values + taken, arguments.count - taken};
  if (signature->rest >= 0)
    values[signature->rest] = View::from_bits(std::bit_cast<uint64_t>(&rest));
  return native.invoke(thread, values - native.receivers, native);
}

PYASSAY_INLINE bool takes_only_rest(const Native& native, const Arguments& arguments) {
  return native.signature != nullptr && native.signature->has_only_rest &&
         arguments.keyword_names == nullptr;
}

PYASSAY_INLINE Result<Value> invoke_with_rest(Thread& thread, const Native& native, View receiver,
                                              const Arguments& rest) {
  const View* const defaults = native.signature->defaults.data();
  const View values[Signature::few_values] = {
      receiver, View::from_bits(std::bit_cast<uint64_t>(&rest)), defaults[2], defaults[3]};
  return native.invoke(thread, values + 1 - native.receivers, native);
}

[[gnu::noinline]] Result<Value> bind_on(Thread& thread, const Native& native, View receiver,
                                        const Arguments& arguments) {
  return bind(thread, native, receiver, arguments);
}

[[gnu::noinline]] Result<Value> bind_any(Thread& thread, const Native& native,
                                         const Arguments& arguments) {
  if (native.receivers == 0) return bind(thread, native, View(), arguments);
  return bind(thread, native, arguments[0], arguments.without_first());
}

}  // namespace

std::string_view name_of(const Native& native) {
  const std::string_view text = native.text;
  return text.substr(0, text.find('('));
}

Result<Value> bind_and_invoke(Thread& thread, const Native& native, const Arguments& arguments) {
  const int64_t count = arguments.count;
  const View* const defaults =
      arguments.keyword_names == nullptr ? few_defaults(native, count) : nullptr;
  if (defaults == nullptr) {
    if (!takes_only_rest(native, arguments)) return bind_any(thread, native, arguments);
    return native.receivers == 0
               ? invoke_with_rest(thread, native, View(), arguments)
               : invoke_with_rest(thread, native, arguments[0], arguments.without_first());
  }
  const View* const given = arguments.values;
  const View values[Signature::few_values] = {
      count > 0 ? given[0] : defaults[0], count > 1 ? given[1] : defaults[1],
      count > 2 ? given[2] : defaults[2], count > 3 ? given[3] : defaults[3]};
  return native.invoke(thread, values, native);
}

Result<Value> call_native_on(Thread& thread, const Native& native, View receiver,
                             const Arguments& arguments) {
  if (native.receivers == 0) return call_native(thread, native, arguments);
  const int64_t count = arguments.count;
  const View* const defaults =
      arguments.keyword_names == nullptr ? few_defaults(native, count + 1) : nullptr;
  if (defaults == nullptr) {
    return takes_only_rest(native, arguments)
               ? invoke_with_rest(thread, native, receiver, arguments)
               : bind_on(thread, native, receiver, arguments);
  }
  const View* const given = arguments.values;
  const View values[Signature::few_values] = {receiver, count > 0 ? given[0] : defaults[1],
                                              count > 1 ? given[1] : defaults[2],
                                              count > 2 ? given[2] : defaults[3]};
  return native.invoke(thread, values, native);
}

Failure wrong_argument(Thread& thread, ArgumentSite site, std::string_view expected, View given) {
  const Signature& signature = signature_of(site.native);
  const int index = site.position - site.native.receivers;
  std::string which;
  if (index >= signature.positional_only && signature.entries[index].name != nullptr) {
    which = fmt::format(" '{}'", *signature.entries[index].name);
  } else if (signature.entries.size() > 1 || signature.required_positional == 0) {
    which = fmt::format(" {}", index + 1);
  }
  return thread.raise(TypeError, "{}() argument{} must be {}, not {}", name_of(site.native), which,
                      expected, given.is_empty_or_none() ? "None" : type_name(given));
}

Status Parameter<std::string>::load(Thread& thread, View given, ArgumentSite site) {
  if (!is<Str>(given)) return wrong_argument(thread, site, "str", given);
  value = TRY(encode_utf8(thread, as<Str>(given)));
  return {};
}

Result<Value> return_self(Thread&, View self) { return self; }

}  // namespace pyassay::runtime
