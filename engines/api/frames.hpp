// The framing of the worker protocol: messages among a program's own output on one stream.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace pyassay::api {

// Named byte strings. A name may repeat, and a value may itself be encoded fields.
class Fields {
 public:
  Fields& add(std::string name, std::string value);

  // The first value of that name.
  [[nodiscard]] std::optional<std::string> find(std::string_view name) const;
  [[nodiscard]] std::string text(std::string_view name) const { return find(name).value_or(""); }
  [[nodiscard]] bool has(std::string_view name) const;
  [[nodiscard]] int number(std::string_view name) const;
  [[nodiscard]] std::vector<std::string> all(std::string_view name) const;

  // Each field is "NAME SIZE\n" and then SIZE bytes.
  [[nodiscard]] std::string encode() const;
  // Absent when the bytes are malformed or cut short.
  static std::optional<Fields> decode(std::string_view bytes);

 private:
  std::vector<std::pair<std::string, std::string>> fields_;
};

struct Frame {
  std::string kind;
  Fields fields;
};

// "TOKEN KIND SIZE\n" and then SIZE bytes of fields. The token is random, so no output is a frame.
std::string encode_frame(std::string_view token, const Frame& frame);

// Separates the frames of a stream from the bytes around them, in time linear in its length.
class FrameReader {
 public:
  static constexpr std::size_t largest_frame = std::size_t{256} << 20;

  // An empty token is learnt from the start of the stream.
  explicit FrameReader(std::string token = {}) : token_(std::move(token)) {}

  void feed(std::string_view bytes) { pending_ += bytes; }
  // The next whole frame, if one has arrived. Throws EngineError on a malformed one.
  std::optional<Frame> next();

  [[nodiscard]] const std::string& token() const { return token_; }
  // The bytes outside frames so far, without any that may start a frame.
  std::string take_output() { return std::exchange(output_, {}); }
  // The stream has ended: what was held back is output after all.
  void finish();

 private:
  bool skip_to_token();

  std::string token_;
  std::string pending_;
  std::string output_;
};

}  // namespace pyassay::api
