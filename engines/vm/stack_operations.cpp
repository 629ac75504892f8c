// The rarer bytecode instructions, which run as they are on registers laid out as their stack.
#include "compiler/opcodes.hpp"
#include "runtime/containers/set_table.hpp"
#include "runtime/execution/generator.hpp"
#include "runtime/execution/statements.hpp"
#include "runtime/native.hpp"
#include "runtime/objects/type_parameters.hpp"
#include "vm/general.hpp"

namespace pyassay::vm {
namespace {

using compiler::Opcode;

class StackOperation {
 public:
  StackOperation(Thread& thread, Site site)
      : thread_(thread),
        frame_(*site.frame),
        top_(&site.slot(site.ip->a)),
        operand_(site.ip->b.bits) {}

  PYASSAY_INLINE Status run(Opcode opcode) {
    switch (opcode) {
      case Opcode::DeleteName: return delete_name(thread_, frame_, name());
      case Opcode::DeleteGlobal: return delete_global(thread_, frame_, name());
      case Opcode::DeleteDeref: return delete_cell();
      case Opcode::DeleteAttr: return pop(1, set_attribute(thread_, top_[-1], name(), View()));
      case Opcode::LoadLocals: return replace(0, locals());
      case Opcode::LoadFromDictOrGlobals:
      case Opcode::LoadFromDictOrDeref: return replace(1, load_from_mapping(opcode));
      case Opcode::LoadBuildClass: return replace(0, load_build_class(thread_, frame_));
      case Opcode::LoadAssertionError: return replace(0, AssertionError);
      case Opcode::SetupAnnotations: return set_up_annotations(thread_, frame_);

      case Opcode::ImportName:
        return replace(2, import_name(thread_, frame_, name(), top_[-1], top_[-2]));
      case Opcode::ImportFrom: return replace(0, import_from(thread_, top_[-1], name()));

      case Opcode::BuildTuple: return replace(0, empty_tuple());
      case Opcode::BuildSet: return replace(operand_, build_set());
      case Opcode::ListExtend: return pop(1, extend_display(thread_, as<List>(below()), top_[-1]));
      case Opcode::SetUpdate: return pop(1, set_update(thread_, below(), top_[-1]));
      case Opcode::DictUpdate: return pop(1, update_display(thread_, as<Dict>(below()), top_[-1]));
      case Opcode::DictMerge:
        return pop(1, merge_keywords(thread_, top_[-3 - operand_], as<Dict>(below()), top_[-1]));

      case Opcode::RaiseVarargs:
        return raise_statement(thread_, top_[-operand_],
                               operand_ == 2 ? static_cast<View>(top_[-1]) : View());
      case Opcode::CheckEgMatch: return split_group();
      case Opcode::BeforeWith:
      case Opcode::BeforeAsyncWith: return enter(opcode == Opcode::BeforeAsyncWith);
      case Opcode::WithExceptStart:
        return replace(0, exit_context(thread_, top_[-4], as<BaseException>(top_[-1])));

      case Opcode::GetYieldFromIter:
        return replace(1, get_yield_from_iterator(thread_, top_[-1], frame_.code->flags));
      case Opcode::GetAiter: return replace(1, get_async_iterator(thread_, top_[-1]));
      case Opcode::GetAnext: return replace(0, get_async_next(thread_, top_[-1]));

      case Opcode::MatchKeys: return replace(0, match_keys(thread_, top_[-2], as<Tuple>(top_[-1])));

      case Opcode::CallIntrinsic1: return replace(1, call_intrinsic(top_[-1]));
      case Opcode::CallIntrinsic2: return replace(2, call_intrinsic(top_[-2], top_[-1]));
      default: return unknown();
    }
  }

 private:
  Str& name() const { return as<Str>((*frame_.code->names)[operand_]); }
  // The collection that the top of the stack is being added to.
  View below() const { return top_[-1 - operand_]; }
  Failure unknown() const { return thread_.raise(SystemError, "unknown opcode"); }

  PYASSAY_INLINE Status pop(int count, Status status = {}) {
    TRY(status);
    for (int i = -count; i < 0; ++i) top_[i].reset();
    return {};
  }
  PYASSAY_INLINE Status replace(int count, Result<Value> result) {
    Value value = TRY(result);
    TRY(pop(count));
    top_[-count].initialize(std::move(value));
    return {};
  }

