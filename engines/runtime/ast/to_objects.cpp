// Copies a syntax tree into instances of the `ast` classes.
#include "runtime/ast/classes.hpp"
#include "runtime/ast/meaning.hpp"
#include "runtime/ast/objects.hpp"
#include "runtime/containers/list.hpp"
#include "runtime/core/thread.hpp"
#include "runtime/objects/instance.hpp"

namespace pyassay::runtime {
namespace {

namespace ast = syntax::ast;

class Exporter {
 public:
  Exporter(Thread& thread, const AstClasses& classes, const syntax::Tree& tree)
      : thread_(thread), classes_(classes), names_(tree.identifier_count()) {}

  Result<Value> convert(const ast::Node* node) {
    if (node == nullptr) return None;
    const Nesting nesting(thread_);
    TRY(nesting.check(" during ast construction"));
    const ast::NodeInfo& description = ast::info(node->node_kind);
    const auto& [type, field_names] = classes_.of(node->node_kind);
    Value object = make_plain_object(*type);
    auto& instance = as<Instance>(object);
    for (size_t index = 0; index < field_names.size(); ++index) {
      const Value value = TRY(convert_field(*node, description.fields[index]));
      instance.set(*field_names[index], value);
    }
    if (ast::has_position(description.family)) {
      const auto [line, column, end_line, end_column] = node->span;
      const auto* name = classes_.position_names.begin();
      for (const int number : {line, column, end_line, end_column}) {
        instance.set(**name++, View::small(number));
      }
    }
    return object;
  }

 private:
  Result<Value> convert(syntax::Identifier identifier) {
    if (identifier == nullptr) return None;
    Str*& name = names_[identifier->index];
    if (name == nullptr) name = &intern(identifier->text);
    return *name;
  }

  Result<Value> convert_field(const ast::Node& node, const ast::FieldInfo& field) {
    const auto any = [&](const auto* item) { return convert(item); };
    switch (field.type) {
      case ast::FieldType::Node: return convert_each<const ast::Node*>(node, field, any);
      case ast::FieldType::Identifier: return convert_each<syntax::Identifier>(node, field, any);
      case ast::FieldType::Enum:
        return convert_each<uint8_t>(node, field, [&](uint8_t value) -> Result<Value> {
          return classes_.enumerators[field.enum_index][value];
        });
      case ast::FieldType::Text: {
        const auto* text = field.in<const syntax::Text*>(node);
        return text != nullptr ? Value(make_str(text->text)) : Value(None);
      }
      case ast::FieldType::Int: return View::small(field.in<int>(node));
      default: return literal_value(thread_, field.in<syntax::Literal>(node));
    }
  }

  template <class Item, class Convert>
  Result<Value> convert_each(const ast::Node& node, const ast::FieldInfo& field,
                             const Convert& convert_item) {
    if (field.quantity != ast::Quantity::List) return convert_item(field.in<Item>(node));
    const auto items = field.in<syntax::Sequence<Item>>(node);
    Ref<List> list = make_list();
    for (const Item item : items) {
      Value converted = TRY(convert_item(item));
      TRY(list->append(thread_, std::move(converted)));
    }
    return list;
  }

  Thread& thread_;
  const AstClasses& classes_;
  std::vector<Str*> names_;  // by the identifier's index
};

}  // namespace

Result<Value> tree_to_objects(Thread& thread, const syntax::Tree& tree) {
  const AstClasses* classes = TRY(ast_classes(thread));
  return Exporter(thread, *classes, tree).convert(tree.root);
}

}  // namespace pyassay::runtime
