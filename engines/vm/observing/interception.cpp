// The observed form's way of doing the instructions that have events in their middle.
#include "runtime/containers/range.hpp"
#include "runtime/native.hpp"
#include "runtime/objects/classes.hpp"
#include "vm/general.hpp"
#include "vm/observing/observed_form.hpp"
#include "vm/observing/observing.hpp"

namespace pyassay::vm {
namespace {

using monitoring::Event;

// A callback may assign to the variables that operands borrow, so these own what they read.

Status call_observably(Thread& thread, Site site) {
  const CallOperands operands(site);
  const Value callee = site.take(*operands.list);
  std::vector<Value> values(operands.count);
  for (int i = 0; i < operands.count; ++i) values[i] = site.take(operands.argument(i));
  Tuple* const names = operands.keyword_names(site);
  const Arguments arguments{values.data(), operands.count - (names != nullptr ? names->size() : 0),
                            names};
  site.store_or_discard_result(
      TRY(monitoring::observed_call(thread, *site.frame, callee, arguments)));
  return thread.safe_point();
}

Status spread_observably(Thread& thread, Site site) {
  const Value callee = site.take(site.ip->a);
  const Value given = site.take(site.ip->b);
  const Value mapping = site.take(site.ip->c);
  const Ref<Dict> keywords = mapping ? make_dict() : nullptr;
  if (mapping) TRY(merge_keywords(thread, callee, *keywords, mapping));
  const Ref<Tuple> positional = TRY(spread_positional(thread, callee, given));
  site.store_or_discard_result(
      TRY(monitoring::observed_call(thread, *site.frame, callee, *positional, keywords.get())));
  return thread.safe_point();
}

// A tool sees the call of `super` that the source has.
Status load_super_observably(Thread& thread, Site site) {
  const Value super = site.take(site.ip->a);
  const Value values[] = {site.take(site.ip->b), site.take(site.ip->c)};
  const Value proxy = TRY(monitoring::observed_call(thread, *site.frame, super,
                                                    {values, site.ip->has_arguments ? 2 : 0}));
  Value found = TRY(get_attribute(thread, proxy, *site.ip->payload<AttributeSite>().name));
  if (site.ip->operation == Operation::LoadSuperAttribute) {
    site.store_result(std::move(found));
  } else {
    site.store_result(Value());
    site.second_result().initialize(std::move(found));
  }
  return {};
}

// The iterator that a loop which began in the plain form has done without. See LoopCounter.
Result<Value> iterator_for_counter(Thread& thread, View source, View counter) {
  if (source.is_small_int())
    return iterate(thread, TRY(call(thread, Range::type, counter, source)));
  Value iterator = TRY(iterate(thread, source));
  TRY(call_method(thread, iterator, "__setstate__"_name, counter));
  return iterator;
}

Result<Instruction*> iterate_observably(Thread& thread, Site site, uint16_t counter) {
  Value& iterator = site.slot(site.ip->a);
  if (counter != 0 && !is_iterator(iterator))
    iterator = TRY(iterator_for_counter(thread, iterator, site.frame->slots()[counter]));
  Value item = TRY(monitoring::observed_next(thread, *site.frame, iterator));
  if (!item) {
    iterator.reset();
    return site.ip->at(site.ip->target);
  }
  site.store_result(std::move(item));
  return site.ip->at(site.ip->body);
}

Result<Instruction*> send_observably(Thread& thread, Site site) {
  Value& value = site.slot(site.ip->b);
  bool finished = false;
  value =
      TRY(monitoring::observed_send(thread, *site.frame, site.slot(site.ip->a), value, finished));
  return finished ? site.ip->at(site.ip->target) : site.ip + 1;
}

// The ordinary Jump would poll at its target, and so forget where the frame has come from.
Result<Instruction*> jump_observably(Thread& thread, Site site) {
  if (site.ip->target.bytes <= 0) TRY(thread.safe_point());
  return site.ip->at(site.ip->target);
}

Result<Instruction*> perform(Thread& thread, Site site, const ObservedStep& step) {
  const Operation operation = general_of(site.ip->operation);
  if (operation == Operation::Iterate) return iterate_observably(thread, site, step.counter);
  if (operation == Operation::Send) return send_observably(thread, site);
  if (operation == Operation::Jump) return jump_observably(thread, site);
  if (!monitoring::is_watched(*site.frame, Event::Call)) return site.ip;
  TRY(operation == Operation::Call         ? call_observably(thread, site)
      : operation == Operation::CallSpread ? spread_observably(thread, site)
                                           : load_super_observably(thread, site));
  return site.ip + site.ip->units;
}

}  // namespace

Instruction* intercept(Thread& thread, Site site) {
  const ObservedStep& step = LoweredBody::of(*site.frame).observed->steps[site.ip->step];
  ++site.ip;
  site.save_position();
  Result<Instruction*> next = perform(thread, site, step);
  return next.failed() ? nullptr : next.take();
}

}  // namespace pyassay::vm
