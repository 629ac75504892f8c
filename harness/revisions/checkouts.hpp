// The cache of revisions: each is copied out once and built once, and shared by all runs.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "api/posix.hpp"
#include "revisions/repository.hpp"
#include "suite/input_error.hpp"

namespace pyassay::revisions {

// This one revision cannot be used, though others may.
struct BrokenRevision : suite::InputError {
  BrokenRevision(std::string hash, std::string cause, const std::string& message)
      : InputError(message), hash(std::move(hash)), cause(std::move(cause)) {}
  std::string hash;
  // In a few words, such as "does not build".
  std::string cause;
};

struct Build {
  // For the shell; empty if there is nothing to build.
  std::string command{};
  // From the root of the repository.
  std::string folder{};
  // The Python that it builds for, if any. Its build is no use to another.
  std::string python{};
  // What that program is now, since another may take its place.
  std::string python_identity{};
};

// While it lives, no other run removes the folder.
class Checkout {
 public:
  Checkout(std::string place, api::Descriptor lock)
      : place_(std::move(place)), lock_(std::move(lock)) {}

  [[nodiscard]] std::string tree() const { return place_ + "/tree"; }
  // Where a build may install the project: its $PYASSAY_TARGET.
  [[nodiscard]] std::string target() const { return place_ + "/target"; }

 private:
  std::string place_;
  api::Descriptor lock_;
};

using ShowProgress = std::function<void(const std::string&)>;

// This repository's own part of pyassay's cache.
std::string cache_of(const Repository& repository);

// Without a commit it is a copy of the working tree. Throws BrokenRevision if the build fails, and
// suite::InputError if the files cannot be had.
std::shared_ptr<const Checkout> check_out(const Repository& repository,
                                          const std::optional<results::Commit>& commit,
                                          const Build& build, const ShowProgress& show_progress);

}  // namespace pyassay::revisions
