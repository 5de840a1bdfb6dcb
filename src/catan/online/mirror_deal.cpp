#include "catan/online/mirror_deal.hpp"

#include <nlohmann/json.hpp>

#include "catan/rules/names.hpp"
#include "match/values.hpp"
#include "parlor/catan/figures.hpp"

namespace parlor::catan {
namespace {

using LogStep = Match<Game>::Step;
using LogMove = Match<Game>::Move;

constexpr Development point_card = Development::victory_point;

void require_possible(bool possible) {
    if (!possible) throw Error("bad_field", msg("no deal of the hidden cards allows this step"));
}

template <class Kind>
Pile<Kind> take_from(Pile<Kind>& pool, const Pile<Kind>& cards) {
    require_possible(cards.includes({}) && pool.includes(cards));
    pool -= cards;
    return cards;
}

/// What the pending seat must hold to take an action.
Cards cards_needed(const Rules& rules, const State& state, const Action& action) {
    const bool pays = state.prompt() == Prompt::main;
    switch (action.verb) {
        case Verb::build_road: return pays ? rules.costs.road : Cards{};
        case Verb::build_settlement: return pays ? rules.costs.settlement : Cards{};
        case Verb::build_city: return rules.costs.city;
        case Verb::buy_development: return rules.costs.development;
        case Verb::accept: return state.bargain.offer.get;
        case Verb::confirm: return state.bargain.answers[action.other].give;
        default: return action.terms.give;
    }
}

std::optional<Development> card_played_by(const Action& action) {
    switch (action.verb) {
        case Verb::play_knight: return Development::knight;
        case Verb::play_road_building: return Development::road_building;
        case Verb::play_year_of_plenty: return Development::year_of_plenty;
        case Verb::play_monopoly: return Development::monopoly;
        default: return std::nullopt;
    }
}

/// Deals for one step. Each function may be given a step that the rules will refuse.
class StandInDealer {
public:
    StandInDealer(const Rules& rules, State& state, SeatSet known, const std::optional<LogStep>& step)
        : rules_(rules),
          state_(state),
          unseen_(state.everyone() - known),
          step_(step),
          move_(step ? std::get_if<LogMove>(&*step) : nullptr),
          outcome_(step ? std::get_if<Outcome>(&*step) : nullptr) {}

    void deal_resources(const Field* update) {
        Cards pool;
        for (const Seat seat : unseen_) pool += state_.hands[seat].cards;
        const PerSeat<Cards> needed = resources_needed(pool, update);
        for (const Seat seat : unseen_) state_.hands[seat].cards = take_from(pool, needed[seat]);
        for (const Seat seat : unseen_) {
            Cards& cards = state_.hands[seat].cards;
            const int size = state_.players[seat].hand_size;
            require_possible(cards.size() <= size);
            while (cards.size() < size) cards += take_from(pool, Cards::of(pool.nth(0)));
        }
    }

