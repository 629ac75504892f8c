// The rarer operations, which have no fast path: imports, deletions, class bodies, `with` and the
// like. Each consumes its operands and stores its results.
#pragma once

#include "vm/instruction.hpp"

namespace pyassay::vm::rare {

Status delete_cell(Thread& thread, Site site);
Status delete_global(Thread& thread, Site site);
Status delete_name(Thread& thread, Site site);
Status delete_attribute(Thread& thread, Site site);
Status load_locals(Thread& thread, Site site);
Status load_from_mapping_or_globals(Thread& thread, Site site);
Status load_from_mapping_or_cell(Thread& thread, Site site);
Status load_build_class(Thread& thread, Site site);
Status set_up_annotations(Thread& thread, Site site);
Status import_name(Thread& thread, Site site);
Status import_from(Thread& thread, Site site);
Status unary_intrinsic(Thread& thread, Site site);
Status binary_intrinsic(Thread& thread, Site site);

Status build_set(Thread& thread, Site site);
Status extend_list(Thread& thread, Site site);
Status update_set(Thread& thread, Site site);
Status update_dict(Thread& thread, Site site);
Status merge_dict(Thread& thread, Site site);
Status match_keys(Thread& thread, Site site);

Status get_async_iterator(Thread& thread, Site site);
Status get_async_next(Thread& thread, Site site);
Status get_yield_from_iterator(Thread& thread, Site site);

Status raise(Thread& thread, Site site);
Status split_group(Thread& thread, Site site);
Status enter_context(Thread& thread, Site site);
Status exit_context(Thread& thread, Site site);

}  // namespace pyassay::vm::rare
