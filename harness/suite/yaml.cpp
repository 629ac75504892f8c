// Builds a YamlDocument from yaml-cpp's events, checking what the library lets through.
#include "suite/yaml.hpp"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <sstream>
#include <unordered_map>
#include <utility>

#include "strings/printable.hpp"
#include "strings/strings.hpp"
#include "suite/files.hpp"

namespace pyassay::suite {
namespace {

using Kind = YamlNode::Kind;
constexpr auto nowhere = std::string_view::npos;
constexpr const char* tab_message = "a tab in the indentation; YAML allows only spaces there";

bool is_indented_with_tab(std::string_view line) {
  return line.substr(0, line.find_first_not_of(" \t")).find('\t') != nowhere &&
         !strings::trim(line).empty();
}

// What to do about one of yaml-cpp's terse errors.
std::string explain(const std::string& message) {
  if (message == YAML::ErrorMsg::MAP_VALUE) {
    return "a ': ' inside text starts a map; quote the text or write it as a | block";
  }
  if (message.starts_with(YAML::ErrorMsg::UNKNOWN_ANCHOR)) {
    return "no anchor has that name; quote text that starts with '*'";
  }
  if (message.starts_with(YAML::ErrorMsg::INVALID_UNICODE)) {
    return "an escape names a surrogate or no character; write a character past U+FFFF as itself "
           "or as \\U and eight digits";
  }
  return "not valid YAML (" + message +
         "); check the indentation, and quote text that starts with a quote, bracket or symbol";
}

}  // namespace

const YamlNode* YamlNode::find(std::string_view key) const {
  for (const YamlPair& pair : pairs) {
    if (pair.key->text == key) return pair.value;
  }
  return nullptr;
}

class YamlDocument::Builder final : public YAML::EventHandler {
 public:
  explicit Builder(YamlDocument& document) : document_(document), source_(document.source_) {}

  void OnDocumentStart(const YAML::Mark& mark) override { document_line_ = mark.line + 1; }
  void OnDocumentEnd() override {}

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const YamlNode& node = make(Kind::Null, mark, "?");
    complete({&node, node_weight}, anchor);
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    line_ = mark.line + 1;
    const auto found = anchors_.find(anchor);
    if (found == anchors_.end()) refuse("an alias inside the value that it names");
    weigh(found->second.weight);
    document_.aliases_.push_back({static_cast<std::size_t>(mark.pos), found->second.node});
    complete(found->second, YAML::NullAnchor);
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    YamlNode& node = make(Kind::Text, mark, tag);
    node.text = value;
    const char first = source_[node.offset];
    node.plain = std::string_view("\"'|>").find(first) == nowhere;
    if (first == '"' || first == '\'') check_quoted(node);
    weigh(value.size());
    complete({&node, node_weight + value.size()}, anchor);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value style) override {
    open(make(Kind::List, mark, tag), anchor, style);
  }
  void OnSequenceEnd() override { close(); }

