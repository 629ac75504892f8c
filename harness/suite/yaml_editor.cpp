// Changes to a YAML file that leave every other byte as it is.
#include "suite/yaml_editor.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "strings/strings.hpp"

namespace pyassay::suite {
namespace {

using Kind = YamlNode::Kind;

std::size_t end_of_line(const YamlDocument& document, std::size_t offset) {
  return document.source().find('\n', offset) + 1;
}

// Past the name of the anchor or alias that starts at `offset`.
std::size_t end_of_name(const YamlDocument& document, std::size_t offset) {
  return document.source().find_first_of(" \t\n,[]{}", offset);
}

// The next character that is neither blank nor in a comment.
std::size_t next_token(const YamlDocument& document, std::size_t offset) {
  const std::string& source = document.source();
  while ((offset = source.find_first_not_of(" \t\n", offset)) < source.size() &&
         source[offset] == '#') {
    offset = end_of_line(document, offset);
  }
  return std::min(offset, source.size());
}

// The offset past the last line of a map that is laid out in lines.
std::size_t end_of_block(const YamlDocument& document, const YamlNode& map) {
  const std::string_view source = document.source();
  const std::size_t indent = document.column_of(map.offset);
  const bool keeps_blank_lines =
      !map.pairs.empty() && map.pairs.back().value->text.ends_with("\n\n");
  std::size_t end = end_of_line(document, map.offset);
  for (std::size_t next = end; next < source.size();) {
    const std::string_view line = source.substr(next, source.find('\n', next) - next);
    next += line.size() + 1;
    const std::size_t depth = line.find_first_not_of(" \t");
    const bool blank = depth == std::string_view::npos;
    if (!blank && line[depth] == '#' && depth <= indent) continue;
    if (!blank && (depth < indent || line.starts_with("...") || line.starts_with("---"))) break;
    if (!blank || keeps_blank_lines) end = next;
  }
  return end;
}

// The offset past a value that is written after `from`: a text on one line, or a list of them.
std::size_t end_of_value(const YamlDocument& document, const YamlNode& value, std::size_t from) {
  if (value.offset < from) return end_of_name(document, document.source().find('*', from));
  if (value.kind == Kind::Text)
    return value.plain ? value.offset + value.text.size() : document.end_of_quoted(value.offset);
  if (value.plain) return document.end_of_brackets(value.offset);
  for (const YamlNode* item : value.items) from = end_of_value(document, *item, from);
  return from;
}

// One of the things between the commas of a pair of brackets.
struct Part {
  std::size_t start;
  std::size_t end;
  // Past the comma that follows it; `end` if none does.
  std::size_t end_of_comma;
};

std::vector<Part> parts_in_brackets(const YamlDocument& document, const YamlNode& node) {
  const std::string& source = document.source();
  const std::size_t closing = document.end_of_brackets(node.offset) - 1;
  std::vector<Part> parts;
  bool starts_part = true;
  bool starts_value = true;
  for (std::size_t i = next_token(document, node.offset + 1); i < closing;) {
    const char letter = source[i];
    if (starts_part) parts.push_back({i, i, i});
    if (starts_value && (letter == '"' || letter == '\'')) {
      i = document.end_of_quoted(i);
    } else if (starts_value && letter == '&') {
      i = end_of_name(document, i);
    } else {
      i = letter == '[' || letter == '{' ? document.end_of_brackets(i) : i + 1;
    }
    starts_part = letter == ',';
    starts_value = starts_part || letter == ':' || (starts_value && letter == '&');
    if (!starts_part) parts.back().end = i;
    parts.back().end_of_comma = i;
    // Only after a blank does '#' start a comment.
    if (i < closing && source[i] != '#') i = next_token(document, i);
  }
  return parts;
}

std::string pairs_on_one_line(const YamlKeys& keys) {
  std::vector<std::string> pairs;
  pairs.reserve(keys.size());
  for (const auto& [key, text] : keys) pairs.push_back(key + ": " + yaml_scalar(text));
  return strings::join(pairs, ", ");
}

std::string maps_on_one_line(const std::vector<YamlKeys>& maps) {
  std::vector<std::string> items;
  items.reserve(maps.size());
  for (const YamlKeys& keys : maps) items.push_back("{" + pairs_on_one_line(keys) + "}");
  return strings::join(items, ", ");
}

std::string maps_in_lines(const std::vector<YamlKeys>& maps, std::size_t indent) {
  std::string lines;
  for (const YamlKeys& keys : maps) lines += yaml_lines(keys, indent + 2).replace(indent, 1, "-");
  return lines;
}

std::string on_one_line(const YamlNode& node) {
  if (node.kind == Kind::Null) return "null";
  if (node.kind == Kind::Text) return yaml_scalar(node.text);
  std::vector<std::string> parts;
  parts.reserve(node.items.size() + node.pairs.size());
  for (const YamlNode* item : node.items) parts.push_back(on_one_line(*item));
  for (const auto& [key, value] : node.pairs)
    parts.push_back(on_one_line(*key) + ": " + on_one_line(*value));
  const std::string inside = strings::join(parts, ", ");
  return node.kind == Kind::List ? "[" + inside + "]" : "{" + inside + "}";
}

const YamlPair* pair_of(const YamlNode& map, std::string_view key) {
  const auto found = std::find_if(map.pairs.begin(), map.pairs.end(),
                                  [&](const YamlPair& pair) { return pair.key->text == key; });
  return found != map.pairs.end() ? &*found : nullptr;
}

std::string_view line_end_of(std::string_view text) {
  const std::size_t first = text.find_first_of("\r\n");
  if (first == std::string_view::npos) return "\n";
  return text.substr(first, text.substr(first, 2) == "\r\n" ? 2 : 1);
}

}  // namespace

std::string yaml_lines(const YamlKeys& keys, std::size_t indent) {
  std::string lines;
  for (const auto& [key, text] : keys) lines += yaml_entry(key, text, indent);
  return lines;
}

YamlEditor::YamlEditor(std::string_view text, std::string file)
    : original_(text), document_(text, std::move(file)) {}

void YamlEditor::insert(std::size_t offset, std::string text) {
  if (!text.empty()) edits_.push_back({offset, offset, std::move(text)});
}

void YamlEditor::add_to_brackets(const YamlNode& map, const std::string& pairs) {
  const std::vector<Part> parts = parts_in_brackets(document_, map);
  insert(parts.empty() ? map.offset + 1 : parts.back().end, (parts.empty() ? "" : ", ") + pairs);
}

void YamlEditor::set_keys(const YamlNode& map, const YamlKeys& keys) {
  YamlKeys added;
  for (const auto& [key, text] : keys) {
    // A key that stands before the map was merged into it, and one of its own overrides that.
    const YamlPair* pair = pair_of(map, key);
    if (pair == nullptr || pair->key->offset < map.offset) {
      added.emplace_back(key, text);
    } else {
      const std::size_t start = pair->key->offset;
      edits_.push_back(
          {start, end_of_value(document_, *pair->value, start), pairs_on_one_line({{key, text}})});
    }
  }
  if (added.empty()) return;
  if (map.plain) {
    add_to_brackets(map, pairs_on_one_line(added));
  } else {
    insert(end_of_block(document_, map), yaml_lines(added, document_.column_of(map.offset)));
  }
}

void YamlEditor::edit_list(std::string_view key, const std::set<std::size_t>& removed,
                           const std::vector<YamlKeys>& added) {
  if (removed.empty() && added.empty()) return;
  const YamlNode& root = document_.root();
  const std::size_t indent = root.kind == Kind::Map ? document_.column_of(root.offset) : 0;
  const YamlPair* pair = pair_of(root, key);
  if (pair == nullptr && root.plain) {
    add_to_brackets(root, std::string(key) + ": [" + maps_on_one_line(added) + "]");
  } else if (pair == nullptr) {
    insert(root.kind == Kind::Map ? end_of_block(document_, root) : document_.source().size(),
           std::string(indent, ' ') + std::string(key) + ":\n" + maps_in_lines(added, indent + 2));
  } else if (const YamlNode& list = *pair->value; list.kind == Kind::Null) {
    insert(end_of_line(document_, pair->key->offset), maps_in_lines(added, indent + 2));
  } else if (!list.plain) {
    edit_in_lines(*pair, removed, added);
  } else if (!root.plain && document_.source().compare(list.offset - 2, 4, ": []") == 0) {
    edits_.push_back({list.offset - 1, list.offset + 2, ""});
    insert(end_of_line(document_, list.offset), maps_in_lines(added, indent + 2));
  } else {
    edit_in_brackets(list, removed, added);
  }
}

void YamlEditor::edit_in_brackets(const YamlNode& list, const std::set<std::size_t>& removed,
                                  const std::vector<YamlKeys>& added) {
  const std::vector<Part> parts = parts_in_brackets(document_, list);
  std::size_t place = list.offset + 1;
  std::string separator;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    place = parts[i].end_of_comma;
    separator = place == parts[i].end ? ", " : " ";
    if (!removed.contains(i)) continue;
    edits_.push_back({parts[i].start, place, ""});
    separator.clear();
  }
  if (!added.empty()) insert(place, separator + maps_on_one_line(added));
}

