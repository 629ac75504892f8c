// Scratch room for the arguments of one call.
#pragma once

#include "runtime/core/memory.hpp"

namespace pyassay::runtime {

// Uninitialised Views, on the native stack unless there are many.
class ArgumentBuffer {
 public:
  PYASSAY_INLINE explicit ArgumentBuffer(int64_t size)
      : data_(size <= few ? near_ : static_cast<View*>(allocate_fresh(size * sizeof(View)))) {}
  PYASSAY_INLINE ~ArgumentBuffer() {
    if (data_ != near_) deallocate(data_);
  }
  ArgumentBuffer(const ArgumentBuffer&) = delete;
  ArgumentBuffer& operator=(const ArgumentBuffer&) = delete;

  View* data() const { return data_; }
  View& operator[](int64_t index) const { return data_[index]; }

 private:
  static constexpr int64_t few = 10;
  union {
    View near_[few];
  };
  View* data_;
};

}  // namespace pyassay::runtime
