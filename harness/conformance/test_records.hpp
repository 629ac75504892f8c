// The records that the test runner (runner/) writes among the output of the tests.
//
// A record is a list of words, of which the first is its kind:
//
//   hello                          the engine can run the runner; again after slow steps
//   again APPROACH                 start anew in that way
//   none                           the file holds no tests
//   raised MESSAGE HOW             its import raised before any test was defined
//   failed MESSAGE HOW             its tests cannot be loaded
//   skipped REASON                 it does not apply
//   test NAME ... listed           what it holds
//   fixture LABEL NAME...          a fixture starts, without which those tests cannot run
//   start NAME                     a test starts
//   replaced NAME                  a test ran others in its place
//   result NAME STATUS MESSAGE SECONDS
//   done                           only the interpreter's shutdown is left
//
// STATUS is pass, skip, fail for a wrong answer, or error for any other exception. HOW is one of
// the last two, or left for a clean sys.exit().
//
// The words are hexadecimal UTF-8 with spaces between them and a full stop after the last. That
// text is cut into pieces, and each is written after a random mark and before a newline.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace pyassay::conformance {

struct Record {
  std::vector<std::string> words;

  // Empty past the end.
  [[nodiscard]] std::string word(std::size_t index) const {
    return index < words.size() ? words[index] : std::string();
  }
};

class RecordReader {
 public:
  RecordReader();

  [[nodiscard]] const std::string& mark() const { return mark_; }
  // The records that this part of the output completes.
  std::vector<Record> feed(std::string_view output);
  // The end of what was printed between the records.
  [[nodiscard]] const std::string& printed() const { return printed_; }

 private:
  std::string mark_;
  std::string pending_;
  std::string pieces_;
  std::string printed_;
};

}  // namespace pyassay::conformance
