// Lists a tree as `ast.dump(tree, indent=3)` does.
#include <algorithm>
#include <utility>

#include "syntax/dump.hpp"
#include "syntax/printing/literal_text.hpp"
#include "syntax/reflection.hpp"

namespace pyassay::syntax {
namespace {

using namespace ast;

class TreeDumper {
 public:
  explicit TreeDumper(bool with_positions) : with_positions_(with_positions) {}

  std::string run(const Node& root) {
    write_node(root, 1);
    return std::move(text_) + '\n';
  }

 private:
  static size_t length(const Node& node, const FieldInfo& field) {
    return field.in<Sequence<void*>>(node).size();
  }

  static bool is_absent(const Node& node, const FieldInfo& field) {
    return field.quantity == Quantity::Optional && field.type != FieldType::Int &&
           field.in<void*>(node) == nullptr;
  }

  bool shows_position(const Node& node) const {
    return with_positions_ && has_position(info(node.node_kind).family);
  }

  // A value that does not spread its owner over several lines.
  bool is_simple(const Node& node, const FieldInfo& field) const {
    if (field.quantity == Quantity::List) return length(node, field) == 0;
    if (field.type != FieldType::Node) return true;
    const Node& child = *field.in<Node*>(node);
    const auto fields = info(child.node_kind).fields;
    return !shows_position(child) &&
           std::all_of(fields.begin(), fields.end(),
                       [&](const FieldInfo& own) { return is_absent(child, own); });
  }

  void break_line(int depth) { text_.append("\n").append(static_cast<size_t>(depth) * 3, ' '); }

  void write_node(const Node& node, int depth) {
    const NodeInfo& kind = info(node.node_kind);
    size_t count = shows_position(node) ? 4 : 0;
    bool all_simple = true;
    for (const FieldInfo& field : kind.fields) {
      if (is_absent(node, field)) continue;
      ++count;
      all_simple = all_simple && is_simple(node, field);
    }
    const bool fits_line = all_simple && count <= 3;
    bool is_first = true;
    const auto begin_field = [&](std::string_view name) {
      if (!std::exchange(is_first, false)) text_ += fits_line ? ", " : ",";
      if (!fits_line) break_line(depth);
      text_.append(name).append("=");
    };
    text_.append(kind.name).append("(");
    for (const FieldInfo& field : kind.fields) {
      if (is_absent(node, field)) continue;
      begin_field(field.name);
      write_field(node, field, depth + 1);
    }
    if (shows_position(node)) {
      const Span span = node.span;
      for (const auto& [name, value] : {std::pair{"lineno", span.line},
                                        {"col_offset", span.column},
                                        {"end_lineno", span.end_line},
                                        {"end_col_offset", span.end_column}}) {
        begin_field(name);
        text_ += std::to_string(value);
      }
    }
    text_ += ')';
  }

  void write_field(const Node& node, const FieldInfo& field, int depth) {
    if (field.quantity != Quantity::List) return write_value(&field.in<char>(node), field, depth);
    const size_t item_size = field.type == FieldType::Enum ? 1 : sizeof(void*);
    text_ += '[';
    for (size_t i = 0; i < length(node, field); ++i) {
      if (i > 0) text_ += ',';
      break_line(depth);
      write_value(field.in<Sequence<char>>(node).begin() + i * item_size, field, depth + 1);
    }
    text_ += ']';
  }

  void write_value(const void* value, const FieldInfo& field, int depth) {
    switch (field.type) {
      case FieldType::Node:
        if (const Node* child = *static_cast<const Node* const*>(value))
          return write_node(*child, depth);
        text_ += "None";
        break;
      case FieldType::Enum:
        text_.append(all_enums()[field.enum_index].member(*static_cast<const uint8_t*>(value)))
            .append("()");
        break;
      case FieldType::Identifier:
        text_ += quoted_text((*static_cast<const Identifier*>(value))->text);
        break;
      case FieldType::Text:
        text_ += quoted_text((*static_cast<const Text* const*>(value))->text);
        break;
      case FieldType::Int: text_ += std::to_string(*static_cast<const int*>(value)); break;
      case FieldType::Literal: text_ += literal_text(*static_cast<const Literal*>(value)); break;
    }
  }

  bool with_positions_;
  std::string text_;
};

}  // namespace

std::string dump_tree(const ast::Node& node, bool with_positions) {
  return TreeDumper(with_positions).run(node);
}

}  // namespace pyassay::syntax
