// The hands that the review of an unfinished game of Catan plays on with.
#include <set>

#include "catan/review/forecaster.hpp"
#include "catan/rules/edition.hpp"
#include "catan/rules/invariants.hpp"
#include "review/subjects.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::catan;

namespace {

struct Spectator final : EventSink {
    void on_event(const Event& event, const State& after) override {
        remember(count, Seat::none, seen_by({}, event), after);
        forecaster.hear(event, after);
        thefts += std::holds_alternative<event::Stolen>(event) ? 1 : 0;
    }

    explicit Spectator(const Rules& rules) : forecaster(std::make_shared<Rules>(rules), false) {}

    Memory count;
    Forecaster forecaster;
    int thefts = 0;
};

}  // namespace

TEST_CASE("at every step, a spectator's deal is a legal position that can be played on") {
    const review::Table table =
        GENERATE(review::Table{"medium,easy,medium,easy"}, review::Table{"easy,medium", "simple"},
                 review::Table{"medium,easy,medium,easy,easy,medium", "standard", "friendly_robber=true"});
    const auto session = review::catan_subject().played(table, 8);
    const Match<Game>& whole = SessionOf<Game, Edition>::of(*session).match();
    const Rules& rules = whole.rules();
    Match<Game> match(rules, whole.start(), 0);
    Spectator spectator(rules);
    match.listen(&spectator);
    Random random(1);
    std::set<Prompt> played_on_from;
    for (const auto& step : whole.log()) {
        const State& truth = match.state();
        const State dealt = spectator_deal(rules, truth, spectator.count, random);
        REQUIRE(find_fault(rules, dealt).value_or(Message{}) == Message{});
        // Until a card is stolen, a count is exact.
        for (const Seat seat : spectator.thefts == 0 ? truth.everyone() : SeatSet{})
            REQUIRE(dealt.hands[seat].cards == truth.hands[seat].cards);
        if (played_on_from.insert(truth.prompt()).second)
            REQUIRE_NOTHROW(spectator.forecaster.playouts_from(truth)(0, {}));
        require(match.redo(step));
    }
    CHECK(played_on_from.size() >= 9);
}
