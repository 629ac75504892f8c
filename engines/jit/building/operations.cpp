// Appending operations, and arithmetic on machine words with the ranges of its results.
#include "jit/building/editor.hpp"

namespace pyassay::jit {
namespace {

using Wide = __int128;

std::pair<Wide, Wide> range_of(Operation operation, Knowledge left, Knowledge right) {
  if (operation == Operation::Add)
    return {Wide{left.least} + right.least, Wide{left.most} + right.most};
  if (operation == Operation::Subtract)
    return {Wide{left.least} - right.most, Wide{left.most} - right.least};
  return std::minmax({Wide{left.least} * right.least, Wide{left.least} * right.most,
                      Wide{left.most} * right.least, Wide{left.most} * right.most});
}

int64_t clamped(Wide number) {
  return static_cast<int64_t>(std::clamp<Wide>(number, INT64_MIN, INT64_MAX));
}

// All the bits that a number of this range may have, besides copies of its sign.
int64_t mask_of(Knowledge range) {
  const auto magnitude = static_cast<uint64_t>(std::max(range.most, ~range.least));
  return static_cast<int64_t>(std::bit_ceil(magnitude + 1) - 1);
}

Knowledge range_of_bits(Operation operation, Knowledge left, Knowledge right) {
  // A count lies within a word, though a phi may have lost the knowledge.
  if (operation != Operation::And && operation != Operation::Or && operation != Operation::Xor)
    right = Knowledge::between(std::clamp<int64_t>(right.least, 0, 63),
                               std::clamp<int64_t>(right.most, 0, 63));
  switch (operation) {
    case Operation::ShiftLeft: {
      const Wide scale = Wide{1} << right.most;
      const Wide least = left.least < 0 ? left.least * scale : left.least;
      const Wide most = left.most > 0 ? left.most * scale : left.most;
      return least < INT64_MIN || most > INT64_MAX
                 ? Knowledge()
                 : Knowledge::between(clamped(least), clamped(most));
    }
    case Operation::ShiftRightUnsigned:
      if (left.least < 0)
        return right.least > 0
                   ? Knowledge::between(0, static_cast<int64_t>(UINT64_MAX >> right.least))
                   : Knowledge();
      [[fallthrough]];
    case Operation::ShiftRight:
      return Knowledge::between(left.least >> (left.least < 0 ? right.least : right.most),
                                left.most >> (left.most < 0 ? right.most : right.least));
    case Operation::And:
      if (left.least >= 0 || right.least >= 0) {
        return Knowledge::between(0, std::min(left.least >= 0 ? left.most : INT64_MAX,
                                              right.least >= 0 ? right.most : INT64_MAX));
      }
      [[fallthrough]];
    default: {
      const Knowledge both = left | right;
      return Knowledge::between(both.least >= 0 ? 0 : ~mask_of(both), mask_of(both));
    }
  }
}

int64_t fold_bits(Operation operation, int64_t left, int64_t right) {
  switch (operation) {
    case Operation::And: return left & right;
    case Operation::Or: return left | right;
    case Operation::Xor: return left ^ right;
    case Operation::ShiftLeft: return left << right;
    case Operation::ShiftRight: return left >> right;
    default: return static_cast<int64_t>(static_cast<uint64_t>(left) >> right);
  }
}

}  // namespace

Node* Editor::append(Operation operation, Form form, std::span<Node* const> inputs) {
  Node* const node = graph_.make(operation, form, inputs);
  node->origin = state_.position;
  node->block = state_.block;
  if (is_dead()) return node;
  // A block gets its place in the order when something is first written in it.
  if (state_.block->index < 0) place(state_.block);
  state_.block->nodes.push_back(node);
  return node;
}

const Editor::Available* Editor::find_available(const Key& key) const {
  const auto found = available_.find(key);
  if (found == available_.end() || is_dead()) return nullptr;
  const Block* const block = found->second.block;
  return block != nullptr && !block->is_abandoned && block->dominates(state_.block) ? &found->second
                                                                                    : nullptr;
}

Node* Editor::compute(Operation operation, Form form, NodeList inputs, Knowledge knowledge,
                      std::optional<Reason> reason) {
  // Arithmetic that wraps is another operation than that which leaves.
  const bool is_checked = reason == Reason::Overflow;
  const Key key{static_cast<uint32_t>(operation) | (is_checked ? 1U << 8 : 0), *inputs.begin(),
                inputs.size() > 1 ? inputs.begin()[1] : nullptr};
  if (const Available* const known = find_available(key)) {
    learn(known->node, knowledge);
    return known->node;
  }
  Node* const node = append(operation, form, inputs);
  node->knowledge = knowledge;
  if (reason) may_leave(node, *reason);
  available_[key] = {state_.block, node, false};
  return node;
}

Node* Editor::arithmetic(Operation operation, Node* left, Node* right, bool wraps) {
  if (operation != Operation::Subtract && know(left).is_constant()) std::swap(left, right);
  const Knowledge second = know(right);
  const auto [least, most] = range_of(operation, know(left), second);
  const bool fits = least >= INT64_MIN && most <= INT64_MAX;
  if (least == most && (fits || wraps)) return integer(static_cast<int64_t>(least));
  if (second.is_constant()) {
    if (second.least == (operation == Operation::Multiply ? 1 : 0)) return left;
    right = integer(second.least);
  }
  const Knowledge range =
      fits || !wraps ? Knowledge::between(clamped(least), clamped(most)) : Knowledge();
  return compute(operation, Form::Int, {left, right}, range,
                 fits || wraps ? std::nullopt : std::optional(Reason::Overflow));
}

Node* Editor::bitwise(Operation operation, Node* left, Node* right) {
  const bool shifts =
      operation != Operation::And && operation != Operation::Or && operation != Operation::Xor;
  if (!shifts && know(left).is_constant()) std::swap(left, right);
  const Knowledge first = know(left);
  const Knowledge second = know(right);
  if (is_dead()) return left;
  if (second.is_constant()) {
    if (first.is_constant()) return integer(fold_bits(operation, first.least, second.least));
    const bool keeps_all = first.least >= 0 && (mask_of(first) & ~second.least) == 0;
    if (operation == Operation::And ? keeps_all || second.least == -1 : second.least == 0)
      return left;
    right = integer(second.least);
  }
  const Knowledge range = range_of_bits(operation, first, second);
  return range.is_constant() ? integer(range.least)
                             : compute(operation, Form::Int, {left, right}, range);
}

Node* Editor::floor_divide(Node* dividend, Node* divisor) {
  const Knowledge by = know(divisor);
  const Knowledge range = know(dividend);
  if (is_dead()) return dividend;
  if (by.is_constant()) {
    const auto number = static_cast<uint64_t>(by.least);
    if (std::has_single_bit(number))
      return bitwise(Operation::ShiftRight, dividend, integer(std::countr_zero(number)));
    if (range.is_constant() && range.least >= 0) return integer(range.least / by.least);
    divisor = integer(by.least);
  }
  // For a negative x, x // y is ~(~x // y).
  Node* const sign = bitwise(Operation::ShiftRight, dividend, integer(63));
  Node* const magnitude = bitwise(Operation::Xor, dividend, sign);
  const Knowledge bound = Knowledge::between(0, std::max(range.most, ~range.least) / by.least);
  return bitwise(Operation::Xor,
                 compute(Operation::Quotient, Form::Int, {magnitude, divisor}, bound), sign);
}

Node* Editor::remainder(Node* dividend, Node* divisor) {
  const Knowledge by = know(divisor);
  if (is_dead()) return dividend;
  if (by.is_constant() && std::has_single_bit(static_cast<uint64_t>(by.least)))
    return bitwise(Operation::And, dividend, integer(by.least - 1));
  Node* const multiple =
      arithmetic(Operation::Multiply, floor_divide(dividend, divisor), divisor, true);
  Node* const result = arithmetic(Operation::Subtract, dividend, multiple, true);
  learn(result, Knowledge::between(0, by.most - 1));
  return result;
}

Node* Editor::append_call(Operation operation, Helper helper, Form form,
                          std::span<Node* const> arguments, std::span<Node* const> further) {
  std::vector<Node*> inputs(arguments.begin(), arguments.end());
  inputs.insert(inputs.end(), further.begin(), further.end());
  Node* const call = append(operation, form, inputs);
  call->argument_count = static_cast<uint8_t>(arguments.size());
  call->immediate = helper.address;
  call->name = helper.name;
  return call;
}

Node* Editor::call_quietly(Helper helper, NodeList arguments, const Quietly& manner,
                           std::span<Node* const> further) {
  Node* const call = append_call(Operation::CallQuietly, helper, manner.form, arguments, further);
  if (manner.form == Form::Tagged) {
    call->knowledge = manner.knowledge;
    if (manner.may_decline) may_leave(call, Reason::Declined);
    if (manner.reads == places::none) call->ownership = Ownership::Owned;
  } else if (manner.knowledge.types != types::values) {
    call->knowledge = manner.knowledge;
  }
  call->reads = manner.reads;
  call->holder = manner.holder;
  call->writes = manner.writes;
  forget(manner.writes);
  return call;
}

void Editor::consume(Node* node, size_t first, size_t end) {
  node->first_consumed = static_cast<uint16_t>(first);
  node->end_consumed = static_cast<uint16_t>(end);
  state_.given.insert(state_.given.end(), node->inputs.begin() + node->first_consumed,
                      node->inputs.begin() + node->end_consumed);
}

}  // namespace pyassay::jit
