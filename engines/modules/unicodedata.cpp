// unicodedata: the Unicode Character Database, from ICU.
// https://docs.python.org/3.12/library/unicodedata.html
#include <unicode/uchar.h>
#include <unicode/unorm2.h>

#include "modules/module.hpp"
#include "runtime/text/str_builder.hpp"
#include "runtime/text/unicode.hpp"
#include "syntax/character_names.hpp"
#include "syntax/character_properties.hpp"
#include "syntax/character_tables.hpp"

#include <array>

namespace pyassay::runtime {

struct Character {
  UChar32 code;
};

template <>
struct Parameter<Character> {
  Character value{};
  Status load(Thread& thread, View given, ArgumentSite site) {
    if (!is<Str>(given) || as<Str>(given).size() != 1) {
      return wrong_argument(thread, site, "a unicode character", given);
    }
    value.code = static_cast<UChar32>(as<Str>(given)[0]);
    return {};
  }
  Character get() const { return value; }
};

}  // namespace pyassay::runtime

namespace pyassay::modules {
namespace {

// The module's functions are methods of one of these; ucd_3_2_0 is the other. It gives today's
// properties for the characters that Unicode 3.2 had.
struct Database : Object {
  static Type type;
  bool is_version_3_2;

  bool has(UChar32 code) const {
    if (!is_version_3_2) return !syntax::is_too_new(code);
    UVersionInfo age;
    u_charAge(code, age);
    return age[0] != 0 && age[0] * 10 + age[1] <= 32;
  }
};

Result<Value> or_default(Thread& thread, Value found, View fallback, const char* complaint) {
  if (found) return found;
  if (fallback) return fallback;
  return thread.raise(ValueError, "{}", complaint);
}

Result<Value> decimal(Thread& thread, Database& self, Character c, View fallback) {
  const int value = self.has(c.code) ? unicode::decimal_value(c.code) : -1;
  return or_default(thread, value < 0 ? Value() : make_int(value), fallback, "not a decimal");
}

Result<Value> digit(Thread& thread, Database&, Character c, View fallback) {
  const bool is_digit = unicode::has(c.code, unicode::property::digit);
  return or_default(thread, is_digit ? make_int(int(u_getNumericValue(c.code))) : Value(), fallback,
                    "not a digit");
}

Result<Value> numeric(Thread& thread, Database& self, Character c, View fallback) {
  const bool is_numeric = self.has(c.code) && unicode::has(c.code, unicode::property::numeric);
  return or_default(thread, is_numeric ? make_float(u_getNumericValue(c.code)) : Value(), fallback,
                    "not a numeric character");
}

Result<Value> name(Thread& thread, Database& self, Character c, View fallback) {
  const std::string found = self.has(c.code) ? syntax::name_of_character(c.code) : "";
  return or_default(thread, found.empty() ? Value() : Value(make_str(found)), fallback,
                    "no such name");
}

Result<Value> lookup(Thread& thread, Database& self, View given) {
  if (!is<Str>(given) && !is<Bytes>(given)) {
    return thread.raise(TypeError, "a bytes-like object is required, not '{}'", type_name(given));
  }
  // ICU finds a name by reading through all of them.
  const Ref<Dict>& found_before = interpreter.state.once([] { return make_dict(); });
  const bool is_remembered = is_exactly<Str>(given) && !self.is_version_3_2;
  if (const View known = is_remembered ? found_before->find(as<Str>(given)) : View()) return known;
  const std::string wanted =
      is<Str>(given) ? as<Str>(given).utf8() : std::string(as<Bytes>(given).view());
  if (wanted.size() > 256) return thread.raise(KeyError, "name too long");
  const std::optional<char32_t> code = syntax::character_named(wanted);
  // Version 3.2 knew no aliases.
  if (code && self.has(static_cast<UChar32>(*code)) &&
      (!self.is_version_3_2 ||
       strcasecmp(syntax::name_of_character(*code).c_str(), wanted.c_str()) == 0)) {
    Ref<Str> character = make_character(*code);
    if (found_before->size() >= 4096) found_before->clear();
    if (is_remembered) found_before->set(as<Str>(given), character);
    return character;
  }
  return thread.raise(KeyError, "undefined character name '{}'", wanted);
}

template <UProperty property>
Str& short_value(UChar32 code) {
  struct Known {
    Str* by_value[64];
    Str* by_code[256];
  };
  auto& [names, of_latin1] = interpreter.state.of<Known>();
  if (code < 256 && of_latin1[code] != nullptr) return *of_latin1[code];
  const int value = syntax::property_of(code, property);
  Str*& name = names[value];
  if (name == nullptr)
    name = &intern(u_getPropertyValueName(property, value, U_SHORT_PROPERTY_NAME));
  if (code < 256) of_latin1[code] = name;
  return *name;
}

Str& category(Thread&, Database& self, Character c) {
  return self.has(c.code) ? short_value<UCHAR_GENERAL_CATEGORY>(c.code) : "Cn"_name;
}
Str& bidirectional(Thread&, Database& self, Character c) {
  const bool is_assigned = self.has(c.code) && u_charType(c.code) != U_UNASSIGNED;
  return is_assigned ? short_value<UCHAR_BIDI_CLASS>(c.code) : empty_str();
}
Str& east_asian_width(Thread&, Database& self, Character c) {
  // Emoji became wide in version 9.
  const bool was_narrow =
      self.is_version_3_2 && u_hasBinaryProperty(c.code, UCHAR_EMOJI_PRESENTATION) != 0;
  return was_narrow ? "N"_name : short_value<UCHAR_EAST_ASIAN_WIDTH>(c.code);
}
int combining(Thread&, Database& self, Character c) {
  return self.has(c.code) ? u_getCombiningClass(c.code) : 0;
}
int mirrored(Thread&, Database& self, Character c) {
  // Tibetan and Ogham brackets were not mirrored until version 5.
  const bool came_later = self.is_version_3_2 && c.code >= 0xf00 && c.code < 0x2000;
  return self.has(c.code) && !came_later && syntax::property_of(c.code, UCHAR_BIDI_MIRRORED) != 0;
}

// Calls visit(char32_t) for each code point.
template <class Visit>
void read_utf16(std::u16string_view units, Visit visit) {
  for (size_t i = 0; i < units.size(); ++i) {
    const bool is_pair = unicode::is_high_surrogate(units[i]) && i + 1 < units.size();
    visit(is_pair ? unicode::join_surrogates(units[i], units[i + 1]) : char32_t{units[i]});
    if (is_pair) ++i;
  }
}

std::string decomposition(Thread&, Database& self, Character c) {
  // In the order of UDecompositionType.
  constexpr const char* tags[] = {"",         "",           "<compat>",  "<circle>",   "<final>",
                                  "<font>",   "<fraction>", "<initial>", "<isolated>", "<medial>",
                                  "<narrow>", "<noBreak>",  "<small>",   "<square>",   "<sub>",
                                  "<super>",  "<vertical>", "<wide>"};
  const bool is_hangul_syllable = c.code >= 0xac00 && c.code <= 0xd7a3;
  if (!self.has(c.code) || is_hangul_syllable) return "";
  syntax::load_character_tables();
  UErrorCode status = U_ZERO_ERROR;
  char16_t units[32];
  const int size = unorm2_getRawDecomposition(unorm2_getNFKCInstance(&status), c.code, units,
                                              std::size(units), &status);
  if (size <= 0) return "";
  // ICU's type is that of the full decomposition, so a canonical first step is told apart here.
  const bool is_canonical =
      unorm2_getRawDecomposition(unorm2_getNFCInstance(&status), c.code, nullptr, 0, &status) > 0;
  std::string text =
      is_canonical ? "" : tags[u_getIntPropertyValue(c.code, UCHAR_DECOMPOSITION_TYPE)];
  read_utf16({units, static_cast<size_t>(size)}, [&](char32_t part) {
    text += fmt::format("{}{:04X}", text.empty() ? "" : " ", uint32_t{part});
  });
  return text;
}

Status append_normalized(Thread& thread, StrBuilder& output, const UNormalizer2* form,
                         const std::u16string& units) {
  if (units.size() > INT32_MAX / 32) return thread.raise_no_memory();
  char16_t few[64];
  std::u16string many;
  char16_t* normal = few;
  auto size = static_cast<int>(std::size(few));
  UErrorCode status = U_BUFFER_OVERFLOW_ERROR;
  for (int wanted = static_cast<int>(units.size() * 2); status == U_BUFFER_OVERFLOW_ERROR;
       wanted = size) {
    if (wanted > std::ssize(few)) {
      many.resize(size = wanted);
      normal = many.data();
    }
    status = U_ZERO_ERROR;
    size =
        unorm2_normalize(form, units.data(), static_cast<int>(units.size()), normal, size, &status);
  }
  if (U_FAILURE(status) != 0) return thread.raise_no_memory();
  read_utf16({normal, static_cast<size_t>(size)}, [&](char32_t c) { output.append(c); });
  return {};
}

// Below this no character combines with another, nor does its decomposition with another's.
constexpr char32_t first_combining = 0x300;

// NFD or NFKD of a text that has nothing from first_combining on.
Result<Ref<Str>> decompose_each(Thread& thread, const UNormalizer2* form, bool is_compatible,
                                Str& text) {
  auto& known = interpreter.state.of<std::array<std::array<Str*, first_combining>, 2>>();
  const auto decomposition_of = [&](char32_t c) -> Result<Str*> {
    Str*& decomposition = known[is_compatible ? 1 : 0][c];
    if (decomposition != nullptr) return decomposition;
    StrBuilder parts;
    TRY(append_normalized(thread, parts, form, {static_cast<char16_t>(c)}));
    return decomposition = TRY(parts.finish(thread)).leak();
  };
  if (text.size() == 1) return *TRY(decomposition_of(text[0]));
  StrBuilder output;
  for (int64_t i = 0; i < text.size(); ++i) {
    if (text[i] < 0x80) {
      output.append(text[i]);
    } else {
      output.append(*TRY(decomposition_of(text[i])));
    }
  }
  return output.finish(thread);
}

Result<Ref<Str>> normalize(Thread& thread, Database& self, Str& form_name, Str& text) {
  if (text.size() == 0) return text;
  syntax::load_character_tables();
  UErrorCode status = U_ZERO_ERROR;
  const UNormalizer2* const form = form_name.equals("NFC")    ? unorm2_getNFCInstance(&status)
                                   : form_name.equals("NFD")  ? unorm2_getNFDInstance(&status)
                                   : form_name.equals("NFKC") ? unorm2_getNFKCInstance(&status)
                                   : form_name.equals("NFKD") ? unorm2_getNFKDInstance(&status)
                                                              : nullptr;
  if (form == nullptr) return thread.raise(ValueError, "invalid normalization form");
  if (text.is_ascii) return text;
  int64_t plain = text.width == 1 ? text.size() : 0;
  while (plain < text.size() && text[plain] < first_combining) ++plain;
  if (plain == text.size() && !self.is_version_3_2) {
    if (form_name.equals("NFC")) return text;
    if (!form_name.equals("NFKC"))
      return decompose_each(thread, form, form_name.equals("NFKD"), text);
  }
  StrBuilder output;
  std::u16string run;
  for (int64_t i = 0; i < text.size(); ++i) {
    const char32_t c = text[i];
    // Surrogates stay out of ICU's UTF-16, where two could pass for one character.
    if (unicode::is_surrogate(c) || !self.has(static_cast<UChar32>(c))) {
      TRY(append_normalized(thread, output, form, std::exchange(run, {})));
      output.append(c);
    } else {
      if (c > 0xffff) run += static_cast<char16_t>(unicode::high_surrogate_of(c));
      run += static_cast<char16_t>(c > 0xffff ? unicode::low_surrogate_of(c) : c);
    }
  }
  TRY(append_normalized(thread, output, form, run));
  return output.finish(thread);
}

Result<bool> is_normalized(Thread& thread, Database& self, Str& form, Str& text) {
  return TRY(normalize(thread, self, form, text))->equals(text);
}

std::string version(Thread&, Database& self) {
  UVersionInfo parts = {3, 2};
  if (!self.is_version_3_2) u_getUnicodeVersion(parts);
  // What a newer ICU knows is hidden, but what an older one lacks cannot be made up for.
  if (parts[0] >= 15) return "15.0.0";
  return fmt::format("{}.{}.{}", parts[0], parts[1], parts[2]);
}

const Member members[] = {
    method<&name>("name(chr, default=?, /)", "The character's name."),
    method<&lookup>("lookup(name, /)", "The character with that name."),
    method<&decimal>("decimal(chr, default=?, /)", "The value of a decimal digit."),
    method<&digit>("digit(chr, default=?, /)", "The value of any digit."),
    method<&numeric>("numeric(chr, default=?, /)", "The value of any numeral, as a float."),
    method<&category>("category(chr, /)", "The general category."),
    method<&bidirectional>("bidirectional(chr, /)", "The bidirectional class."),
    method<&east_asian_width>("east_asian_width(chr, /)", "The East Asian width class."),
    method<&combining>("combining(chr, /)", "The canonical combining class."),
    method<&mirrored>("mirrored(chr, /)", "1 if right-to-left text mirrors it, or else 0."),
    method<&decomposition>("decomposition(chr, /)", "The decomposition mapping, as text."),
    method<&normalize>("normalize(form, unistr, /)", "The text in NFC, NFD, NFKC or NFKD."),
    method<&is_normalized>("is_normalized(form, unistr, /)", "Whether the text is in that form."),
    attribute<&version>("unidata_version", "The version of Unicode."),
};

Type Database::type{layout_of<Database>,
                    "unicodedata.UCD",
                    members,
                    {.doc = "One version of the Unicode Character Database."}};

Status populate(Thread& thread, Module& module) {
  const Ref<Database> current = make<Database>(false);
  for (const Member& member : members) {
    Str& member_name = intern(name_of(member.native));
    module.dict->set(member_name, TRY(get_attribute(thread, current, member_name)));
  }
  module.add(Database::type);
  module.add("ucd_3_2_0", make<Database>(true));
  return {};
}

}  // namespace

extern const NativeModule unicodedata_module{
    "unicodedata", "The Unicode Character Database.", {}, &populate};

}  // namespace pyassay::modules
