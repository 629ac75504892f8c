// Turns one pickle into one object, by running its instructions on a stack.
#pragma once

#include "modules/pickle/input.hpp"

namespace pyassay::modules::pickle {

// The objects that a pickle has stored, by number. Picklers count from 0; far numbers go in a dict,
// so that a short pickle cannot claim a huge table.
class NumberedMemo {
 public:
  // Empty if there is none.
  PYASSAY_INLINE View find(Thread& thread, int64_t number) {
    const bool is_near = number >= 0 && number < near_.size() && near_[number];
    return is_near ? View(near_[number]) : find_far(thread, number);
  }
  // Needs number >= 0.
  PYASSAY_INLINE Status put(Thread& thread, int64_t number, View object) {
    if (number != near_.size() || number == near_.capacity || far_) [[unlikely]]
      return put_generally(thread, number, object);
    ++count_;
    near_.items[near_.length++].initialize(object);
    return {};
  }
  int64_t size() const { return count_; }

  void clear();
  Result<Ref<Dict>> to_dict(Thread& thread);
  Status assign(Thread& thread, Dict& source);
  void trace(Tracer& tracer) {
    near_.trace(tracer);
    tracer(far_);
  }

 private:
  View find_far(Thread& thread, int64_t number);
  Status put_generally(Thread& thread, int64_t number, View object);

  // Only the storage of the list is used. It may have empty places.
  List near_;
  Ref<Dict> far_;
  int64_t count_ = 0;
};

struct ReadingOptions {
  Source source = {};
  bool fixes_imports = true;
  // For the strings of Python 2.
  Ref<Str> encoding = {}, errors = {};
  // Any of these may be empty. `buffers` is an iterator.
  Value buffers = {}, persistent_load = {}, find_class = {};
};

// Python code cannot reach the stack, so what is on it stays put while such code runs.
class Reader {
 public:
  // `protocol` follows what the pickle declares.
  Reader(Thread& thread, NumberedMemo& memo, ReadingOptions options, int& protocol)
      : thread_(thread),
        input_(thread, std::move(options.source)),
        memo_(memo),
        options_(std::move(options)),
        protocol_(protocol) {}

  // From the file, if `data` is empty.
  Result<Value> load(View data);

 private:
  // The stack, and the common instructions, in reader.cpp.
  PYASSAY_INLINE Status push(Value value) {
    if (stack_.length == stack_.capacity) [[unlikely]]
      TRY(stack_.reserve(thread_, 2 * stack_.length + 32));
    stack_.items[stack_.length++].initialize(std::move(value));
    return {};
  }
  // Checks that so many values lie above the last mark, and gives the place of the first.
  PYASSAY_INLINE Result<int64_t> top(int64_t count) {
    if (stack_.length - count < floor_) [[unlikely]]
      return raise_underflow();
    return stack_.length - count;
  }
  Views from(int64_t start) const { return Views(stack_).from(start); }
  void drop_from(int64_t start);
  // Puts the value in place of those from `start` on.
  Status replace_from(int64_t start, Value value);
  Failure raise_underflow();
  // The place of the first value above the mark.
  Result<int64_t> pop_mark();
  // The value just below `start`.
  Result<View> target_below(int64_t start);

  Status push_new(Value value);
  Status push_str(size_t size);
  Status push_stored(int64_t number);
  Status store(int64_t number);
  Status collect_tuple(int64_t start);
  Status append(int64_t start);
  Status set_items(View target, int64_t start, const char* instruction);
  Status add_items(int64_t start);
  Status apply(int64_t start);

  // The other instructions, in rebuilding.cpp.
  Status execute(Opcode opcode);
  Result<Value> read_int();
  Result<Value> read_long(int64_t size);
  Result<Value> read_float();
  Result<int64_t> read_memo_number();
  Result<Value> read_escaped();
  Result<Value> read_quoted();
  Result<Value> decode_old_string(std::string_view bytes);
  Result<Value> read_global(const char* encoding);
  Result<Value> find_class(View module, View name);
  Result<Value> find_extension(int64_t code);
  Result<Value> load_persistent(View id);
  Result<Value> next_buffer();
  Result<Value> instantiate(View callee, Views arguments);
  Status create(bool has_keywords);
  Status build(View object, View state);

  Thread& thread_;
  Input input_;
  // Only the storage of these lists is used. A mark is stored as the floor that it replaced.
  List stack_, marks_;
  int64_t floor_ = 0;
  NumberedMemo& memo_;
  const ReadingOptions options_;
  int& protocol_;
};

}  // namespace pyassay::modules::pickle
