// Builds assignments of every kind, and `del`.
#include <algorithm>

#include "runtime/protocols/attributes.hpp"
#include "runtime/protocols/iteration.hpp"
#include "syntax/items.hpp"
#include "tree/builder/builder.hpp"

namespace pyassay::tree {
namespace {

using Targets = Sequence<ast::ExprNode*>;

bool is_display(const ast::ExprNode& node) { return node.is<ast::Tuple>() || node.is<ast::List>(); }

}  // namespace

// The slot of a plain local variable, or -1.
int Builder::plain_slot(const ast::ExprNode& target) {
  if (!target.is<ast::Name>()) return -1;
  const Variable variable = resolve(target.as<ast::Name>().id);
  return variable.home == Variable::Home::Slot ? variable.slot : -1;
}

// `write` makes the statement that fills one slot for each target: the variables themselves if
// they are all plain, or else temporaries, from which the targets are then assigned in order.
template <class Write>
void Builder::assign_through_slots(Targets targets, Write write) {
  Slots slots;
  for (const ast::ExprNode* target : targets) slots.push_back(plain_slot(without_star(*target)));
  const bool is_direct = std::find(slots.begin(), slots.end(), -1) == slots.end();
  for (int32_t& slot : slots) slot = is_direct ? slot : temporaries();
  emit(write(slots));
  for (size_t i = 0; is_direct && i < targets.size(); ++i) reach(*targets[i]);
  for (size_t i = 0; !is_direct && i < targets.size(); ++i) {
    assign(without_star(*targets[i]), make_slot_take(at(*targets[i]), slots[i]));
  }
}

void Builder::assignment(const ast::Assign& node) {
  const ast::ExprNode& first = *node.targets.front();
  if (node.targets.size() > 1) {
    const Site site = at(node);
    const int slot = save(site, expression(*node.value));
    for (const ast::ExprNode* target : node.targets) assign(*target, read_temporary(site, slot));
    return emit(make_slot_clear(site, slot));
  }
  // `x = x + y` can grow a string in place, just as `x += y` can.
  if (const auto* operation = node.value->try_as<ast::BinOp>();
      operation != nullptr && !is_observed_ && !suspends(*operation) && steady_slot(first) >= 0 &&
      steady_slot(first) == steady_slot(*operation->left)) {
    Expression* const local = expression(*operation->left);
    Expression* const right = expression(*operation->right);
    return emit(make_local_update(at(*operation), operator_of(operation->op), false, local, right));
  }
  if (!parallel_assignment(first, *node.value)) assign(first, expression(*node.value));
}

// `a, b = b, a` needs no tuple.
bool Builder::parallel_assignment(const ast::ExprNode& target, const ast::ExprNode& value) {
  if (!is_display(target) || !is_display(value) || suspends(value)) return false;
  const Targets targets = items_of(target);
  const Targets sources = items_of(value);
  if (targets.size() != sources.size() || has_starred(targets) || has_starred(sources))
    return false;
  Expressions values;
  for (const ast::ExprNode* source : sources) values.push_back(expression(*source));
  assign_through_slots(
      targets, [&](const Slots& slots) { return make_parallel_write(at(target), values, slots); });
  return true;
}

void Builder::assign(const ast::ExprNode& target, Expression* value) {
  const Site site = at(target);
  if (target.is<ast::Name>()) return write(site, target.as<ast::Name>().id, value);
  if (is_display(target)) {
    reach(site);
    const Targets targets = items_of(target);
    return assign_through_slots(targets, [&](const Slots& slots) {
      return make_unpacking(site, value, slots, find_starred(targets));
    });
  }
  if (suspends(target)) {
    value = spill(site, value);
    hoist_operands(target);
  }
  if (const auto* attribute = target.try_as<ast::Attribute>()) {
    Expression* const object = expression(*attribute->value);
    const Site name = at(from_attribute_name(location_of(target), *attribute));
    reach(name);
    return emit(make_attribute_write(name, value, object, mangled_text(attribute->attr)));
  }
  Expression* const container = expression(*target.as<ast::Subscript>().value);
  Expression* const key = expression(*target.as<ast::Subscript>().slice);
  reach(site);
  emit(make_item_write(site, value, container, key));
}

// The target's own operands are evaluated once, and serve both the read and the write.
void Builder::augmented_assignment(const ast::AugAssign& node) {
  const ast::ExprNode& target = *node.target;
  const BinaryOperator op = operator_of(node.op);
  const Site site = at(node);
  reach(target);
  if (!is_observed_ && steady_slot(target) >= 0 && !suspends(*node.value)) {
    Expression* const local = plain_expression(target);
    return emit(make_local_update(site, op, true, local, expression(*node.value)));
  }
  SyntaxList operands;
  if (target.is<ast::Attribute>()) operands = {target.as<ast::Attribute>().value};
  if (target.is<ast::Subscript>())
    operands = {target.as<ast::Subscript>().value, target.as<ast::Subscript>().slice};
  const bool can_repeat =
      std::all_of(operands.begin(), operands.end(), [&](const ast::ExprNode* operand) {
        return operand->is<ast::Constant>() || steady_slot(*operand) >= 0;
      });
  Slots held;
  for (const ast::ExprNode* operand : can_repeat ? SyntaxList{} : operands) {
    held.push_back(save(site, expression(*operand)));
    hoisted_[operand] = read_temporary(site, held.back());
  }
  Expression* old_value = plain_expression(target);
  if (suspends(*node.value)) old_value = spill(site, old_value);
  Expression* const new_value = make_binary(site, op, true, old_value, expression(*node.value));
  after_operand(site);
  // The write is the operands' last use.
  for (size_t i = 0; i < held.size(); ++i) hoisted_[operands[i]] = make_slot_take(site, held[i]);
  assign(target, new_value);
}

void Builder::annotated_assignment(const ast::AnnAssign& node) {
  const Site site = at(node);
  const auto discard = [&](const ast::ExprNode& operand) {
    emit(make_discard(site, expression(operand)));
  };
  if (node.value != nullptr) {
    assign(*node.target, expression(*node.value));
  } else if (const auto* attribute = node.target->try_as<ast::Attribute>()) {
    discard(*attribute->value);
  } else if (const auto* item = node.target->try_as<ast::Subscript>()) {
    discard(*item->value);
    discard(*item->slice);
  }
  if (scope_.is_function_like()) return;
  if (node.simple != 0) {
    emit(make_item_write(site, annotation(*node.annotation),
                         make_name_read(site, "__annotations__"_name),
                         make_constant(site, mangled_text(node.target->as<ast::Name>().id))));
  } else if (!source_.postpones_annotations()) {
    discard(*node.annotation);
  }
}

Expression* Builder::annotation(const ast::ExprNode& node) {
  if (source_.postpones_annotations()) return constant(at(node), source_of(thread_, node));
  if (!node.is<ast::Starred>()) return expression(node);
  // `*args: *Ts` means the one item of Ts.
  const Primitive only_item = [](Thread& thread, Frame&, Views operands) -> Result<Value> {
    Value item;
    TRY(unpack(thread, operands[0], &item, 1));
    return item;
  };
  return make_primitive(at(node), only_item, {expression(without_star(node))});
}

void Builder::deletion(const ast::ExprNode& target) {
  if (target.is<ast::Name>()) return remove(at(target), target.as<ast::Name>().id);
  if (is_display(target)) {
    for (const ast::ExprNode* item : items_of(target)) deletion(*item);
    return;
  }
  if (const auto* attribute = target.try_as<ast::Attribute>()) {
    const Site site = at(from_attribute_name(location_of(target), *attribute));
    const Primitive delete_attribute = [](Thread& thread, Frame&, Views operands) {
      return done(set_attribute(thread, operands[0], as<Str>(operands[1]), {}));
    };
    return perform(
        site, delete_attribute,
        {expression(*attribute->value), make_constant(site, mangled_text(attribute->attr))});
  }
  hoist_operands(target);
  const auto& item = target.as<ast::Subscript>();
  perform(at(target),
          [](Thread& thread, Frame&, Views operands) {
            return done(delete_item(thread, operands[0], operands[1]));
          },
          {expression(*item.value), expression(*item.slice)});
}

}  // namespace pyassay::tree
