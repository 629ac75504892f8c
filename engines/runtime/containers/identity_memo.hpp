// The objects that pickle or marshal has written, and the number under which the reader will know
// each.
#pragma once

#include "runtime/native.hpp"

namespace pyassay::runtime {

// Most objects have one owner, so a walk that runs no Python code meets them once. Those are only
// listed, which is much cheaper than hashing them, until settle() is called: Python code can hand
// the pickler any object a second time.
class IdentityMemo {
 public:
  // A lasting memo serves several pickles, and programs can look into it.
  explicit IdentityMemo(bool is_lasting) : is_lasting_(is_lasting) {}
  ~IdentityMemo() { clear(); }
  IdentityMemo(const IdentityMemo&) = delete;
  IdentityMemo& operator=(const IdentityMemo&) = delete;

  bool is_lasting() const { return is_lasting_; }
  int64_t take_number() { return count_++; }

  // -1 if it is absent or only listed.
  PYASSAY_INLINE int64_t find(View object) const {
    if (used_ == 0) return -1;
    const Entry& entry = place_of(object);
    return entry.object ? entry.number : -1;
  }
  Status add(Thread& thread, View object, int64_t number);
  PYASSAY_INLINE Status list(Thread& thread, View object, int64_t number) {
    if (listed_.length + 2 > listed_.capacity) [[unlikely]]
      TRY(listed_.reserve(thread, 2 * listed_.length + 32));
    Value* const place = listed_.end();
    listed_.length += 2;
    place[0].initialize(object);
    place[1].initialize(Value::adopt(View::small(number)));
    return {};
  }
  PYASSAY_INLINE Status settle(Thread& thread) {
    return listed_.length == 0 ? Status{} : hash_listed(thread);
  }

  void clear();
  // {id(object): (number, object)}
  Result<Ref<Dict>> to_dict(Thread& thread);
  Status assign(Thread& thread, Dict& source);
  void trace(Tracer& tracer);

 private:
  struct Entry {
    Value object;
    int64_t number;
  };

  PYASSAY_INLINE Entry& place_of(View object) const {
    uint64_t index = object.bits() * 0x9e3779b97f4a7c15 >> 32;
    while (true) {
      Entry& entry = entries_[index++ & (capacity_ - 1)];
      if (entry.object == object || !entry.object) return entry;
    }
  }
  Status grow(Thread& thread);
  Status hash_listed(Thread& thread);

  Entry* entries_ = nullptr;
  int64_t capacity_ = 0, used_ = 0, count_ = 0;
  // Objects alternate with their numbers. Only the storage of the list is used.
  List listed_;
  bool is_lasting_;
};

}  // namespace pyassay::runtime
