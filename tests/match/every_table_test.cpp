// Random play reaches every table and option, and a game at any of them can be saved and taken back.
#include <fmt/core.h>

#include <set>

#include "match/random_game.hpp"
#include "match/subjects.hpp"
#include "support/catch.hpp"
#include "support/saved_game.hpp"

using namespace parlor;

namespace {

/// Each two options that a game has, with whether each differs from the first preset.
std::set<std::string> pairs_in(const GameKind& kind, const Setup& setup) {
    std::vector<std::string> choices;
    for (const auto& [name, usual] : kind.options.presets().front().options)
        choices.push_back(fmt::format("{} {}", name, setup.options.at(name) != usual));
    std::set<std::string> pairs;
    for (std::size_t one = 0; one < choices.size(); ++one) {
        for (std::size_t other = 0; other < one; ++other) pairs.insert(choices[one] + ", " + choices[other]);
    }
    return pairs;
}

}  // namespace

TEMPLATE_LIST_TEST_CASE("the audited games have every size of table, every map, and every pair of options",
                        "", Subjects) {
    const GameKind& kind = TestType::kind();
    const bool has_maps = kind.shuffled_board && kind.shuffled_board->maps != nullptr;
    std::set<std::size_t> sizes;
    std::set<std::pair<std::string, int>> tables;
    std::set<std::string> pairs;
    for (int seed = 0; seed < TestType::audited_games; ++seed) {
        const Setup setup = any_setup(kind, seed);
        sizes.insert(setup.seats.size());
        if (has_maps)
            tables.emplace(id_option(setup.options, kind.shuffled_board->map_option),
                           setup.everyone().size());
        pairs.merge(pairs_in(kind, setup));
    }
    CHECK(sizes == std::set<std::size_t>{2, 3, 4, 5, 6});
    const std::size_t options = kind.options.specs().size();
    CHECK(pairs.size() == 4 * (options * (options - 1) / 2));
    for (const MapChoice& map : has_maps ? kind.shuffled_board->maps() : std::vector<MapChoice>{}) {
        for (int seats = map.fewest_seats; seats <= map.most_seats && !map.own; ++seats) {
            CAPTURE(map.id, seats);
            CHECK(tables.contains({map.id, seats}));
        }
    }
}

TEMPLATE_LIST_TEST_CASE(
    "at every table, under any options, a loaded game plays on and undoes as the first does", "", Subjects) {
    using Typed = SessionOf<typename TestType::Game, typename TestType::Codec::Content>;
    const GameKind& kind = TestType::kind();
    const std::size_t games = std::max<std::size_t>(tables_of(kind).size(), 30);
    int undone = 0;
    for (std::size_t seed = 0; seed < games; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const std::unique_ptr<Session> first = start_session(kind, any_setup(kind, seed));
        std::unique_ptr<Session> loaded = first->clone();
        for (int steps = 1; steps <= 400 && !first->over(); ++steps) {
            const auto step = any_step<TestType>(Typed::of(*first).match(), random);
            for (Session* each : {first.get(), loaded.get()}) require(Typed::of(*each).match().redo(step));
            const bool undoes = Typed::of(*first).match().undoer() != Seat::none && random.below(6) == 0;
            if (steps % 200 == 0 || (undoes && random.below(8) == 0) || first->over())
                loaded = SavedGame(std::move(loaded)).load_file();
            if (undoes) {
                first->undo();
                loaded->undo();
                ++undone;
            }
            REQUIRE((Typed::of(*loaded).match().now() == Typed::of(*first).match().now()));
        }
        CHECK(loaded->setup() == first->setup());
        CHECK((record_of(*loaded) == record_of(*first)));
    }
    CHECK(undone > 100);
}
