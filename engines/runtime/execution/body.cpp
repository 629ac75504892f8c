// The list of all bodies, through which a change in what is watched or counted reaches them.
#include "runtime/core/interpreter.hpp"
#include "runtime/execution/executor.hpp"

namespace pyassay::runtime {

Body*& Body::newest() {
  return interpreter.state.once([]() -> Body* { return nullptr; });
}

Body::Body() : older_(std::exchange(newest(), this)) {
  if (older_ != nullptr) older_->newer_ = this;
}

Body::~Body() {
  (newer_ != nullptr ? newer_->older_ : newest()) = older_;
  if (older_ != nullptr) older_->newer_ = newer_;
}

}  // namespace pyassay::runtime
