// Reads the PYTHON* variables. https://docs.python.org/3.12/using/cmdline.html
#include "runtime/system/settings.hpp"

#include <algorithm>
#include <charconv>

#include "runtime/numbers/big_int.hpp"
#include "runtime/text/text.hpp"

namespace pyassay::runtime {
namespace {

std::optional<int> parse_count(std::string_view text) {
  int count = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), count);
  return error == std::errc() && end == text.end() && count >= 0 ? std::optional(count)
                                                                 : std::nullopt;
}

// Any text that is not a number counts as 1.
int level_of(const char* variable) {
  const char* const text = environment_setting(variable);
  return text != nullptr ? parse_count(text).value_or(1) : 0;
}

std::string_view character_locale() {
  for (const char* variable : {"LC_ALL", "LC_CTYPE", "LANG"}) {
    const char* const name = std::getenv(variable);
    if (name != nullptr && *name != '\0') return name;
  }
  return "C";
}

bool is_plain_locale() { return character_locale() == "C" || character_locale() == "POSIX"; }

void gather_warning_options(Configuration& settings) {
  std::vector<std::string> options = split_setting("PYTHONWARNINGS", ',');
  if (settings.development_mode) options.insert(options.begin(), "default");
  options.insert(options.end(), settings.warning_options.begin(), settings.warning_options.end());
  if (settings.bytes_warning > 0) {
    options.emplace_back(settings.bytes_warning > 1 ? "error::BytesWarning"
                                                    : "default::BytesWarning");
  }
  auto& kept = settings.warning_options;
  kept.clear();
  for (const std::string& option : options) {
    if (!option.empty() && std::find(kept.begin(), kept.end(), option) == kept.end())
      kept.push_back(option);
  }
}

}  // namespace

Configuration& configuration() { return interpreter.state.of<Configuration>(); }

const char* environment_setting(const char* name) {
  const char* const text = configuration().use_environment ? std::getenv(name) : nullptr;
  return text != nullptr && *text != '\0' ? text : nullptr;
}

std::optional<std::string> option_or_setting(std::string_view option, const char* variable) {
  for (const std::string& given : configuration().extra_options) {
    if (given.substr(0, given.find('=')) == option)
      return given.substr(std::min(given.size(), option.size() + 1));
  }
  const char* const text = environment_setting(variable);
  return text != nullptr ? std::optional<std::string>(text) : std::nullopt;
}

std::vector<std::string> split_setting(const char* variable, char separator) {
  const char* const text = environment_setting(variable);
  if (text == nullptr) return {};
  std::vector<std::string> parts(1);
  for (const char character : std::string_view(text)) {
    if (character == separator) {
      parts.emplace_back();
    } else {
      parts.back() += character;
    }
  }
  return parts;
}

StreamCodec standard_stream_codec() {
  const bool is_lenient =
      configuration().utf8_mode || is_plain_locale() || character_locale().starts_with("C.");
  StreamCodec codec{"utf-8", is_lenient ? "surrogateescape" : "strict"};
  const std::vector<std::string> chosen = split_setting("PYTHONIOENCODING", ':');
  if (!chosen.empty() && !chosen[0].empty()) codec = {chosen[0], "strict"};
  if (chosen.size() > 1 && !chosen[1].empty()) codec.errors = chosen[1];
  return codec;
}

std::optional<std::string> complete_configuration() {
  Configuration& settings = configuration();
  settings.optimize = std::max(settings.optimize, level_of("PYTHONOPTIMIZE"));
  settings.verbose = std::max(settings.verbose, level_of("PYTHONVERBOSE"));
  settings.debug = std::max(settings.debug, level_of("PYTHONDEBUG"));
  settings.inspect = std::max(settings.inspect, level_of("PYTHONINSPECT"));
  if (level_of("PYTHONDONTWRITEBYTECODE") > 0) settings.write_bytecode = false;
  if (level_of("PYTHONUNBUFFERED") > 0) settings.unbuffered = true;
  if (level_of("PYTHONNOUSERSITE") > 0) settings.use_user_site = false;
  if (environment_setting("PYTHONSAFEPATH") != nullptr) settings.safe_path = true;
  if (settings.safe_path) settings.first_path.reset();
  if (option_or_setting("dev", "PYTHONDEVMODE")) settings.development_mode = true;
  if (option_or_setting("warn_default_encoding", "PYTHONWARNDEFAULTENCODING"))
    settings.warn_default_encoding = true;
  if (option_or_setting("no_debug_ranges", "PYTHONNODEBUGRANGES")) settings.show_columns = false;
  gather_warning_options(settings);

  const std::optional<std::string> utf8 = option_or_setting("utf8", "PYTHONUTF8");
  if (utf8 && !utf8->empty() && *utf8 != "0" && *utf8 != "1")
    return "invalid PYTHONUTF8 environment variable value or -X utf8 option value";
  settings.utf8_mode = utf8 ? *utf8 != "0" : is_plain_locale();
  if (const auto digits = option_or_setting("int_max_str_digits", "PYTHONINTMAXSTRDIGITS")) {
    interpreter.int_digit_limit = parse_count(*digits).value_or(1);
    if (interpreter.int_digit_limit != 0 &&
        interpreter.int_digit_limit < smallest_int_digit_limit) {
      return "-X int_max_str_digits or PYTHONINTMAXSTRDIGITS: invalid limit; must be >= 640 or 0 "
             "for unlimited.";
    }
  }
  if (seed_hashes(settings.use_environment && !settings.always_randomizes_hashes)) return {};
  return "PYTHONHASHSEED must be \"random\" or an integer in range [0; 4294967295]";
}

}  // namespace pyassay::runtime
