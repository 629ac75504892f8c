// Builds a syntax tree from instances of the `ast` classes, checking the type of every field.
#include "runtime/ast/classes.hpp"
#include "runtime/ast/meaning.hpp"
#include "runtime/ast/objects.hpp"
#include "runtime/containers/set.hpp"
#include "runtime/native.hpp"
#include "runtime/numbers/big_int.hpp"
#include "runtime/numbers/complex.hpp"
#include "runtime/objects/classes.hpp"

namespace pyassay::runtime {
namespace {

namespace ast = syntax::ast;
using syntax::LiteralKind;

struct UnitWithConstants : syntax::Unit {
  std::vector<Value> constants;
};

Status check_constant(Thread& thread, View value) {
  const Type& type = type_of(value);
  if (&type == &Tuple::type || &type == &frozenset_type) {
    const Nesting nesting(thread);
    TRY(nesting.check(" during compilation"));
    return for_each(thread, value, [&](View item) { return check_constant(thread, item); });
  }
  for (const Type* allowed : {&none_type, &ellipsis_type, &bool_type, &int_type, &float_type,
                              &Complex::type, &Str::type, &Bytes::type}) {
    if (&type == allowed) return {};
  }
  return thread.raise(TypeError, "got an invalid type in Constant: {}",
                      short_name_of(type_of(value)));
}

class Importer {
 public:
  Importer(Thread& thread, const AstClasses& classes, UnitWithConstants& unit)
      : thread_(thread), classes_(classes), tree_(unit.tree), constants_(unit.constants) {}

  // `expected` names a family, such as "expr", or the one class of a part, such as "arg".
  Result<ast::Node*> convert_node(View object, std::string_view expected) {
    const ast::NodeInfo* first = ast::all_nodes().data();
    while (ast::family_name(first->family) != expected && first->name != expected) ++first;
    if (first->name == expected) {
      ast::Node* part = TRY(convert_fields(object, *first));
      part->span = TRY(position_of(object, first->family, expected));
      return part;
    }
    if (object.is_none()) return nullptr;
    const syntax::Span span = TRY(position_of(object, first->family, expected));
    const ast::NodeInfo* description = TRY(class_of(object, first->family));
    if (description == nullptr) return raise_unexpected(object, expected);
    ast::Node* node = TRY(convert_fields(object, *description));
    node->span = span;
    return node;
  }

 private:
  Failure raise_unexpected(View object, std::string_view expected) {
    const Ref<Str> shown = TRY(repr(thread_, object));
    return thread_.raise(TypeError, "expected some sort of {}, but got {}", expected, shown);
  }

  Failure raise_missing(const Str& field, std::string_view owner) {
    return thread_.raise(TypeError, "required field \"{}\" missing from {}", field, owner);
  }

  Result<const ast::NodeInfo*> class_of(View object, ast::Family family) {
    for (const ast::NodeInfo& node : ast::all_nodes()) {
      if (node.family == family && classes_.of(node.kind).type == &type_of(object)) return &node;
    }
    for (const ast::NodeInfo& node : ast::all_nodes()) {
      if (node.family != family) continue;
      if (TRY(is_instance(thread_, object, *classes_.of(node.kind).type))) return &node;
    }
    return nullptr;
  }

  Result<syntax::Span> position_of(View object, ast::Family family, std::string_view owner) {
    if (!ast::has_position(family)) return syntax::Span{};
    std::array<int, 4> numbers{};
    for (size_t index = 0; index < numbers.size(); ++index) {
      Str& name = *classes_.position_names[index];
      const Value value = TRY(get_optional_attribute(thread_, object, name));
      if (index >= 2 && has_optional_end(family) && value.is_empty_or_none()) {
        numbers[index] = numbers[index - 2];
      } else {
        if (!value) return raise_missing(name, owner);
        TRY(convert(value, numbers[index]));
      }
    }
    return syntax::Span{numbers[0], numbers[1], numbers[2], numbers[3]};
  }

