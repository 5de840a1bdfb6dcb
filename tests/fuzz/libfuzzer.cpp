#include <cstdint>

#include "fuzz/targets.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    parlor::fuzz::PARLOR_FUZZ_TARGET({reinterpret_cast<const char*>(bytes), size});
    return 0;
}
