// What looking for an attribute comes to, and the tables in which all sites share the answers.
#pragma once

#include "runtime/core/result.hpp"

namespace pyassay::runtime {

struct AttributeCache {
  enum class Kind : uint8_t {
    // Take the general path.
    General,
    // Instance slot `index`. If the instance lacks it, `value` is the class's plain default, if
    // any.
    InlineSlot,
    // The __slots__ entry at byte offset `index`.
    PrefixSlot,
    // `value` is a method descriptor or a plain class attribute, which an instance dict may hide.
    Method,
    ClassValue,
    // The same on types whose instances have no dict.
    MethodWithoutDict,
    ClassValueWithoutDict,
    // `value` is the function of a class method, which an instance dict may hide.
    ClassMethod,
    // `value` is a property's getter, a Function.
    Property,
    // `getter` computes the attribute of a native type.
    NativeGetter,
    // `value` is some other data descriptor, of a native type.
    DataDescriptor,
    // Only the object's own dict can have it.
    OwnDict,
    // The object is a module; `version` is its dict's, and `address` is the value's.
    ModuleValue,
    // The object is a class; `version` is its own and `index` its metaclass's. `value` is the
    // result, or for OwnClassMethod the function to bind to the class.
    OwnClassValue,
    OwnClassMethod,
    // `value` is the method that super() finds; `index` is the version of the class to start after.
    SuperMethod,
  };
  // No type or dict has this version.
  static constexpr uint32_t no_version = ~uint32_t{0};

  uint32_t version = no_version;
  int32_t index = 0;
  union {
    // Borrowed from the class, which holds it for as long as the version stands.
    View value{};
    const Value* address;
    Result<Value> (*getter)(Thread&, View);
  };
  Kind kind = Kind::General;
};

// What Type::lookup found.
struct CachedLookup {
  uint32_t version = 0;
  View value = {};
};

template <class Answer>
class ByVersionAndName {
 public:
  // Null if the answer has not been stored, or has been displaced.
  PYASSAY_INLINE const Answer* find(uint32_t version, const Str& name) {
    const Entry& entry = entry_for(version, name);
    return entry.name == &name && entry.answer.version == version ? &entry.answer : nullptr;
  }
  Answer store(uint32_t version, const Str& name, Answer answer) {
    answer.version = version;
    entry_for(version, name) = {&name, answer};
    return answer;
  }

 private:
  static constexpr size_t size = 2048;
  struct Entry {
    const Str* name = nullptr;
    Answer answer = {};
  };

  PYASSAY_INLINE Entry& entry_for(uint32_t version, const Str& name) {
    return entries_[(version * 97 + (reinterpret_cast<uint64_t>(&name) >> 4)) % size];
  }

  Entry entries_[size];
};

}  // namespace pyassay::runtime
