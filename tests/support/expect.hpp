#pragma once

#include <stdexcept>

/// A check for code that runs millions of times or outside Catch2. What it throws fails the test.
inline void expect(bool holds, const char* otherwise) {
    if (!holds) throw std::logic_error(otherwise);
}