  void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value style) override {
    open(make(Kind::Map, mark, tag), anchor, style);
  }
  void OnMapEnd() override { close(); }

 private:
  // The weight of a node is about the memory that it takes with its aliases written out.
  static constexpr std::size_t node_weight = 32;

  struct Built {
    const YamlNode* node;
    std::size_t weight;
  };

  struct Open {
    YamlNode* node;
    YAML::anchor_t anchor;
    std::size_t weight = node_weight;
  };

  [[noreturn]] void refuse(const std::string& cause) const { document_.refuse(line_, cause); }

  void weigh(std::size_t weight) {
    total_weight_ += weight;
    if (total_weight_ > largest_expansion) refuse("aliases expand to more than 256 MB");
  }

  [[nodiscard]] std::size_t skip_properties(std::size_t offset) const {
    while (offset < source_.size() && (source_[offset] == '&' || source_[offset] == '!')) {
      offset = source_.find_first_not_of(" \t\n", source_.find_first_of(" \t\n", offset));
    }
    return std::min(offset, source_.size());
  }

  YamlNode& make(Kind kind, const YAML::Mark& mark, const std::string& tag) {
    line_ = mark.line + 1;
    const std::size_t start = std::min(static_cast<std::size_t>(mark.pos), source_.size());
    const bool tagged = kind != Kind::Null && source_[start] == '!';
    if (tagged && tag != "tag:yaml.org,2002:str") {
      refuse("text that starts with '!' is a YAML tag; put it in quotes");
    }
    if (document_.nodes_.size() == most_nodes) refuse("more than 3,000,000 values in one file");
    if (kind != Kind::Null && (open_.empty() || !open_.back().node->plain))
      check_indentation(start);
    weigh(node_weight);
    YamlNode& node = document_.nodes_.emplace_back();
    node.kind = kind;
    node.line = line_;
    node.offset = skip_properties(start);
    return node;
  }

  void check_indentation(std::size_t offset) const {
    const std::size_t column = document_.column_of(offset);
    if (is_indented_with_tab(std::string_view(source_).substr(offset - column, column + 1))) {
      refuse(tab_message);
    }
  }

  // yaml-cpp lets a quote run on to the next one, or to the end of the file.
  void check_quoted(const YamlNode& node) const {
    const std::size_t end = document_.end_of_quoted(node.offset);
    bool closed = end != nowhere;
    const std::string_view quoted =
        std::string_view(source_).substr(node.offset, end - node.offset);
    if (closed && quoted.find('\n') != nowhere && !open_.empty()) {
      const auto block = std::find_if(open_.rbegin(), open_.rend(),
                                      [](const Open& open) { return !open.node->plain; });
      const std::vector<std::string_view> lines = strings::split_lines(quoted);
      closed = block == open_.rend() || std::all_of(lines.begin() + 1, lines.end(), [&](auto line) {
                 return line.find_first_not_of(' ') > document_.column_of(block->node->offset);
               });
    }
    if (!closed) refuse("the quote that opens here is not closed");
    if (strings::find_invalid_utf8(node.text) != nowhere)
      refuse("write \\N as \\x85 and \\_ as \\xa0");
  }

  void open(YamlNode& node, YAML::anchor_t anchor, YAML::EmitterStyle::value style) {
    if (open_.size() == deepest_nesting) refuse("nested more than 32 levels deep");
    node.plain = style == YAML::EmitterStyle::Flow;
    open_.push_back({&node, anchor});
  }

  void close() {
    const Open closed = open_.back();
    open_.pop_back();
    if (closed.node->kind == Kind::Map) pair_up(*closed.node);
    complete({closed.node, closed.weight}, closed.anchor);
  }

  void complete(Built built, YAML::anchor_t anchor) {
    if (anchor != YAML::NullAnchor) anchors_.insert_or_assign(anchor, built);
    if (!open_.empty()) {
      open_.back().node->items.push_back(built.node);
      open_.back().weight += built.weight;
    } else if (document_.root_ == nullptr || document_.root_->kind == Kind::Null) {
      document_.root_ = built.node;
    } else if (built.node->kind != Kind::Null) {
      document_.refuse(document_line_, "'---' starts a second document; a file holds only one");
    }
  }

  // Turns alternating keys and values into pairs. The map's own keys win over merged ones.
  void pair_up(YamlNode& map) {
    const std::vector<const YamlNode*> items = std::exchange(map.items, {});
    std::unordered_map<std::string_view, int> lines;
    std::vector<const YamlNode*> merged;
    map.pairs.reserve(items.size() / 2);
    for (std::size_t i = 0; i + 1 < items.size(); i += 2) {
      const YamlNode& key = *items[i];
      const YamlNode& value = *items[i + 1];
      line_ = key.line;
      if (key.kind != Kind::Text) refuse("a key must be text; put it in quotes");
      if (const auto [first, fresh] = lines.emplace(key.text, key.line); !fresh) {
        refuse("duplicate key '" + key.text + "' (first on line " + std::to_string(first->second) +
               ")");
      }
      if (key.text != "<<" || !key.plain) {
        map.pairs.push_back({&key, &value});
      } else {
        merged = value.kind == Kind::List ? value.items : std::vector{&value};
        for (const YamlNode* other : merged) {
          if (other->kind != Kind::Map) refuse("'<<' merges a map, or a list of maps");
        }
      }
    }
    for (const YamlNode* other : merged) {
      for (const YamlPair& pair : other->pairs) {
        if (lines.emplace(pair.key->text, pair.key->line).second) map.pairs.push_back(pair);
      }
    }
  }

  YamlDocument& document_;
  const std::string& source_;
  std::vector<Open> open_;
  std::unordered_map<YAML::anchor_t, Built> anchors_;
  std::size_t total_weight_ = 0;
  int line_ = 1;
  int document_line_ = 1;
};

