// Bump allocation for objects that live as long as one syntax tree.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <new>
#include <string_view>
#include <type_traits>

namespace pyassay::syntax {

// A view of items in an arena. Items may be overwritten in place.
template <class T>
class Sequence {
 public:
  constexpr Sequence() = default;
  constexpr Sequence(T* items, size_t size) : items_(items), size_(size) {}

  size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  T* begin() const { return items_; }
  T* end() const { return items_ + size_; }
  T& operator[](size_t index) const { return items_[index]; }
  T& front() const { return items_[0]; }
  T& back() const { return items_[size_ - 1]; }
  Sequence first(size_t count) const { return {items_, count}; }
  Sequence from(size_t index) const { return {items_ + index, size_ - index}; }

 private:
  T* items_ = nullptr;
  size_t size_ = 0;
};

// Runs no destructors, so it holds only trivially destructible objects.
class Arena {
 public:
  Arena() = default;
  Arena(const Arena&) = delete;
  Arena& operator=(const Arena&) = delete;
  ~Arena();

  void* allocate(size_t bytes) {
    bytes = (bytes + alignment - 1) & ~(alignment - 1);
    if (bytes > static_cast<size_t>(limit_ - next_)) [[unlikely]] {
      grow(bytes);
    }
    void* memory = next_;
    next_ += bytes;
    return memory;
  }

  template <class T, class... Arguments>
  T* make(Arguments&&... arguments) {
    static_assert(std::is_trivially_destructible_v<T> && alignof(T) <= alignment);
    return new (allocate(sizeof(T))) T{static_cast<Arguments&&>(arguments)...};
  }

  // `size` value-initialised items.
  template <class T>
  Sequence<T> make_sequence(size_t size) {
    static_assert(std::is_trivially_destructible_v<T> && alignof(T) <= alignment);
    T* items = static_cast<T*>(allocate(size * sizeof(T)));
    for (size_t i = 0; i < size; ++i) new (items + i) T{};
    return {items, size};
  }

  template <class T>
  Sequence<T> copy(const T* items, size_t size) {
    static_assert(std::is_trivially_copyable_v<T> && alignof(T) <= alignment);
    if (size == 0) return {};
    return {static_cast<T*>(std::memcpy(allocate(size * sizeof(T)), items, size * sizeof(T))),
            size};
  }

  std::string_view copy(std::string_view text) {
    return {copy(text.data(), text.size()).begin(), text.size()};
  }

  // Whether an object of this size could start at the address.
  bool holds(const void* address, size_t bytes) const;

 private:
  static constexpr size_t alignment = 8;
  struct Block {
    Block* previous;
    size_t size;
  };

  void grow(size_t bytes);

  char* next_ = nullptr;
  char* limit_ = nullptr;
  Block* newest_ = nullptr;
  size_t next_block_size_ = 4096;
};

}  // namespace pyassay::syntax
