// Tells an engine of changes to the objects that its compiled code takes for constants.
#pragma once

#include "runtime/core/interpreter.hpp"

namespace pyassay::runtime {

enum class Change : uint8_t {
  // A dict gets a value for the key, or a class one for the name.
  Assignment,
  // A dict loses the key.
  Removal,
  // A dict's entries go to other addresses.
  Move,
  // An instruction may from now on assign to the key without notice.
  UnannouncedAssignments,
  // An instance changes its class, to or from this one.
  Membership,
  Anything,
  Death,
};

class Watcher {
 public:
  virtual ~Watcher() = default;
  // Comes before the change, and runs no Python code. It may reveal frames.
  virtual void notice(Object& object, Change change, View key) = 0;
};

PYASSAY_INLINE void announce(Object& object, Change change, View key = {}) {
  if ((object.collector_word & Object::watched) != 0) [[unlikely]] {
    if (interpreter.watcher != nullptr) interpreter.watcher->notice(object, change, key);
  }
}

// These two are told even of an object that is not watched yet, since they hold for good.
inline void announce_membership(Object& type) {
  if (interpreter.watcher != nullptr) interpreter.watcher->notice(type, Change::Membership, {});
}
inline void announce_assignments(Object& dict, View key) {
  if (interpreter.watcher != nullptr)
    interpreter.watcher->notice(dict, Change::UnannouncedAssignments, key);
}

}  // namespace pyassay::runtime
