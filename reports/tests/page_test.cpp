// Uses the HTML page in headless Chromium, where there is one on PATH.
#include <unistd.h>

#include <cstdlib>
#include <filesystem>

#include "reports/formats/formats.hpp"
#include "results/files.hpp"
#include "testing.hpp"

namespace pyassay::reports {
namespace {

using results::Status;

// Leaves in the page's title what each step showed.
constexpr auto visit = R"(<script>
const rows = () => [...document.querySelectorAll("#matrix th button")];
const names = () => rows().map((row) => row.textContent).join(",");
const choose = (index) => { byId("filter").selectedIndex = index; byId("filter").onchange(); };
const seen = [names()];
rows()[0].click();
seen.push(names());
choose(4);
seen.push(names());
choose(6);
seen.push(names(), document.querySelector(".sides").textContent, document.images.length);
choose(0);
byId("search").value = "BOTH";
byId("search").oninput();
seen.push(names());
document.title = seen.join(" | ");
</script>)";

TEST_CASE("the page folds, filters and searches its cases") {
  if (std::system("command -v chromium >/dev/null") != 0) {
    WARN("chromium is not on PATH, so the page is not tried in a browser");
    return;
  }
  const results::Results results{.cases = {{"sums", "both", "a", Status::Pass},
                                           {"sums", "both", "b", Status::Pass},
                                           {"sums", "only b", "a", Status::Fail},
                                           {"sums", "only b", "b", Status::Pass},
                                           {"sums", "only a", "a", Status::Pass},
                                           {.suite = "sums",
                                            .name = "only a",
                                            .engine = "b",
                                            .status = Status::Fail,
                                            .expected = "2",
                                            .actual = "</script><img>"}}};
  std::string folder = std::filesystem::temp_directory_path() / "pyassay-test-XXXXXX";
  REQUIRE(mkdtemp(folder.data()) != nullptr);
  results::replace_file(folder + "/page.html", to_html(results) + visit);
  const auto command =
      "cd '" + folder + "' && timeout 120 chromium --headless --disable-gpu --disable-quic " +
      "--no-first-run --disable-background-networking --disable-component-update --disable-sync " +
      (geteuid() == 0 ? "--no-sandbox " : "") +
      "--user-data-dir=profile --dump-dom page.html >dom.html 2>errors.txt";
  CHECK(std::system(command.c_str()) == 0);
  const auto page = results::read_file(folder + "/dom.html");
  std::filesystem::remove_all(folder);
  const auto start = page.find("<title>");
  REQUIRE(start != std::string::npos);
  CHECK(page.substr(start, page.find("</title>") - start) ==
        "<title>sums,both,only b,only a | sums | sums,only b,only a | sums,only a | "
        "Expected2Actual&lt;/script&gt;&lt;img&gt; | 0 | sums,both");
}

}  // namespace
}  // namespace pyassay::reports
