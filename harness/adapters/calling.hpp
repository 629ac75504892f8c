// Calls a function of an adapter in a fresh process of an engine.
#pragma once

#include <nlohmann/json.hpp>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "workers/engine_source.hpp"

namespace pyassay::adapters {

// `function(path, arguments)`, which returns a list of dicts.
struct Call {
  std::string_view adapter;
  std::string_view function;
  std::string path{};
  std::vector<std::string> arguments{};
  std::string shared_folder{};
  // What the call does, for messages.
  std::string_view verb;
  std::string_view past_tense;
};

// Its text lacks a subject, as in "did not load in 60 s".
class NoAnswer : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Throws NoAnswer.
nlohmann::ordered_json call_adapter(const workers::EngineSource& engine, const Call& call,
                                    const workers::WorkerOptions& limits);

}  // namespace pyassay::adapters