  Result<ast::Node*> convert_fields(View object, const ast::NodeInfo& description) {
    const Nesting nesting(thread_);
    if (nesting.check("").failed()) {
      thread_.take_exception();
      return thread_.raise(RecursionError,
                           "maximum recursion depth exceeded while traversing '{}' node",
                           description.name);
    }
    ast::Node* node = ast::make_empty_node(tree_, description.kind);
    const ast::FieldInfo* left_empty = nullptr;
    auto name = classes_.of(description.kind).field_names.begin();
    for (const ast::FieldInfo& field : description.fields) {
      Str& field_name = **name++;
      const Value value = TRY(get_optional_attribute(thread_, object, field_name));
      const bool is_required = field.quantity == ast::Quantity::One;
      if (!value && is_required) return raise_missing(field_name, description.name);
      if (!value || (value.is_none() && field.quantity == ast::Quantity::Optional)) continue;
      TRY(convert_field(value, *node, field));
      const bool is_pointer =
          field.type == ast::FieldType::Node || field.type == ast::FieldType::Identifier;
      if (is_required && is_pointer && left_empty == nullptr &&
          field.in<const void*>(*node) == nullptr) {
        left_empty = &field;
      }
    }
    if (left_empty == nullptr) return node;
    return thread_.raise(ValueError, "field '{}' is required for {}", left_empty->name,
                         description.name);
  }

  Status convert_field(View value, ast::Node& node, const ast::FieldInfo& field) {
    switch (field.type) {
      case ast::FieldType::Node: return convert_each<ast::Node*>(value, node, field);
      case ast::FieldType::Enum: return convert_each<uint8_t>(value, node, field);
      case ast::FieldType::Identifier: return convert_each<syntax::Identifier>(value, node, field);
      case ast::FieldType::Text: return convert(value, field.in<const syntax::Text*>(node));
      case ast::FieldType::Int: return convert(value, field.in<int>(node));
      default:
        if (node.is<ast::Constant>()) TRY(check_constant(thread_, value));
        field.in<syntax::Literal>(node) = literal_for(value);
        return {};
    }
  }

  template <class Item>
  Status convert_each(View value, ast::Node& node, const ast::FieldInfo& field) {
    if (field.quantity != ast::Quantity::List) return convert(value, field, field.in<Item>(node));
    const std::string_view owner = ast::info(node.node_kind).name;
    const auto* list = try_as<List>(value);
    if (list == nullptr) {
      return thread_.raise(TypeError, "{} field \"{}\" must be a list, not a {}", owner, field.name,
                           short_name_of(type_of(value)));
    }
    const int64_t size = list->size();
    const auto items = tree_.arena().make_sequence<Item>(static_cast<size_t>(size));
    for (int64_t index = 0; index < size; ++index) {
      const Value item = (*list)[index];
      TRY(convert(item, field, items[index]));
      if (list->size() != size) {
        return thread_.raise(RuntimeError, "{} field \"{}\" changed size during iteration", owner,
                             field.name);
      }
      // Validation knows which lists of statements and expressions may hold None.
      if (item.is_none() && field.type_name != "expr" && field.type_name != "stmt") {
        return thread_.raise(ValueError, "None disallowed in {} list", field.type_name);
      }
    }
    field.in<syntax::Sequence<Item>>(node) = items;
    return {};
  }

  Status convert(View value, const ast::FieldInfo& field, ast::Node*& node) {
    node = TRY(convert_node(value, field.type_name));
    return {};
  }

  Status convert(View value, const ast::FieldInfo& field, uint8_t& enumerator) {
    enumerator = 0;
    for (const View instance : classes_.enumerators[field.enum_index]) {
      if (is_instance_of(value, type_of(instance))) return {};
      ++enumerator;
    }
    return raise_unexpected(value, field.type_name);
  }

