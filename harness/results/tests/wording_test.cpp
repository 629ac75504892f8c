// Ratios and engines' names, as a reader sees them.
#include "results/wording.hpp"

#include "results/short_names.hpp"
#include "testing.hpp"

namespace pyassay::results {
namespace {

using Names = std::vector<std::string>;

Names shortened(const Names& names) {
  const auto table = short_names(names);
  Names shown;
  for (const auto& name : names) shown.push_back(table.at(name));
  return shown;
}

TEST_CASE("a ratio is a factor of at least 1, with its direction") {
  CHECK(format_ratio(0.776) == "1.29x faster");
  CHECK(format_ratio(1 / 0.776) == "1.29x slower");
  CHECK(format_ratio(0.000485) == "2,060x faster");
  CHECK(format_ratio(999.7) == "1,000x slower");
  CHECK(format_ratio(0.999) == "1.00x");
  CHECK(format_ratio(0.5, directions_of("peak_bytes")) == "2.00x smaller");
  CHECK(format_ratio(3, directions_of("instructions")) == "3.00x higher");
}

TEST_CASE("an interval reads in its ratio's direction, or names its own") {
  CHECK(format_interval({0.5, 0.4, 0.625}) == "1.60-2.50");
  CHECK(format_interval({2, 1.9, 2.1}) == "1.90-2.10");
  CHECK(format_interval({1.02, 0.8, 1.3}) == "1.25x faster to 1.30x slower");
  CHECK(format_interval({1.004, 1.001, 1.01}) == "1.00x to 1.01x slower");
  CHECK(format_range({0.5, 0, 0.8}) == "1.25x to ∞x faster");
  CHECK(format_reach({1, 0.998, 1.003}) == "within 1.01x");
  CHECK(format_reach({1, 0.8, 1.1}) == "within 1.25x");
  CHECK(format_verdict({1.2, 0.8, 1.8}, Verdict::Unclear) == "unclear");
}

TEST_CASE("an engine's name loses its folders") {
  CHECK(shortened({"vm:calls=tuple", "./my-python", "/opt/pypy/bin/pypy3"}) ==
        Names{"vm:calls=tuple", "my-python", "pypy3"});
  CHECK(shortened({"PYTHONPATH=/a/b /usr/bin/python3.15 -X pycache_prefix=/c/d"}) ==
        Names{"PYTHONPATH=/a/b python3.15 -X pycache_prefix=/c/d"});
  CHECK(shortened({"/my work/new one/python", "/opt/pypy@7/bin/pypy (runs/b.json)"}) ==
        Names{"python", "pypy (runs/b.json)"});
  CHECK(shortened({"/a/bin/python@origin/main", "/a/bin/python", "vm@fix/x"}) ==
        Names{"python@origin/main", "python", "vm@fix/x"});
}

TEST_CASE("engines stay distinguishable") {
  CHECK(shortened({"/opt/3.14/bin/python", "/opt/3.15/bin/python3", "python3"}) ==
        Names{"3.14/python", "3.15/python3", "python3"});
  CHECK(shortened({"/w/old/build/bin/pyassay-vm", "/w/new/build/bin/pyassay-vm"}) ==
        Names{"old/pyassay-vm", "new/pyassay-vm"});
  CHECK(shortened({"./python", "python", "/bin/python"}) ==
        Names{"./python", "python", "/bin/python"});
}

}  // namespace
}  // namespace pyassay::results
