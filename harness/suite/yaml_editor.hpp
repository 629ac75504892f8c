// Changes to a YAML file that leave every other byte as it is: comments, layout and line ends.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "suite/yaml.hpp"

namespace pyassay::suite {

// The keys of a map with their texts, in order.
using YamlKeys = std::vector<std::pair<std::string, std::string>>;

// The keys as lines at that indentation.
std::string yaml_lines(const YamlKeys& keys, std::size_t indent);

// The nodes that it is given are those of document(), which stays as it was read. YAML has more
// layouts than this knows, so read the result back before saving it.
class YamlEditor {
 public:
  YamlEditor(std::string_view text, std::string file);

  [[nodiscard]] const YamlDocument& document() const { return document_; }

  // Replaces the keys that the map has, and adds the others at its end. Call it once for a map.
  void set_keys(const YamlNode& map, const YamlKeys& keys);
  // Writes out the aliases of a node, so that a change to it does not reach them.
  void detach_aliases(const YamlNode& node) { detached_.insert(&node); }
  // Removes items, by index, from the list under a key of the root, and appends maps to it. The
  // list is made if it is absent. An anchor that goes with an item moves to its next use.
  void edit_list(std::string_view key, const std::set<std::size_t>& removed,
                 const std::vector<YamlKeys>& added);

  [[nodiscard]] std::string text() const;

 private:
  // Offsets are those of YamlDocument::source().
  struct Edit {
    std::size_t start;
    std::size_t end;
    std::string text;
  };

  void insert(std::size_t offset, std::string text);
  void add_to_brackets(const YamlNode& map, const std::string& pairs);
  void edit_in_brackets(const YamlNode& list, const std::set<std::size_t>& removed,
                        const std::vector<YamlKeys>& added);
  void edit_in_lines(const YamlPair& pair, const std::set<std::size_t>& removed,
                     const std::vector<YamlKeys>& added);
  [[nodiscard]] std::vector<Edit> with_aliases_mended() const;

  std::string original_;
  YamlDocument document_;
  std::vector<Edit> edits_;
  std::set<const YamlNode*> detached_;
};

}  // namespace pyassay::suite
