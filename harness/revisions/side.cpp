// Points an engine's command, or its imports, at a checkout.
#include "revisions/side.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "external/engines.hpp"
#include "results/files.hpp"
#include "results/labels.hpp"
#include "strings/strings.hpp"
#include "suite/files.hpp"
#include "workers/installation.hpp"

namespace pyassay::revisions {

extern const std::string_view own_copy_source;

// The engine's settings hold it too, so it lasts as long as the engine can be started.
struct Side::Place {
  Place(Project project, Revision revision)
      : project(std::move(project)), revision(std::move(revision)) {}
  Place(const Place&) = delete;
  Place& operator=(const Place&) = delete;
  ~Place() { api::remove_tree(scratch); }

  [[nodiscard]] std::string tree() const {
    return checkout ? suite::real_path(checkout->tree()) : project.repository.root();
  }
  [[nodiscard]] std::string target() const {
    return suite::real_path(checkout ? checkout->target() : scratch + "/target");
  }
  [[nodiscard]] std::string log() const { return scratch + "/imports"; }
  [[nodiscard]] std::string label() const {
    return revision.commit ? results::label_of(*revision.commit) : "the working tree";
  }

  Project project;
  Revision revision;
  // Absent when the working tree is used where it lies.
  std::shared_ptr<const Checkout> checkout;
  std::string scratch = api::make_scratch_folder();
  bool is_built_engine = false;
  bool ran_own_script = false;
  // Those that it ran from the working tree, or from outside the repository.
  std::set<std::string> shared_scripts;
};

namespace {

using suite::InputError;
using workers::EngineSettings;
using Path = std::filesystem::path;

std::string folder_of_build(const Repository& repository, const std::string& folder) {
  const std::optional<std::string> relative = repository.relative(folder);
  if (relative) return *relative;
  throw InputError(
      fmt::format("the pyassay.yaml in {} has a 'build', but is outside the repository at {}",
                  folder, repository.root()));
}

// A link to a program outside, as in a virtual environment, still lies in the tree.
bool move_into_tree(std::string& path, const Side::Place& place, bool must_exist) {
  if (path.empty() || path.starts_with('-')) return false;
  const Path given = std::filesystem::absolute(path);
  const auto folder = place.project.repository.relative(given.parent_path());
  if (!folder) return false;
  const Path moved = Path(place.tree()) / *folder / given.filename();
  if (must_exist && !std::filesystem::exists(moved)) return false;
  path = moved;
  return true;
}

void build_engine(EngineSettings& settings, Side::Place& place, const std::string& configured_in) {
  const Project& project = place.project;
  place.is_built_engine = true;
  place.checkout = check_out(project.repository, place.revision.commit,
                             {settings.build, folder_of_build(project.repository, configured_in)},
                             project.show_progress);
  std::string& program = settings.command.front();
  bool has_moved = program.find('/') != std::string::npos && move_into_tree(program, place, false);
  for (auto word = settings.command.begin() + 1; word != settings.command.end(); ++word) {
    has_moved |= move_into_tree(*word, place, true);
  }
  for (std::string& variable : settings.environment) {
    const std::size_t start = variable.find('=') + 1;
    std::string value = variable.substr(start);
    if (!move_into_tree(value, place, true)) continue;
    variable = variable.substr(0, start) + value;
    has_moved = true;
  }
  if (has_moved) return;
  throw InputError(fmt::format(
      "engine '{}' has a 'build', but its command names no file of the repository, so every "
      "revision would run the same program",
      settings.name));
}

// A variable of the engine's own comes before the user's.
void put_first(EngineSettings& settings, const std::string& name, const std::string& folders,
               const std::string& by_default) {
  std::string rest = workers::environment_value(name.c_str());
  for (const std::string& variable : settings.environment) {
    if (variable.starts_with(name + "=")) rest = variable.substr(name.size() + 1);
  }
  if (rest.empty()) rest = by_default;
  settings.environment.push_back(name + "=" + folders + (rest.empty() ? "" : ":") + rest);
}

void redirect_imports(EngineSettings& settings, const Side::Place& place) {
  const Layout& layout = place.project.layout;
  std::vector<std::string> roots{place.target()};
  for (const std::string& root : layout.roots()) {
    roots.push_back(root.empty() ? place.tree() : place.tree() + "/" + root);
  }
  std::erase_if(roots, [](const std::string& root) { return !suite::is_folder(root); });
  if (place.tree().find(':') != std::string::npos) {
    throw InputError(place.tree() + " has a colon in its name, so it cannot be on PYTHONPATH");
  }
  results::replace_file(place.log(), "");
  using external::python_list;
  using external::python_string;
  results::replace_file(
      place.scratch + "/sitecustomize.py",
      fmt::format(
          "{}\ninstall(dict(working={}, own={}, target={}, log={}, roots={}, benchmarks={}, "
          "ignored={}))\n",
          own_copy_source, python_string(place.project.repository.root()),
          python_string(place.tree()), python_string(place.target()), python_string(place.log()),
          python_list(roots), python_list(layout.benchmarks(), "/"),
          python_list(layout.ignored(), "/")));
  const std::string folders = strings::join(roots, ":");
  put_first(settings, "PYTHONPATH", place.scratch + ":" + folders, "");
  put_first(settings, "MICROPYPATH", folders, ".frozen:~/.micropython/lib:/usr/lib/micropython");
}

// A program is the project's own, unless it is a benchmark or new.
std::optional<std::string> own_script(Side::Place& place, const std::string& script) {
  const std::optional<std::string> path = place.project.repository.relative(script);
  const std::string own = place.tree() + "/" + path.value_or("");
  if (!path || place.is_built_engine || place.project.layout.is_benchmark(*path) ||
      !std::filesystem::exists(own)) {
    place.shared_scripts.insert(path.value_or(suite::real_path(script)));
    return {};
  }
  place.ran_own_script = true;
  return own;
}

workers::EngineSource engine_at(const std::shared_ptr<Side::Place>& place,
                                const std::string& engine, const std::string& baseline) {
  const auto& [name, commit] = place->revision;
  const Project& project = place->project;
  const workers::Configuration configuration = workers::read_configuration();
  EngineSettings settings = workers::settings_for(engine, configuration.engines);
  if (!settings.build.empty()) {
    build_engine(settings, *place, configuration.folder);
  } else {
    Build build;
    if (!configuration.build.empty()) {
      const api::Description python = workers::start_engine(settings).description();
      build = {configuration.build, folder_of_build(project.repository, configuration.folder),
               python.executable, identity_of(python)};
    }
    if (commit || !build.command.empty()) {
      place->checkout = check_out(project.repository, commit, build, project.show_progress);
    }
    redirect_imports(settings, *place);
  }
  if (!name.empty()) settings.name += "@" + name;
  settings.revision = {name, commit ? commit->hash : "", baseline,
                       [place](const std::string& script) { return own_script(*place, script); }};
  try {
    return workers::start_engine(std::move(settings));
  } catch (const InputError& error) {
    if (!place->is_built_engine) throw;
    throw BrokenRevision(commit ? commit->hash : "", "does not start", error.what());
  }
}

bool has_module(const std::string& folder, const std::string& name) {
  return suite::is_file(fmt::format("{}/{}.py", folder, name)) ||
         suite::is_file(fmt::format("{}/{}/__init__.py", folder, name));
}

bool has_changed_since(const Side::Place& place, const std::string& path) {
  const std::string own = place.tree() + "/" + path;
  const std::string working = place.project.repository.root() + "/" + path;
  return suite::is_file(own) && suite::is_file(working) &&
         results::read_file(own) != results::read_file(working);
}

// What the timing driver saw is independent of the hook, and there for engines that load none.
bool is_another_copy(const Side::Place& place, const results::Import& imported) {
  const Layout& layout = place.project.layout;
  const std::optional<std::string> path = place.project.repository.relative(imported.file);
  if (path && layout.is_benchmark(*path)) return false;
  if (path && suite::is_file(place.tree() + "/" + *path)) return true;
  const auto has_it = [&](const std::string& root) {
    return has_module(place.tree() + "/" + root, imported.module) &&
           !layout.is_benchmark(Path(root) / imported.module);
  };
  return std::ranges::any_of(layout.roots(), has_it) ||
         std::ranges::any_of(layout.other_roots(), has_it);
}

// Each entry of the hook's log is "own", or a kind and a file that came from the working tree.
void read_entry(const Side::Place& place, std::string_view entry, Evidence& evidence) {
  const std::size_t blank = entry.find(' ');
  if (blank == std::string::npos) return;
  const std::string_view kind = entry.substr(0, blank);
  const std::string path(entry.substr(blank + 1));
  evidence.shared.insert(path);
  if (kind == "borrowed") {
    evidence.borrowed.insert(path);
    if (!path.ends_with(".so")) return;
    evidence.gaps.push_back(fmt::format(
        "{} is compiled, and {} has no copy of its own. Give pyassay.yaml a 'build' command that "
        "makes it.",
        path, place.label()));
  } else if (!has_changed_since(place, path)) {
    return;
  } else if (kind == "script" && !place.project.layout.is_benchmark(path)) {
    evidence.gaps.push_back(fmt::format(
        "A child process ran the working tree's {}, and not that of {}. Start it with -m.", path,
        place.label()));
  } else {
    evidence.unmeasured.insert(path);
  }
}

}  // namespace

std::string identity_of(const api::Description& python) {
  std::vector<std::string> parts = python.build;
  parts.insert(parts.end(), {python.implementation, python.version, python.implementation_version});
  return strings::shell_command(parts);
}

Side::Side(const Project& project, const std::string& engine, const Revision& revision,
           const std::string& baseline)
    : place_(std::make_shared<Place>(project, revision)),
      engine_(engine_at(place_, engine, baseline)) {}

void Evidence::take(Evidence more) {
  gaps.insert(gaps.end(), more.gaps.begin(), more.gaps.end());
  shared.merge(more.shared);
  borrowed.merge(more.borrowed);
  unmeasured.merge(more.unmeasured);
}

Evidence Side::evidence(const results::Results& results) const {
  Evidence evidence;
  const Place& place = *place_;
  evidence.shared = place.shared_scripts;
  if (place.is_built_engine) return evidence;
  const Layout& layout = place.project.layout;
  bool used_own = place.ran_own_script;
  const std::string log = results::read_file(place.log());
  const std::vector<std::string_view> entries = strings::split(log, '\0');
  for (const std::string_view entry : std::set(entries.begin(), entries.end())) {
    used_own |= entry == "own";
    read_entry(place, entry, evidence);
  }
  std::set<std::string> gaps(evidence.gaps.begin(), evidence.gaps.end());
  for (const results::Timing& timing : results.timings) {
    if (timing.engine != engine_.name()) continue;
    for (const results::Import& imported : timing.imports) {
      const std::string file = suite::real_path(imported.file);
      const std::string path = place.project.repository.relative(file).value_or("");
      const bool is_shared =
          !place.checkout && (layout.is_benchmark(path) || layout.is_ignored(path));
      if (suite::is_within(file, place.tree()) || suite::is_within(file, place.target())) {
        used_own |= !is_shared;
      } else if (is_another_copy(place, imported)) {
        gaps.insert(
            fmt::format("{} imported {} from {}, which is not its own copy. Put the working tree's "
                        "on PYTHONPATH.",
                        engine_.name(), imported.module, imported.file));
      } else if (path.empty() && file.find("-packages/") == std::string::npos) {
        evidence.shared.insert(file);
      }
    }
  }
  if (!used_own && gaps.empty()) {
    gaps.insert(fmt::format(
        "{} was not seen to import anything of the project from {}, so the revisions were not "
        "compared. Both sides run the working tree's benchmarks, and only what those import "
        "differs.",
        engine_.name(), place.label()));
  }
  evidence.gaps.assign(gaps.begin(), gaps.end());
  return evidence;
}

std::vector<workers::EngineSource> resolve_engines(const std::vector<std::string>& arguments,
                                                   const std::function<Project()>& find_project,
                                                   std::vector<Side>& sides) {
  std::vector<workers::EngineSource> engines;
  const auto add = [&](const workers::EngineSource& engine) {
    const auto is_it = [&](const auto& other) { return other.name() == engine.name(); };
    if (std::ranges::none_of(engines, is_it)) engines.push_back(engine);
  };
  for (const std::string& argument : arguments) {
    const std::size_t sign = workers::revision_sign_in(argument);
    if (sign == std::string::npos) {
      std::ranges::for_each(workers::resolve_engines({argument}), add);
      continue;
    }
    const Project project = find_project();
    const std::string name = argument.substr(sign + 1);
    const Side side(project, argument.substr(0, sign), {name, project.repository.commit(name)});
    const std::size_t known = engines.size();
    add(side.engine());
    if (engines.size() > known) sides.push_back(side);
  }
  return engines;
}

}  // namespace pyassay::revisions
