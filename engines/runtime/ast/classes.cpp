// Makes the classes of Python's `ast` module. They are ordinary classes, so their instances get
// inline attributes and the engines' caches.
#include "runtime/ast/classes.hpp"

#include "runtime/ast/objects.hpp"
#include "runtime/native.hpp"
#include "runtime/objects/classes.hpp"
#include "runtime/objects/descriptors.hpp"
#include "runtime/objects/instance.hpp"
#include "runtime/protocols/attribute_name.hpp"

namespace pyassay::runtime {
namespace {

namespace ast = syntax::ast;

std::optional<AstClasses>& finished_classes() {
  return interpreter.state.once([] { return std::optional<AstClasses>(); });
}

Status initialize_node(Thread& thread, View self, const Arguments& arguments) {
  Type& type = type_of(self);
  const Value declared = TRY(get_optional_attribute(thread, type, "_fields"_name));
  const Ref<Tuple> fields = declared ? TRY(to_tuple(thread, declared)) : Ref(empty_tuple());
  if (arguments.count > fields->size()) {
    return thread.raise(TypeError, "{} constructor takes at most {} positional argument{}",
                        type.name(), fields->size(), fields->size() == 1 ? "" : "s");
  }
  for (int64_t index = 0; index < arguments.count; ++index) {
    const View name = (*fields)[index];
    Str& text = *TRY(attribute_name(thread, name));
    TRY(set_attribute(thread, self, text, arguments[index]));
  }
  for (int64_t index = 0; index < arguments.keyword_count(); ++index) {
    Str& name = arguments.keyword_name(index);
    for (const View given : Views(*fields).first(arguments.count)) {
      if (!name.equals(as<Str>(given))) continue;
      return thread.raise(TypeError, "{} got multiple values for argument '{}'", type_name(self),
                          name);
    }
    TRY(set_attribute(thread, self, name, arguments.keyword_value(index)));
  }
  return {};
}

Result<Value> reduce_node(Thread& thread, View self) {
  const Value state = TRY(get_attribute(thread, self, "__dict__"_name));
  return make_tuple({type_of(self), empty_tuple(), state});
}

// Unlike object.__new__, it ignores the arguments that a subclass's own __new__ passes on.
Result<Value> allocate_node(Thread& thread, View type, Views, Dict*) {
  return call_method(thread, object_type, "__new__"_name, type);
}

const Member allocator = function<&allocate_node>(
    "__new__(cls, /, *args, **kwargs) as (*args, **kwargs)", "A node with no fields set.");

const Member root_methods[] = {
    method<&initialize_node>("__init__(*args, **kwargs)", "Set the fields, in order or by name."),
    method<&reduce_node>("__reduce__()", "Support pickling and copying."),
};

std::string signature_of(const ast::NodeInfo& node) {
  std::string text(node.name);
  for (const ast::FieldInfo& field : node.fields) {
    constexpr std::string_view marks[] = {"", "?", "*"};
    text += fmt::format("{}{}{} {}", &field == node.fields.data() ? "(" : ", ", field.type_name,
                        marks[static_cast<size_t>(field.quantity)], field.name);
  }
  return node.fields.empty() ? text : text + ")";
}

std::string signature_of(ast::Family family) {
  const std::string_view name = ast::family_name(family);
  std::string text;
  for (const ast::NodeInfo& node : ast::all_nodes()) {
    if (node.family != family) continue;
    text += text.empty() ? fmt::format("{} = ", name) : fmt::format("\n{:{}} | ", "", name.size());
    text += signature_of(node);
  }
  return text;
}

class ClassMaker {
 public:
  explicit ClassMaker(Thread& thread) : thread_(thread) {}

  Result<AstClasses> make_all() {
    classes_.position_names = {&"lineno"_name, &"col_offset"_name, &"end_lineno"_name,
                               &"end_col_offset"_name};
    // The root has a dict, and leaves weak references to its subclasses.
    const Ref<Dict> contents = contents_for(None, ast::Family::Part);
    contents->set("__slots__"_name, make_tuple({"__dict__"_name}));
    classes_.root = TRY(add("AST", object_type, *contents));
    TRY(set_attribute(thread_, *classes_.root, "__slots__"_name, {}));
    for (const Member& member : root_methods) {
      member.native.owner = classes_.root;
      TRY(set_attribute(thread_, *classes_.root, intern(name_of(member.native)),
                        make<NativeMethod>(&member.native, classes_.root)));
    }
    TRY(set_attribute(thread_, *classes_.root, "__new__"_name,
                      make<NativeFunction>(&allocator.native)));
    for (const ast::NodeInfo& node : ast::all_nodes()) TRY(add_node(node));
    for (const ast::EnumInfo& enumeration : ast::all_enums()) TRY(add_enumeration(enumeration));
    return std::move(classes_);
  }

