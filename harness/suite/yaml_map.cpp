// Typed, checked access to the keys of a YAML map.
#include "suite/yaml_map.hpp"

#include <algorithm>

#include "strings/strings.hpp"
#include "suite/python_text.hpp"

namespace pyassay::suite {
namespace {

using Kind = YamlNode::Kind;

std::string name_of(Kind kind) {
  switch (kind) {
    case Kind::Null: return "null";
    case Kind::Text: return "text";
    case Kind::List: return "a list";
    case Kind::Map: break;
  }
  return "a map";
}

// What the user typed for a value that YAML did not take as text.
std::string_view typed_value(const YamlDocument& document, const YamlPair& pair) {
  const YamlNode& value = *pair.value;
  const std::string_view rest = std::string_view(document.source()).substr(value.offset);
  if (value.kind == Kind::Null) {
    for (const std::string_view word : {"null", "Null", "NULL", "~"}) {
      if (rest.starts_with(word) && value.line == pair.key->line) return word;
    }
    return "";
  }
  if (value.plain) return rest.substr(0, document.end_of_brackets(value.offset) - value.offset);
  return strings::trim(rest.substr(0, rest.find('\n')));
}

}  // namespace

YamlMap::YamlMap(const YamlDocument& document, const YamlNode& node, std::string_view what,
                 const std::vector<std::string_view>& keys)
    : document_(document), node_(node), what_(what) {
  if (node.kind != Kind::Map) {
    document.refuse(std::max(node.line, 1),
                    std::string(what) + " must be a map with keys such as '" +
                        std::string(keys.front()) + "', not " + name_of(node.kind));
  }
  for (const auto& [key, value] : node.pairs) {
    if (std::count(keys.begin(), keys.end(), key->text) > 0 || key->text.starts_with("x-"))
      continue;
    const bool cut_at_comma = node.plain && value->kind == Kind::Null;
    document.refuse(key->line, "unknown key '" + key->text + "' in " + std::string(what) +
                                   (cut_at_comma ? "; inside { }, text with a comma needs quotes"
                                                 : strings::suggestion(key->text, keys)));
  }
}

const YamlPair* YamlMap::find(std::string_view key) const {
  for (const YamlPair& pair : node_.pairs) {
    if (pair.key->text == key) return &pair;
  }
  return nullptr;
}

void YamlMap::refuse(std::string_view key, const std::string& cause) const {
  const YamlPair* pair = find(key);
  document_.refuse(pair != nullptr ? pair->key->line : node_.line, cause);
}

// From the spaces before a '#' that ended plain text to the end of the line; empty if none did.
std::string_view YamlMap::comment_after(const YamlNode& node) const {
  std::string_view rest = std::string_view(document_.source()).substr(node.offset);
  if (!node.plain || !rest.starts_with(node.text)) return {};
  rest.remove_prefix(node.text.size());
  const std::size_t next = rest.find_first_not_of(" \t");
  return rest[next] == '#' ? strings::trim_end(rest.substr(0, rest.find('\n')))
                           : std::string_view();
}

void YamlMap::refuse_cut(const YamlPair& pair, std::string_view comment) const {
  document_.refuse(pair.value->line, "' #' starts a comment and cuts '" + pair.key->text +
                                         "' short; write " + pair.key->text + ": " +
                                         yaml_scalar(pair.value->text + std::string(comment)));
}

std::string YamlMap::text_of(const YamlPair& pair) const {
  const std::string& key = pair.key->text;
  if (pair.value->kind != Kind::Text) {
    std::string quoted = yaml_scalar(typed_value(document_, pair));
    if (!quoted.starts_with('"')) quoted = '"' + quoted + '"';
    document_.refuse(pair.key->line, "'" + key + "' must be text, but YAML reads this as " +
                                         name_of(pair.value->kind) + "; write " + key + ": " +
                                         quoted);
  }
  // People put a space after the '#' of a real comment.
  const std::string_view comment = comment_after(*pair.value);
  if (const std::string_view mark = strings::trim(comment); mark.size() > 1 && mark[1] != ' ') {
    refuse_cut(pair, comment);
  }
  return pair.value->text;
}

std::string YamlMap::code_of(const YamlPair& pair) const {
  std::string code = text_of(pair);
  const YamlNode& value = *pair.value;
  if (value.plain && document_.source().compare(value.offset, code.size(), code) != 0) {
    document_.refuse(pair.key->line, "YAML joins the lines of '" + pair.key->text +
                                         "' into one; write '" + pair.key->text +
                                         ": |' above them");
  }
  const std::string_view comment = comment_after(value);
  if (!comment.empty() && Outline(code).unfinished) refuse_cut(pair, comment);
  return code;
}

std::vector<std::string> YamlMap::texts_of(const YamlPair& pair) const {
  if (pair.value->kind == Kind::Text) return {text_of(pair)};
  if (pair.value->kind != Kind::List) {
    document_.refuse(pair.key->line,
                     "'" + pair.key->text + "' must be a list, not " + name_of(pair.value->kind));
  }
  std::vector<std::string> texts;
  for (const YamlNode* item : pair.value->items) texts.push_back(text_of({pair.key, item}));
  return texts;
}

std::optional<std::string> YamlMap::text(std::string_view key) const {
  const YamlPair* pair = find(key);
  return pair != nullptr ? std::optional(text_of(*pair)) : std::nullopt;
}

std::string YamlMap::required_text(std::string_view key) const {
  std::string found = text(key).value_or("");
  if (strings::trim(found).empty())
    refuse(key, std::string(what_) + " needs a '" + std::string(key) + "'");
  return found;
}

std::optional<std::string> YamlMap::code(std::string_view key) const {
  const YamlPair* pair = find(key);
  return pair != nullptr ? std::optional(code_of(*pair)) : std::nullopt;
}

std::optional<bool> YamlMap::boolean(std::string_view key) const {
  const YamlPair* pair = find(key);
  if (pair == nullptr) return std::nullopt;
  const std::string& word = pair->value->text;
  if (word == "true" || word == "True" || word == "TRUE") return true;
  if (word == "false" || word == "False" || word == "FALSE") return false;
  refuse(key, "'" + std::string(key) + "' must be true or false");
}

std::optional<double> YamlMap::number(std::string_view key) const {
  const YamlPair* pair = find(key);
  if (pair == nullptr) return std::nullopt;
  const std::optional<double> number = strings::parse_number(pair->value->text);
  if (!number || *number < 0)
    refuse(key, "'" + std::string(key) + "' must be a number, and not negative");
  return number;
}

std::optional<VersionRange> YamlMap::version_range(std::string_view key) const {
  const std::optional<std::string> range = text(key);
  if (!range) return std::nullopt;
  try {
    return VersionRange(*range);
  } catch (const std::invalid_argument& error) {
    refuse(key, error.what());
  }
}

std::vector<std::string> YamlMap::texts(std::string_view key) const {
  const YamlPair* pair = find(key);
  return pair != nullptr ? texts_of(*pair) : std::vector<std::string>();
}

const std::vector<const YamlNode*>& YamlMap::list(std::string_view key) const {
  const YamlPair* pair = find(key);
  if (pair == nullptr) return node_.items;
  if (pair->value->kind != Kind::List) {
    refuse(key, "'" + std::string(key) + "' must be a list, not " + name_of(pair->value->kind));
  }
  return pair->value->items;
}

const std::vector<YamlPair>& YamlMap::pairs(std::string_view key) const {
  static const std::vector<YamlPair> none;
  const YamlPair* pair = find(key);
  if (pair == nullptr) return none;
  if (pair->value->kind != Kind::Map) {
    refuse(key, "'" + std::string(key) + "' must be a map, not " + name_of(pair->value->kind));
  }
  return pair->value->pairs;
}

}  // namespace pyassay::suite
