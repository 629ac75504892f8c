// An interpreter that can compile but not run, for the compiler's tests.
#pragma once

#include <string>
#include <string_view>

#include "compiler/compiler.hpp"

namespace pyassay::compiler::testing {

runtime::Thread& thread();

// These fail the test if the source has an error.
runtime::Ref<runtime::Code> compiled(std::string_view source,
                                     const runtime::FoldOptions& folding = {});
std::string shown(runtime::View value);

// The code object of the first function or class in the source.
runtime::Ref<runtime::Code> first_definition(std::string_view source);

}  // namespace pyassay::compiler::testing
