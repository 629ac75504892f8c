// _locale: the C library's locales. https://docs.python.org/3.12/library/locale.html
#include <langinfo.h>

#include <climits>
#include <clocale>
#include <cwchar>

#include "modules/constants.hpp"
#include "runtime/text/text.hpp"

namespace pyassay::modules {
namespace {

constexpr ExceptionClass<"locale.Error"> locale_error;

Result<std::string> set_locale(Thread& thread, int category, std::optional<std::string> name) {
  const char* const chosen = std::setlocale(category, name ? name->c_str() : nullptr);
  if (chosen != nullptr) return std::string(chosen);
  return thread.raise(*locale_error, "{}",
                      name ? "unsupported locale setting" : "locale query failed");
}

// The sizes of digit groups, with the 0 or CHAR_MAX that ends them.
Value grouping_of(const char* sizes) {
  std::vector<Value> items;
  if (*sizes == '\0') return make_list();
  do {
    items.push_back(make_int(*sizes));
  } while (*sizes != '\0' && *sizes++ != CHAR_MAX);
  return make_list(items);
}

Ref<Dict> conventions(Thread&) {
  const lconv& given = *std::localeconv();
  Ref<Dict> all = make_dict();
#define CONVENTION(name, convert) all->set(intern(#name), convert(given.name))
  CONVENTION(int_curr_symbol, make_str);
  CONVENTION(currency_symbol, make_str);
  CONVENTION(mon_decimal_point, make_str);
  CONVENTION(mon_thousands_sep, make_str);
  CONVENTION(mon_grouping, grouping_of);
  CONVENTION(positive_sign, make_str);
  CONVENTION(negative_sign, make_str);
  CONVENTION(int_frac_digits, make_int);
  CONVENTION(frac_digits, make_int);
  CONVENTION(p_cs_precedes, make_int);
  CONVENTION(p_sep_by_space, make_int);
  CONVENTION(n_cs_precedes, make_int);
  CONVENTION(n_sep_by_space, make_int);
  CONVENTION(p_sign_posn, make_int);
  CONVENTION(n_sign_posn, make_int);
  CONVENTION(decimal_point, make_str);
  CONVENTION(thousands_sep, make_str);
  CONVENTION(grouping, grouping_of);
#undef CONVENTION
  return all;
}

Result<std::wstring> widen(Thread& thread, Str& text) {
  if (find_first(text, U'\0') >= 0) return thread.raise(ValueError, "embedded null character");
  std::wstring wide(text.size(), 0);
  copy_units(wide.data(), sizeof(wchar_t), text);
  return wide;
}

Result<int> collate(Thread& thread, Str& left, Str& right) {
  const std::wstring first = TRY(widen(thread, left));
  return std::wcscoll(first.c_str(), TRY(widen(thread, right)).c_str());
}

Result<Ref<Str>> collation_key(Thread& thread, Str& text) {
  const std::wstring wide = TRY(widen(thread, text));
  std::wstring key(std::wcsxfrm(nullptr, wide.c_str(), 0), 0);
  std::wcsxfrm(key.data(), wide.c_str(), key.size() + 1);
  return copy_to_str(thread,
                     {reinterpret_cast<const char*>(key.data()), std::ssize(key), sizeof(wchar_t)});
}

Str& get_encoding(Thread&) { return "UTF-8"_name; }

constexpr NamedConstant items[] = {
    C_CONSTANT(CODESET),    C_CONSTANT(D_T_FMT), C_CONSTANT(D_FMT),  C_CONSTANT(T_FMT),
    C_CONSTANT(T_FMT_AMPM), C_CONSTANT(AM_STR),  C_CONSTANT(PM_STR), C_CONSTANT(RADIXCHAR),
    C_CONSTANT(THOUSEP),    C_CONSTANT(YESEXPR), C_CONSTANT(NOEXPR), C_CONSTANT(CRNCYSTR),
    C_CONSTANT(ERA)};
// The first of each numbered series, and its length.
constexpr std::pair<NamedConstant, int> series[] = {
    {{"DAY", DAY_1}, 7}, {{"ABDAY", ABDAY_1}, 7}, {{"MON", MON_1}, 12}, {{"ABMON", ABMON_1}, 12}};

Result<std::string> language_item(Thread& thread, int key) {
  bool is_known = false;
  for (const NamedConstant& item : items) is_known = is_known || item.value == key;
  for (const auto& [first, count] : series)
    is_known = is_known || (key >= first.value && key < first.value + count);
  if (!is_known) return thread.raise(ValueError, "unsupported langinfo constant");
  return std::string(key == CODESET ? "UTF-8" : nl_langinfo(key));
}

const Member functions[] = {
    function<&set_locale>("setlocale(category, locale=None, /)",
                          "Choose a locale, or ask which is in force."),
    function<&conventions>("localeconv()", "How the locale writes numbers and money."),
    function<&collate>("strcoll(os1, os2, /)", "Compare two strings in the locale's order."),
    function<&collation_key>("strxfrm(string, /)", "A key that sorts in the locale's order."),
    function<&language_item>("nl_langinfo(key, /)", "One of the locale's names or formats."),
    function<&get_encoding>("getencoding()", "The encoding of text files, which is always UTF-8."),
};

constexpr NamedConstant categories[] = {
    C_CONSTANT(LC_CTYPE),    C_CONSTANT(LC_COLLATE), C_CONSTANT(LC_TIME), C_CONSTANT(LC_MONETARY),
    C_CONSTANT(LC_MESSAGES), C_CONSTANT(LC_NUMERIC), C_CONSTANT(LC_ALL),  C_CONSTANT(CHAR_MAX)};

Status populate(Thread& thread, Module& module) {
  add_constants(module, categories);
  add_constants(module, items);
  for (const auto& [first, count] : series) {
    for (int i = 0; i < count; ++i)
      module.add(fmt::format("{}_{}", first.name, i + 1), make_int(first.value + i));
  }
  TRY(locale_error.add_to(thread, module, Exception));
  return {};
}

}  // namespace

extern const NativeModule locale_module{"_locale", "The C library's locales.", functions,
                                        &populate};

}  // namespace pyassay::modules
