// Engine::disassemble over the runtime, and the other questions about compiled code.
#pragma once

#include "api/engine.hpp"
#include "embedded/worker.hpp"
#include "runtime/objects/code.hpp"

namespace pyassay::embedded {

api::Listing list_source(runtime::Thread& thread, const api::ListingRequest& request,
                         RegisterLister list_registers);

// As dis.dis(source): it is compiled as an expression if it is one.
runtime::Result<std::string> list_bytecode(runtime::Thread& thread, std::string_view source,
                                           runtime::Str& filename);

// Whether all that the code does is return a constant.
runtime::Result<bool> is_one_constant(runtime::Thread& thread, runtime::Code& code);

}  // namespace pyassay::embedded
