// YAML as pyassay reads it: one document of text, lists and maps, each knowing its place.
#pragma once

#include <cstddef>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "suite/input_error.hpp"

namespace pyassay::suite {

struct YamlNode;

struct YamlPair {
  const YamlNode* key;
  const YamlNode* value;
};

struct YamlNode {
  enum class Kind : char { Null, Text, List, Map };

  Kind kind = Kind::Null;
  // Text that is neither quoted nor a | or > block; a list or map in brackets.
  bool plain = false;
  int line = 0;
  // Where the node starts in YamlDocument::source(), past any anchor or tag.
  std::size_t offset = 0;
  std::string text;
  std::vector<const YamlNode*> items;
  // Keys are unique texts, and `<<` is already merged.
  std::vector<YamlPair> pairs;

  // The value of a key; null if there is none.
  [[nodiscard]] const YamlNode* find(std::string_view key) const;
};

// A `*name` in the source, and the node that it stands for.
struct YamlAlias {
  std::size_t offset;
  const YamlNode* node;
};

// Refuses, with a located InputError, whatever would make part of a file vanish or change silently.
class YamlDocument {
 public:
  static constexpr std::size_t largest_file = std::size_t{64} << 20;
  static constexpr std::size_t most_nodes = 3'000'000;
  static constexpr std::size_t largest_expansion = std::size_t{256} << 20;
  static constexpr std::size_t deepest_nesting = 32;

  YamlDocument(std::string_view text, std::string file);
  YamlDocument(const YamlDocument&) = delete;
  YamlDocument& operator=(const YamlDocument&) = delete;

  [[nodiscard]] const YamlNode& root() const { return *root_; }
  // Without a byte order mark, and with LF line ends.
  [[nodiscard]] const std::string& source() const { return source_; }
  [[nodiscard]] const std::string& file() const { return file_; }
  // In the order of the source.
  [[nodiscard]] const std::vector<YamlAlias>& aliases() const { return aliases_; }
  [[noreturn]] void refuse(int line, const std::string& cause) const;

  // The offset past the quoted text that starts at `offset`; npos if it is never closed.
  [[nodiscard]] std::size_t end_of_quoted(std::size_t offset) const;
  // The offset past the list or map in brackets that starts at `offset`.
  [[nodiscard]] std::size_t end_of_brackets(std::size_t offset) const;
  [[nodiscard]] std::size_t column_of(std::size_t offset) const;

 private:
  class Builder;
  void check_characters() const;

  std::string file_;
  std::string source_;
  std::deque<YamlNode> nodes_;
  std::vector<YamlAlias> aliases_;
  const YamlNode* root_ = nullptr;
};

// The text as a scalar that reads back unchanged, on one line. It is quoted only if it must be.
std::string yaml_scalar(std::string_view text);

// "key: text\n" at that indentation, with text of several lines as a | block where one can hold it.
std::string yaml_entry(std::string_view key, std::string_view text, std::size_t indent);

}  // namespace pyassay::suite