 private:
  // With a family, the class is one that declares the attributes of its nodes.
  Ref<Dict> contents_for(View doc, std::optional<ast::Family> family, Views fields = {}) const {
    Ref<Dict> contents = make_dict();
    const Ref<Tuple> names = make_tuple(fields);
    contents->set("_fields"_name, names);
    contents->set("__match_args__"_name, names);
    contents->set("__module__"_name, "ast"_name);
    contents->set("__doc__"_name, doc);
    if (!family) return contents;
    const auto [line, column, end_line, end_column] = classes_.position_names;
    contents->set("_attributes"_name, ast::has_position(*family)
                                          ? make_tuple({line, column, end_line, end_column})
                                          : Ref(empty_tuple()));
    if (has_optional_end(*family)) {
      contents->set(*end_line, None);
      contents->set(*end_column, None);
    }
    return contents;
  }

  Result<Type*> add(std::string_view name, Type& base, Dict& contents) {
    Ref<Type> made = TRY(make_class(thread_, intern(name), *make_tuple({base}), contents));
    return classes_.all.emplace_back(made.leak());
  }

  Result<Type*> base_for(ast::Family family) {
    const std::string_view name = ast::family_name(family);
    if (name.empty()) return classes_.root;
    for (Type* made : classes_.all) {
      if (made->name() == name) return made;
    }
    return add(name, *classes_.root, *contents_for(make_str(signature_of(family)), family));
  }

  Status add_node(const ast::NodeInfo& node) {
    Type* base = TRY(base_for(node.family));
    std::vector<Str*> names;
    for (const ast::FieldInfo& field : node.fields) names.push_back(&intern(field.name));
    const Ref<Dict> contents =
        contents_for(make_str(signature_of(node)),
                     base == classes_.root ? std::optional(node.family) : std::nullopt,
                     std::vector<View>(names.begin(), names.end()));
    for (const ast::FieldInfo& field : node.fields) {
      if (field.quantity == ast::Quantity::Optional) contents->set(intern(field.name), None);
    }
    Type* type = TRY(add(node.name, *base, *contents));
    classes_.nodes.push_back({type, std::move(names)});
    return {};
  }

  Status add_enumeration(const ast::EnumInfo& enumeration) {
    std::string doc(enumeration.name);
    for (size_t value = 0; value < enumeration.size(); ++value) {
      doc += fmt::format(" {} {}", value == 0 ? '=' : '|', enumeration.member(value));
    }
    Type* base =
        TRY(add(enumeration.name, *classes_.root, *contents_for(make_str(doc), ast::Family::Part)));
    std::vector<Value>& instances = classes_.enumerators.emplace_back();
    for (size_t value = 0; value < enumeration.size(); ++value) {
      const std::string_view name = enumeration.member(value);
      Type* type = TRY(add(name, *base, *contents_for(intern(name), std::nullopt)));
      instances.push_back(make_plain_object(*type));
    }
    return {};
  }

  Thread& thread_;
  AstClasses classes_;
};

}  // namespace

bool has_optional_end(ast::Family family) {
  return ast::has_position(family) && family != ast::Family::PatternNode &&
         family != ast::Family::TypeParamNode;
}

Result<const AstClasses*> ast_classes(Thread& thread) {
  if (!finished_classes()) finished_classes() = TRY(ClassMaker(thread).make_all());
  return &*finished_classes();
}

bool is_ast_object(View value) {
  return finished_classes() && is_instance_of(value, *finished_classes()->root);
}

Status add_ast_classes(Thread& thread, Module& module) {
  for (Type* type : TRY(ast_classes(thread))->all) module.add(type->name(), *type);
  return {};
}

}  // namespace pyassay::runtime
