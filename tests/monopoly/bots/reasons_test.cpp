// The list of the reasons that bots give, and the truth of their figures.
#include <algorithm>
#include <cctype>
#include <set>
#include <string>

#include "monopoly/bots/bot_game.hpp"
#include "monopoly/bots/claims.hpp"
#include "monopoly/bots/reasons/explanations.hpp"
#include "monopoly/rules/fuzzer.hpp"
#include "parlor/monopoly/bots.hpp"
#include "support/catch.hpp"

namespace parlor::monopoly::testing {
namespace {

Reason explanation_of(const Rules& rules, const State& state, const Action& action) {
    const Memory memory;
    const Brief brief;
    const bots::Style style = without_playouts(Level::medium, state.seats);
    return bots::explain({rules, state, pending(state).seat, memory, style, rules.landings(), brief}, action)
        .get();
}

struct ReasonAudit {
    void audit(const Rules& rules, const State& state, const Decision<Action>& move) {
        const Verb verb = move.action.verb;
        const bool is_routine = verb == Verb::end_turn || verb == Verb::done || verb == Verb::pay_debt ||
                                (verb == Verb::roll && !state.players[pending(state).seat].in_jail);
        if (move.reason.empty() != is_routine) faults.insert("a reason is missing or needless");
        if (move.reason.figures().empty()) return;
        figured.insert(move.reason.id());
        const std::string text = move.reason.message().english();
        if (text == std::string_view(move.reason) || text.size() > 66 ||
            !figures_are_true(rules, state, move))
            faults.insert(std::string(move.reason.id()) + ": " + text);
    }

    std::set<std::string_view> figured;
    std::set<std::string> faults;
};

}  // namespace

TEST_CASE("every reason has an id and a sentence of its own") {
    REQUIRE_FALSE(all_reasons().empty());
    for (const Reason& reason : all_reasons()) {
        CAPTURE(reason.id());
        CHECK_FALSE(reason.id().empty());
        CHECK(std::ranges::count(all_reasons(), reason.id(), &Reason::id) == 1);
        CHECK(std::ranges::count(all_reasons(), reason.message(), &Reason::message) == 1);
    }
}

TEST_CASE("every reason is a short sentence that suits both a bot and a hint") {
    for (const Reason& reason : all_reasons()) {
        const std::string text = reason.message().english();
        CAPTURE(text);
        REQUIRE((text.size() > 10 && text.size() <= 60));
        CHECK((std::isupper(text.front()) != 0 && text.back() == '.'));
        for (const char* word : {"Because", "I ", "You", "you"}) CHECK_THAT(text, !mentions(word));
    }
}

TEST_CASE("the figures in the reason for a bot's move, or for any other, are true of the position") {
    ReasonAudit reasons;
    for (std::uint64_t seed = 0; seed < 24; ++seed) {
        Random random(seed);
        Options options = random_options(random);
        if (options.round_limit == 0 || options.round_limit > 60) options.round_limit = 60;
        const Rules rules = rules_with(options);
        const auto watch = [&](const State& state, const Decision<Action>& move) {
            if (index(pending(state).seat) < 3) reasons.audit(rules, state, move);
            for (const Action& action : {move.action, any_action(rules, state, random)})
                reasons.audit(rules, state, {action, explanation_of(rules, state, action)});
        };
        play_game(rules, {Level::hard, Level::medium, Level::easy, human}, seed, watch);
    }
    CAPTURE(reasons.faults);
    CHECK(reasons.faults.empty());
    CHECK(reasons.figured.size() >= 60);
}

TEST_CASE("a house is explained by the rent before and after it") {
    const Scenario game{{.deeds = {{ann, {37, 39}}}}};
    CHECK(explanation_of(game.rules(), game.state(), {Verb::build, 39}).message().english() ==
          "This lifts the rent from $100 to $200.");
}

}  // namespace parlor::monopoly::testing
