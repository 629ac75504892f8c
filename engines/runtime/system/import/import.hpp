// The import system's parts, as they see each other.
//
// There is one import system at a time. A native bootstrap finds native modules and source files.
// When a program loads importlib, changes a hook or needs anything more, the bootstrap hands over
// to importlib for good.
#pragma once

#include <span>

#include "runtime/native.hpp"
#include "runtime/objects/code.hpp"

namespace pyassay::runtime::importing {

// __import__(). `globals` and `from_list` may be empty.
Result<Value> import_at_level(Thread& thread, View name, View globals, View from_list, int level);
// The definition of builtins.__import__.
extern const Members import_functions;
// Whether the module's code is still running.
bool is_initializing(Thread& thread, View module);
// Raises ImportError or a subclass. `name`, `path` and `name_from` may be empty.
Failure raise_import_error(Thread& thread, Type& type, std::string_view message, View name,
                           View path = {}, View name_from = {});

// Native modules.
void register_native_modules(std::span<const NativeModule* const> modules);
const std::vector<const NativeModule*>& native_modules();
const NativeModule* find_native_module(const Str& name);
// Each call makes a fresh module, except for sys and builtins.
Result<Value> create_native_module(Thread& thread, const NativeModule& definition);
extern const NativeModule imp_module;

// The specification of the module that the bootstrap finds. Empty if there is none, or if the
// search ended in the handover. `path` is a package's __path__, or None.
Result<Value> find_specification(Thread& thread, Str& name, View path);
// Makes, registers and runs the module. Gives what sys.modules then holds.
Result<Value> load_module(Thread& thread, View specification);
// Sets __spec__, __loader__ and the like.
Status describe_module(Thread& thread, View module, View specification);
// Why a module that is not found could not be used anyway, or nothing.
Result<std::string> explain_absence(Thread& thread, Str& name, View path);

// The two modules of importlib that the handover provides.
inline constexpr std::string_view core_name = "_frozen_importlib",
                                  external_name = "_frozen_importlib_external";
// The first of them after the handover, and empty before it.
View active_importlib();
// Puts importlib in charge, unless it is already. Raises ImportError if there is no library.
Status hand_over(Thread& thread);
// The first of sys.path_hooks.
Result<Value> find_in_archive(Thread& thread, View path);

}  // namespace pyassay::runtime::importing
