// Writes and reads the records of json_fields.hpp.
#include "results/json.hpp"

#include <charconv>
#include <cmath>
#include <limits>
#include <nlohmann/json.hpp>
#include <unordered_map>
#include <utility>

#include "results/files.hpp"
#include "results/json_fields.hpp"
#include "strings/printable.hpp"

namespace pyassay::results {
namespace {

using Json = nlohmann::ordered_json;
// A file lists each source once, under "sources", and a case has its index in that list.
using SharedSource = std::shared_ptr<const Source>;

template <typename Value>
concept Scalar = std::is_arithmetic_v<Value>;
template <typename Value>
concept Enumeration = std::is_enum_v<Value>;
// Parameters and counts are maps in JSON.
template <typename Value>
concept Named = std::is_same_v<Value, Parameter> || std::is_same_v<Value, Count>;

// Writes text directly, so that a large run never exists as a JSON tree.
class Writer {
 public:
  std::string document(const Results& results) {
    text_ = "{\n  \"format\": " + std::to_string(json_format);
    fields(*this, results);
    // They follow from the timings, so they are never read back.
    optional("memory_comparisons", memory_comparisons(results));
    if (!sources_.empty()) text_ += ",\n  \"sources\": [" + sources_ + "\n  ]";
    text_ += "\n}\n";
    return std::move(text_);
  }

  void required(std::string_view key, const auto& value) {
    if (text_.back() != '{') text_ += depth_ == 0 ? ",\n  " : ", ";
    write(key);
    text_ += ": ";
    write(value);
  }
  void always(std::string_view key, const auto& value) { required(key, value); }
  void optional(std::string_view key, const auto& value) {
    if constexpr (requires { value.empty(); }) {
      if (!value.empty()) required(key, value);
    } else if (value) {
      required(key, value);
    }
  }
  void bounds(double /*value*/, double low, double high) {
    required("low", low);
    required("high", high);
  }
  void ratio(const std::optional<Ratio>& ratio) {
    constexpr double null = std::numeric_limits<double>::quiet_NaN();
    const Ratio shown = ratio.value_or(Ratio{null, null, null});
    required("ratio", shown.value);
    bounds(shown.value, shown.low, shown.high);
  }
  void warnings(const std::vector<Warning>& warnings) {
    std::vector<WarningKind> kinds;
    for (const auto& warning : warnings) kinds.push_back(warning.kind);
    required("warnings", kinds);
    optional("warning_details", warnings);
  }

 private:
  void write(std::string_view text) { text_ += Json(strings::valid_utf8(text)).dump(); }

  void write(const SharedSource& source) {
    Writer record;
    record.write(*source);
    const auto [entry, is_new] = indices_.try_emplace(std::move(record.text_), indices_.size());
    if (is_new) sources_ += (sources_.empty() ? "\n    " : ",\n    ") + entry->first;
    write(entry->second);
  }

  template <typename Value>
  void write(const std::optional<Value>& value) {
    write(*value);
  }

  template <typename Item>
  void write(const std::vector<Item>& items) {
    const bool one_a_line = depth_ == 0 && !items.empty();
    text_ += Named<Item> ? '{' : '[';
    for (const auto& item : items) {
      if constexpr (Named<Item>) {
        required(item.name, item.value);
      } else {
        if (&item != items.data()) text_ += one_a_line ? "," : ", ";
        if (one_a_line) text_ += "\n    ";
        write(item);
      }
    }
    if (one_a_line) text_ += "\n  ";
    text_ += Named<Item> ? '}' : ']';
  }

  template <typename Value>
  void write(const Value& value) {
    if constexpr (Scalar<Value>) {
      text_ += Json(value).dump();
    } else if constexpr (Enumeration<Value>) {
      write(name_of(value));
    } else if constexpr (std::is_same_v<Value, std::string>) {
      write(std::string_view(value));
    } else {
      text_ += '{';
      ++depth_;
      fields(*this, value);
      --depth_;
      text_ += '}';
    }
  }

  std::string text_;
  int depth_ = 0;
  std::string sources_;
  std::unordered_map<std::string, std::size_t> indices_;
};

// Thrown with an empty place, which grows as it passes up through lists and records.
struct Damage {
  std::string cause;
  std::string place{};
};

void expect(bool holds, const char* wanted, const Json& found) {
  if (!holds) throw Damage{std::string("expected ") + wanted + ", found " + found.type_name()};
}

auto named(std::string_view name, Status /*type*/) { return status_named(name); }
auto named(std::string_view name, WarningKind /*type*/) { return warning_named(name); }
auto named(std::string_view name, Verdict /*type*/) { return verdict_named(name); }
auto named(std::string_view name, ChangeKind /*type*/) { return change_named(name); }

class Reader {
 public:
  Reader(const Json& object, const std::vector<SharedSource>& sources)
      : object_(object), sources_(sources) {
    expect(object.is_object(), "an object", object);
  }

