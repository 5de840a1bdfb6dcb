// Seeded damage to each kind of input. It is accepted or refused, and never crashes or hangs.
#include <algorithm>
#include <filesystem>
#include <set>
#include <sstream>

#include "core/files.hpp"
#include "fuzz/lounge_target.hpp"
#include "fuzz/mutator.hpp"
#include "fuzz/targets.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::fuzz;

namespace {

std::set<std::filesystem::path> fixtures(const std::string& kind) {
    std::set<std::filesystem::path> paths;
    for (const auto& file : std::filesystem::recursive_directory_iterator(PARLOR_FIXTURES "/" + kind)) {
        if (file.is_regular_file()) paths.insert(file.path());
    }
    REQUIRE_FALSE(paths.empty());
    return paths;
}

std::string with_a_line_mutated(const std::string& text, Random& random) {
    std::istringstream lines(text);
    int chosen = random.below(2) == 0 ? 0 : random.below(static_cast<int>(std::ranges::count(text, '\n')));
    std::string changed;
    for (std::string line; std::getline(lines, line);)
        changed += (chosen-- == 0 ? mutated(line, random) : line) + "\n";
    return changed;
}

using Target = bool (*)(std::string_view);
using Mutator = std::string (*)(const std::string&, Random&);

int count_accepted(const std::filesystem::path& path, int count, Target target, Mutator mutate) {
    const std::string text = read_file(path);
    CAPTURE(path);
    REQUIRE(target(text));
    int accepted = 0;
    for (int seed = 0; seed < count; ++seed) {
        CAPTURE(seed);
        Random random(seed, Stream::setup, text.size());
        REQUIRE_NOTHROW(accepted += target(mutate(text, random)) ? 1 : 0);
    }
    return accepted;
}

void try_mutations(const std::string& kind, int count, Target target, Mutator mutate) {
    for (const std::filesystem::path& path : fixtures(kind)) {
        CAPTURE(path);
        const int accepted = count_accepted(path, count, target, mutate);
        CHECK(accepted > 0);
        CHECK(accepted < count / 2);
    }
}

}  // namespace

TEST_CASE("damaged saves") {
    try_mutations("saves", 120, try_save, mutated);
}

TEST_CASE("damaged maps") {
    try_mutations("maps", 1000, try_map, mutated);
}

TEST_CASE("damaged settings") {
    try_mutations("settings", 500, try_settings, mutated);
}

TEST_CASE("damaged protocol lines") {
    try_mutations("protocol", 200, try_protocol, with_a_line_mutated);
}

TEST_CASE("damaged messages to a server") {
    // A script is slow to play, so each gets few mutations, and they are counted together.
    constexpr int count = 10;
    int accepted = 0;
    for (const std::filesystem::path& path : fixtures("lounge"))
        accepted += count_accepted(path, count, try_lounge, with_a_line_mutated);
    CHECK(accepted > 0);
    CHECK(accepted < count * std::ssize(fixtures("lounge")) / 2);
}

TEST_CASE("input far beyond the limits is refused") {
    const std::string text =
        GENERATE(std::string(1'000'000, '['), R"({"summary":)" + std::string(1'000'000, '['),
                 R"({"cmd":)" + std::string(2'000'000, '9') + "}");
    CHECK_FALSE(try_save(text));
    CHECK_FALSE(try_map(text));
    CHECK_FALSE(try_settings(text));
    CHECK_FALSE(try_protocol(text));
    CHECK_FALSE(try_lounge(text));
}
