#pragma once

namespace parlor {

/// Prints the condition and where it is, and aborts.
[[noreturn]] void assertion_failed(const char* condition, const char* file, int line);

}  // namespace parlor

/// States a precondition, which only a fault in the program can break. It is checked in every build, so the
/// tests run what ships. Bad input is an Error instead.
#define PARLOR_ASSERT(condition) \
    ((condition) ? static_cast<void>(0) : ::parlor::assertion_failed(#condition, __FILE__, __LINE__))
