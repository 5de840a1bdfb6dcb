// What holds over whole seeded games.
#include <set>

#include "monopoly/bots/bot_game.hpp"
#include "monopoly/bots/claims.hpp"
#include "monopoly/rules/limits.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::monopoly;
using namespace parlor::monopoly::testing;

namespace {

constexpr std::array ladder{Level::easy, Level::medium, Level::hard};

std::set<Verb> verbs_used(Level level, int games) {
    std::set<Verb> verbs;
    const Rules rules = rules_with(preset("official"));
    for (int seed = 0; seed < games; ++seed) {
        play_game(rules, {level, human, Level::hard, Level::easy}, seed,
                  [&](const State& state, const Decision<Action>& decision) {
                      const bool pleads =
                          decision.action.verb == Verb::counter && debt_behind_trade(state) != nullptr;
                      if (pending(state).seat == ann && !pleads) verbs.insert(decision.action.verb);
                  });
    }
    return verbs;
}

/// Watches Ann for lapses of manners, and for moves that undo her own.
class Conduct {
public:
    explicit Conduct(const Options& options) : round_limit_(options.round_limit) {}

    void watch(const State& state, const Decision<Action>& decision) {
        if (state.turn != turn_.seat || state.round != turn_.round) turn_ = {state.turn, state.round};
        if (pending(state).seat != ann) return;
        const Action& action = decision.action;
        watch_reason(state, decision);
        note(action.verb == Verb::resign, "a resignation");
        const bool last_round = state.time_called || state.round == round_limit_;
        watch_property(prompt(state), action, last_round);
        const bool proposes = action.verb == Verb::offer || action.verb == Verb::counter;
        // To survive or to win the final count, it names exact sums and asks every rival.
        if (const task::Debt* debt = debt_behind_trade(state); debt != nullptr && debt->payment.payer == ann)
            return;
        if (last_round) {
            note(proposes && ++turn_.offers > std::max(3, state.seats - 1), "too many last offers");
            return;
        }
        note(action.give.cash % 10 != 0 || action.get.cash % 10 != 0, "an odd sum");
        note(action.amount % 10 != 0 && decision.reason.id() != "unbeatable_bid" &&
                 decision.reason.id() != "mortgage_repays_bid" && decision.reason.id() != "bid_may_win" &&
                 decision.reason.id() != "denies_goal",
             "an odd bid");
        note(proposes && ++turn_.offers > 2, "a third offer");
    }

    const std::set<std::string>& lapses() const { return lapses_; }

private:
    struct Turn {
        Seat seat = Seat::none;
        int round = 0;
        int offers = 0;
        bool sold = false;
        SquareSet mortgaged;
        SquareSet lifted;
    };

    void note(bool lapsed, const char* what) {
        if (lapsed) lapses_.insert(what);
    }

    void watch_reason(const State& state, const Decision<Action>& decision) {
        const Verb verb = decision.action.verb;
        const Reason reason = decision.reason;
        const bool routine = (verb == Verb::roll && !state.players[ann].in_jail) || verb == Verb::end_turn ||
                             verb == Verb::done || verb == Verb::pay_debt;
        note(reason.empty() != routine, routine ? "a reason for a routine move" : "no reason");
        note(!reason.empty() && std::ranges::count(all_reasons(), reason.id(), &Reason::id) != 1,
             "a reason that is not listed");
    }

    void watch_property(Prompt asked, const Action& action, bool last_round) {
        if (action.verb == Verb::sell_building || action.verb == Verb::sell_all) {
            note(asked != Prompt::debt && asked != Prompt::bid && !(asked == Prompt::buy && last_round),
                 "a sale with nothing to pay for");
            turn_.sold = true;
        } else if (action.verb == Verb::build) {
            note(turn_.sold, "building after selling");
        } else if (action.verb == Verb::mortgage) {
            note(asked == Prompt::end_turn && turn_.lifted.contains(action.square),
                 "a mortgage after lifting");
            turn_.mortgaged.insert(action.square);
        } else if (action.verb == Verb::unmortgage) {
            note(turn_.mortgaged.contains(action.square), "lifting after a mortgage");
            turn_.lifted.insert(action.square);
        }
    }

    int round_limit_;
    Turn turn_;
    std::set<std::string> lapses_;
};

}  // namespace

TEST_CASE("every level moves legally and minds its manners, under any options and in any company") {
    const Level level = GENERATE(from_range(ladder));
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        CAPTURE(level, seed);
        Random random(seed);
        std::vector<Controller> levels{level};
        for (int rivals = random.between(1, max_seats - 1); rivals > 0; --rivals)
            levels.push_back(
                std::to_array<Controller>({human, Level::easy, Level::medium, Level::hard, Level::random})
                    .at(random.below(5)));
        const Options options = random_options(random);
        Conduct conduct(options);
        play_game(
            rules_with(options), levels, seed,
            [&](const State& state, const Decision<Action>& decision) { conduct.watch(state, decision); });
        CAPTURE(conduct.lapses());
        CHECK(conduct.lapses().empty());
    }
}

