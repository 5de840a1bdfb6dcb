#include "monopoly/bots/tricks.hpp"

#include <algorithm>

#include "monopoly/bots/evaluation/income.hpp"
#include "parlor/monopoly/rules.hpp"

namespace parlor::monopoly::testing {
namespace {

using bots::groups_held;

/// The trickster pays for nothing that would leave it less than this.
constexpr Money cash_kept = 100;

Offer paying(Offer offer, Money payment) {
    offer.give.cash = std::max(0, payment);
    offer.get.cash = std::max(0, -payment);
    return offer;
}

class Trickster {
public:
    Trickster(const Rules& rules, const State& state, const Accepts& accepts)
        : rules_(rules), board_(rules.board), state_(state), seat_(state.turn), accepts_(accepts) {}

    Deal lowball() const {
        for (const Square deed : rivals_deeds()) {
            const Money face = face_value(rules_, state_, {deed});
            const Money most = wanted().contains(deed) ? face * 5 / 4 : face - 1;
            if (const auto offer = cheapest(purchase(deed), face / 2, most)) return {*offer};
        }
        return {};
    }

    Deal junk() const {
        const SquareSet mortgaged = strays() & state_.mortgaged;
        for (const Seat rival : bots::rivals_of(state_, seat_)) {
            const SquareSet of_use = groups_met_by(state_.players[rival].deeds);
            // A mortgaged deed at its printed price, to someone with no other use for it.
            for (const Square deed : mortgaged - of_use) {
                const Offer sale = paying({seat_, rival, {.deeds = {deed}}}, -board_[deed].price);
                if (goes_through(sale)) return {sale};
            }
            // A heap whose printed prices match that of one good deed.
            for (const Square deed :
                 (state_.players[rival].deeds - state_.mortgaged) & groups_met_by(mine())) {
                const SquareSet heap = junk_worth(board_[deed].price, of_use | board_.group_of(deed));
                const Offer swap{seat_, rival, {.deeds = heap}, {.deeds = {deed}}};
                if (!is_junk(deed) && goes_through(swap)) return {swap};
            }
        }
        return {};
    }

    Deal cheap_set() const {
        for (const Seat rival : bots::rivals_of(state_, seat_)) {
            const SquareSet theirs = state_.players[rival].deeds;
            const SquareSet shared =
                bots::whole_groups(board_, mine() | theirs) & groups_met_by(mine()) & groups_met_by(theirs);
            for (const SquareSet dear : board_.groups) {
                for (const SquareSet cheap : board_.groups) {
                    if (!shared.includes(dear | cheap) ||
                        board_[cheap.front()].price >= board_[dear.front()].price)
                        continue;
                    const Offer swap{seat_, rival, {.deeds = cheap & mine()}, {.deeds = dear & theirs}};
                    const Money balance = face_value(rules_, state_, swap.get.deeds) -
                                          face_value(rules_, state_, swap.give.deeds);
                    if (const auto offer = cheapest(swap, std::min(0, balance), balance)) return {*offer};
                }
            }
        }
        return {};
    }

    Deal chain() const {
        for (const Square deed : rivals_deeds()) {
            const Money face = face_value(rules_, state_, {deed});
            const std::optional<Offer> first = cheapest(purchase(deed), face, 2 * face, coarse_step);
            if (!first) continue;
            const State after = traded(*first);
            if (const auto second = Trickster(rules_, after, accepts_).next_link(*first))
                return {*first, *second};
        }
        return {};
    }

private:
    static constexpr Money coarse_step = 40;

    SquareSet mine() const { return state_.players[seat_].deeds; }
    SquareSet rivals_deeds() const { return bots::rival_deeds(state_, seat_); }
    SquareSet wanted() const { return groups_held(board_, mine()).last_streets; }
    Offer purchase(Square deed) const { return {seat_, state_.owner(deed), {}, {.deeds = {deed}}}; }

