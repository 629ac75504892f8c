// Operations that are each one call of the runtime.
#include "jit/building/translator.hpp"
#include "runtime/native.hpp"

namespace pyassay::jit {
namespace {

int64_t flags_of(View value) { return static_cast<int64_t>(type_of(value).flags); }

}  // namespace

void Translator::translate(const ir::DeleteItem& action) {
  call_out(VALUE_HELPER(delete_item), {box(read(action.container)), box(read(action.key))});
}

void Translator::translate(const ir::SetSlice& action) {
  call_out(VALUE_HELPER(set_slice), {box(read(action.container)), box(read(action.start)),
                                     box(read(action.stop)), box(read(action.value))});
}

void Translator::translate(const ir::DeleteAttribute& action) {
  call_out(VALUE_HELPER(set_attribute),
           {box(read(action.object)), constant(*action.name.text), empty_});
}

void Translator::translate(const ir::ListExtend& action) {
  call_out(VALUE_HELPER(extend_display), {box(read(action.list)), box(read(action.iterable))});
}

void Translator::translate(const ir::SetUpdate& action) {
  call_out(VALUE_HELPER(set_update), {read(action.set), box(read(action.iterable))});
}

void Translator::translate(const ir::DictUpdate& action) {
  call_out(VALUE_HELPER(update_display), {read(action.dict), box(read(action.mapping))});
}

void Translator::translate(const ir::DictMerge& action) {
  call_out(VALUE_HELPER(merge_keywords),
           {box(read(action.callee)), read(action.dict), box(read(action.mapping))});
}

void Translator::translate(const ir::UnaryIntrinsic& action) {
  Node* const value = read(action.value);
  switch (action.of_one) {
    case compiler::Intrinsic1::UnaryPositive:
      if (value->form == Form::Int || value->form == Form::Float) return finish({value});
      return call_out(HELPER(unary_operation),
                      {integer(static_cast<int>(UnaryOperator::Positive)), box(value)});
    case compiler::Intrinsic1::ListToTuple:
      return call_out(HELPER(to_tuple), {box(value)}, {}, Completion::Plain,
                      types_for(Tuple::type));
    default: leave(Reason::Unsupported);
  }
}

void Translator::test_type_flag(Node* subject, uint64_t flag) {
  const Action general = [&] {
    Node* const flags = call_quietly(HELPER(flags_of), {box(subject)}, {.form = Form::Int});
    conclude(
        !is_equal(bitwise(Operation::And, flags, integer(static_cast<int64_t>(flag))), integer(0)));
  };
  // An abstract base class can give a class the flag without any notice.
  const auto key_of = [&](Types bit) {
    return type_at(bit).has(type_flag::heap) ? 0 : type_at(bit).has(flag) ? 1 : 2;
  };
  if (!split(
          subject, expect(subject, 0), key_of,
          [&](Types group) { conclude(key_of(group & -group) == 1); }, general))
    general();
}

void Translator::translate(const ir::IsSequence& action) {
  test_type_flag(read(action.subject), type_flag::sequence);
}
void Translator::translate(const ir::IsMapping& action) {
  test_type_flag(read(action.subject), type_flag::mapping);
}

void Translator::translate(const ir::GetLength& action) {
  Node* const subject = read(action.subject);
  const Action general = [&] { call_out(VALUE_HELPER(length), {box(subject)}); };
  if (!try_length(subject, general)) general();
}

void Translator::translate(const ir::MatchKeys& action) {
  call_out(HELPER(match_keys), {box(read(action.subject)), box(read(action.keys))});
}

void Translator::translate(const ir::MatchClass& action) {
  call_out(HELPER(match_class),
           {box(read(action.subject)), box(read(action.type)), integer(action.positional_count),
            read(action.names)},
           {}, Completion::Plain, types::none | types_for(Tuple::type));
}

void Translator::translate(const ir::EnterContext& action) {
  call_out(HELPER(enter_to_pair), {box(read(action.manager))}, {}, Completion::Pair,
           types::objects);
}

void Translator::translate(const ir::GetAsyncIterator& action) {
  call_out(HELPER(get_async_iterator), {box(read(action.iterable))});
}

// With a tuple of known length and no keywords, it is a plain call.
void Translator::translate(const ir::CallSpread& action) {
  Node* const callee = read(action.callee);
  Node* const positional = read(action.positional);
  Node* const mapping = read(action.mapping);
  const Blueprint* const blueprint = blueprint_of(positional);
  const auto keywords = keywords_.find(mapping);
  const bool is_handed_on = keywords != keywords_.end() && !feedback().has(Reason::Overflow);
  if (blueprint != nullptr && blueprint->type == &Tuple::type &&
      (mapping == empty_ || is_handed_on) && !is_general()) {
    CallSite site{callee, {}};
    for (int64_t i = 0; i < know(load(positional, fields::tuple_length)).least; ++i)
      site.arguments.push_back(load(positional, fields::tuple_item, integer(i)));
    if (is_handed_on) {
      site.keywords = keywords->second;
      const int64_t count = site.keywords != nullptr ? site.keywords->size() : 0;
      for (const Field& size : {fields::dict_length, fields::dict_entry_count})
        guard(is_equal(load(mapping, size), integer(count)), Reason::Overflow);
      for (int32_t i = 0; i < count; ++i) {
        Node* const entries = load(mapping, fields::dict_entries);
        const auto offset = static_cast<int32_t>(i * sizeof(DictEntry));
        guard(is_equal(load(entries, fields::entry_key.at(offset)), constant((*site.keywords)[i])),
              Reason::Overflow);
        site.arguments.push_back(
            load(entries, fields::value(fields::entry_value.offset + offset, places::in_dicts)));
      }
    }
    const bool is_known =
        blueprint_of(callee) != nullptr || expect(callee, 3) == class_bit(Function::type);
    return is_known ? call(site) : call_generally(site);
  }
  call_out(HELPER(call_spread),
           {box(callee), box(positional), box(mapping), integer(action.copies_mapping ? 1 : 0)});
}

}  // namespace pyassay::jit
