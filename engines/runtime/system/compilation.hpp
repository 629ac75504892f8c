// From source text to code objects, with the syntax layer's diagnostics as Python exceptions.
#pragma once

#include "runtime/execution/executor.hpp"
#include "syntax/unit.hpp"

namespace pyassay::runtime {

// The `flags` of compile().
namespace compile_flag {
inline constexpr int nested = 0x10, dont_imply_dedent = 0x200, only_ast = 0x400,
                     type_comments = 0x1000, top_level_await = 0x2000, incomplete_input = 0x4000,
                     futures = 0x1fe0000;
}

// Options with the interpreter's optimisation level, limit on digits and codecs.
syntax::Options syntax_options(syntax::Mode mode, bool is_decoded);

// Issues the warnings, then raises the error if there is one.
Status report_diagnostics(Thread& thread, const syntax::Diagnostics& diagnostics, Str& filename);

// A unit whose tree is parsed but not analysed.
Result<std::shared_ptr<syntax::Unit>> parse_source(Thread& thread, std::string_view source,
                                                   Str& filename, const syntax::Options& options);
// The same for a str or a bytes-like object; it sets `is_decoded` itself.
Result<std::shared_ptr<syntax::Unit>> parse_object(Thread& thread, View source, Str& filename,
                                                   syntax::Options options);
// Fills in the unit's scopes.
Status analyze_unit(Thread& thread, syntax::Unit& unit, Str& filename);
// Analyses the unit and hands it to the thread's executor.
Result<Ref<Code>> compile_unit(Thread& thread, std::shared_ptr<syntax::Unit> unit, Str& filename);

// All the steps, for the bytes of a file, or with `is_decoded` for UTF-8 text.
Result<Ref<Code>> compile_source(Thread& thread, std::string_view source, Str& filename,
                                 syntax::Mode mode = syntax::Mode::Exec, bool is_decoded = false);

// Adds __builtins__ if it is missing.
void provide_builtins(Thread& thread, Dict& globals);
// exec(code, globals)
Result<Value> execute(Thread& thread, Code& code, Dict& globals);

}  // namespace pyassay::runtime
