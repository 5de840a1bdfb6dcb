// Games for Expert's network to learn from. Hard plays them without its playouts, which takes a millisecond
// or two a game. Random deals and gifts show the network positions that no bot would agree to.
#include "offline/monopoly/course.hpp"

#include <algorithm>
#include <numeric>

#include "monopoly/bots/choose_move.hpp"
#include "monopoly/bots/expert/features.hpp"
#include "parlor/monopoly/standard.hpp"

namespace parlor::monopoly {
namespace {

/// A game is cut short after this many rounds.
constexpr int most_rounds = 90;
/// Positions a turn apart teach much the same, so this share of them is kept.
constexpr float share_of_turns_kept = 0.25F;
constexpr float random_deals_a_turn = 0.012F;
constexpr float worth_of_staying_in = 500;

int random_seats(Random& random) {
    constexpr std::array sizes{2, 3, 3, 4, 4, 4, 4, 4, 4, 5, 6};
    return sizes.at(random.below(sizes.size()));
}

/// Half of the games have the standard options, and the rest a mix of all.
Options random_options(Random& random) {
    Options options;
    const auto one_in = [&](int games) { return random.below(games) == 0; };
    if (one_in(2)) return options;
    options.auctions = one_in(2);
    options.houses_per_hotel = one_in(2) ? 4 : 3;
    options.card_creditor_inherits = one_in(2);
    options.dealt_deeds = one_in(3) ? random.between(1, 4) : 0;
    options.round_limit = one_in(3) ? random.between(10, 45) : 0;
    options.starting_cash = one_in(4) ? 100 * random.between(5, 40) : options.starting_cash;
    options.limited_buildings = !one_in(8);
    options.rent_in_jail = !one_in(8);
    options.double_salary_on_go = one_in(8);
    options.free_parking_pot = one_in(6);
    options.speed_die = one_in(5);
    options.net_worth_goal = one_in(8) ? options.opening_cash() + 500 * random.between(4, 12) : 0;
    options.salary = one_in(6) ? 50 * random.between(1, 8) : options.salary;
    options.even_building = !one_in(8);
    return options;
}

class SelfPlay : EventSink {
public:
    SelfPlay(const learning::Network& network, bool trading, Random random)
        : network_(network),
          random_(random),
          rules_(random_rules(random_)),
          board_(rules_),
          state_(new_game(rules_, random_seats(random_), Random(random_.next()))),
          style_(bots::fitted_to(bots::style_of(Level::hard, state_.seats), rules_.options)),
          left_in_peace_(trading ? SeatSet{} : SeatSet::all()) {
        style_.rollouts.playouts = 0;
        style_.looks_ahead = style_.searches_last_round = false;
    }

    training::PlayedGame play() {
        while (!state_.tasks.empty() && state_.round <= most_rounds) {
            if (pending(state_).is_chance()) {
                const Outcome outcome = random_outcome(rules_, state_, random_);
                if (const Roll* roll = std::get_if<Roll>(&outcome)) note_luck(*roll);
                apply(rules_, state_, outcome, this);
                continue;
            }
            if (prompt(state_) == Prompt::roll && state_.doubles == 0 && state_.turn != last_mover_)
                begin_turn();
            apply(rules_, state_, move_of(pending(state_).seat), this);
        }
        game_.winner = state_.winner;
        return std::move(game_);
    }

private:
    static Rules random_rules(Random& random) {
        static const Rules standard = standard_rules();
        return {standard.board, random_options(random)};
    }

    void on_event(const Event& event, const State& after) override {
        if (!is_memorable(event)) return;
        for (const Seat seat : SeatSet::first(after.seats)) remember(memories_[seat], seat, event, after);
    }

    Action move_of(Seat seat) {
        const Brief brief{.random = Random(random_.next()), .left_in_peace = left_in_peace_};
        return bots::move_in({rules_, state_, seat, memories_[seat], style_, rules_.landings(), brief})
            .action;
    }

