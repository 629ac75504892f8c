// Engines by name.
#include "workers/configuration.hpp"

#include <algorithm>
#include <cctype>
#include <filesystem>

#include "strings/shell_words.hpp"
#include "strings/strings.hpp"
#include "suite/features.hpp"
#include "suite/files.hpp"
#include "suite/yaml_map.hpp"
#include "workers/installation.hpp"

namespace pyassay::workers {
namespace {

using external::Protocol;
using suite::InputError;

void expand_home(std::string& path) {
  if (path.starts_with("~/")) path.replace(0, 1, environment_value("HOME"));
}

std::optional<Protocol> read_protocol(const suite::YamlMap& map) {
  const std::optional<std::string> name = map.text("protocol");
  if (!name) return std::nullopt;
  if (name == "driver") return Protocol::Driver;
  if (name == "worker") return Protocol::Worker;
  if (name == "script") return Protocol::Script;
  map.refuse("protocol", "unknown protocol '" + *name + "'" +
                             strings::suggestion(*name, {"driver", "worker", "script"}));
}

void read_language(const suite::YamlMap& map, EngineSettings& settings) {
  settings.python = map.text("python").value_or("");
  if (map.has("python") && !suite::is_version(settings.python)) {
    map.refuse("python", "'" + settings.python + "' is not a version such as 3.12");
  }
  for (const std::string& tag : map.texts("features")) {
    const suite::Feature* feature = suite::feature_named(tag);
    if (feature == nullptr)
      map.refuse("features", "unknown feature '" + tag + "'" + suite::feature_suggestion(tag, {}));
    settings.features.push_back(feature->name);
  }
}

// One command, or a list of them.
std::string read_build(const suite::YamlMap& map) {
  return strings::join(map.texts("build"), "\n");
}

EngineSettings read_engine(const suite::YamlDocument& document, const suite::YamlPair& pair) {
  const suite::YamlMap map(document, *pair.value, "an engine",
                           {"command", "arguments", "args", "environment", "env", "protocol",
                            "build", "memory", "startup", "share", "python", "features"});
  EngineSettings settings;
  settings.name = pair.key->text;
  settings.command = map.texts("command");
  if (settings.command.empty() || settings.command[0].empty()) {
    map.refuse("command", "engine '" + settings.name + "' needs a 'command'");
  }
  std::string& program = settings.command[0];
  expand_home(program);
  if (program.find('/') != std::string::npos && program[0] != '/') {
    program.insert(0, document.file().substr(0, document.file().rfind('/') + 1));
  }
  for (const std::string_view key : {"arguments", "args"}) {
    for (std::string& word : map.texts(key)) settings.command.push_back(std::move(word));
  }
  for (const std::string_view key : {"environment", "env"}) {
    for (const suite::YamlPair& variable : map.pairs(key)) {
      settings.environment.push_back(variable.key->text + "=" + map.text_of(variable));
    }
  }
  settings.protocol = read_protocol(map);
  if (const std::optional<double> megabytes = map.number("memory")) {
    constexpr double most = 1e9;
    settings.memory_megabytes = static_cast<long>(std::min(*megabytes, most));
  }
  settings.startup_timeout_seconds = map.number("startup");
  settings.share_process = map.boolean("share");
  settings.build = read_build(map);
  read_language(map, settings);
  return settings;
}

std::optional<EngineSettings> built_in(const std::string& argument) {
  const std::size_t colon = argument.find(':');
  const std::string base = argument.substr(0, colon);
  if (std::count(built_in_engines.begin(), built_in_engines.end(), base) == 0) return std::nullopt;
  EngineSettings settings;
  settings.command = {sibling_program("pyassay-" + base), "--worker"};
  settings.protocol = Protocol::Worker;
  if (colon != std::string::npos) {
    for (const std::string_view setting :
         strings::split(std::string_view(argument).substr(colon + 1), ',')) {
      settings.command.emplace_back(setting);
    }
  }
  return settings;
}

// `cause` starts the message of an error.
std::string find_executable(const std::string& argument, const std::string& cause,
                            const std::vector<EngineSettings>& configured) {
  if (argument.find('/') != std::string::npos) {
    if (is_executable(argument)) return argument;
    throw InputError(cause + (suite::is_folder(argument) ? "it is a folder, not a program"
                              : suite::is_file(argument) ? "the file is not executable"
                                                         : "no such file"));
  }
  if (std::string found = find_on_path(argument); !found.empty()) return found;
  std::vector<std::string_view> names{built_in_engines.begin(), built_in_engines.end()};
  for (const EngineSettings& engine : configured) names.emplace_back(engine.name);
  names.insert(names.end(), {"all", "python3"});
  throw InputError(cause + "not built in, in pyassay.yaml or on PATH" +
                   (is_executable(argument) ? "; did you mean './" + argument + "'?"
                                            : strings::suggestion(argument, names)));
}

// The engine that one word names.
EngineSettings named_engine(const std::string& word, const std::string& cause,
                            const std::vector<EngineSettings>& configured) {
  for (const EngineSettings& engine : configured) {
    if (engine.name == word) return engine;
  }
  EngineSettings settings = built_in(word).value_or(EngineSettings());
  if (settings.command.empty()) settings.command = {find_executable(word, cause, configured)};
  return settings;
}

// Such as PYTHON_JIT=1.
bool is_assignment(std::string_view word) {
  const std::string_view name = word.substr(0, word.find('='));
  const auto in_name = [](unsigned char letter) { return std::isalnum(letter) || letter == '_'; };
  return !name.empty() && name.size() < word.size() &&
         std::isdigit(static_cast<unsigned char>(name[0])) == 0 &&
         std::all_of(name.begin(), name.end(), in_name);
}

// Variables, an engine and its arguments, as in "PYTHON_JIT=1 python3 -X dev".
EngineSettings engine_of_command(const std::string& command, const std::string& cause,
                                 const std::vector<EngineSettings>& configured) {
  std::optional<std::vector<std::string>> words = strings::shell_words(command);
  if (!words) throw InputError(cause + "a quotation is not closed, or it ends in a backslash");
  const auto program = std::find_if_not(words->begin(), words->end(), is_assignment);
  if (program == words->end()) throw InputError(cause + "it names no program");
  expand_home(*program);
  EngineSettings settings =
      named_engine(*program, words->size() == 1 ? cause : cause + *program + ": ", configured);
  if (program + 1 != words->end() && built_in(*program) && settings.protocol == Protocol::Worker) {
    throw InputError(cause + "a built-in engine takes no arguments, only switches: vm:fold=off");
  }
  for (auto word = words->begin(); word != program; ++word) {
    const std::size_t start = word->find('=') + 1;
    std::string value = word->substr(start);
    expand_home(value);
    settings.environment.push_back(word->substr(0, start) + value);
  }
  settings.command.insert(settings.command.end(), program + 1, words->end());
  return settings;
}

// A name or a path that exists is taken whole, whatever characters it holds.
bool is_one_word(const std::string& argument, const std::vector<EngineSettings>& configured) {
  const auto has_name = [&](const EngineSettings& engine) { return engine.name == argument; };
  return std::any_of(configured.begin(), configured.end(), has_name) || suite::is_file(argument) ||
         suite::is_folder(argument) || !find_on_path(argument).empty();
}

// Empty if there is none. A folder that cannot be listed may still hold the usual name.
std::string configuration_in(const std::string& folder) {
  std::string found = folder + "/pyassay.yaml";
  if (!suite::is_file(found)) found.clear();
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(folder + "/", ignored)) {
    const std::string file = entry.path();
    if (!suite::is_configuration_name(entry.path().filename().string()) || !suite::is_file(file))
      continue;
    if (found.empty()) found = file;
    if (!std::filesystem::equivalent(found, file, ignored)) {
      throw InputError({file}, found + " configures this folder too; keep one of the two");
    }
  }
  return found;
}

}  // namespace

