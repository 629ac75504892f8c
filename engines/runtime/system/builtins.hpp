// The parts of the builtins and sys modules, and of the others that the interpreter itself needs.
#pragma once

#include "runtime/objects/module.hpp"

namespace pyassay::runtime {

inline constexpr const char* copyright_notice =
    "The standard library is copyright (c) Python Software Foundation.";

// compile, eval, exec, globals, locals and vars.
extern const Members evaluation_functions;
Status populate_builtins(Thread& thread, Module& builtins);
// exit, quit, help, copyright, credits and license, which CPython's site module adds.
void add_site_objects(Module& builtins);

extern const Members sys_functions;
Status populate_sys(Thread& thread, Module& sys);

extern const NativeModule atexit_module;
void run_exit_functions(Thread& thread);

}  // namespace pyassay::runtime
