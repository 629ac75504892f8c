// The import system's parts, as they see each other.
//
// Importing is native until a program loads importlib or changes the hooks that only importlib
// understands. From then on importlib does it, with the native bytecode cache, unless it is
// pristine.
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

// The specification of the module that sys.meta_path finds, or empty. `path` is a package's
// __path__, or None.
Result<Value> find_specification(Thread& thread, Str& name, View path);
// Makes, registers and runs the module. Gives what sys.modules then holds.
Result<Value> load_module(Thread& thread, View specification);
// Sets __spec__, __loader__ and the like.
Status describe_module(Thread& thread, View module, View specification);
// Why a module that is not found could not be used anyway, or nothing.
Result<std::string> explain_absence(Thread& thread, Str& name, View path);

// The module importlib._bootstrap once it is in charge, or empty.
View active_importlib();
// Needs the library.
Status activate_importlib(Thread& thread);
// Whether it is one of the two modules that activate_importlib() provides.
bool is_bootstrap_name(const Str& name);

}  // namespace pyassay::runtime::importing