    /// Each unseen seat gets its `point_cards`, which include one that it draws now, and more only if nothing
    /// else is left. `first` is served first, so it gets the fewest. Returns the step.
    LogStep deal_developments(Seat first, PerSeat<int> point_cards) {
        Developments& pool = state_.deck;
        for (const Seat seat : unseen_) pool += std::exchange(state_.hands[seat].developments, {});

        const bool draws_unseen = !step_ && state_.prompt() == Prompt::draw;
        Developments drawn;
        if (const auto* card = std::get_if<Development>(outcome_)) drawn = Developments::of(*card);
        if (draws_unseen && point_cards[state_.turn] > 0) {
            drawn = Developments::of(point_card);
            --point_cards[state_.turn];
        }
        take_from(pool, drawn);
        for (const Seat seat : unseen_) {
            state_.hands[seat].developments =
                take_from(pool, played_by(seat) + Developments::of(point_card, point_cards[seat]));
        }

        if (unseen_.contains(first)) fill_hand(first);
        if (draws_unseen && drawn.empty()) drawn = take_plainest();
        for (const Seat seat : unseen_ - SeatSet{first}) fill_hand(seat);
        pool += drawn;

        if (step_) return *step_;
        if (draws_unseen) return Outcome{drawn.nth(0)};
        require_possible(state_.prompt() == Prompt::theft);
        return Outcome{state_.hands[state_.tasks.back().seat].cards.nth(0)};
    }

private:
    PerSeat<Cards> resources_needed(const Cards& pool, const Field* update) const {
        PerSeat<Cards> needed;
        const auto* stolen = std::get_if<Resource>(outcome_);
        if (stolen != nullptr && state_.prompt() == Prompt::theft)
            needed[state_.tasks.back().seat] = Cards::of(*stolen);
        if (move_ == nullptr) return needed;

        const Action& action = move_->action;
        needed[move_->seat] = cards_needed(rules_, state_, action);
        if (action.verb == Verb::confirm) needed[action.other] = state_.bargain.answers[action.other].get;
        if (action.verb != Verb::play_monopoly || update == nullptr) return needed;
        for (const Field& event : (*update)["events"].items()) {
            if (event["type"].text() != "monopolised") continue;
            for (const Field& loss : event["taken"].items(0, max_seats)) {
                needed[read_seat(loss["seat"], state_.seats)] =
                    Cards::of(action.resource, loss["count"].integer(0, most_cards));
            }
        }
        // No rival keeps any, so the rest were the player's own.
        int rest = pool[action.resource];
        for (const Seat seat : unseen_ - SeatSet{move_->seat}) rest -= needed[seat].size();
        require_possible(rest == 0 || unseen_.contains(move_->seat));
        needed[move_->seat] = Cards::of(action.resource, rest);
        return needed;
    }

    Developments played_by(Seat seat) const {
        const std::optional<Development> card =
            move_ != nullptr && move_->seat == seat ? card_played_by(move_->action) : std::nullopt;
        return card ? Developments::of(*card) : Developments{};
    }

    Developments take_plainest() {
        Developments plain = state_.deck;
        plain[point_card] = 0;
        return take_from(state_.deck, Developments::of(plain.empty() ? point_card : plain.nth(0)));
    }

    void fill_hand(Seat seat) {
        Hand& hand = state_.hands[seat];
        const int size = state_.players[seat].development_count;
        require_possible(hand.developments.size() <= size);
        while (hand.developments.size() < size) hand.developments += take_plainest();
        // Everyone knows how many were bought in this turn. The card that is played is none of them.
        const int bought = std::exchange(hand.fresh, {}).size();
        Developments rest = hand.developments - played_by(seat);
        while (hand.fresh.size() < bought) hand.fresh += take_from(rest, Developments::of(rest.nth(0)));
    }

    const Rules& rules_;
    State& state_;
    SeatSet unseen_;
    const std::optional<LogStep>& step_;
    const LogMove* move_;
    const Outcome* outcome_;
};

/// Where a step leads, as far as the turn and the points in sight go, which no hidden card changes.
State after_move(const Rules& rules, State state, const std::optional<LogStep>& step) {
    const LogMove* move = step ? std::get_if<LogMove>(&*step) : nullptr;
    if (move != nullptr && !check(rules, state, move->seat, move->action)) apply(rules, state, move->action);
    return state;
}

}  // namespace

LogStep deal_stand_ins(const Rules& rules, State& state, SeatSet known, const std::optional<LogStep>& step,
                       const Field* update) {
    StandInDealer dealer(rules, state, known, step);
    dealer.deal_resources(update);
    dealer.deal_developments(state.turn, {});

    // Only the seat whose turn it is after the step can win by it.
    const State after = after_move(rules, state, step);
    PerSeat<int> point_cards;
    if (const std::optional<Field> last = update != nullptr ? update->find("state") : std::nullopt) {
        const std::vector<Field> totals = (*last)["points"].items(state.seats, state.seats);
        for (const Seat seat : state.everyone() - known) {
            const int in_sight = public_points(after, seat);
            point_cards[seat] = totals[index(seat)].integer(in_sight, in_sight + most_cards) - in_sight;
        }
    }
    return dealer.deal_developments(after.turn, point_cards);
}

}  // namespace parlor::catan