Configuration parse_configuration(std::string_view text, const std::string& file) {
  const suite::YamlDocument document(text, file);
  if (document.root().kind == suite::YamlNode::Kind::Null) return {};
  const suite::YamlMap map(document, document.root(), "pyassay.yaml", {"engines", "build"});
  Configuration configuration{.folder = std::filesystem::path(file).parent_path(),
                              .build = read_build(map)};
  for (const suite::YamlPair& pair : map.pairs("engines"))
    configuration.engines.push_back(read_engine(document, pair));
  return configuration;
}

Configuration read_configuration() {
  for (std::string folder = suite::real_path(".");; folder.erase(folder.rfind('/'))) {
    const std::string file = configuration_in(folder);
    if (!file.empty()) return parse_configuration(suite::read_input(file), file);
    if (folder.find('/') == std::string::npos) return {};
  }
}

// Both a path and a revision may hold an @. In a command with blanks it is an argument's.
std::size_t revision_sign_in(const std::string& argument) {
  std::size_t sign = argument.find('@');
  if (sign == std::string::npos) return sign;
  const std::vector<EngineSettings> configured = read_configuration().engines;
  if (is_one_word(argument, configured)) return std::string::npos;
  for (; sign != std::string::npos; sign = argument.find('@', sign + 1)) {
    const std::string engine = argument.substr(0, sign);
    if (!suite::is_folder(engine) && (is_one_word(engine, configured) || built_in(engine))) break;
  }
  return sign;
}

EngineSettings settings_for(const std::string& argument,
                            const std::vector<EngineSettings>& configured) {
  const std::string cause = "engine '" + argument + "': ";
  EngineSettings settings = is_one_word(argument, configured)
                                ? named_engine(argument, cause, configured)
                                : engine_of_command(argument, cause, configured);
  settings.name = argument;
  return settings;
}

}  // namespace pyassay::workers
