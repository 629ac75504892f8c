// Refuses JSON whose shape is harmful, before a tree is built from it.
#include <algorithm>
#include <nlohmann/json.hpp>

#include "results/files.hpp"
#include "results/json.hpp"

namespace pyassay::results {
namespace {

using Json = nlohmann::ordered_json;

// Stops at a syntax error, which is for the parser proper to report.
class ShapeChecker final : public Json::json_sax_t {
 public:
  ShapeChecker(const std::string& origin, Duplicates allowed)
      : origin_(origin), allowed_(allowed) {}

  [[nodiscard]] const std::vector<std::string>& outermost_keys() const { return outermost_keys_; }

  bool start_object(std::size_t /*size*/) override { return open(); }
  bool start_array(std::size_t /*size*/) override { return open(); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(std::string& name) override {
    constexpr std::size_t most_keys = 1000;
    std::vector<std::string>& keys = open_keys_.back();
    const bool outermost = open_keys_.size() == 1;
    if ((outermost || allowed_ == Duplicates::Nowhere) &&
        std::count(keys.begin(), keys.end(), name) > 0) {
      refuse("duplicate key \"" + name + "\"");
    }
    if (keys.size() == most_keys) refuse("an object has more than 1,000 keys");
    keys.push_back(name);
    if (outermost) outermost_keys_.push_back(name);
    return true;
  }

  bool null() override { return true; }
  bool boolean(bool /*value*/) override { return true; }
  bool number_integer(std::int64_t /*value*/) override { return true; }
  bool number_unsigned(std::uint64_t /*value*/) override { return true; }
  bool number_float(double /*value*/, const std::string& /*text*/) override { return true; }
  bool string(std::string& /*value*/) override { return true; }
  bool binary(Json::binary_t& /*value*/) override { return true; }
  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const Json::exception& /*error*/) override {
    return false;
  }

 private:
  [[noreturn]] void refuse(const std::string& cause) const {
    throw FileError(origin_ + ": " + cause);
  }

  bool open() {
    constexpr std::size_t deepest = 32;
    if (open_keys_.size() == deepest) refuse("nested more than 32 levels deep");
    open_keys_.emplace_back();
    return true;
  }

  bool close() {
    open_keys_.pop_back();
    return true;
  }

  const std::string& origin_;
  Duplicates allowed_;
  std::vector<std::string> outermost_keys_;
  std::vector<std::vector<std::string>> open_keys_;
};

}  // namespace

std::vector<std::string> check_json_shape(std::string_view text, const std::string& origin,
                                          Duplicates allowed) {
  ShapeChecker checker(origin, allowed);
  Json::sax_parse(text, &checker);
  return checker.outermost_keys();
}

}  // namespace pyassay::results