    SquareSet groups_met_by(SquareSet deeds) const {
        SquareSet groups;
        for (const Square deed : deeds) groups |= board_.group_of(deed);
        return groups;
    }

    /// Its deeds that have no fellow in its hands.
    SquareSet strays() const {
        SquareSet strays;
        for (const Square deed : mine()) {
            if ((board_.group_of(deed) & mine()).size() == 1) strays.insert(deed);
        }
        return strays;
    }

    bool is_junk(Square deed) const {
        return state_.mortgaged.contains(deed) || board_[deed].kind == SquareKind::utility ||
               deed < jail_square / 2;
    }

    /// Junk from outside `spared` whose printed prices reach `price`; nothing if there is too little.
    SquareSet junk_worth(Money price, SquareSet spared) const {
        SquareSet heap;
        for (const Square deed : strays() - spared) {
            if (!is_junk(deed)) continue;
            heap.insert(deed);
            price -= board_[deed].price;
            if (price <= 0) return heap;
        }
        return {};
    }

    /// What makes the purchase just made pay: a sale at a profit, back to the seller or on to a rival for
    /// whom it completes nothing, or the last street of the group, also for no more than twice its face
    /// value.
    std::optional<Offer> next_link(const Offer& bought) const {
        const Square deed = bought.get.deeds.front();
        for (const Seat rival : bots::rivals_of(state_, seat_)) {
            const bool arms_rival =
                groups_held(board_, state_.players[rival].deeds).last_streets.contains(deed);
            if (arms_rival && rival != bought.to) continue;
            const Money fees = transfer_fees(rules_, state_, {deed});
            const Offer resale = paying({seat_, rival, {.deeds = {deed}}}, -bought.give.cash - fees - 10);
            if (goes_through(resale)) return resale;
        }
        const SquareSet last = wanted() & board_.group_of(deed) & rivals_deeds();
        if (last.empty()) return std::nullopt;
        const Money face = face_value(rules_, state_, last);
        return cheapest(purchase(last.front()), face, 2 * face, coarse_step);
    }

    State traded(const Offer& offer) const {
        State state = state_;
        apply(rules_, state,
              Action{.verb = Verb::offer, .to = offer.to, .give = offer.give, .get = offer.get});
        apply(rules_, state, Action{Verb::accept});
        while (prompt(state) == Prompt::lift) apply(rules_, state, Action{Verb::done});
        return state;
    }

    bool goes_through(const Offer& offer) const {
        const Action action{.verb = Verb::offer, .to = offer.to, .give = offer.give, .get = offer.get};
        return !check(rules_, state_, seat_, action) && accepts_(state_, offer);
    }

    /// These goods at the lowest payment, to within `step`, that the rival takes, if it takes the highest.
    std::optional<Offer> cheapest(const Offer& goods, Money lowest, Money highest, Money step = 10) const {
        highest = std::min(highest, std::max(0, state_.players[seat_].cash - cash_kept));
        if (highest < lowest || !goes_through(paying(goods, highest))) return std::nullopt;
        while (highest - lowest > step) {
            const Money middle = (lowest + highest) / 2;
            (goes_through(paying(goods, middle)) ? highest : lowest) = middle;
        }
        return paying(goods, highest);
    }

    const Rules& rules_;
    const Board& board_;
    const State& state_;
    Seat seat_;
    const Accepts& accepts_;
};

}  // namespace

std::string_view name_of(Trick trick) {
    constexpr std::array<std::string_view, all_tricks.size()> names{"lowball", "junk", "cheap-set", "chain"};
    return names.at(static_cast<std::size_t>(trick));
}

Deal find_deal(Trick trick, const Rules& rules, const State& state, const Accepts& accepts) {
    const Trickster trickster(rules, state, accepts);
    switch (trick) {
        case Trick::lowball: return trickster.lowball();
        case Trick::junk: return trickster.junk();
        case Trick::cheap_set: return trickster.cheap_set();
        default: return trickster.chain();
    }
}

}  // namespace parlor::monopoly::testing
