#include "fuzz/repeatable.hpp"

#include <algorithm>

namespace parlor::fuzz {
namespace {

thread_local Repeatable* in_force = nullptr;

}  // namespace

Repeatable::Repeatable() {
    in_force = this;
}

Repeatable::~Repeatable() {
    in_force = nullptr;
}

int real_entropy(unsigned char* bytes, std::size_t size) asm("__real_getentropy");
int seeded_entropy(unsigned char* bytes, std::size_t size) asm("__wrap_getentropy");
void real_post(std::function<void()> work) asm("__real_" PARLOR_POST_TO_POOL);
void held_post(std::function<void()> work) asm("__wrap_" PARLOR_POST_TO_POOL);

int seeded_entropy(unsigned char* bytes, std::size_t size) {
    if (in_force == nullptr) return real_entropy(bytes, size);
    std::generate_n(bytes, size, [] { return static_cast<unsigned char>(in_force->chance.below(256)); });
    return 0;
}

void held_post(std::function<void()> work) {
    if (in_force == nullptr) return real_post(std::move(work));
    in_force->work.push_back(std::move(work));
}

}  // namespace parlor::fuzz
