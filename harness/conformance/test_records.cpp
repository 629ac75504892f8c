// The records that the test runner writes among the output of the tests.
#include "conformance/test_records.hpp"

#include <algorithm>
#include <charconv>
#include <random>

#include "api/posix.hpp"
#include "strings/strings.hpp"

namespace pyassay::conformance {
namespace {

std::string from_hexadecimal(std::string_view digits) {
  std::string bytes;
  for (; digits.size() >= 2; digits.remove_prefix(2)) {
    unsigned char byte = 0;
    std::from_chars(digits.data(), digits.data() + 2, byte, 16);
    bytes += static_cast<char>(byte);
  }
  return bytes;
}

}  // namespace

RecordReader::RecordReader() {
  std::random_device device;
  mark_ = "--pyassay-" + std::to_string(device()) + "-" + std::to_string(device()) + "--";
}

std::vector<Record> RecordReader::feed(std::string_view output) {
  pending_ += output;
  std::vector<Record> records;
  std::string_view rest = pending_;
  while (true) {
    const std::size_t start = rest.find(mark_);
    // The end may be the first part of a mark.
    const std::size_t plain =
        start != std::string::npos ? start : rest.size() - std::min(rest.size(), mark_.size());
    printed_ += rest.substr(0, plain);
    rest.remove_prefix(plain);
    const std::size_t end = rest.find('\n');
    if (start == std::string::npos || end == std::string::npos) break;

    pieces_ += rest.substr(mark_.size(), end - mark_.size());
    rest.remove_prefix(end + 1);
    if (!pieces_.ends_with('.')) continue;
    pieces_.pop_back();
    Record& record = records.emplace_back();
    for (const std::string_view word : strings::split(pieces_, ' '))
      record.words.push_back(from_hexadecimal(word));
    pieces_.clear();
  }
  pending_.erase(0, pending_.size() - rest.size());
  api::keep_tail(printed_);
  return records;
}

}  // namespace pyassay::conformance
