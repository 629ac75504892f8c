// Turns one object into one pickle.
#pragma once

#include "modules/pickle/output.hpp"
#include "runtime/containers/identity_memo.hpp"

namespace pyassay::runtime {
struct Instance;
}

namespace pyassay::modules::pickle {

struct WritingOptions {
  int protocol = default_protocol;
  bool fixes_imports = true;
  // Pickler.fast: nothing is memoized.
  bool is_forgetful = false;
  // Any of these may be empty.
  Value write = {}, buffer_callback = {}, persistent_id = {}, reducer_override = {},
        dispatch_table = {};
};

// Programs compare and hash pickles, so every choice that the format leaves open is CPython's.
//
// Whatever may run Python code settles the memo first. An object is `alone` if nothing else that
// the walk will reach refers to it, and a container that is written only once passes `once` for its
// items.
class Writer {
 public:
  Writer(Thread& thread, IdentityMemo& memo, WritingOptions options)
      : thread_(thread), memo_(memo), options_(std::move(options)), output_(thread) {}

  // The pickle, or None if it went to a file.
  Result<Value> dump(View object);

 private:
  static constexpr int batch_size = 1000;

  int protocol() const { return options_.protocol; }
  Status flush();
  Status next_frame();
  Status put_payload(Opcode opcode, int operand_size, std::string_view bytes, View owner);
  Status put_reference(int64_t number);
  Status put_memo_entry(int64_t number);
  Status remember(View object, bool alone);

  // Built-in types, in writer.cpp.
  Status save(View object, bool once = false);
  Status save_by_type(View object, bool once);
  Status save_hooked(View object);
  Status save_container(View object, bool alone);
  Status save_int(int64_t number);
  Status save_long(View number);
  Status save_float(double number);
  Status save_str(Str& text);
  Status save_encoded(Str& text);
  Status save_escaped(Str& text);
  Status save_bytes(std::string_view bytes, View owner);
  Status save_buffer(View object);
  Status save_tuple(Tuple& tuple, bool alone);
  Status save_list(List& list, bool alone);
  Status save_dict(Dict& dict, bool alone);
  Status save_set(View set, bool alone);
  Status save_frozenset(View set);

  // All others, in reduction.cpp.
  Status save_other(View object, bool alone);
  Status save_instance(Instance& instance, bool alone);
  Result<Value> reduce(View object);
  Status save_call(View object, View callee, std::initializer_list<View> arguments);
  Status save_reduced(View object, Tuple& tuple);
  Status save_creation(View object, View callee, Tuple& arguments, bool once);
  Status save_creation_with_keywords(Tuple& arguments);
  Status save_iterated(View iterator, bool are_pairs);
  Status save_global(View object, View name);
  Result<bool> save_extension(const GlobalName& global);
  Status save_global_as_text(GlobalName global, const List& path);

  Thread& thread_;
  IdentityMemo& memo_;
  const WritingOptions options_;
  // Without a memo, the containers that are being written.
  std::vector<View> open_containers_;
  Output output_;
};

}  // namespace pyassay::modules::pickle
