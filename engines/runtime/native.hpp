// What nearly every native type and module needs.
#pragma once

#include <vector>

#include "runtime/containers/dict.hpp"
#include "runtime/containers/list.hpp"
#include "runtime/containers/tuple.hpp"
#include "runtime/core/binding.hpp"
#include "runtime/core/watcher.hpp"
#include "runtime/errors/exceptions.hpp"
#include "runtime/objects/module.hpp"
#include "runtime/protocols/attributes.hpp"
#include "runtime/protocols/calls.hpp"
#include "runtime/protocols/iteration.hpp"
#include "runtime/text/bytes.hpp"
