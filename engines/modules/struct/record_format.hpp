// A compiled format of the struct module.
#pragma once

#include "modules/module.hpp"
#include "runtime/numbers/packed.hpp"

namespace pyassay::modules {

// struct.error
inline constexpr ExceptionClass<"struct.error"> struct_error;

class RecordFormat {
 public:
  static Result<RecordFormat> compile(Thread& thread, std::string_view text);

  // In bytes.
  int64_t size() const { return size_; }
  int64_t value_count() const { return value_count_; }
  // These need `size` bytes, and `value_count` values.
  Status pack(Thread& thread, char* record, Views values) const;
  Result<Ref<Tuple>> unpack(Thread& thread, const char* record) const;

 private:
  struct Field {
    char code;
    // False for a string.
    ItemFormat item;
    int64_t offset;
    // How many items there are, or the size of a string.
    int64_t count;
  };

  Status add(Thread& thread, char code, int64_t count, ByteOrder order);
  Status pack_item(Thread& thread, const Field& field, char* target, View value) const;

  std::vector<Field> fields_;
  int64_t size_ = 0;
  int64_t value_count_ = 0;
  bool is_native_ = true;
};

}  // namespace pyassay::modules
