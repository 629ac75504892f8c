// The owner of all that changes as Python runs, other than objects themselves.
//
// There is one Interpreter, at a fixed address, so a member costs what a global would. Only what
// the hottest paths read, or several parts share, is a member. The rest is in `state`.
#pragma once

#include "runtime/core/heap.hpp"
#include "runtime/core/slots.hpp"
#include "runtime/core/thread.hpp"
#include "runtime/protocols/attribute_plan.hpp"

namespace pyassay::runtime {

class Drain;
class Watcher;
struct Module;

inline constexpr int default_int_digit_limit = 4300, smallest_int_digit_limit = 640;

struct Interpreter {
  constexpr explicit Interpreter(HeapFunctions functions) : thread(), heap{functions} {}
  // Nothing is destructed, since objects may outlive everything else.
  ~Interpreter() {}  // NOLINT(modernize-use-equals-default): that would be deleted, for the union.
  Interpreter(const Interpreter&) = delete;
  Interpreter& operator=(const Interpreter&) = delete;

  // Whichever thread has the global lock.
  union {
    Thread thread;
  };
  Heap heap;
  TrackedObjects tracked_objects{&unused_entry};
  Object* unused_entry = nullptr;

  Module* builtins = nullptr;
  Module* sys = nullptr;
  // sys.modules
  Dict* modules = nullptr;

  // sys.get_int_max_str_digits(); 0 for no limit.
  int int_digit_limit = default_int_digit_limit;
  std::optional<uint64_t> hash_seed;
  // False under specialize=off.
  bool is_specializing = true;
  bool is_finalizing = false;
  // Reads a line with its "\n" from a terminal, for input(); empty at the end. May be null.
  Result<std::string> (*terminal_reader)(Thread&, const std::string& prompt) = nullptr;

  // Immortal objects that everything shares.
  Tuple* empty_tuple = nullptr;
  Str* empty_str = nullptr;
  Str* latin1_characters[256] = {};
  // By row of special_methods(); null until first needed.
  Str* special_names[slot_count + 8] = {};

  // The first of all native types, linked by next_native.
  Type* native_types = nullptr;
  // Indexed by the low six bits of a value that is not a pointer.
  Type* immediate_types[64] = {};
  const Drain* drains[64] = {};

  // Null unless the engine compiles to machine code.
  Watcher* watcher = nullptr;

  // The versions that were last handed out, on which the caches guard.
  uint32_t latest_type_version = 0;
  uint32_t latest_keys_version = 0;
  uint64_t latest_code_version = 0;

  StateTable state;
  size_t state_place_count = 0;
  StateTable::Destroyer state_destroyers[StateTable::capacity] = {};

  // Each value is borrowed from a dict that cannot change while the version stands.
  ByVersionAndName<CachedLookup> lookups;
  ByVersionAndName<AttributeCache> load_plans;
  ByVersionAndName<AttributeCache> store_plans;
};

extern constinit Interpreter interpreter;

// For destructors and other places that no Thread& reaches.
PYASSAY_INLINE Thread& current_thread() { return interpreter.thread; }

}  // namespace pyassay::runtime
