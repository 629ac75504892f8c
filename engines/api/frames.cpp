// The framing of the worker protocol.
#include "api/frames.hpp"

#include <algorithm>
#include <charconv>

#include "api/engine.hpp"

namespace pyassay::api {
namespace {

constexpr std::size_t longest_header = 200;

struct Header {
  std::string_view name;
  std::size_t size = 0;
};

// Reads "NAME SIZE".
std::optional<Header> parse_header(std::string_view line) {
  const std::size_t space = line.rfind(' ');
  if (space == std::string_view::npos) return std::nullopt;
  Header header{line.substr(0, space)};
  const char* end = line.data() + line.size();
  const auto [stop, error] = std::from_chars(line.data() + space + 1, end, header.size);
  if (error != std::errc() || stop != end) return std::nullopt;
  return header;
}

void append_sized(std::string& out, std::string_view name, std::string_view bytes) {
  out.append(name).append(" ").append(std::to_string(bytes.size())).append("\n").append(bytes);
}

[[noreturn]] void refuse_frame() { throw EngineError("it sent a malformed protocol frame"); }

}  // namespace

Fields& Fields::add(std::string name, std::string value) {
  fields_.emplace_back(std::move(name), std::move(value));
  return *this;
}

std::optional<std::string> Fields::find(std::string_view name) const {
  for (const auto& [key, value] : fields_) {
    if (key == name) return value;
  }
  return std::nullopt;
}

bool Fields::has(std::string_view name) const {
  return std::any_of(fields_.begin(), fields_.end(),
                     [&](const auto& field) { return field.first == name; });
}

int Fields::number(std::string_view name) const {
  const std::string digits = text(name);
  int value = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), value);
  return value;
}

std::vector<std::string> Fields::all(std::string_view name) const {
  std::vector<std::string> values;
  for (const auto& [key, value] : fields_) {
    if (key == name) values.push_back(value);
  }
  return values;
}

std::string Fields::encode() const {
  std::string bytes;
  for (const auto& [name, value] : fields_) append_sized(bytes, name, value);
  return bytes;
}

std::optional<Fields> Fields::decode(std::string_view bytes) {
  Fields fields;
  while (!bytes.empty()) {
    const std::size_t newline = bytes.find('\n');
    if (newline == std::string_view::npos) return std::nullopt;
    const std::optional<Header> header = parse_header(bytes.substr(0, newline));
    bytes.remove_prefix(newline + 1);
    if (!header || header->size > bytes.size()) return std::nullopt;
    fields.add(std::string(header->name), std::string(bytes.substr(0, header->size)));
    bytes.remove_prefix(header->size);
  }
  return fields;
}

std::string encode_frame(std::string_view token, const Frame& frame) {
  std::string bytes = std::string(token) + " ";
  append_sized(bytes, frame.kind, frame.fields.encode());
  return bytes;
}

// Moves what precedes the token to the output. Returns whether the token now leads.
bool FrameReader::skip_to_token() {
  std::size_t start = pending_.find(token_);
  const bool found = start != std::string::npos;
  if (!found) {
    start = pending_.size() - std::min(pending_.size(), token_.size());
    while (!token_.starts_with(std::string_view(pending_).substr(start))) ++start;
  }
  output_.append(pending_, 0, start);
  pending_.erase(0, start);
  return found;
}

std::optional<Frame> FrameReader::next() {
  if (token_.empty()) {
    const std::size_t space = pending_.find(' ');
    if (space == 0 || std::min(space, pending_.size()) > longest_header) refuse_frame();
    if (space == std::string::npos) return std::nullopt;
    token_ = pending_.substr(0, space);
  }
  if (!skip_to_token()) return std::nullopt;

  const std::string_view rest = std::string_view(pending_).substr(token_.size());
  const std::size_t newline = rest.substr(0, longest_header).find('\n');
  if (newline == std::string_view::npos) {
    if (rest.size() >= longest_header) refuse_frame();
    return std::nullopt;
  }
  if (rest[0] != ' ') refuse_frame();
  const std::optional<Header> header = parse_header(rest.substr(1, newline - 1));
  if (!header || header->size > largest_frame) refuse_frame();
  if (rest.size() - newline - 1 < header->size) return std::nullopt;

  std::optional<Fields> fields = Fields::decode(rest.substr(newline + 1, header->size));
  if (!fields) refuse_frame();
  Frame frame{std::string(header->name), std::move(*fields)};
  pending_.erase(0, token_.size() + newline + 1 + header->size);
  return frame;
}

void FrameReader::finish() {
  if (!pending_.starts_with(token_)) output_ += pending_;
  pending_.clear();
}

}  // namespace pyassay::api
