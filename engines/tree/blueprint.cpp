// The names and constants that the code objects from one piece of source share.
#include "tree/blueprint.hpp"

#include "runtime/ast/meaning.hpp"
#include "runtime/containers/set.hpp"
#include "runtime/folding/folding.hpp"
#include "runtime/native.hpp"
#include "runtime/objects/constants.hpp"
#include "syntax/dump.hpp"

namespace pyassay::tree {

bool Blueprint::equals(const CodeOrigin& other) const {
  const auto& that = static_cast<const Blueprint&>(other);
  return source->optimize == that.source->optimize &&
         syntax::dump_tree(*scope->node, true) == syntax::dump_tree(*that.scope->node, true);
}

Status Source::fold(Thread& thread) {
  folded_ = TRY(fold_constants(thread, *unit, optimize, {.enabled = false}));
  return {};
}

Str& Source::text_of(Identifier name) {
  if (name->index >= names_.size()) names_.resize(unit->tree.identifier_count());
  Str*& text = names_[name->index];
  if (text == nullptr) text = &intern(name->text);
  return *text;
}

Result<Value> Source::value_of(Thread& thread, const syntax::Literal& literal) {
  if (literal.kind != syntax::LiteralKind::Str) {
    Value value = TRY(literal_value(thread, literal));
    if (&type_of(value) == &frozenset_type && set_size(value) > 0) return merge_set(thread, value);
    return value;
  }
  Value& known = strings_[literal.text];
  if (!known) known = TRY(literal_value(thread, literal));
  return known;
}

Result<Value> Source::template_of(Thread& thread, const ast::Set& display) {
  if (display.elts.size() <= 2) return Value();
  std::vector<Value> items;
  for (const ast::ExprNode* item : display.elts) {
    if (!item->is<ast::Constant>()) return Value();
    items.push_back(TRY(value_of(thread, item->as<ast::Constant>().value)));
  }
  return merge_set(thread, TRY(make_frozenset(thread, make_tuple(Views(items)))));
}

// CPython builds a constant set a second time, item by item, and uses it for all later ones with
// the same items. Either can change the order of iteration.
Result<Value> Source::merge_set(Thread& thread, View set) {
  const int64_t key = TRY(hash(thread, set));
  for (auto [known, end] = sets_.equal_range(key); known != end; ++known) {
    if (TRY(is_same_constant(thread, set, known->second))) return known->second;
  }
  return sets_.emplace(key, TRY(make_frozenset(thread, TRY(to_tuple(thread, set)))))->second;
}

}  // namespace pyassay::tree
