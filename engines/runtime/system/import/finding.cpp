// The bootstrap's search: native modules, then source files on a path.
#include <cerrno>
#include <unordered_set>

#include "runtime/system/files.hpp"
#include "runtime/system/import/import.hpp"
#include "runtime/system/import/stand_ins.hpp"
#include "runtime/system/interpreter.hpp"
#include "runtime/system/library.hpp"
#include "runtime/text/codecs.hpp"

namespace pyassay::runtime::importing {
namespace {

// Whether sys.path_importer_cache has None for the entry. As with importlib, it gets that for an
// entry that is missing when a search first comes to it.
bool has_no_finder(Str& entry, const std::string& folder) {
  Dict* const cache = try_as<Dict>(sys_dict().find("path_importer_cache"_name));
  if (cache == nullptr || entry.size() == 0) return false;
  if (const View finder = cache->find(intern(entry))) return finder.is_none();
  auto& present = interpreter.state.once([] { return std::unordered_set<std::string>(); });
  if (present.contains(folder)) return false;
  errno = 0;
  if (is_folder(folder) || errno != ENOENT) {
    present.insert(folder);
    return false;
  }
  cache->set(intern(entry), None);
  return true;
}

struct Candidate {
  Ref<Str> entry;
  std::string folder;
  // Where the module would be, without its suffix.
  std::string stem;
};

// One for each folder on the path.
Result<std::vector<Candidate>> candidates(Thread& thread, Str& name, View path) {
  std::string tail = TRY(encode_file_name(thread, name));
  tail.erase(0, tail.rfind('.') + 1);
  const Value searched = path.is_none() ? sys_dict().find("path"_name) : path;
  std::vector<Candidate> places;
  if (!searched || tail.empty() || tail.find('/') != std::string::npos) return places;
  const Ref<Tuple> entries = TRY(to_tuple(thread, searched));
  for (const View entry : *entries) {
    if (!is<Str>(entry)) continue;
    std::string folder = absolute_path(TRY(encode_file_name(thread, as<Str>(entry))));
    if (folder.empty()) continue;
    while (folder.ends_with('/')) folder.pop_back();
    places.push_back({as<Str>(entry), folder, folder + "/" + tail});
  }
  return places;
}

Value source_specification(Str& name, const std::string& file, View folders) {
  const Ref<Str> origin = make_str(file);
  return make_specification(name, make_source_loader(name, *origin), origin, folders);
}

Result<Value> find_on_path(Thread& thread, Str& name, View path) {
  const bool has_importlib = !library_folder().empty();
  const Ref<List> portions = make_list();
  for (const auto& [entry, folder_path, stem] : TRY(candidates(thread, name, path))) {
    if (has_no_finder(*entry, folder_path + "/")) continue;
    errno = 0;
    const bool has_folder = is_folder(stem);
    const bool may_be_in_archive = errno == ENOTDIR;
    if (has_folder && is_file(stem + "/__init__.py")) {
      const Value folder = make_str(stem);
      return source_specification(name, stem + "/__init__.py", make_list({&folder, 1}));
    }
    if (is_file(stem + ".py")) return source_specification(name, stem + ".py", None);
    // Namespace packages that follow changes to sys.path, bytecode without source, and archives.
    if (has_importlib && (has_folder || is_file(stem + ".pyc") || may_be_in_archive)) {
      TRY(hand_over(thread));
      return None;
    }
    if (has_folder) TRY(portions->append(thread, make_str(stem)));
  }
  return portions->size() == 0 ? Value(None) : make_specification(name, None, None, portions);
}

// A specification or None. A program's own finders come here only where there is no library.
Result<Value> ask_finder(Thread& thread, View finder, Str& name, View path) {
  if (finder == View(builtin_importer)) {
    return find_native_module(name) != nullptr ? make_native_specification(name) : Value(None);
  }
  if (finder == View(path_finder)) return find_on_path(thread, name, path);
  if (finder == View(frozen_importer)) return None;
  const Value find = TRY(get_optional_attribute(thread, finder, "find_spec"_name));
  return find ? call(thread, find, name, path, None) : None;
}

}  // namespace

Result<Value> find_specification(Thread& thread, Str& name, View path) {
  const View listed = sys_dict().find("meta_path"_name);
  if (listed.is_empty_or_none()) {
    return thread.raise(ImportError, "sys.meta_path is None, Python is likely shutting down");
  }
  const Ref<Tuple> finders = TRY(to_tuple(thread, Value(listed)));
  for (const View finder : *finders) {
    Value specification = TRY(ask_finder(thread, finder, name, path));
    if (!specification.is_none()) return specification;
  }
  return Value();
}

Result<std::string> explain_absence(Thread& thread, Str& name, View path) {
  if (library_folder().empty() && is_standard_module(name.utf8())) {
    return "it is part of the standard library, and " + missing_library_advice();
  }
  for (const Candidate& candidate : TRY(candidates(thread, name, path))) {
    const std::string& stem = candidate.stem;
    for (const char* suffix : {".so", ".abi3.so", ".cpython-312-" PYASSAY_MULTIARCH ".so"}) {
      if (is_file(stem + suffix)) {
        return fmt::format("{}{} is a C extension, which pyassay's engines cannot load", stem,
                           suffix);
      }
    }
  }
  return std::string();
}

}  // namespace pyassay::runtime::importing