  Status delete_cell() {
    Value& contents = as<Cell>(frame_.slots()[operand_]).value;
    if (!contents) return raise_unbound_variable(thread_, *frame_.code, operand_);
    contents.reset();
    return {};
  }

  Result<Value> locals() const {
    if (!frame_.locals) return thread_.raise(SystemError, "no locals found");
    return frame_.locals;
  }

  Result<Value> load_from_mapping(Opcode opcode) const {
    const bool is_cell = opcode == Opcode::LoadFromDictOrDeref;
    Str& wanted = is_cell ? frame_.code->variable_name(operand_) : name();
    if (Value found = TRY(get_optional_item(thread_, top_[-1], wanted))) return found;
    if (!is_cell) return load_global(thread_, frame_, wanted);
    if (const View contents = as<Cell>(frame_.slots()[operand_]).value) return contents;
    return raise_unbound_variable(thread_, *frame_.code, operand_);
  }

  Result<Value> build_set() const {
    Value set = make_empty_set(set_type);
    for (int i = -operand_; i < 0; ++i) TRY(set_add(thread_, set, top_[i]));
    return set;
  }

  Status split_group() {
    GroupMatch match = TRY(match_exception_group(thread_, top_[-2], top_[-1]));
    top_[-2] = std::move(match.rest);
    top_[-1] = std::move(match.matched);
    return {};
  }

  Status enter(bool is_async) {
    EnteredContext context = TRY(enter_context(thread_, top_[-1], is_async));
    top_[-1] = std::move(context.exit);
    top_[0].initialize(std::move(context.entered));
    return {};
  }

  Result<Value> call_intrinsic(View value) const {
    using enum compiler::Intrinsic1;
    switch (static_cast<compiler::Intrinsic1>(operand_)) {
      case Print: return display(thread_, value);
      case ImportStar: TRY(import_star(thread_, frame_, value)); return None;
      case StopIterationError:
        return convert_escaping_stop(thread_, frame_, as<BaseException>(value));
      case AsyncGenWrap: return wrap_async_yield(value);
      case UnaryPositive: return unary_operation(thread_, UnaryOperator::Positive, value);
      case ListToTuple: return to_tuple(thread_, value);
      case TypeVar: return make_type_variable(thread_, value);
      case ParamSpec: return make_parameter_specification(thread_, value);
      case TypeVarTuple: return make_type_variable_tuple(thread_, value);
      case SubscriptGeneric: return subscript_generic(thread_, value);
      case TypeAlias: {
        const Tuple* const parts = try_as<Tuple>(value);
        if (parts == nullptr || parts->size() != 3) return unknown();
        return make_type_alias(thread_, (*parts)[0], (*parts)[1], (*parts)[2]);
      }
      default: return unknown();
    }
  }

  Result<Value> call_intrinsic(View first, View second) const {
    using enum compiler::Intrinsic2;
    switch (static_cast<compiler::Intrinsic2>(operand_)) {
      case PrepReraiseStar: return combine_group_results(thread_, first, as<List>(second));
      case TypeVarWithBound: return make_type_variable(thread_, first, second);
      case TypeVarWithConstraints: return make_type_variable(thread_, first, View(), second);
      case SetFunctionTypeParams:
        if (!is<Function>(first)) return unknown();
        as<Function>(first).type_parameters = second;
        return first;
      default: return unknown();
    }
  }

  Thread& thread_;
  Frame& frame_;
  Value* top_;
  int operand_;
};

Status run_any(Thread& thread, Site site) {
  return StackOperation(thread, site).run(static_cast<Opcode>(site.ip->detail));
}

template <Opcode opcode>
[[gnu::flatten]] Status run_one(Thread& thread, Site site) {
  return StackOperation(thread, site).run(opcode);
}

// The commoner ones are each compiled on their own.
template <Opcode... common>
constexpr auto tabulate() {
  std::remove_const_t<decltype(stack_operations)> table{};
  table.fill(&run_any);
  ((table[static_cast<size_t>(common)] = &run_one<common>), ...);
  return table;
}

}  // namespace

constinit const decltype(stack_operations) stack_operations =
    tabulate<Opcode::DeleteAttr, Opcode::BuildSet, Opcode::ListExtend, Opcode::SetUpdate,
             Opcode::DictUpdate, Opcode::DictMerge, Opcode::RaiseVarargs, Opcode::BeforeWith,
             Opcode::GetYieldFromIter>();

}  // namespace pyassay::vm
