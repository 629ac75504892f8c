// Verdicts, recording and reduction, with no engine involved.
#include "conformance/judging.hpp"
#include "conformance/recording.hpp"
#include "conformance/reduction.hpp"
#include "testing.hpp"

namespace pyassay::conformance {
namespace {

bool holds(const suite::Answer& answer, const api::RunResult& result) {
  return judge({}, answer, {}, result).status == results::Status::Pass;
}

std::string recorded(const std::string& text, const std::string& output) {
  suite::Answer answer;
  answer.output = output;
  return with_answers(text, "s.yaml", {{"a", answer}});
}

}  // namespace

TEST_CASE("listings are compared apart from spacing and addresses") {
  suite::Answer answer;
  answer.listing = "1  0 LOAD_CONST 0 (<code object f at 0x1, line 1>)\n\n";
  api::RunResult result;
  result.listing = "  1           0 LOAD_CONST    0 (<code object f at 0x7f3a, line 1>)\n";
  CHECK(holds(answer, result));
  result.listing = "  1           0 LOAD_CONST    1 (<code object f at 0x7f3a, line 1>)\n";
  CHECK_FALSE(holds(answer, result));
}

TEST_CASE("an exception is known by its own class, with or without its module") {
  api::RunResult result;
  result.exception = api::Exception{"JSONDecodeError", "json.decoder", "bad: here", ""};
  const auto expecting = [&](const char* raises) {
    suite::Answer answer;
    answer.raises = raises;
    return holds(answer, result);
  };
  CHECK(expecting("JSONDecodeError"));
  CHECK(expecting("json.JSONDecodeError: bad: here\n"));
  CHECK_FALSE(expecting("JSONDecodeError: bad"));
  CHECK_FALSE(expecting("DecodeError"));
  CHECK_FALSE(expecting("yaml.JSONDecodeError"));
}

TEST_CASE("a run that did not finish never passes") {
  api::RunResult result;
  for (const api::Ending ending :
       {api::Ending::Exited, api::Ending::Crashed, api::Ending::TimedOut, api::Ending::Flooded}) {
    result.ending = ending;
    CHECK_FALSE(holds({}, result));
  }
}

TEST_CASE("recording adds lines and moves nothing") {
  CHECK(recorded(
            "cases:\n- name: a\n  code: |\n    x\n\n    # code\n\n# Next.\n- {name: b, code: y}\n",
            "1\n2\n") ==
        "cases:\n- name: a\n  code: |\n    x\n\n    # code\n  stdout: |\n    1\n    2\n\n# "
        "Next.\n- {name: b, code: y}\n");
  CHECK(recorded("\xef\xbb\xbf"
                 "cases:\r\n  - code: é\r\n    name: a",
                 "1") ==
        "\xef\xbb\xbf"
        "cases:\r\n  - code: é\r\n    name: a\r\n    stdout: 1\r\n");
  CHECK(recorded("cases: [{name: a, code: \"'}'\", }]\n", "1\n") ==
        "cases: [{name: a, code: \"'}'\", stdout: \"1\\n\", }]\n");
  CHECK(recorded("cases:\n  - &a\n    name: a\n    code: x\n", "1") ==
        "cases:\n  - &a\n    name: a\n    code: x\n    stdout: 1\n");
}

TEST_CASE("recording refuses to change a case that merges the recorded one") {
  CHECK_THROWS_AS(recorded("cases:\n- &a {name: a, code: x}\n- {<<: *a, name: b, value: 1}\n", "1"),
                  suite::InputError);
}

TEST_CASE("reduction keeps only what is interesting") {
  std::string program;
  for (int i = 0; i < 200; ++i) program += "x = " + std::to_string(i) + "\n";
  program.insert(program.find("x = 77"),
                 "if x:\n    pass\nelse:\n    while y:\n        f(1, [bug, 2])  # here\n");
  int tries = 0;
  CHECK(reduce(program, [&](const std::string& source) {
          ++tries;
          return source.find("bug") != std::string::npos;
        }) == "bug\n");
  CHECK(tries < 100);
}

}  // namespace pyassay::conformance
