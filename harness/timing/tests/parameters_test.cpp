// Parameters, the sweeps over them, and the rough reading of Python that both need.
#include <cmath>

#include "testing.hpp"
#include "timing/literals.hpp"
#include "timing/question.hpp"
#include "timing/sweep.hpp"

namespace pyassay::timing {
namespace {

suite::Benchmark benchmark_of(const std::string& statement) {
  suite::Benchmark benchmark;
  benchmark.variants = {{"only", statement}};
  return benchmark;
}

std::string order_of(double (*cost)(double)) {
  std::vector<SizedTime> points;
  double noise = 1.03;
  for (const double size : {10, 100, 1000, 10000, 100000}) {
    points.push_back({size, (50 + cost(size)) * 1e-9 * noise});
    noise = 1 / noise;
  }
  return growth_order(points, "n");
}

TEST_CASE("every combination of values becomes a question") {
  suite::Benchmark benchmark = benchmark_of("f(${a}, b)");
  add_parameter(benchmark, "a=(1, 2), ','");
  add_parameter(benchmark, "b=3,4");
  const auto questions = questions_of(benchmark);
  REQUIRE(questions.size() == 4);
  CHECK(questions[1].variants[0].statement == "f((1, 2), b)");
  CHECK(questions[1].setup == "b = 4\n");
  CHECK(questions[2].variants[0].statement == "f(',', b)");
}

TEST_CASE("a suite's parameter without a mark is a variable too") {
  suite::Benchmark benchmark = benchmark_of("len(n)");
  benchmark.parameters.push_back({"n", {"'ab'"}});
  CHECK(questions_of(benchmark).front().setup == "n = 'ab'\n");
}

TEST_CASE("a malformed or unused parameter is refused") {
  suite::Benchmark benchmark = benchmark_of("len(n)");
  for (const char* argument : {"n", "=1", "n=", "n=1,,2", "n=1,1", "1n=2", "e=1"}) {
    CHECK_THROWS_AS(add_parameter(benchmark, argument), suite::InputError);
  }
}

TEST_CASE("growth orders are recognised behind an overhead") {
  CHECK(order_of([](double) { return 0.0; }) == "O(1)");
  CHECK(order_of([](double n) { return 20 * std::log(n); }) == "O(log n)");
  CHECK(order_of([](double n) { return 2 * n; }) == "O(n)");
  CHECK(order_of([](double n) { return 5 * n * std::log(n); }) == "O(n log n)");
  CHECK(order_of([](double n) { return n * n; }) == "O(n^2)");
}

TEST_CASE("only operations on literals are candidates for folding") {
  for (const char* code : {"3**64", "'a' * 3", "(1, 2.5e-3)", "1 in (1, 2)", "b'x' + b'y'  # z"}) {
    CHECK(is_operation_on_literals(code));
  }
  for (const char* code : {"", "-1", "1e-3", "'a + b'", "x * 2 * 3", "pow(3, 64)"}) {
    CHECK_FALSE(is_operation_on_literals(code));
  }
  const Rewrite rewrite = with_variable("('a\\'b' * 3)").value();
  CHECK(rewrite.setup == "x = 'a\\'b'");
  CHECK(rewrite.expression == "(x * 3)");
  CHECK(with_numbers_as_variables("f2(1.5, '7')").expression == "f2(_number_1, '7')");
}

}  // namespace
}  // namespace pyassay::timing
