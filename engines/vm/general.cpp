// The general operations, which call the runtime for their meaning.
#include "vm/general.hpp"

#include "runtime/containers/plain_slices.hpp"
#include "runtime/containers/range.hpp"
#include "runtime/containers/set.hpp"
#include "runtime/containers/slice.hpp"
#include "runtime/execution/binding_plan.hpp"
#include "runtime/execution/function_call.hpp"
#include "runtime/execution/generator.hpp"
#include "runtime/execution/statements.hpp"
#include "runtime/native.hpp"
#include "runtime/objects/classes.hpp"
#include "runtime/protocols/argument_buffer.hpp"
#include "runtime/text/parts.hpp"
#include "vm/body.hpp"

namespace pyassay::vm {
namespace {

PYASSAY_INLINE bool is_time_to_specialize(Site site) { return --site.ip->patience == 0; }

bool has_namespace(Operation operation) {
  return general_of(operation) == Operation::LoadName ||
         general_of(operation) == Operation::StoreName;
}

// Leaves (function, self) or (empty, callable) in two registers, as a call expects them.
void store_method(Site site, Value method, Value self) {
  if (!self) std::swap(method, self);
  site.store_result(std::move(method));
  site.second_result().initialize(std::move(self));
}

// The cache of a specialised instruction must keep its kind, so a miss uses `scratch`.
AttributeCache& usable_cache(Site site, AttributeCache& scratch) {
  const bool is_general = info(site.ip->operation).fallback == site.ip->operation;
  return is_general ? site.ip->payload<AttributeSite>().cache : scratch;
}

// Needs a call whose operands have been dropped, since the spare register may be one of theirs.
PYASSAY_INLINE Frame* await_return(Site site, const CallOperands& call, const CallPlan& plan,
                                   View self, Frame& callee) {
  set_continuation(callee, continuation_for(plan));
  if (plan.instantiates) site.store(call.spare(), self);
  return &callee;
}

}  // namespace

Failure raise_unbound(Thread& thread, Site site, Operand variable) {
  return raise_unbound_variable(thread, *site.frame->code, static_cast<int>(variable.slot()));
}

Status load_global_generally(Thread& thread, Site site) {
  const bool in_namespace = has_namespace(site.ip->operation);
  if (is_time_to_specialize(site)) specialize_name_load(site, in_namespace);
  Str& name = *site.ip->payload<GlobalSite>().name;
  return finish(site, 0, (in_namespace ? load_name : load_global)(thread, *site.frame, name));
}

Status store_global_generally(Thread& thread, Site site) {
  const bool in_namespace = has_namespace(site.ip->operation);
  if (is_time_to_specialize(site)) specialize_name_store(site, in_namespace);
  Str& name = *site.ip->payload<GlobalSite>().name;
  Value value = site.take(site.ip->a);
  if (in_namespace) return store_name(thread, *site.frame, name, value);
  site.frame->globals->set(name, std::move(value));
  return {};
}

Status binary_generally(Thread& thread, Site site) {
  if (is_time_to_specialize(site)) specialize_binary(site);
  const View left = site.read(site.ip->a);
  const View right = site.read(site.ip->b);
  const auto [op, in_place] = site.ip->binary;
  // Two ints, of which one or the result is big.
  if (const auto own = int_type.slot(forward_slot(op)).binary;
      own != nullptr && &type_of(left) == &int_type && &type_of(right) == &int_type) {
    return finish(site, 2, own(thread, left, right));
  }
  return finish(site, 2,
                (in_place ? in_place_operation : binary_operation)(thread, op, left, right));
}

Status extend_string(Thread& thread, Site site) {
  TRY(append_to_str(thread, site.slot(site.ip->result), as<Str>(site.read(site.ip->b))));
  site.drop(site.ip->b);
  return {};
}

Status unary_generally(Thread& thread, Site site) {
  return finish(site, 1, unary_operation(thread, site.ip->unary, site.read(site.ip->a)));
}

Status compare_generally(Thread& thread, Site site) {
  if (is_time_to_specialize(site)) specialize_comparison(site);
  return finish(site, 2,
                compare(thread, site.ip->comparison, site.read(site.ip->a), site.read(site.ip->b)));
}

Result<bool> test_comparison(Thread& thread, Site site) {
  if (is_time_to_specialize(site)) specialize_branch(site);
  return consuming(
      site, 2,
      compare_truth(thread, site.ip->comparison, site.read(site.ip->a), site.read(site.ip->b)));
}

Instruction* finish_special_method(Thread& thread, Site site, Continuation continuation,
                                   View answer) {
  Value value = Value::adopt(answer);
  if (answer == NotImplemented) [[unlikely]] {
    const View left = site.read(site.ip->a);
    const View right = site.read(site.ip->b);
    Result<Value> other =
        continuation == Continuation::Operator
            ? resume_operator(thread, site.ip->binary.op, site.ip->binary.in_place, left, right)
            : resume_comparison(thread, site.ip->comparison, left, right);
    if (other.failed()) return nullptr;
    value = other.take();
  }
  site.drop(site.ip->a);
  site.drop(site.ip->b);
  if (continuation != Continuation::Branch) {
    site.store_result(std::move(value));
    return site.ip + 1;
  }
  Result<bool> truth = is_true(thread, value);
  if (truth.failed()) return nullptr;
  return truth.take() == site.ip->sense ? site.ip->at(site.ip->target) : site.ip + 1;
}

Status get_item_generally(Thread& thread, Site site) {
  if (is_time_to_specialize(site)) specialize_get_item(site);
  const View container = site.read(site.ip->a);
  const auto own = type_of(container).slot<Slot::GetItem>();
  return finish(site, 2,
                (own != nullptr ? own : get_item)(thread, container, site.read(site.ip->b)));
}

Status set_item_generally(Thread& thread, Site site) {
  if (is_time_to_specialize(site)) specialize_set_item(site);
  const View container = site.read(site.ip->b);
  const auto own = type_of(container).slot<Slot::SetItem>();
  return consuming(site, 3,
                   (own != nullptr ? own : set_item)(thread, container, site.read(site.ip->c),
                                                     site.read(site.ip->a)));
}

Status delete_item_generally(Thread& thread, Site site) {
  return consuming(site, 2, delete_item(thread, site.read(site.ip->a), site.read(site.ip->b)));
}

Status get_slice_generally(Thread& thread, Site site) {
  return finish(
      site, 3,
      get_slice(thread, site.read(site.ip->a), site.read(site.ip->b), site.read(site.ip->c)));
}

Status get_stepped_slice(Thread& thread, Site site) {
  return finish(site, 4,
                get_item(thread, site.read(site.ip->a),
                         make<Slice>(site.read(site.ip->b), site.read(site.ip->c),
                                     site.read(site.ip->operands()[3]))));
}

Status delete_slice(Thread& thread, Site site) {
  const View container = site.read(site.ip->a);
  const View start = site.read(site.ip->b);
  const View stop = site.read(site.ip->c);
  const View step = site.read(site.ip->operands()[3]);
  if (const LentSlice slice(start, stop, step); slice.suits(container))
    return consuming(site, 1, delete_item(thread, container, slice));
  return consuming(site, 4, delete_item(thread, container, make<Slice>(start, stop, step)));
}

Status set_slice_generally(Thread& thread, Site site) {
  const View value = site.read(site.ip->a);
  const View container = site.read(site.ip->b);
  const View start = site.read(site.ip->c);
  const View stop = site.read(site.ip->operands()[3]);
  if (const LentSlice slice(start, stop, None); slice.suits(container)) {
    return consuming(site, 2, set_item(thread, container, slice, value));
  }
  return consuming(site, 4, set_item(thread, container, make<Slice>(start, stop, None), value));
}

Status load_attribute_generally(Thread& thread, Site site) {
  const bool wants_method = general_of(site.ip->operation) == Operation::LoadMethod;
  if (is_time_to_specialize(site)) specialize_attribute_load(site, wants_method);
  const View object = site.read(site.ip->a);
  Str& name = *site.ip->payload<AttributeSite>().name;
  AttributeCache scratch;
  AttributeCache& cache = usable_cache(site, scratch);
  if (!wants_method) {
    return finish(site, 1,
                  interpreter.is_specializing ? load_attribute(thread, object, name, cache)
                                              : get_attribute(thread, object, name));
  }
  View self;
  bool needs_self = false;
  Value method = TRY(interpreter.is_specializing ? load_method(thread, object, name, cache, self)
                                                 : get_method(thread, object, name, needs_self));
  Value receiver = needs_self ? object : self;
  site.drop(site.ip->a);
  store_method(site, std::move(method), std::move(receiver));
  return {};
}

Status store_attribute_generally(Thread& thread, Site site) {
  if (is_time_to_specialize(site)) specialize_attribute_store(site);
  const View value = site.read(site.ip->a);
  const View object = site.read(site.ip->b);
  Str& name = *site.ip->payload<AttributeSite>().name;
  AttributeCache scratch;
  return consuming(site, 2,
                   interpreter.is_specializing
                       ? store_attribute(thread, object, name, value, usable_cache(site, scratch))
                       : set_attribute(thread, object, name, value));
}

Status load_super_generally(Thread& thread, Site site) {
  const Instruction& instruction = *site.ip;
  const View super = site.read(instruction.a);
  const View start = site.read(instruction.b);
  const View self = site.read(instruction.c);
  auto& [name, cache] = site.ip->payload<AttributeSite>();
  const bool wants_method = instruction.operation != Operation::LoadSuperAttribute;
  bool needs_self = false;
  Value found;
  if (super != View(super_type)) {
    const Value proxy =
        TRY(instruction.has_arguments ? call(thread, super, start, self) : call(thread, super));
    found = TRY(get_attribute(thread, proxy, *name));
  } else if (!wants_method) {
    found = TRY(get_super_attribute(thread, start, self, *name));
  } else {
    found = TRY(load_super_method(thread, start, self, *name, cache, needs_self));
    if (cache.kind == AttributeCache::Kind::SuperMethod && interpreter.is_specializing)
      apply(site, {Operation::LoadCachedSuperMethod, compiler::Opcode::LoadSuperAttrMethod});
  }
  if (!wants_method) return finish(site, 3, std::move(found));
  Value receiver = needs_self ? self : View();
  for (const Operand operand : {instruction.a, instruction.b, instruction.c}) site.drop(operand);
  store_method(site, std::move(found), std::move(receiver));
  return {};
}

Result<Frame*> call_generally(Thread& thread, Site site) {
  if (is_time_to_specialize(site)) specialize_call(thread, site);
  const CallOperands call(site);
  const View callee = call.callee(site);
  const ArgumentBuffer values(call.count);
  for (int i = 0; i < call.count; ++i) values[i] = site.read(call.argument(i));
  Tuple* const names = call.keyword_names(site);
  const Arguments arguments{values.data(), call.count - (names != nullptr ? names->size() : 0),
                            names};

  if (const CallPlan plan = plan_call(callee);
      plan.function != nullptr && thread.vectorcall_enabled) {
    const Value self = plan.make_self();
    Frame& frame = *TRY(push_call(thread, *plan.function, self, arguments));
    call.drop_all(site);
    return await_return(site, call, plan, self, frame);
  }
  Value result = TRY(vectorcall(thread, callee, arguments));
  call.drop_all(site);
  site.store_or_discard_result(std::move(result));
  return nullptr;
}

Frame* try_push_by_plan(Thread& thread, Site site) {
  const CallOperands call(site);
  const CallPlan plan = plan_call(call.callee(site));
  if (plan.function == nullptr) return nullptr;
  const auto take = [&](int i)
                        __attribute__((always_inline)) { return site.take(call.argument(i)); };
  Frame* const frame = BindingPlan::try_push(thread, *plan.function, plan.leading(), call.count,
                                             call.keyword_names(site), take);
  if (frame == nullptr) return nullptr;
  View self;
  if (plan.receiver) {
    self = plan.make_self().leak();
    BindingPlan::place_of_self(*frame).initialize(Value::adopt(self));
  }
  site.drop(*call.list);
  return await_return(site, call, plan, self, *frame);
}

Result<Frame*> call_spread_generally(Thread& thread, Site site) {
  const View callee = site.read(site.ip->a);
  const View given = site.read(site.ip->b);
  const View mapping = site.read(site.ip->c);
  const auto [function, self, instantiates] =
      thread.vectorcall_enabled ? plan_function_or_method_call(callee) : CallPlan{};
  const auto [positional, keywords] = TRY(spread_arguments(
      thread, callee, given, mapping, site.ip->copies_mapping, function != nullptr));
  if (function != nullptr) {
    Frame* const frame =
        TRY(push_spread_call(thread, *function, self, *positional, keywords.get()));
    set_continuation(*frame, Continuation::Call);
    return consuming(site, 3, frame);
  }
  Value result = TRY(call_with_tuple(thread, callee, *positional, keywords.get()));
  site.store_or_discard_result(consuming(site, 3, std::move(result)));
  return nullptr;
}

Status build_list(Thread&, Site site) {
  Ref<List> list = make<List>();
  const int count = site.ip->count;
  list->items = static_cast<Value*>(allocate(count * sizeof(Value)));
  for (int i = 0; i < count; ++i) list->items[i].initialize(site.take(site.ip->operands()[i]));
  list->length = list->capacity = count;
  site.store_result(std::move(list));
  return {};
}

Status build_dict(Thread& thread, Site site) {
  const Operand* const operands = site.ip->operands();
  const int count = site.ip->count;
  Ref<Dict> dict = make_dict(count / 2);
  for (int i = 0; i < count; i += 2)
    TRY(dict->set(thread, site.read(operands[i]), site.read(operands[i + 1])));
  if (count == 2 && operands[0].has(Operand::constant) && is_time_to_specialize(site))
    remember_dict_pattern(site, *dict, Operation::CopySinglePattern);
  return finish(site, count, std::move(dict));
}

Status build_dict_with_keys(Thread& thread, Site site) {
  const Operand* const operands = site.ip->operands();
  const int count = site.ip->count;
  const Tuple& keys = as<Tuple>(site.read(operands[count]));
  Ref<Dict> dict = make_dict(count);
  for (int i = 0; i < count; ++i) TRY(dict->set(thread, keys[i], site.read(operands[i])));
  if (dict->size() == count && is_time_to_specialize(site))
    remember_dict_pattern(site, *dict, Operation::CopyDictPattern);
  return finish(site, count, std::move(dict));
}

template <int first_value>
Status copy_dict_pattern(Thread&, Site site) {
  Ref<Dict> dict = LoweredBody::of(*site.frame).dict_patterns[site.ip->pattern]->copy();
  for (int64_t i = 0; i < dict->size(); ++i)
    dict->entries[i].value.initialize(site.take(site.ip->operands()[first_value + i]));
  site.store_result(std::move(dict));
  return {};
}
template Status copy_dict_pattern<0>(Thread&, Site);
template Status copy_dict_pattern<1>(Thread&, Site);

Status build_string(Thread& thread, Site site) {
  const int count = site.ip->count;
  const ArgumentBuffer parts(count);
  for (int i = 0; i < count; ++i) parts[i] = site.read(site.ip->operands()[i]);
  TRY(require_str_parts(thread, {parts.data(), count}));
  return finish(site, count, concatenate(thread, {parts.data(), count}));
}

Status build_function(Thread& thread, Site site) {
  const Operand* const operands = site.ip->operands();
  const Value code = site.take(site.ip->a);
  Ref<Function> function = make_function(thread, as<Code>(code), *site.frame->globals);
  if (site.read(site.ip->b)) function->closure = try_as<Tuple>(site.take(site.ip->b));
  if (site.read(site.ip->c)) function->annotations = site.take(site.ip->c);
  if (site.read(operands[3])) function->keyword_defaults = try_as<Dict>(site.take(operands[3]));
  if (site.read(operands[4])) function->defaults = try_as<Tuple>(site.take(operands[4]));
  site.store_result(std::move(function));
  return {};
}

Status format_field_generally(Thread& thread, Site site) {
  return finish(
      site, 2,
      format_field(thread, site.read(site.ip->a), site.ip->conversion, site.read(site.ip->b)));
}

Status add_to_set(Thread& thread, Site site) {
  return consuming(site, 1, set_add(thread, site.slot(site.ip->b), site.read(site.ip->a)));
}

Status add_to_dict(Thread& thread, Site site) {
  auto& dict = as<Dict>(site.slot(site.ip->c));
  return consuming(site, 1, dict.set(thread, site.read(site.ip->a), site.take(site.ip->b)));
}

Status unpack_generally(Thread& thread, Site site) {
  if (is_time_to_specialize(site)) specialize_unpack(site);
  const int count = site.ip->count;
  const ArgumentBuffer buffer(count);
  auto* const items = static_cast<Value*>(buffer.data());
  for (int i = 0; i < count; ++i) buffer[i] = View();
  TRY(unpack(thread, site.read(site.ip->a), items, count, site.ip->star.target));
  site.drop(site.ip->a);
  for (int i = 0; i < count; ++i) site.store(site.ip->operands()[i + 1], std::move(items[i]));
  return {};
}

Status match_class_generally(Thread& thread, Site site) {
  return finish(site, 3,
                match_class(thread, site.read(site.ip->a), site.read(site.ip->b),
                            site.ip->positional_count, as<Tuple>(site.read(site.ip->c))));
}

Status get_awaitable_generally(Thread& thread, Site site) {
  return finish(site, 1, get_awaitable(thread, site.read(site.ip->a), site.ip->await_site));
}

Status get_length_generally(Thread& thread, Site site) {
  return finish(site, 1, make_int(TRY(length(thread, site.read(site.ip->a)))));
}

Status get_iterator(Thread& thread, Site site) {
  const View iterable = site.read(site.ip->a);
  const Range* const range = try_as_exactly<Range>(iterable);
  if (range == nullptr || !LoopCounter::is_in(*site.ip) || range->step != View::small(1) ||
      !range->start.is_small_int() || !range->stop.is_small_int()) {
    return finish(site, 1, iterate(thread, iterable));
  }
  LoopCounter::of(*site.frame, *site.ip) = range->start;
  return finish(site, 1, range->stop);
}

}  // namespace pyassay::vm