YamlDocument::YamlDocument(std::string_view text, std::string file)
    : file_(std::move(file)), source_(strings::normalize_text(text)) {
  std::replace(source_.begin(), source_.end(), '\r', '\n');
  if (!source_.ends_with('\n')) source_ += '\n';
  check_characters();
  std::istringstream stream(source_);
  Builder builder(*this);
  try {
    YAML::Parser parser(stream);
    // On a stray comma, the parser reports empty documents for ever.
    constexpr int most_documents = 100;
    for (int count = 0; parser.HandleNextDocument(builder); ++count) {
      if (count == most_documents) refuse(nodes_.back().line, explain("a stray ',' or '---'"));
    }
  } catch (const YAML::Exception& error) {
    const std::vector<std::string_view> lines = strings::split_lines(source_);
    const auto index = std::min<std::size_t>(std::max(error.mark.line, 0), lines.size() - 1);
    // Pasted from a web page, it makes plain text of a key, which the parser notices a line later.
    for (std::size_t line = index - std::min<std::size_t>(index, 1); line <= index; ++line) {
      if (lines[line].find(":\u00a0") != nowhere)
        refuse(static_cast<int>(line) + 1, "a no-break space follows ':'; type an ordinary space");
    }
    refuse(static_cast<int>(index) + 1,
           is_indented_with_tab(lines[index]) ? tab_message : explain(error.msg));
  }
  if (root_ == nullptr) root_ = &nodes_.emplace_back();
}

void YamlDocument::check_characters() const {
  if (source_.size() > largest_file) refuse(0, "larger than 64 MB; split it into several files");
  require_utf8(source_, file_);
  // The scanner queues every token of an open bracket before the builder can count them.
  constexpr long most_open_brackets = 100'000;
  long brackets = 0;
  std::size_t commas = 0;
  const bool is_json = strings::trim(source_).starts_with('{');
  for (std::size_t i = 0; i < source_.size(); ++i) {
    const char letter = source_[i];
    if (letter == '[' || letter == '{') ++brackets;
    if ((letter == ']' || letter == '}') && brackets > 0) --brackets;
    if (brackets > most_open_brackets)
      refuse(strings::line_at(source_, i), "nested more than 32 levels deep");
    if (brackets == 0) commas = 0;
    if (letter == ',' && ++commas > most_nodes)
      refuse(strings::line_at(source_, i), "more than 3,000,000 commas in one pair of brackets");
    if (letter == '\t' && !is_json && (i == 0 || source_[i - 1] == '\n')) {
      const char next = source_[source_.find_first_not_of(" \t", i)];
      if (next != '\n' && next != '#') refuse(strings::line_at(source_, i), tab_message);
    }
    if (static_cast<unsigned char>(letter) < ' ' && letter != '\n' && letter != '\t' &&
        letter != '\f') {
      refuse(strings::line_at(source_, i), "the control character " +
                                               strings::printable({&letter, 1}) +
                                               " must be written as an escape in double quotes");
    }
  }
}

void YamlDocument::refuse(int line, const std::string& cause) const {
  throw InputError({file_, line}, cause);
}

std::size_t YamlDocument::column_of(std::size_t offset) const {
  return offset == 0 ? 0 : offset - (source_.rfind('\n', offset - 1) + 1);
}

std::size_t YamlDocument::end_of_quoted(std::size_t offset) const {
  const char quote = source_[offset];
  for (std::size_t i = offset + 1; i < source_.size(); ++i) {
    if (quote == '"' ? source_[i] == '\\' : source_.compare(i, 2, "''") == 0) {
      ++i;
    } else if (source_[i] == quote) {
      return i + 1;
    }
  }
  return nowhere;
}

std::size_t YamlDocument::end_of_brackets(std::size_t offset) const {
  int depth = 0;
  char previous = ',';
  for (std::size_t i = offset; i < source_.size();) {
    const char letter = source_[i];
    const bool starts_value = std::string_view("[{,:").find(previous) != nowhere;
    if ((letter == '"' || letter == '\'') && starts_value) {
      i = end_of_quoted(i);
    } else if (letter == '&' && starts_value) {
      i = source_.find_first_of(" \n,]}", i);
      continue;
    } else if (letter == '#' && (source_[i - 1] == ' ' || source_[i - 1] == '\n')) {
      i = source_.find('\n', i);
      continue;
    } else {
      ++i;
    }
    if (letter == '[' || letter == '{') ++depth;
    if ((letter == ']' || letter == '}') && --depth == 0) return i;
    if (letter != ' ' && letter != '\n') previous = letter;
  }
  return source_.size();
}

}  // namespace pyassay::suite
