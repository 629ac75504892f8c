// Writes the files of a commit, or of the working tree, into another folder.
#pragma once

#include <string>

#include "revisions/repository.hpp"

namespace pyassay::revisions {

// With the submodules that the working tree has. Each copy is a small repository of its own, which
// borrows the user's objects, so that a build may ask git for its version. Throws
// suite::InputError.
void copy_commit(const Repository& repository, const std::string& hash, const std::string& folder);

// The files that git tracks or would add, as they are now.
void copy_working_tree(const Repository& repository, const std::string& folder);

// Stands for those files: HEAD's hash if they are HEAD's, and otherwise a hash of their own.
std::string state_of_working_tree(const Repository& repository);

}  // namespace pyassay::revisions