void YamlEditor::edit_in_lines(const YamlPair& pair, const std::set<std::size_t>& removed,
                               const std::vector<YamlKeys>& added) {
  const YamlNode& list = *pair.value;
  const std::size_t indent = document_.column_of(list.offset);
  std::size_t end = list.offset;
  for (std::size_t i = 0; i < list.items.size(); ++i) {
    const YamlNode& item = *list.items[i];
    const std::size_t dash = next_token(document_, end);
    if (item.offset < dash) {
      end = end_of_line(document_, next_token(document_, dash + 1));
    } else {
      end = item.plain ? end_of_line(document_, document_.end_of_brackets(item.offset))
                       : end_of_block(document_, item);
    }
    if (removed.contains(i)) edits_.push_back({dash - indent, end, ""});
  }
  insert(end, maps_in_lines(added, indent));
  if (added.empty() && removed.size() == list.items.size()) {
    const std::size_t colon = document_.source().find(':', pair.key->offset) + 1;
    const std::size_t next = next_token(document_, colon);
    insert(document_.source()[next] == '&' ? end_of_name(document_, next) : colon, " []");
  }
}

std::vector<YamlEditor::Edit> YamlEditor::with_aliases_mended() const {
  std::map<std::size_t, std::size_t> cuts;
  for (const Edit& edit : edits_) {
    if (edit.end > edit.start) cuts[edit.end] = edit.start;
  }
  const auto is_cut = [&](std::size_t offset) {
    const auto cut = cuts.upper_bound(offset);
    return cut != cuts.end() && cut->second <= offset;
  };
  std::vector<Edit> edits = edits_;
  std::set<const YamlNode*> moved;
  for (const auto [start, node] : document_.aliases()) {
    if (is_cut(start)) continue;
    const std::size_t end = end_of_name(document_, start);
    if (detached_.contains(node)) {
      edits.push_back({start, end, on_one_line(*node)});
    } else if (is_cut(node->offset) && moved.insert(node).second) {
      const std::string name = document_.source().substr(start + 1, end - start - 1);
      edits.push_back({start, end, "&" + name + " " + on_one_line(*node)});
    }
  }
  return edits;
}

