// Parameters: reading them from the command line and putting their values into the code.
#include "timing/question.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "strings/strings.hpp"
#include "timing/literals.hpp"

namespace pyassay::timing {

namespace {

std::string mark_of(std::string_view name) { return fmt::format("${{{}}}", name); }

// One pass, so that a value which looks like a mark stays as it is.
std::string substitute(std::string_view code, const std::vector<results::Parameter>& params) {
  std::string text;
  while (!code.empty()) {
    const auto match = std::find_if(params.begin(), params.end(), [&](const auto& parameter) {
      return code.front() == '$' && code.starts_with(mark_of(parameter.name));
    });
    if (match == params.end()) {
      text += code.front();
      code.remove_prefix(1);
    } else {
      text += match->value;
      code.remove_prefix(mark_of(match->name).size());
    }
  }
  return text;
}

std::string whole_code_of(const suite::Benchmark& benchmark) {
  std::string code = benchmark.setup + "\n" + benchmark.prepare + "\n" + benchmark.cleanup;
  for (const suite::Variant& variant : benchmark.variants) {
    code += "\n" + variant.statement + "\n" + variant.setup.value_or("");
  }
  return code;
}

// A parameter that the code has no mark for is a variable.
std::string variables_of(const suite::Benchmark& benchmark) {
  const std::string code = whole_code_of(benchmark);
  std::string variables;
  for (const suite::Parameter& parameter : benchmark.parameters) {
    const std::string mark = mark_of(parameter.name);
    if (code.find(mark) == std::string::npos && mentions(code, parameter.name)) {
      variables += fmt::format("{} = {}\n", parameter.name, mark);
    }
  }
  return variables;
}

// Commas inside brackets or quotes belong to a value.
std::vector<std::string> split_values(std::string_view text) {
  std::vector<std::string> values(1);
  int depth = 0;
  for (const Piece& piece : pieces_of(text)) {
    if (piece.kind == PieceKind::Other) {
      if (piece.text.find_first_of("([{") == 0) ++depth;
      if (piece.text.find_first_of(")]}") == 0) --depth;
    }
    if (piece.text == "," && depth == 0) {
      values.emplace_back();
    } else {
      values.back() += piece.text;
    }
  }
  for (std::string& value : values) value = std::string(strings::trim(value));
  return values;
}

}  // namespace

std::vector<Question> questions_of(const suite::Benchmark& benchmark) {
  std::vector<std::vector<results::Parameter>> combinations(1);
  for (const suite::Parameter& parameter : benchmark.parameters) {
    std::vector<std::vector<results::Parameter>> longer;
    for (const auto& combination : combinations) {
      for (const std::string& value : parameter.values) {
        longer.push_back(combination);
        longer.back().push_back({parameter.name, value});
      }
    }
    combinations = std::move(longer);
  }

  const std::string variables = variables_of(benchmark);
  std::vector<Question> questions;
  for (const auto& params : combinations) {
    Question question{benchmark.name,
                      params,
                      substitute(variables + benchmark.setup, params),
                      substitute(benchmark.prepare, params),
                      benchmark.variants,
                      substitute(benchmark.cleanup, params)};
    for (suite::Variant& variant : question.variants) {
      variant.statement = substitute(variant.statement, params);
      if (variant.setup) variant.setup = substitute(variables + *variant.setup, params);
    }
    questions.push_back(std::move(question));
  }
  return questions;
}

void add_parameter(suite::Benchmark& benchmark, std::string_view argument) {
  const auto refuse = [&](std::string_view cause) {
    return suite::InputError(fmt::format("--param {}: {}", argument, cause));
  };
  const std::size_t equals = argument.find('=');
  const std::string name(strings::trim(argument.substr(0, equals)));
  const auto name_pieces = pieces_of(name);
  if (equals == std::string_view::npos || name_pieces.size() != 1 ||
      name_pieces.front().kind != PieceKind::Name) {
    throw refuse("write it as NAME=VALUE,VALUE");
  }
  for (const suite::Parameter& other : benchmark.parameters) {
    if (other.name == name) throw refuse("this parameter is given twice");
  }
  const std::vector<std::string> values = split_values(argument.substr(equals + 1));
  for (const std::string& value : values) {
    if (value.empty()) throw refuse("a value is empty");
    if (std::count(values.begin(), values.end(), value) > 1) {
      throw refuse(fmt::format("the value {} is given twice", value));
    }
  }

  const std::string code = whole_code_of(benchmark);
  if (code.find(mark_of(name)) == std::string::npos && !mentions(code, name)) {
    throw refuse(
        fmt::format("the code uses neither {} nor {} (put it in single quotes, or the "
                    "shell replaces {})",
                    name, mark_of(name), mark_of(name)));
  }
  benchmark.parameters.push_back({name, values});
}

}  // namespace pyassay::timing
