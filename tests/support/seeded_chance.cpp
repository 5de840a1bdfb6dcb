#include "support/seeded_chance.hpp"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <functional>
#include <string_view>

#include "parlor/core/random.hpp"

namespace parlor {
namespace {

std::atomic<std::uint64_t> calls = 0;

std::uint64_t hash_of_variable(const char* name, const char* otherwise) {
    const char* value = std::getenv(name);
    return std::hash<std::string_view>{}(value != nullptr ? value : otherwise);
}

}  // namespace

void restart_chance() {
    calls = 0;
}

int seeded_getentropy(unsigned char* bytes, std::size_t size) asm("getentropy");

int seeded_getentropy(unsigned char* bytes, std::size_t size) {
    Random of_start(hash_of_variable("PARLOR_TEST_SEED", "1"), Stream::games,
                    hash_of_variable("PARLOR_TEST_START", "0"));
    Random random(of_start.next(), Stream::games, calls++);
    std::generate_n(bytes, size, [&] { return static_cast<unsigned char>(random.below(256)); });
    return 0;
}

}  // namespace parlor