    void begin_turn() {
        last_mover_ = state_.turn;
        if (random_.real() < random_deals_a_turn) {
            record();
            game_.examples.back().random_move_follows = true;
            make_random_deal();
            record();
        } else if (random_.real() < share_of_turns_kept) {
            record();
        }
    }

    void record() {
        const bots::Features features(rules_, board_, state_);
        training::Example& example = game_.examples.emplace_back();
        example.playing = features.playing();
        bots::Features::Room room;
        for (const Seat seat : example.playing) {
            const learning::Inputs inputs = features.inputs(seat, room);
            example.inputs[seat].assign(inputs.begin(), inputs.end());
            example.base[seat] = features.base(seat);
        }
        example.chances = training::predict(network_, example);
    }

    /// Adds what the roll's rent does to the latest chances, less the mean of that over all rolls. The effect
    /// is only a rough guess, since any guess leaves the targets true.
    void note_luck(Roll roll) {
        const Seat mover = state_.turn;
        const Player& player = state_.players[mover];
        if (game_.examples.empty() || player.in_jail || roll.count() > 2 ||
            state_.waiting_for<task::Throw>()->for_utility)
            return;
        training::Example& latest = game_.examples.back();
        for (int pips = 2; pips <= 12; ++pips) {
            const Square square = (player.square + pips) % square_count;
            const Money rent = rent_due(rules_, state_, mover, square, pips);
            if (rent == 0) continue;
            const Seat owner = state_.owner(square);
            const float paid = std::min(rent, raisable(rules_, state_, mover));
            const auto weight_at = [&](Seat seat, float gain) {
                const float growth = 1 + gain / (net_worth(rules_, state_, seat) + worth_of_staying_in);
                return latest.chances[seat] * growth * growth * growth;
            };
            PerSeat<float> weights = latest.chances;
            weights[mover] = weight_at(mover, -paid);
            weights[owner] = weight_at(owner, paid);
            const float total = std::reduce(weights.values.begin(), weights.values.end(), 1e-9F);
            const float surprise = (pips == roll.sum() ? 1.F : 0.F) - chance_of_sum(pips);
            for (const Seat seat : latest.playing)
                latest.luck[seat] += surprise * (weights[seat] / total - latest.chances[seat]);
        }
    }

    /// Two players swap their parts of some groups, mostly of those that both are in, at any price.
    void make_random_deal() {
        const auto rivals = bots::rivals_of(state_, state_.turn);
        const Seat rival = rivals[random_.below(rivals.size())];
        Player& one = state_.players[state_.turn];
        Player& other = state_.players[rival];
        const SquareSet free =
            bots::tradable(rules_, state_, state_.turn) | bots::tradable(rules_, state_, rival);
        for (const SquareSet group : rules_.board.groups) {
            const bool shared = group.meets(one.deeds) && group.meets(other.deeds);
            if (random_.real() >= (shared ? 0.6F : 0.06F)) continue;
            const bool to_one = random_.below(2) == 0;
            (to_one ? one : other).deeds |= group & free;
            (to_one ? other : one).deeds = (to_one ? other : one).deeds - (group & free);
        }
        const Money payment = random_.between(-other.cash, one.cash) / random_.between(1, 2);
        one.cash -= payment;
        other.cash += payment;
    }

    const learning::Network& network_;
    Random random_;
    Rules rules_;
    bots::BoardFigures board_;
    State state_;
    bots::Style style_;
    SeatSet left_in_peace_;
    PerSeat<Memory> memories_;
    Seat last_mover_ = Seat::none;
    training::PlayedGame game_;
};

training::PlayedGame play_for_expert(const learning::Network& network, bool trading, Random random) {
    return SelfPlay(network, trading, random).play();
}

}  // namespace

training::Course expert_course() {
    return {
        .game = "monopoly", .level = Level::expert, .shape = bots::network_shape, .play = play_for_expert};
}

}  // namespace parlor::monopoly