TEST_CASE("Hard minds its manners with playouts too, and they decide some trades, bids and building") {
    std::set<Verb> decided;
    for (std::uint64_t seed = 0; seed < 24; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        Options options = seed % 2 == 0 ? preset("official") : random_options(random);
        if (options.round_limit == 0 || options.round_limit > 40) options.round_limit = 40;
        Conduct conduct(options);
        const Rules rules = rules_with(options);
        const auto watch = [&](const State& state, const Decision<Action>& decision) {
            conduct.watch(state, decision);
            if (!decision.reason.id().starts_with("rollouts_")) return;
            decided.insert(decision.action.verb);
            CHECK((decision.reason.figures().empty() || figures_are_true(rules, state, decision)));
        };
        play_game(rules, {Level::hard, Level::medium, seed % 3 == 0 ? human : Level::easy, Level::baseline},
                  seed, watch, Playouts::on);
        CAPTURE(conduct.lapses());
        CHECK(conduct.lapses().empty());
    }
    CHECK(decided.contains(Verb::offer));
    CHECK(decided.contains(Verb::build));
    CHECK((decided.contains(Verb::bid) || decided.contains(Verb::pass)));
}

TEST_CASE("Expert moves legally and minds its manners, at every size of table and under any options") {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        std::vector<Controller> levels(min_seats + seed % 5, Level::medium);
        levels.front() = Level::expert;
        levels.back() = seed % 2 == 0 ? human : Level::easy;
        Options options = random_options(random);
        if (options.round_limit == 0 || options.round_limit > 30) options.round_limit = 30;
        Conduct conduct(options);
        play_game(
            rules_with(options), levels, seed,
            [&](const State& state, const Decision<Action>& decision) { conduct.watch(state, decision); },
            seed % 3 == 0 ? Playouts::on : Playouts::off);
        CAPTURE(conduct.lapses());
        CHECK(conduct.lapses().empty());
    }
}

TEST_CASE("Experts play to the last player, even two who gain nothing by a trade") {
    const Rules rules = rules_with(preset("standard"));
    for (int seed = 0; seed < 4; ++seed) {
        CAPTURE(seed);
        CHECK(players_left(
                  play_game(rules, std::vector<Controller>(seed < 3 ? 2 : 4, Level::expert), seed)) == 1);
    }
}

TEST_CASE("each level uses each kind of action, and outside debts only Medium and Hard counter") {
    using enum Verb;
    const Level level = GENERATE(from_range(ladder));
    const std::set<Verb> used = verbs_used(level, 100);
    for (const Verb verb :
         {roll, buy, decline, bid, pass, pay_fine, use_jail_card, pay_debt, declare_bankruptcy, offer, accept,
          reject, done, end_turn, build, sell_building, mortgage, unmortgage}) {
        CAPTURE(level, verb);
        CHECK(used.contains(verb));
    }
    CHECK(used.contains(counter) == (level != Level::easy));
}

TEST_CASE("the random yardstick bids and rejects, but never offers, accepts or resigns") {
    using enum Verb;
    const std::set<Verb> used = verbs_used(Level::random, 30);
    for (const Verb verb : {buy, decline, bid, pass, reject, mortgage, unmortgage})
        CHECK(used.contains(verb));
    for (const Verb verb : {offer, counter, accept, resign}) CHECK_FALSE(used.contains(verb));
}

TEST_CASE("four or six bots of one level play to the last player") {
    const Level level = GENERATE(from_range(ladder));
    const Rules rules = rules_with(preset(GENERATE("standard", "official")));
    int unfinished = 0;
    for (int seed = 0; seed < 100; ++seed) {
        if (players_left(play_game(rules, std::vector<Controller>(seed % 2 == 0 ? 4 : 6, level), seed)) > 1)
            ++unfinished;
    }
    CAPTURE(level);
    CHECK(unfinished == 0);
}

TEST_CASE("each level beats three of the level below, where a quarter is par") {
    CHECK(win_share(Level::easy, Level::random, 100) > 0.85);
    CHECK(win_share(Level::medium, Level::easy, 300) > 0.38);
    CHECK(win_share(Level::medium, Level::baseline, 300) > 0.32);
    CHECK(win_share(Level::hard, Level::medium, 80) > 0.30);
}

TEST_CASE("at six seats Medium beats five Easy, where a sixth is par") {
    CHECK(win_share(Level::medium, Level::easy, 240, 6) > 0.30);
}

TEST_CASE("auctions among bots are short") {
    const Level level = GENERATE(from_range(ladder));
    int bids = 0;
    int auctions = 0;
    for (int seed = 0; seed < 50; ++seed) {
        play_game(rules_with(preset("quick")), std::vector<Controller>(4, level), seed,
                  [&](const State& state, const Decision<Action>& decision) {
                      if (decision.action.verb != Verb::bid) return;
                      ++bids;
                      if (state.waiting_for<task::Auction>()->high_bid == 0) ++auctions;
                  });
    }
    CHECK(bids < 8 * auctions);
}

TEST_CASE("the same seed plays the same game") {
    const Rules rules = rules_with(preset("official"));
    const std::vector<Controller> levels{Level::easy, Level::medium, Level::hard, Level::random};
    CHECK(play_game(rules, levels, 7, {}, Playouts::on) == play_game(rules, levels, 7, {}, Playouts::on));
}
