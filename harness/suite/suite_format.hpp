// The keys of a suite file. suites/suite.schema.json lists the same ones for editors.
#pragma once

#include <string_view>
#include <vector>

#include "suite/suite.hpp"
#include "suite/yaml.hpp"

namespace pyassay::suite {

extern const std::vector<std::string_view> file_keys;
extern const std::vector<std::string_view> case_keys;
extern const std::vector<std::string_view> benchmark_keys;

// Throws InputError.
Suite read_suite(const YamlDocument& document);

}  // namespace pyassay::suite
