// A reason's claim and figures are true of the position, and give no hidden card away.
#include "catan/bots/claims/claims.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <string>

#include "catan/bots/bot_game.hpp"
#include "catan/bots/decisions/explanations.hpp"
#include "parlor/catan/legal.hpp"
#include "support/catch.hpp"

namespace parlor::catan::testing {
namespace {

/// These give the mover's judgement, and no figure. The tests of sure wins hold the claims of a win.
constexpr auto judgements = std::to_array<std::string_view>(
    {"buys_card_for_point", "uses_spare_cards", "least_needed_cards", "quote_stands", "rival_could_win",
     "unwanted_trade", "no_good_answer", "wins_on_any_roll", "wins_after_discard", "wins_after_robber",
     "wins_after_trade", "wins_without_trade", "step_to_win"});

class Auditor {
public:
    Auditor() : claims_(board_claims()) {
        claims_.merge(card_claims());
        claims_.merge(trade_claims());
    }

    void audit(const BotMatch& match, const Action& action, const Reason& reason) {
        if (reason.empty()) {
            if (action.verb != Verb::roll && action.verb != Verb::end_turn) faults.insert("no reason");
            return;
        }
        seen.insert(reason.id());
        const std::string text = reason.message().english();
        if (!reason.figures().empty() && text == std::string_view(reason)) faults.insert("unworded: " + text);
        // A list of many kinds of card is the only thing that can make a sentence longer.
        if (text.size() > 70 && text.find(" and 1 ") == std::string::npos) faults.insert("too long: " + text);
        const auto claim = claims_.find(reason.id());
        const bool holds = claim == claims_.end()
                               ? std::ranges::count(judgements, reason.id()) == 1 && reason.figures().empty()
                               : claim->second(Claim(match.rules(), match.state(), action, reason));
        if (!holds) faults.insert(std::string(reason.id()) + ": " + text);
    }

    std::set<std::string_view> seen;
    std::set<std::string> faults;

private:
    Claims claims_;
};

Cards random_cards(Random& random) {
    Cards some;
    for (int count = random.between(1, 3); count > 0; --count) ++some[resources.at(random.below(kind_count))];
    return some;
}

/// Two legal moves, and an offer or a counter if the rules allow the one that is tried.
std::vector<Action> random_moves(const BotMatch& match, Random& random) {
    const LegalActions legal = legal_actions(match.rules(), match.state());
    std::vector<Action> moves{legal[random.below(legal.size())], legal[random.below(legal.size())]};
    const Terms terms{random_cards(random), random_cards(random)};
    for (const Action& trade :
         {Action::offer(terms, {}, static_cast<OpenSide>(random.below(3))), Action::counter(terms)}) {
        if (!check(match.rules(), match.view(), trade)) moves.push_back(trade);
    }
    return moves;
}

/// A bot's inputs, which its Situation only borrows.
struct Seated {
    explicit Seated(const BotMatch& match)
        : rules(match.rules()), view(match.view()), memory(match.memory()) {}

    Reason told(const Action& action) const { return bots::explain(situation, action).get(); }
    Reason whispered(const Action& action) const { return bots::explain_privately(situation, action).get(); }

