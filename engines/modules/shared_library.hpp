// A system library that is loaded when a program first needs it: linking it would slow every
// start-up, and stop the engines from starting where it is missing.
//
//   struct Bzip2 : SharedLibrary {
//     Bzip2() : SharedLibrary({"libbz2.so.1"}) {}
//     LIBRARY_FUNCTION(BZ2_bzCompress);
//   };
//   TRY(loaded<Bzip2>().require(thread, "bz2"));
//   loaded<Bzip2>().BZ2_bzCompress(&stream, BZ_RUN);
#pragma once

#include "modules/module.hpp"
#include "runtime/threads/threads.hpp"

// NOLINTNEXTLINE(bugprone-macro-parentheses): the name is being declared.
#define LIBRARY_FUNCTION(name) decltype(&::name) name = find<decltype(&::name)>(#name)
// The same for one that may take long. Other threads run meanwhile, so its callbacks need Locked.
#define SLOW_LIBRARY_FUNCTION(name) \
  decltype(slow_form_of(&::name)) name { find<decltype(&::name)>(#name) }

namespace pyassay::modules {

template <class Pointer>
struct SlowFunction {
  Pointer function;

  auto operator()(auto... arguments) const {
    return unlocked([&] { return function(arguments...); });
  }
};

// Deducing the type drops attributes that g++ warns of in a template's argument.
template <class Pointer>
SlowFunction<Pointer> slow_form_of(Pointer);

class SharedLibrary {
 public:
  // Raises ImportError if the library, or one of its functions, is missing.
  Status require(Thread& thread, std::string_view user) const;

 protected:
  // Takes the first of the files that can be loaded.
  explicit SharedLibrary(std::initializer_list<std::string> files);

  template <class Pointer>
  Pointer find(const char* name) {
    return reinterpret_cast<Pointer>(address_of(name, true));
  }
  // Null if this release of the library lacks it.
  template <class Pointer>
  Pointer find_optional(const char* name) {
    return reinterpret_cast<Pointer>(address_of(name, false));
  }

 private:
  void* address_of(const char* name, bool is_needed);

  void* handle_ = nullptr;
  // Empty if all is well.
  std::string problem_;
};

template <std::derived_from<SharedLibrary> Library>
const Library& loaded() {
  return interpreter.state.of<Library>();
}

// A parameter that takes a str for a C function, to which a zero would be its end.
struct CString : std::string {};

}  // namespace pyassay::modules

namespace pyassay::runtime {
template <>
struct Parameter<modules::CString> : Parameter<std::string> {
  Status load(Thread& thread, View given, ArgumentSite site) {
    TRY(Parameter<std::string>::load(thread, given, site));
    if (value.find('\0') == std::string::npos) return {};
    return thread.raise(ValueError, "embedded null character");
  }
  modules::CString get() { return {std::move(value)}; }
};
template <>
struct Parameter<const modules::CString&> : Parameter<modules::CString> {};
template <>
struct Parameter<std::optional<modules::CString>> {
  Parameter<modules::CString> inner;
  bool is_present = false;
  Status load(Thread& thread, View given, ArgumentSite site) {
    is_present = is<Str>(given);
    if (is_present) return inner.load(thread, given, site);
    return given.is_empty_or_none() ? Status{} : wrong_argument(thread, site, "str or None", given);
  }
  auto get() { return is_present ? std::optional(inner.get()) : std::nullopt; }
};
}  // namespace pyassay::runtime