  Status convert(View value, const ast::FieldInfo&, syntax::Identifier& identifier) {
    if (value.is_none()) return {};
    if (!is_exactly<Str>(value))
      return thread_.raise(TypeError, "AST identifier must be of type str");
    identifier = tree_.intern(as<Str>(value).utf8());
    return {};
  }

  Status convert(View value, const syntax::Text*& text) {
    if (!is_exactly<Str>(value) && !is_exactly<Bytes>(value)) {
      return thread_.raise(TypeError, "AST string must be of type str");
    }
    text = tree_.arena().make<syntax::Text>(literal_for(value).text);
    return {};
  }

  Status convert(View value, int& number) {
    if (!is_int(value)) {
      const Ref<Str> shown = TRY(repr(thread_, value));
      return thread_.raise(ValueError, "invalid integer value: {}", shown);
    }
    number = TRY(to_int32(thread_, value));
    return {};
  }

  // What source text could have spelt gets its proper kind, since docstrings, patterns and
  // warnings depend on that.
  syntax::Literal literal_for(View value) {
    syntax::Literal literal;
    const auto* complex = try_as_exactly<Complex>(value);
    if (value.is_bool()) {
      literal.kind = value == True ? LiteralKind::True : LiteralKind::False;
    } else if (value == Ellipsis) {
      literal.kind = LiteralKind::Ellipsis;
    } else if (value.is_small_int()) {
      literal.kind = LiteralKind::Int;
      literal.integer = value.small_int();
    } else if (is_exact_int(value) && sign_of_int(value) > 0) {
      literal.kind = LiteralKind::BigInt;
      literal.base = 16;
      std::string digits(mpz_sizeinbase(IntView(value), literal.base), '0');
      mpz_get_str(digits.data(), literal.base, IntView(value));
      literal.text = tree_.arena().copy(digits);
    } else if (is_exact_float(value)) {
      literal.kind = LiteralKind::Float;
      literal.real = float_value(value);
    } else if (complex != nullptr && std::bit_cast<uint64_t>(complex->real) == 0) {
      literal.kind = LiteralKind::Imaginary;
      literal.real = complex->imaginary;
    } else if (is_exactly<Str>(value)) {
      literal.kind = LiteralKind::Str;
      literal.text = tree_.arena().copy(as<Str>(value).utf8());
    } else if (is_exactly<Bytes>(value)) {
      literal.kind = LiteralKind::Bytes;
      literal.text = tree_.arena().copy(as<Bytes>(value).view());
    } else if (!value.is_none()) {
      literal = opaque_literal(constants_.emplace_back(value));
    }
    return literal;
  }

  Thread& thread_;
  const AstClasses& classes_;
  syntax::Tree& tree_;
  std::vector<Value>& constants_;
};

ast::Kind root_kind_for(syntax::Mode mode) {
  switch (mode) {
    case syntax::Mode::Exec: return ast::Kind::Module;
    case syntax::Mode::Eval: return ast::Kind::Expression;
    case syntax::Mode::Single: return ast::Kind::Interactive;
    default: return ast::Kind::FunctionType;
  }
}

}  // namespace

Result<std::shared_ptr<syntax::Unit>> objects_to_unit(Thread& thread, View root,
                                                      const syntax::Options& options) {
  const AstClasses* classes = TRY(ast_classes(thread));
  const ast::Kind kind = root_kind_for(options.mode);
  if (!is_instance_of(root, *classes->of(kind).type)) {
    return thread.raise(TypeError, "expected {} node, got {}", ast::info(kind).name,
                        short_name_of(type_of(root)));
  }
  auto unit = std::make_shared<UnitWithConstants>();
  unit->options = options;
  ast::Node* node = TRY(Importer(thread, *classes, *unit).convert_node(root, ast::info(kind).name));
  unit->tree.root = &node->as<ast::ModNode>();
  return unit;
}

}  // namespace pyassay::runtime
