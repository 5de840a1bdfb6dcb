// libFuzzer's own changes of bytes seldom leave a script of JSON lines whole, so most are made here.
#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <sstream>
#include <vector>

#include "core/files.hpp"
#include "fuzz/lounge_target.hpp"
#include "fuzz/mutator.hpp"

namespace parlor::fuzz {
namespace {

std::vector<std::string> lines_of(const std::string& text) {
    std::vector<std::string> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) lines.push_back(line);
    return lines;
}

std::string some_known_line(Random& random) {
    static const std::vector<std::string> known = [] {
        std::string all;
        for (const auto& file : std::filesystem::directory_iterator(PARLOR_FIXTURES "/lounge"))
            all += read_file(file.path());
        return lines_of(all);
    }();
    return known[random.below(static_cast<int>(known.size()))];
}

std::string with_lines_changed(const std::string& script, Random& random) {
    std::vector<std::string> lines = lines_of(script);
    for (int changes = random.between(1, 4); changes > 0; --changes) {
        const auto at = lines.begin() + random.below(static_cast<int>(lines.size()) + 1);
        switch (at == lines.end() ? 0 : random.below(5)) {
            case 0: lines.insert(at, some_known_line(random)); break;
            case 1: lines.insert(at, mutated(some_known_line(random), random)); break;
            case 2: lines.erase(at); break;
            case 3: std::iter_swap(at, lines.begin() + random.below(static_cast<int>(lines.size()))); break;
            default: *at = mutated(*at, random);
        }
    }
    std::string changed;
    for (const std::string& line : lines) changed += line + "\n";
    return changed;
}

}  // namespace
}  // namespace parlor::fuzz

// NOLINTBEGIN(readability-identifier-naming): libFuzzer knows them by these names.
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* bytes, std::size_t size, std::size_t most);

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* bytes, std::size_t size, std::size_t most,
                                               unsigned seed) {
    parlor::Random random(seed);
    if (random.below(4) == 0) return LLVMFuzzerMutate(bytes, size, most);
    const std::string script = parlor::fuzz::with_lines_changed({bytes, bytes + size}, random);
    return std::copy_n(script.begin(), std::min(script.size(), most), bytes) - bytes;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    parlor::fuzz::try_lounge({reinterpret_cast<const char*>(bytes), size});
    return 0;
}
// NOLINTEND(readability-identifier-naming)
