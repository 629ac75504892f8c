// git writes a commit's files through an index of the copy's, so that the user's filters and
// partial clones work and their own index is never opened for writing.
#include "revisions/copies.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "results/files.hpp"
#include "strings/strings.hpp"
#include "suite/files.hpp"
#include "suite/input_error.hpp"
#include "workers/installation.hpp"

namespace pyassay::revisions {
namespace {

namespace fs = std::filesystem;

bool is_repository(const std::string& folder) { return fs::exists(folder + "/.git"); }

// Running the code leaves these, and not every project ignores them. CI keeps caches in the tree.
bool is_left_by_runs(const fs::path& path) {
  static const std::string cache = suite::real_path(workers::cache_folder());
  return path.parent_path().filename() == "__pycache__" || suite::is_within(path, cache);
}

// Makes `folder` a repository whose HEAD is the commit, and returns the path for its index.
std::string borrow_repository(const Git& git, const std::string& hash, const std::string& folder) {
  const std::string lender = git.text({"rev-parse", "--path-format=absolute", "--git-common-dir"});
  const std::string own = folder + "/.git";
  fs::create_directories(own + "/refs");
  results::replace_file(own + "/objects/info/alternates", lender + "/objects\n");
  results::replace_file(own + "/HEAD", hash + "\n");
  results::replace_file(own + "/packed-refs", git.attempt({"show-ref", "--tags"}).output);
  constexpr std::size_t sha1_digits = 40;
  if (hash.size() > sha1_digits) {
    results::replace_file(
        own + "/config",
        "[core]\nrepositoryFormatVersion = 1\n[extensions]\nobjectFormat = sha256\n");
  }
  if (suite::is_file(lender + "/shallow")) fs::copy_file(lender + "/shallow", own + "/shallow");
  return own + "/index";
}

// `source` is the repository's working tree, or its git folder if it is a submodule that has none.
void copy_with_submodules(const std::string& source, const std::string& hash,
                          const std::string& folder) {
  const Git git = Git(source).with("GIT_WORK_TREE=" + folder);
  git.with("GIT_INDEX_FILE=" + borrow_repository(git, hash, folder))
      .run({"read-tree", "-u", "--reset", hash});
  if (!suite::is_file(folder + "/.gitmodules")) return;
  constexpr std::string_view submodule = "160000 commit ";
  for (const std::string& entry : git.entries({"ls-tree", "-r", "-z", "--full-tree", hash})) {
    if (!entry.starts_with(submodule)) continue;
    const std::size_t tab = entry.find('\t');
    const std::string wanted = entry.substr(submodule.size(), tab - submodule.size());
    const std::string path = entry.substr(tab + 1);
    std::string inner = fmt::format("{}/{}", source, path);
    if (!is_repository(inner)) {
      // One that the user has not fetched stays empty on both sides.
      if (suite::is_folder(inner)) continue;
      inner = git.text({"rev-parse", "--path-format=absolute", "--git-path", "modules/" + path});
      if (!suite::is_folder(inner)) continue;
    }
    const std::string place = fmt::format("{}/{}", folder, path);
    if (!Git(inner).with("GIT_WORK_TREE=" + place).attempt({"cat-file", "-e", wanted}).succeeded) {
      throw suite::InputError(fmt::format(
          "commit {:.10} needs commit {:.10} of the submodule {}, which this clone lacks; run `{}`",
          hash, wanted, path,
          strings::shell_command({"git", "-C", inner, "fetch", "origin", wanted})));
    }
    copy_with_submodules(inner, wanted, place);
  }
}

// Paths from `source`. A submodule is one entry.
std::vector<std::string> files_of(const std::string& source) {
  return Git(source).entries(
      {"ls-files", "-z", "--cached", "--others", "--exclude-standard", "--deduplicate"});
}

void copy_files(const std::string& source, const std::string& folder) {
  const Git git(source);
  const ToolRun head = git.attempt({"rev-parse", "--verify", "--quiet", "HEAD"});
  if (head.succeeded) {
    const std::string hash(strings::trim(head.output));
    git.with("GIT_INDEX_FILE=" + borrow_repository(git, hash, folder)).run({"read-tree", hash});
  }
  for (const std::string& path : files_of(source)) {
    const fs::path from = fs::path(source) / path;
    const fs::path to = fs::path(folder) / path;
    const fs::file_status status = fs::symlink_status(from);
    if (!fs::exists(status) || is_left_by_runs(from)) continue;
    fs::create_directories(to.parent_path());
    if (!fs::is_directory(status)) {
      fs::copy(from, to, fs::copy_options::copy_symlinks);
    } else if (is_repository(from)) {
      copy_files(from, to);
    }
  }
}

// Those that differ from HEAD, and those that git has been told not to look at.
std::vector<std::string> suspect_files(const std::string& source) {
  const Git git(source);
  std::vector<std::string> names;
  for (const std::string& entry :
       git.entries({"status", "--porcelain", "-z", "--no-renames", "--untracked-files=all",
                    "--ignore-submodules=none"})) {
    names.push_back(entry.substr(3));
  }
  for (const std::string& entry : git.entries({"ls-files", "-z", "-v"})) {
    const bool is_hidden = std::string_view("hsS").find(entry.front()) != std::string_view::npos;
    if (is_hidden && fs::exists(fs::path(source) / entry.substr(2)))
      names.push_back(entry.substr(2));
  }
  return names;
}

// Empty if nothing differs from HEAD.
std::string changes_in(const std::string& source) {
  const Git git(source);
  std::string changes;
  for (const std::string& name : suspect_files(source)) {
    const fs::path path = fs::path(source) / name;
    if (is_left_by_runs(path)) continue;
    const fs::file_status status = fs::symlink_status(path);
    changes += fmt::format("{}{}{:o} ", name, '\0', static_cast<unsigned>(status.permissions()));
    if (fs::is_symlink(status)) {
      changes += fs::read_symlink(path).string();
    } else if (fs::is_regular_file(status)) {
      changes += git.text({"hash-object", "--no-filters", "--", name});
    } else if (is_repository(path)) {
      changes += Git(path).attempt({"rev-parse", "HEAD"}).output + changes_in(path);
    }
    changes += '\n';
  }
  return changes;
}

}  // namespace

void copy_commit(const Repository& repository, const std::string& hash, const std::string& folder) {
  copy_with_submodules(repository.root(), hash, folder);
}

void copy_working_tree(const Repository& repository, const std::string& folder) {
  copy_files(repository.root(), folder);
}

std::string state_of_working_tree(const Repository& repository) {
  const std::string head = repository.commit("HEAD").hash;
  const std::string changes = changes_in(repository.root());
  return changes.empty() ? head : repository.git().text({"hash-object", "--stdin"}, head + changes);
}

}  // namespace pyassay::revisions
