// Flame graphs of the profiles, coloured by how the two sides of a gap differ.
#pragma once

#include <string>
#include <string_view>

#include "results/results.hpp"

namespace pyassay::reports {

// The content of flames.css and zoom.js.
extern const std::string_view flames_source, zoom_source;

// Empty if there are no profiles.
std::string flame_graphs(const results::Results& results);

}  // namespace pyassay::reports
