// What the user's git repository says of its commits. Nothing here writes to it.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "results/results.hpp"
#include "revisions/git.hpp"

namespace pyassay::revisions {

// Each function throws suite::InputError, with the remedy, when the repository cannot answer.
class Repository {
 public:
  // The one that holds the working directory.
  static Repository here();

  // The real path of the working tree.
  [[nodiscard]] const std::string& root() const { return root_; }
  // The git folder, which all the repository's working trees share.
  [[nodiscard]] const std::string& store() const { return store_; }
  [[nodiscard]] Git git() const { return Git(root_); }

  // `revision` is anything that git takes for one. "A...B" is where the two parted.
  [[nodiscard]] results::Commit commit(const std::string& revision) const;
  [[nodiscard]] std::vector<std::string> parents(const std::string& hash) const;
  // The newest commit that both descend from; empty if there is none.
  [[nodiscard]] std::string merge_base(const std::string& one, const std::string& other) const;

  // From `first` to `last`, both included and each a parent of the next: the first parent,
  // wherever that descends from `first`.
  [[nodiscard]] std::vector<results::Commit> line(const results::Commit& first,
                                                  const results::Commit& last) const;
  // The same for "FROM..TO".
  [[nodiscard]] std::vector<results::Commit> range(const std::string& text) const;
  // How many first parents lie before it.
  [[nodiscard]] std::int64_t depth(const std::string& hash) const;

  // A real path from the root; empty for the root itself, and absent outside it.
  [[nodiscard]] std::optional<std::string> relative(const std::string& path) const;

 private:
  Repository(std::string root, std::string store)
      : root_(std::move(root)), store_(std::move(store)) {}
  [[nodiscard]] std::string advice_if_shallow() const;

  std::string root_;
  std::string store_;
};

}  // namespace pyassay::revisions
