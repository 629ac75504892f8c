// Typed, checked access to the keys of a YAML map.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "suite/version_range.hpp"
#include "suite/yaml.hpp"

namespace pyassay::suite {

// Every accessor gives nothing for an absent key, and throws a located InputError for a value of
// the wrong kind.
class YamlMap {
 public:
  // A map with only these keys, besides any that start with "x-", which can hold anchors.
  // `what` names the map in errors, as in "a case".
  YamlMap(const YamlDocument& document, const YamlNode& node, std::string_view what,
          const std::vector<std::string_view>& keys);

  [[nodiscard]] int line() const { return node_.line; }
  [[nodiscard]] const YamlPair* find(std::string_view key) const;
  [[nodiscard]] bool has(std::string_view key) const { return find(key) != nullptr; }
  // At the key's line, or the map's if it is absent.
  [[noreturn]] void refuse(std::string_view key, const std::string& cause) const;

  [[nodiscard]] std::optional<std::string> text(std::string_view key) const;
  [[nodiscard]] std::string required_text(std::string_view key) const;
  // Text that YAML must not have cut at a '#' or folded into one line.
  [[nodiscard]] std::optional<std::string> code(std::string_view key) const;
  [[nodiscard]] std::optional<bool> boolean(std::string_view key) const;
  [[nodiscard]] std::optional<double> number(std::string_view key) const;
  [[nodiscard]] std::optional<VersionRange> version_range(std::string_view key) const;
  // A list of texts, or one text.
  [[nodiscard]] std::vector<std::string> texts(std::string_view key) const;
  [[nodiscard]] const std::vector<const YamlNode*>& list(std::string_view key) const;
  // The pairs of a map whose keys the user chooses.
  [[nodiscard]] const std::vector<YamlPair>& pairs(std::string_view key) const;

  [[nodiscard]] std::string text_of(const YamlPair& pair) const;
  [[nodiscard]] std::string code_of(const YamlPair& pair) const;
  [[nodiscard]] std::vector<std::string> texts_of(const YamlPair& pair) const;

 private:
  [[nodiscard]] std::string_view comment_after(const YamlNode& node) const;
  [[noreturn]] void refuse_cut(const YamlPair& pair, std::string_view comment) const;

  const YamlDocument& document_;
  const YamlNode& node_;
  std::string_view what_;
};

}  // namespace pyassay::suite