    const Rules& rules;
    View view;
    Memory memory;
    Brief brief{.level = Level::easy};
    bots::Situation situation{rules, view, memory, brief, bots::style_of(Level::easy)};
};

/// Seat 1 is asked for these cards by seat 0.
BotMatch asked_for(Scene scene, const Cards& wanted, const Cards& paid) {
    scene.hand(0).cards = paid;
    BotMatch match = scene.start();
    require(match.act(seat_at(0), Action::offer({paid, wanted}, {seat_at(1)})));
    return match;
}

}  // namespace

TEST_CASE("the reason for a bot's move, or for any other, is true of the position") {
    Auditor auditor;
    for (int game = 0; game < 2 * varied_tables; ++game) {
        CAPTURE(game);
        Random random(game);
        BotMatch match = varied_match(game);
        play_out(match, bot_levels.at(game % bot_levels.size()), [&](const BotMatch& now, const Move& move) {
            auditor.audit(now, move.action, move.reason);
            if (move.reason.id().starts_with("own_")) auditor.faults.insert("a bot told of its hand");
            const Seated mover(now);
            auditor.audit(now, move.action, mover.whispered(move.action));
            for (const Action& action : random_moves(now, random)) {
                auditor.audit(now, action, mover.told(action));
                auditor.audit(now, action, mover.whispered(action));
            }
        });
    }
    CAPTURE(auditor.faults);
    CHECK(auditor.faults.empty());
    CHECK(auditor.seen.size() >= 80);
}

TEST_CASE("a reason that everybody reads is the same whatever the mover holds") {
    int compared = 0;
    for (int game = 0; game < 3; ++game) {
        Random random(game);
        BotMatch match = varied_match(game);
        play_out(match, Level::medium, [&](const BotMatch& now, const Move& move) {
            std::vector<Action> actions = random_moves(now, random);
            actions.push_back(move.action);
            View other = now.view();
            other.hand = {.cards = random_cards(random)};
            for (const Action& action : actions) {
                const Reason real = bots::explain(now.rules(), now.view(), now.memory(), action).get();
                // The move itself shows at once what these two tell.
                if (real.id() == "wins" || action.verb == Verb::play_monopoly) continue;
                const Reason otherwise = bots::explain(now.rules(), other, now.memory(), action).get();
                if (real.id() != otherwise.id() || real.figures() != otherwise.figures())
                    FAIL(real.message().english() << " " << otherwise.message().english());
                ++compared;
            }
        });
    }
    CHECK(compared > 1000);
}

TEST_CASE("no opening corner is praised for a mix that a richer one shares") {
    int shared = 0;
    for (int seed = 0; seed < 4; ++seed) {
        const BotMatch match = new_match(4, seed);
        const Seated mover(match);
        const Island& island = match.rules().island;
        for (const Corner corner : island.grid().corners()) {
            for (const Corner other : island.grid().corners()) {
                const Cards own = yield_of(island, corner);
                if (own == yield_of(island, other) || !yield_of(island, other).includes(own)) continue;
                const std::string_view id = mover.told(Action::settlement(corner)).id();
                CAPTURE(seed, id);
                CHECK((id == "settles" || id.ends_with("_harbor")));
                ++shared;
                break;
            }
        }
    }
    CHECK(shared > 100);
}

TEST_CASE("a refusal names five cards for one to the leader, and the mover alone hears what they were for") {
    Scene scene;
    scene.put_ahead(0);
    scene.hand(1).cards = cards(0, 0, 0, 2, 3);
    const BotMatch greedy = asked_for(scene, cards(0, 0, 0, 2, 3), cards(0, 0, 1, 0, 0));
    CHECK(Seated(greedy).whispered({Verb::reject}).message().english() ==
          "That gives 5 cards for 1 to the leader, who has 6 points.");
    const BotMatch even = asked_for(scene, cards(0, 0, 0, 0, 1), cards(0, 0, 1, 0, 0));
    CHECK(Seated(even).told({Verb::reject}).message().english() ==
          "That would help the leader, who has 6 points.");
    CHECK(Seated(even).whispered({Verb::reject}).message().english() ==
          "That would break up the cards for a city.");
}

TEST_CASE("a hint to end the turn says what the cards are kept for, and a bot keeps that to itself") {
    Scene scene;
    scene.hand(0).cards = cards(0, 0, 0, 2, 2);
    const BotMatch match = scene.start();
    CHECK(Seated(match).whispered({Verb::end_turn}).message().english() ==
          "This keeps 2 grain and 2 ore, 1 card short of a city.");
    CHECK(Seated(match).told({Verb::end_turn}).empty());
}

TEST_CASE("a trade with the bank names the purchase that lacks its card") {
    Scene scene;
    scene.hand(0).cards = cards(1, 1, 4, 2, 2);
    const BotMatch match = scene.start();
    const Seated mover(match);
    const std::array plan{Action::road({}),
                          Action::city(match.state().players[seat_at(0)].settlements.front())};
    const auto text_for = [&](Resource bought) {
        const Action trade = Action::bank_trade(Resource::wool, 4, bought);
        return bots::explain(mover.situation, trade, plan).get().message().english();
    };
    CHECK(text_for(Resource::ore) == "This brings in ore for a city.");
    CHECK(text_for(Resource::brick) == "A hand of 10 cards would be halved on a 7.");
}

}  // namespace parlor::catan::testing
