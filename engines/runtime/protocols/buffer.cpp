// Acquiring, describing and releasing buffers.
#include "runtime/protocols/buffer.hpp"

#include "runtime/core/quiet.hpp"
#include "runtime/native.hpp"

namespace pyassay::runtime {
namespace {

// The axis that varies `rank`-th fastest.
int axis_at(int rank, int dimensions, char order) {
  return order == 'F' ? rank : dimensions - 1 - rank;
}

void gather(const BufferInfo& info, const char* source, int rank, char order, char*& target) {
  if (rank < 0) {
    std::memcpy(target, source, info.item_size);
    target += info.item_size;
    return;
  }
  const int axis = axis_at(rank, info.dimensions, order);
  for (int64_t i = 0; i < info.shape[axis]; ++i) {
    gather(info, source + i * info.strides[axis], rank - 1, order, target);
  }
}

}  // namespace

Status BufferInfo::fill(Thread& thread, char* bytes, int64_t size, bool read_only, int flags) {
  if (read_only && (flags & buffer_flag::writable) != 0) {
    return thread.raise(BufferError, "Object is not writable.");
  }
  data = bytes;
  length = size;
  is_read_only = read_only;
  return {};
}

bool BufferInfo::is_contiguous(char order) const {
  if (strides == nullptr || (length == 0 && dimensions > 1)) return true;
  if (order == 'A') return is_contiguous('C') || is_contiguous('F');
  int64_t expected = item_size;
  for (int rank = 0; rank < dimensions; ++rank) {
    const int axis = axis_at(rank, dimensions, order);
    if (shape[axis] != 1 && strides[axis] != expected) return false;
    expected *= shape[axis];
  }
  return true;
}

void BufferInfo::copy_to(char* target, char order) const {
  if (length == 0) return;
  if (is_contiguous(order)) {
    std::memcpy(target, data, length);
  } else {
    gather(*this, data, dimensions - 1, order, target);
  }
}

Status Buffer::acquire(Thread& thread, View exporter, int flags) {
  const auto get = type_of(exporter).slot<Slot::GetBuffer>();
  if (get == nullptr) {
    return thread.raise(TypeError, "a bytes-like object is required, not '{}'",
                        type_name(exporter));
  }
  if (is_held()) release();
  TRY(get(thread, exporter, info_, flags));
  if (!info_.owner) info_.owner = exporter;
  return {};
}

void Buffer::release() {
  if (!is_held()) return;
  if (is_exactly<Bytes>(info_.owner) && info_.shape == nullptr) {
    // Nothing else was filled in, and bytes need no word of the release.
    info_.data = nullptr;
    info_.length = 0;
    return info_.owner.reset();
  }
  // Taken first, so that whatever the slot runs finds this buffer already released.
  BufferInfo held = std::exchange(info_, {});
  if (const auto let_go = type_of(held.owner).slot<Slot::ReleaseBuffer>()) {
    const bool must_wait = current_thread().is_quiet && type_of(held.owner).has(type_flag::heap);
    auto finish = [let_go, held = std::move(held)]() mutable {
      Thread& thread = current_thread();
      Ref<BaseException> pending = thread.take_exception();
      if (let_go(thread, held.owner, held).failed()) report_unraisable(thread, held.owner);
      thread.pending_exception = std::move(pending);
    };
    must_wait ? defer(std::move(finish)) : finish();
  }
}

Status Parameter<WritableBuffer&>::load(Thread& thread, View given, ArgumentSite site) {
  if (!value.acquire(thread, given, buffer_flag::writable).failed()) return {};
  thread.take_exception();
  return wrong_argument(thread, site, "read-write bytes-like object", given);
}

}  // namespace pyassay::runtime
