// The rarer operations, each a call of the runtime.
#include "vm/rare.hpp"

#include "runtime/containers/set_table.hpp"
#include "runtime/native.hpp"
#include "runtime/objects/type_parameters.hpp"
#include "vm/general.hpp"

namespace pyassay::vm::rare {
namespace {

View first(Site site) { return site.read(site.ip->a); }
View second(Site site) { return site.read(site.ip->b); }
Str& name_of(Site site) { return *site.ip->payload<GlobalSite>().name; }

Failure unknown_intrinsic(Thread& thread) { return thread.raise(SystemError, "unknown opcode"); }

Result<Value> call_intrinsic(Thread& thread, Frame& frame, compiler::Intrinsic1 which, View value) {
  using enum compiler::Intrinsic1;
  switch (which) {
    case Print: return display(thread, value);
    case ImportStar: TRY(import_star(thread, frame, value)); return None;
    case StopIterationError: return convert_escaping_stop(thread, frame, as<BaseException>(value));
    case AsyncGenWrap: return wrap_async_yield(value);
    case UnaryPositive: return unary_operation(thread, UnaryOperator::Positive, value);
    case ListToTuple: return to_tuple(thread, value);
    case TypeVar: return make_type_variable(thread, value);
    case ParamSpec: return make_parameter_specification(thread, value);
    case TypeVarTuple: return make_type_variable_tuple(thread, value);
    case SubscriptGeneric: return subscript_generic(thread, value);
    case TypeAlias: {
      const Tuple* const parts = try_as<Tuple>(value);
      if (parts == nullptr || parts->size() != 3) return unknown_intrinsic(thread);
      return make_type_alias(thread, (*parts)[0], (*parts)[1], (*parts)[2]);
    }
    default: return unknown_intrinsic(thread);
  }
}

Result<Value> call_intrinsic(Thread& thread, compiler::Intrinsic2 which, View first, View second) {
  using enum compiler::Intrinsic2;
  switch (which) {
    case PrepReraiseStar: return combine_group_results(thread, first, as<List>(second));
    case TypeVarWithBound: return make_type_variable(thread, first, second);
    case TypeVarWithConstraints: return make_type_variable(thread, first, View(), second);
    case SetFunctionTypeParams:
      if (!is<Function>(first)) return unknown_intrinsic(thread);
      as<Function>(first).type_parameters = second;
      return first;
    default: return unknown_intrinsic(thread);
  }
}

}  // namespace

Status delete_cell(Thread& thread, Site site) {
  Value& contents = as<Cell>(first(site)).value;
  if (!contents) return raise_unbound(thread, site, site.ip->a);
  contents.reset();
  return {};
}

Status delete_global(Thread& thread, Site site) {
  return runtime::delete_global(thread, *site.frame, name_of(site));
}

Status delete_name(Thread& thread, Site site) {
  return runtime::delete_name(thread, *site.frame, name_of(site));
}

Status delete_attribute(Thread& thread, Site site) {
  Str& name = *site.ip->payload<AttributeSite>().name;
  return consuming(site, 1, set_attribute(thread, first(site), name, View()));
}

Status load_locals(Thread& thread, Site site) {
  if (!site.frame->locals) return thread.raise(SystemError, "no locals found");
  return finish(site, 0, site.frame->locals);
}

Status load_from_mapping_or_globals(Thread& thread, Site site) {
  Value found = TRY(get_optional_item(thread, first(site), name_of(site)));
  if (!found) found = TRY(load_global(thread, *site.frame, name_of(site)));
  return finish(site, 1, std::move(found));
}

Status load_from_mapping_or_cell(Thread& thread, Site site) {
  Str& name = site.frame->code->variable_name(static_cast<int>(site.ip->b.slot()));
  Value found = TRY(get_optional_item(thread, first(site), name));
  if (!found) found = as<Cell>(second(site)).value;
  if (!found) return raise_unbound(thread, site, site.ip->b);
  return finish(site, 1, std::move(found));
}

Status load_build_class(Thread& thread, Site site) {
  return finish(site, 0, runtime::load_build_class(thread, *site.frame));
}

Status set_up_annotations(Thread& thread, Site site) {
  return runtime::set_up_annotations(thread, *site.frame);
}

Status import_name(Thread& thread, Site site) {
  return finish(
      site, 2, runtime::import_name(thread, *site.frame, name_of(site), second(site), first(site)));
}

Status import_from(Thread& thread, Site site) {
  return finish(site, 0, runtime::import_from(thread, first(site), name_of(site)));
}

Status unary_intrinsic(Thread& thread, Site site) {
  return finish(site, 1, call_intrinsic(thread, *site.frame, site.ip->of_one, first(site)));
}

Status binary_intrinsic(Thread& thread, Site site) {
  return finish(site, 2, call_intrinsic(thread, site.ip->of_two, first(site), second(site)));
}

Status build_set(Thread& thread, Site site) {
  Value set = make_empty_set(set_type);
  for (int i = 0; i < site.ip->count; ++i)
    TRY(set_add(thread, set, site.read(site.ip->operands()[i])));
  return finish(site, site.ip->count, std::move(set));
}

Status extend_list(Thread& thread, Site site) {
  return consuming(site, 1, extend_display(thread, as<List>(second(site)), first(site)));
}

Status update_set(Thread& thread, Site site) {
  return consuming(site, 1, set_update(thread, second(site), first(site)));
}

Status update_dict(Thread& thread, Site site) {
  return consuming(site, 1, update_display(thread, as<Dict>(second(site)), first(site)));
}

Status merge_dict(Thread& thread, Site site) {
  return consuming(
      site, 1, merge_keywords(thread, site.read(site.ip->c), as<Dict>(second(site)), first(site)));
}

Status match_keys(Thread& thread, Site site) {
  return finish(site, 0, runtime::match_keys(thread, first(site), as<Tuple>(second(site))));
}

Status get_async_iterator(Thread& thread, Site site) {
  return finish(site, 1, runtime::get_async_iterator(thread, first(site)));
}

Status get_async_next(Thread& thread, Site site) {
  return finish(site, 0, runtime::get_async_next(thread, first(site)));
}

Status get_yield_from_iterator(Thread& thread, Site site) {
  return finish(site, 1,
                runtime::get_yield_from_iterator(thread, first(site), site.frame->code->flags));
}

Status raise(Thread& thread, Site site) {
  return raise_statement(thread, first(site), second(site));
}

Status split_group(Thread& thread, Site site) {
  GroupMatch match = TRY(match_exception_group(thread, first(site), second(site)));
  TRY(finish(site, 2, std::move(match.rest)));
  site.second_result().initialize(std::move(match.matched));
  return {};
}

Status enter_context(Thread& thread, Site site) {
  const bool is_async = site.ip->operation == Operation::EnterAsyncContext;
  EnteredContext context = TRY(runtime::enter_context(thread, first(site), is_async));
  TRY(finish(site, 1, std::move(context.entered)));
  site.second_result().initialize(std::move(context.exit));
  return {};
}

Status exit_context(Thread& thread, Site site) {
  return finish(site, 0,
                runtime::exit_context(thread, first(site), as<BaseException>(second(site))));
}

}  // namespace pyassay::vm::rare
