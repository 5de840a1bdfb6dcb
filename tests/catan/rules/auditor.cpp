#include "catan/rules/auditor.hpp"

#include <algorithm>

#include "catan/rules/brute_force.hpp"
#include "catan/rules/invariants.hpp"
#include "core/overloaded.hpp"
#include "parlor/catan/figures.hpp"
#include "support/expect.hpp"

namespace parlor::catan::testing {
namespace {

SeatSet only(Seat seat) {
    return seat == Seat::none ? SeatSet{} : SeatSet{seat};
}

}  // namespace

void Auditor::hand_over(Seat from, Seat to, const Cards& cards) {
    hands_[from].cards -= cards;
    hands_[to].cards += cards;
}

void Auditor::on_event(const Event& event, const State& after) {
    using namespace event;
    const auto measure_roads = [&] {
        for (const Seat seat : after.everyone()) {
            Player& player = players_[seat];
            player.road_length =
                brute_force_length(rules_.grid(), player.roads, all_buildings(after) - player.buildings());
        }
    };
    std::visit(Overloaded{[&](const TurnStarted& e) { audit_turn(e, after); },
                          [&](const RobberMoved& e) { audit_robber(e, after); },
                          [&](const Produced& e) {
                              for (const Seat seat : after.everyone()) hands_[seat].cards += e.gains[seat];
                          },
                          [&](const Discarded& e) { hands_[e.seat].cards -= e.cards; },
                          [&](const Stolen& e) {
                              expect(!is_spared(e.victim), "a protected player was robbed");
                              hand_over(e.victim, e.seat, Cards::of(e.resource.value()));
                          },
                          [&](const RoadBuilt& e) {
                              hands_[e.seat].cards -= e.paid;
                              players_[e.seat].roads.insert(e.edge);
                              measure_roads();
                          },
                          [&](const SettlementBuilt& e) {
                              hands_[e.seat].cards -= e.paid;
                              players_[e.seat].settlements.insert(e.corner);
                              measure_roads();
                          },
                          [&](const CityBuilt& e) {
                              hands_[e.seat].cards -= e.paid;
                              players_[e.seat].settlements.erase(e.corner);
                              players_[e.seat].cities.insert(e.corner);
                          },
                          [&](const CardBought& e) { hands_[e.seat].cards -= e.paid; },
                          [&](const CardDrawn& e) {
                              --deck_[e.card.value()];
                              ++hands_[e.seat].developments[e.card.value()];
                          },
                          [&](const CardPlayed& e) {
                              --hands_[e.seat].developments[e.card];
                              if (e.card == Development::knight) ++players_[e.seat].knights;
                          },
                          [&](const PlentyTaken& e) { hands_[e.seat].cards += e.cards; },
                          [&](const Monopolised& e) {
                              for (const Seat seat : after.everyone())
                                  hand_over(seat, e.seat, Cards::of(e.resource, e.taken[seat]));
                          },
                          [&](const BankTraded& e) { hands_[e.seat].cards += e.terms.get - e.terms.give; },
                          [&](const Traded& e) {
                              expect(e.seat == roller_, "a partner traded with a player");
                              hand_over(e.seat, e.partner, e.terms.give - e.terms.get);
                          },
                          [&](const AwardMoved& e) {
                              expect(holders_[e.award] == only(e.from),
                                     "an award left a seat that did not hold it");
                              holders_[e.award] = only(e.to);
                          },
                          [&](const GameOver& e) { adjourned_ = e.adjourned; }, [](const auto&) {}},
               event);
    // The table shows this state with the event, so it must be neither ahead of the story nor behind it.
    audit_cards(after);
}

int Auditor::points_in_sight(Seat seat) const {
    int score = players_[seat].settlements.size() + 2 * players_[seat].cities.size();
    for (const SeatSet holder : holders_.values) score += holder.contains(seat) ? 2 : 0;
    return score;
}

bool Auditor::is_spared(Seat seat) const {
    return rules_.options.friendly_robber && points_in_sight(seat) <= 2;
}

void Auditor::audit_turn(const event::TurnStarted& turn, const State& after) {
    if (after.opening) return;
    if (partner_is_next_) {
        expect(turn.partner_of == roller_ && index(turn.seat) == (index(roller_) + 3) % after.seats,
               "the partner did not follow the roller");
    } else {
        roller_ = seat_after(roller_, after.seats);
        expect(turn.partner_of == Seat::none && turn.seat == roller_, "the dice went to the wrong seat");
    }
    partner_is_next_ = !partner_is_next_ && after.seats >= 5;
}

void Auditor::audit_robber(const event::RobberMoved& move, const State& after) const {
    HexSet allowed = rules_.grid().hexes() - HexSet{move.from};
    for (const Seat seat : after.everyone()) {
        for (const Corner corner : is_spared(seat) ? players_[seat].buildings() : CornerSet{})
            allowed = allowed - rules_.grid()[corner].hexes;
    }
    if (allowed.empty()) allowed = rules_.island.deserts();
    expect(allowed.empty() ? move.to == move.from : allowed.contains(move.to),
           "the robber went to a barred hex");
}

void Auditor::audit(const State& state) const {
    if (const auto fault = find_fault(rules_, state)) throw std::logic_error(fault->english());
    audit_cards(state);
    audit_pieces(state);
    audit_points(state);
}

void Auditor::audit_cards(const State& state) const {
    Cards all = state.bank;
    for (const Seat seat : state.everyone()) {
        const Hand& hand = state.hands[seat];
        expect(hand.cards == hands_[seat].cards && hand.developments == hands_[seat].developments,
               "the events do not explain a hand");
        expect(hand.cards.includes({}) && hand.developments.includes({}), "a hand has a negative count");
        expect(state.players[seat].hand_size == hand.cards.size() &&
                   state.players[seat].development_count == hand.developments.size(),
               "a public count differs from the cards");
        all += hand.cards;
    }
    expect(state.bank.includes({}) && all == rules_.supplies.bank, "resources are not conserved");
    expect(state.deck == deck_ && deck_.includes({}) && state.deck_size == deck_.size(),
           "the events do not explain the deck");
}

void Auditor::audit_pieces(const State& state) const {
    for (const Seat seat : state.everyone()) {
        const Player& player = state.players[seat];
        const Player& booked = players_[seat];
        expect(player.roads == booked.roads && player.settlements == booked.settlements &&
                   player.cities == booked.cities && player.knights == booked.knights,
               "the events do not explain the pieces");
        expect(player.road_length == booked.road_length, "a road's length differs from a brute-force count");
        expect(player.roads.size() <= 15 && player.settlements.size() <= 5 && player.cities.size() <= 4,
               "a player has more pieces than the box");
    }
}

void Auditor::audit_points(const State& state) const {
    const auto audit_award = [&](Award award, Seat holder, auto figure, int least) {
        expect(holders_[award] == only(holder), "the events do not explain an award");
        int best = 0;
        for (const Player& player : players_.values) best = std::max<int>(best, player.*figure);
        const auto leaders = std::ranges::count(players_.values, best, figure);
        expect(holder == Seat::none ? best < least || leaders > 1
                                    : best >= least && players_[holder].*figure == best,
               "an award is not with the leader");
    };
    audit_award(Award::longest_road, state.longest_road, &Player::road_length, 5);
    audit_award(Award::largest_army, state.largest_army, &Player::knights, 3);

    const Seat seat = state.turn;
    const int score = points_in_sight(seat) + hands_[seat].developments[Development::victory_point];
    expect(adjourned_ || state.winner == (score >= rules_.options.points_to_win ? seat : Seat::none),
           "the game is not over exactly when the player has the points");
}

}  // namespace parlor::catan::testing