  void required(const char* key, auto& value) const {
    if (find(key) == nullptr) throw Damage{std::string("\"") + key + "\" is missing"};
    optional(key, value);
  }
  void always(const char* key, auto& value) const { optional(key, value); }
  void optional(const char* key, auto& value) const {
    try {
      if (const Json* found = find(key)) read(*found, value);
    } catch (Damage& damage) {
      damage.place.insert(0, std::string(".") + key);
      throw;
    }
  }
  void bounds(double value, double& low, double& high) const {
    if (value < 0) throw Damage{"a time or a ratio is negative"};
    low = high = value;
    optional("low", low);
    optional("high", high);
  }
  void ratio(std::optional<Ratio>& ratio) const {
    if (find("ratio") == nullptr) return;
    required("ratio", ratio.emplace().value);
    bounds(ratio->value, ratio->low, ratio->high);
  }
  void warnings(std::vector<Warning>& warnings) const {
    std::vector<WarningKind> kinds;
    optional("warnings", kinds);
    optional("warning_details", warnings);
    if (!warnings.empty()) return;
    for (const auto kind : kinds) warnings.push_back({.kind = kind});
  }

 private:
  const Json* find(const char* key) const {
    const auto found = object_.find(key);
    return found == object_.end() || found->is_null() ? nullptr : &*found;
  }

  void read(const Json& json, SharedSource& source) const {
    std::size_t index = 0;
    read(json, index);
    if (index >= sources_.size()) throw Damage{"\"sources\" has no entry " + json.dump()};
    source = sources_[index];
  }

  template <typename Value>
  void read(const Json& json, std::optional<Value>& value) const {
    read(json, value.emplace());
  }

  template <typename Item>
  void read(const Json& json, std::vector<Item>& items) const {
    if constexpr (Named<Item>) {
      expect(json.is_object(), "an object", json);
      for (auto entry = json.begin(); entry != json.end(); ++entry) {
        items.push_back({.name = entry.key()});
        read(entry.value(), items.back().value);
      }
    } else {
      expect(json.is_array(), "a list", json);
      items.reserve(json.size());
      try {
        for (const auto& item : json) read(item, items.emplace_back());
      } catch (Damage& damage) {
        damage.place.insert(0, "[" + std::to_string(items.size() - 1) + "]");
        throw;
      }
    }
  }

  template <typename Value>
  void read(const Json& json, Value& value) const {
    if constexpr (std::is_same_v<Value, bool>) {
      expect(json.is_boolean(), "true or false", json);
      value = json.get<bool>();
    } else if constexpr (std::is_integral_v<Value>) {
      expect(json.is_number(), "a whole number", json);
      // Some tools write every number with a point.
      const auto number = json.get<double>();
      using Range = std::numeric_limits<Value>;
      if (number != std::trunc(number) || number < static_cast<double>(Range::min()) ||
          number >= std::ldexp(1.0, Range::digits)) {
        throw Damage{json.dump() + " is not a whole number in range"};
      }
      value = json.get<Value>();
    } else if constexpr (Scalar<Value>) {
      expect(json.is_number(), "a number", json);
      value = json.get<Value>();
    } else if constexpr (std::is_same_v<Value, std::string>) {
      expect(json.is_string(), "text", json);
      value = json.get_ref<const std::string&>();
    } else if constexpr (Enumeration<Value>) {
      std::string name;
      read(json, name);
      const auto known = named(name, value);
      if (!known) throw Damage{"unknown value " + json.dump()};
      value = *known;
    } else {
      const Reader record(json, sources_);
      fields(record, value);
    }
  }

  const Json& object_;
  const std::vector<SharedSource>& sources_;
};

// Files that have no "left_out" key tell of --status only in a note.
std::int64_t left_out_by(const std::vector<std::string>& notes) {
  constexpr std::string_view opening = "--status left out ";
  std::int64_t total = 0;
  for (const std::string& note : notes) {
    if (!note.starts_with(opening)) continue;
    int count = 0;
    std::from_chars(note.data() + opening.size(), note.data() + note.size(), count);
    total += count;
  }
  return total;
}

}  // namespace

std::string to_json(const Results& results) { return Writer().document(results); }

Results from_json(std::string_view text, const std::string& origin) {
  try {
    const Json document = Json::parse(text);
    if (!document.is_object() || !document.contains("format")) {
      throw FileError(origin + ": not a results file: it has no \"format\"");
    }
    std::vector<SharedSource> sources;
    const Reader reader(document, sources);
    std::int64_t format = 0;
    reader.required("format", format);
    if (format != json_format) {
      throw FileError(origin + ": results of format " + std::to_string(format) +
                      (format > json_format ? " need a newer pyassay" : " are unknown") +
                      "; this one reads format " + std::to_string(json_format));
    }
    std::vector<Source> listed;
    reader.optional("sources", listed);
    for (Source& each : listed) sources.push_back(std::make_shared<Source>(std::move(each)));
    Results results;
    fields(reader, results);
    if (results.left_out == 0) results.left_out = left_out_by(results.notes);
    if (const auto shard = results.shard;
        shard && (shard->index < 1 || shard->index > shard->count)) {
      throw Damage{"the index is not between 1 and the count", ".shard"};
    }
    return results;
  } catch (const Json::exception& error) {
    const std::string_view cause = error.what();
    throw FileError(origin +
                    ": not valid JSON: " + strings::valid_utf8(cause.substr(cause.find("] ") + 2)));
  } catch (const Damage& damage) {
    const auto place = damage.place.empty() ? "" : damage.place.substr(1) + ": ";
    throw FileError(origin + ": " + place + damage.cause);
  }
}

}  // namespace pyassay::results
