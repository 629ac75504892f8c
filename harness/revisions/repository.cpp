// Questions to git's plumbing, and messages for what it does not have.
#include "revisions/repository.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "results/labels.hpp"
#include "strings/strings.hpp"
#include "suite/files.hpp"
#include "suite/input_error.hpp"

namespace pyassay::revisions {
namespace {

using results::Commit;
using suite::InputError;

struct Node {
  Commit commit;
  std::vector<std::string> parents;
};

std::vector<Node> nodes_of(const Git& git, const std::vector<std::string>& selection) {
  std::vector<std::string> arguments{"log", "-z", "--encoding=UTF-8", "--format=%H%n%P%n%cI%n%s"};
  arguments.insert(arguments.end(), selection.begin(), selection.end());
  arguments.emplace_back("--");
  std::vector<Node> nodes;
  for (const std::string& entry : git.entries(arguments)) {
    std::vector<std::string_view> lines = strings::split(entry, '\n');
    lines.resize(4);
    Node& node = nodes.emplace_back();
    node.commit = {std::string(lines[0]), std::string(lines[3]), std::string(lines[2])};
    for (const std::string_view parent : strings::split(lines[1], ' ')) {
      if (!parent.empty()) node.parents.emplace_back(parent);
    }
  }
  return nodes;
}

std::string or_head(const std::string& revision) { return revision.empty() ? "HEAD" : revision; }

}  // namespace

Repository Repository::here() {
  const std::string folder = suite::real_path(".");
  const ToolRun found = Git(folder).attempt({"rev-parse", "--show-toplevel", "--git-common-dir"});
  const std::vector<std::string_view> lines = strings::split_lines(found.output);
  if (!found.succeeded || lines.size() != 2) {
    throw InputError(fmt::format("revisions come from git, but it finds no working tree at {}: {}",
                                 folder, strings::trim(found.errors)));
  }
  return {suite::real_path(std::string(lines[0])), suite::real_path(std::string(lines[1]))};
}

std::string Repository::advice_if_shallow() const {
  if (!suite::is_file(store_ + "/shallow")) return {};
  return ". This is a shallow clone, which lacks older commits: run `git fetch --unshallow`, or "
         "have CI fetch the whole history (fetch-depth: 0 on GitHub, GIT_DEPTH: 0 on GitLab)";
}

Commit Repository::commit(const std::string& revision) const {
  if (const std::size_t dots = revision.find("..."); dots != std::string::npos) {
    const std::string base = merge_base(commit(or_head(revision.substr(0, dots))).hash,
                                        commit(or_head(revision.substr(dots + 3))).hash);
    if (!base.empty()) return commit(base);
    throw InputError("'" + revision + "': the two have no commit in common" + advice_if_shallow());
  }
  const auto hash_of = [&](const std::string& name) {
    // The suffix would become part of the pattern in ":/text", so it takes a second step.
    ToolRun found = git().attempt({"rev-parse", "--verify", "--quiet", "--end-of-options", name});
    if (!found.succeeded || found.output.starts_with('^')) return std::string();
    const std::string object(strings::trim(found.output));
    found = git().attempt({"rev-parse", "--verify", "--quiet", object + "^{commit}"});
    return found.succeeded ? std::string(strings::trim(found.output)) : std::string();
  };
  if (const std::string hash = hash_of(revision); !hash.empty()) {
    return nodes_of(git(), {"-1", hash}).front().commit;
  }
  const std::string remote = "origin/" + revision;
  throw InputError(fmt::format(
      "'{}' is not a revision of the repository at {}{}", revision, root_,
      hash_of(remote).empty() ? advice_if_shallow() : "; did you mean '" + remote + "'?"));
}

std::vector<std::string> Repository::parents(const std::string& hash) const {
  return nodes_of(git(), {"-1", hash}).front().parents;
}

std::string Repository::merge_base(const std::string& one, const std::string& other) const {
  return std::string(strings::trim(git().attempt({"merge-base", one, other}).output));
}

std::vector<Commit> Repository::line(const Commit& first, const Commit& last) const {
  std::map<std::string, Node> between;
  for (Node& node : nodes_of(git(), {"--ancestry-path", first.hash + ".." + last.hash})) {
    between[node.commit.hash] = std::move(node);
  }
  if (between.empty() && first.hash != last.hash) {
    const bool is_reversed = merge_base(first.hash, last.hash) == last.hash;
    throw InputError(fmt::format(
        "{} is not an ancestor of {}{}", results::label_of(first), results::label_of(last),
        is_reversed
            ? "; give the older revision first"
            : "; with three dots, the range starts where they parted" + advice_if_shallow()));
  }
  const auto leads_on = [&](const std::string& hash) {
    return hash == first.hash || between.contains(hash);
  };
  std::vector<Commit> commits;
  for (std::string hash = last.hash; hash != first.hash;) {
    const Node& node = between.at(hash);
    commits.push_back(node.commit);
    hash = *std::find_if(node.parents.begin(), node.parents.end(), leads_on);
  }
  commits.push_back(first);
  std::reverse(commits.begin(), commits.end());
  return commits;
}

std::vector<Commit> Repository::range(const std::string& text) const {
  const std::size_t dots = text.find("..");
  if (dots == std::string::npos) {
    throw InputError("'" + text + "' is no range; give two revisions, as in v1.0..HEAD");
  }
  const bool from_base = text.compare(dots, 3, "...") == 0;
  const Commit first = commit(from_base ? text : or_head(text.substr(0, dots)));
  const Commit last = commit(or_head(text.substr(dots + (from_base ? 3 : 2))));
  if (first.hash == last.hash) {
    throw InputError("'" + text + "' is empty: both ends are " + results::label_of(first));
  }
  return line(first, last);
}

std::int64_t Repository::depth(const std::string& hash) const {
  return std::stoll(git().text({"rev-list", "--first-parent", "--count", hash, "--"})) - 1;
}

std::optional<std::string> Repository::relative(const std::string& path) const {
  const std::string real = suite::real_path(path);
  if (!suite::is_within(real, root_)) return std::nullopt;
  return real.substr(std::min(real.size(), root_.size() + 1));
}

}  // namespace pyassay::revisions