std::string YamlEditor::text() const {
  std::vector<Edit> edits = with_aliases_mended();
  std::stable_sort(edits.begin(), edits.end(), [](const Edit& left, const Edit& right) {
    return std::tie(left.start, left.end) < std::tie(right.start, right.end);
  });
  const std::string_view newline = line_end_of(original_);
  // The source has no byte order mark, one character for each line end, and one after its last
  // line.
  const std::size_t first = original_.starts_with("\xef\xbb\xbf") ? 3 : 0;
  std::size_t read = first;
  std::size_t offset = 0;
  const auto take_until = [&](std::size_t place) {
    const std::size_t start = read;
    for (; offset < place && read < original_.size(); ++offset)
      read += original_.compare(read, 2, "\r\n") == 0 ? 2 : 1;
    return std::string_view(original_).substr(start, read - start);
  };
  std::string result = original_.substr(0, first);
  for (const Edit& edit : edits) {
    result += take_until(edit.start);
    if (offset < edit.start && result.size() > first && !result.ends_with(newline))
      result += newline;
    take_until(edit.end);
    for (const char letter : edit.text)
      result += letter == '\n' ? newline : std::string_view(&letter, 1);
  }
  return result += std::string_view(original_).substr(read);
}

}  // namespace pyassay::suite
