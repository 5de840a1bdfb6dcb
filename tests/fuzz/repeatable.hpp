#pragma once

#include <functional>
#include <vector>

#include "parlor/core/random.hpp"

namespace parlor::fuzz {

/// While one lives, the operating system's chance is seeded and the pool's work waits to be called, so that
/// an input does the same each time. The linker sends those calls here: see CMakeLists.txt.
struct Repeatable {
    Repeatable();
    ~Repeatable();
    Repeatable(const Repeatable&) = delete;
    Repeatable& operator=(const Repeatable&) = delete;

    Random chance{1};
    std::vector<std::function<void()>> work;
};

}  // namespace parlor::fuzz
