// Frames among output, and reports that are cut short.
#include "api/messages.hpp"
#include "testing.hpp"

namespace pyassay::api {

TEST_CASE("frames are found however the stream is cut") {
  const std::string binary("a\n\0 3\n", 6);
  const std::string stream =
      "before TOK" + encode_frame("TOKEN", {"kind", Fields().add("name", binary)}) + "after TO";
  for (std::size_t size = 1; size <= stream.size(); ++size) {
    FrameReader reader("TOKEN");
    std::vector<Frame> frames;
    for (std::size_t start = 0; start < stream.size(); start += size) {
      reader.feed(stream.substr(start, size));
      while (std::optional<Frame> frame = reader.next()) frames.push_back(*frame);
    }
    reader.finish();
    REQUIRE(frames.size() == 1);
    CHECK(frames[0].kind == "kind");
    CHECK(frames[0].fields.text("name") == binary);
    CHECK(reader.take_output() == "before TOKafter TO");
  }
}

TEST_CASE("a worker learns the token from the first frame") {
  FrameReader reader;
  reader.feed(encode_frame("secret", {"hello", {}}));
  CHECK(reader.next()->kind == "hello");
  CHECK(reader.token() == "secret");
}

TEST_CASE("malformed frames are refused") {
  for (const std::string& stream :
       std::vector<std::string>{"T\n", "T kind\n", "T kind -1\n", "T kind 999999999999\n",
                                "T kind 4\na 9\n", "T " + std::string(300, 'x')}) {
    FrameReader reader("T");
    reader.feed(stream);
    CHECK_THROWS_AS(reader.next(), EngineError);
  }
}

TEST_CASE("only a whole report is a report") {
  RunResult result;
  result.exception = Exception{"KeyError", "builtins", "1", "Traceback"};
  result.step_exceptions = {std::nullopt, result.exception};
  result.folded = false;
  const std::string report = encode_report(result);
  for (std::size_t size = 0; size < report.size(); ++size)
    CHECK_FALSE(decode_report(report.substr(0, size)));

  const RunResult decoded = decode_report(report).value();
  CHECK(decoded.exception->message == "1");
  CHECK_FALSE(decoded.step_exceptions.at(0));
  CHECK(decoded.step_exceptions.at(1)->type == "KeyError");
  CHECK(decoded.folded == false);
  CHECK_FALSE(decoded.value);
}

}  // namespace pyassay::api
