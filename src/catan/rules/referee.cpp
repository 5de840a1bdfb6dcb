#include "catan/rules/referee.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "parlor/catan/figures.hpp"

namespace parlor::catan {
namespace {

constexpr Seat bank = Seat::none;

}  // namespace

void Referee::act(const Action& action) {
    const Seat seat = state_.tasks.back().seat;
    switch (action.verb) {
        case Verb::roll: state_.tasks.back().prompt = Prompt::dice; break;
        case Verb::end_turn: end_turn(); break;
        case Verb::build_road: build_road(action.edge); break;
        case Verb::build_settlement: build_settlement(action.corner); break;
        case Verb::build_city: build_city(action.corner); break;
        case Verb::buy_development:
            emit(event::CardBought{seat, pay(rules_.costs.development)});
            ask(Prompt::draw);
            break;
        case Verb::play_knight: play_knight(); break;
        case Verb::play_road_building:
            play(Development::road_building);
            ask(Prompt::road);
            ask(Prompt::road);
            drop_roads_that_cannot_be_placed();
            break;
        case Verb::play_year_of_plenty:
            play(Development::year_of_plenty);
            move_cards(bank, seat, action.terms.get);
            emit(event::PlentyTaken{seat, action.terms.get});
            break;
        case Verb::play_monopoly: play_monopoly(action.resource); break;
        case Verb::discard:
            state_.tasks.pop_back();
            move_cards(seat, bank, action.terms.give);
            emit(event::Discarded{seat, action.terms.give});
            break;
        case Verb::move_robber: move_robber(action.hex, action.other); break;
        case Verb::bank_trade:
            move_cards(seat, bank, action.terms.give - action.terms.get);
            emit(event::BankTraded{seat, action.terms});
            break;
        case Verb::offer: offer(action); break;
        case Verb::accept:
        case Verb::reject:
        case Verb::counter: answer(action); break;
        case Verb::confirm: close_offer(action.other, false); break;
        case Verb::cancel: close_offer(Seat::none, true); break;
    }
}

void Referee::resolve(Roll roll) {
    state_.tasks.back().prompt = Prompt::main;
    state_.dice = roll;
    if (rules_.options.balanced_dice) state_.rolls_used.insert(roll_id(roll));
    emit(event::Rolled{state_.turn, roll});
    if (state_.rolls_used == RollSet::all()) {
        state_.rolls_used = {};
        emit(event::RollsReshuffled{});
    }
    if (roll.sum() == robber_roll) return call_robber();

    const HexSet hexes = rules_.island.numbered(roll.sum());
    if (sink_ == nullptr && produce_without_events(hexes - HexSet{state_.robber})) return;
    const CornerSet built = all_buildings(state_);
    if (hexes.contains(state_.robber) && grid()[state_.robber].corners.meets(built))
        emit(event::Blocked{state_.robber});
    // The call is on a copy, so that this referee's members can stay in registers.
    Referee(*this).produce(hexes - HexSet{state_.robber}, built);
}

void Referee::resolve(Development card) {
    state_.tasks.pop_back();
    --state_.deck[card];
    --state_.deck_size;
    ++hand().developments[card];
    ++hand().fresh[card];
    ++player().development_count;
    emit(event::CardDrawn{state_.turn, card});
    settle_victory();
}

void Referee::resolve(Resource stolen) {
    const Seat victim = state_.tasks.back().seat;
    state_.tasks.pop_back();
    move_cards(victim, state_.turn, Cards::of(stolen));
    emit(event::Stolen{state_.turn, victim, stolen});
}

void Referee::finish(Seat winner, bool adjourned) {
    state_.winner = winner;
    state_.tasks.clear();
    state_.bargain = {};
    emit(event::GameOver{winner, adjourned});
}

bool Referee::settle_victory() {
    if (points(state_, state_.turn) < rules_.options.points_to_win) return false;
    finish(state_.turn, false);
    return true;
}

void Referee::ask_rivals(Prompt prompt, SeatSet seats) {
    for (int distance = state_.seats - 1; distance > 0; --distance) {
        const Seat seat = seat_at((index(state_.turn) + distance) % state_.seats);
        if (seats.contains(seat)) state_.tasks.push_back({prompt, seat});
    }
}

void Referee::move_cards(Seat from, Seat to, const Cards& cards) {
    (from == bank ? state_.bank : state_.hands[from].cards) -= cards;
    (to == bank ? state_.bank : state_.hands[to].cards) += cards;
    if (from != bank) state_.players[from].hand_size -= cards.size();
    if (to != bank) state_.players[to].hand_size += cards.size();
}

Cards Referee::pay(const Cards& cost) {
    if (state_.prompt() != Prompt::main) {
        state_.tasks.pop_back();
        return {};
    }
    move_cards(state_.turn, bank, cost);
    return cost;
}

void Referee::begin_turn(Seat seat) {
    state_.turn = seat;
    ask(state_.opening ? Prompt::settle : state_.partners_part ? Prompt::main : Prompt::roll);
    emit(event::TurnStarted{seat, state_.partners_part ? state_.roller() : Seat::none});
    settle_victory();
}

void Referee::end_turn() {
    state_.tasks.pop_back();
    hand().fresh = {};
    state_.card_played = false;
    const Seat roller = state_.roller();
    state_.partners_part = has_partners(state_.seats) && !state_.partners_part;
    if (state_.partners_part) return begin_turn(partner_of(roller, state_.seats));
    const Seat next = seat_after(roller, state_.seats);
    if (next == seat_at(0)) ++state_.round;
    begin_turn(next);
}

void Referee::continue_opening() {
    const int placed = all_buildings(state_).size();
    state_.opening = placed < 2 * state_.seats;
    state_.last_settled = {};
    begin_turn(seat_at(placed < state_.seats ? placed : std::max(0, 2 * state_.seats - 1 - placed)));
}

bool Referee::produce_without_events(HexSet hexes) {
    if (pay_claims(hexes, 1)) return true;
    pay_claims(hexes, -1);
    return false;
}

bool Referee::pay_claims(HexSet hexes, int times) {
    const int seats = state_.seats;
    bool enough = true;
    for (const Hex hex : hexes) {
        const Resource resource = rules_.island[hex].resource();
        int claimed = 0;
        // A hex's corners seldom lie in more than one word.
        for (int word = 0; word < CornerSet::word_count; ++word) {
            const std::uint64_t corners = grid()[hex].corners.word(word);
            if (corners == 0) continue;
            for (int at = 0; at < seats; ++at) {
                Player& owner = state_.players[seat_at(at)];
                const int count = times * (std::popcount(owner.settlements.word(word) & corners) +
                                           2 * std::popcount(owner.cities.word(word) & corners));
                state_.hands[seat_at(at)].cards[resource] += count;
                owner.hand_size += count;
                claimed += count;
            }
        }
        state_.bank[resource] -= claimed;
        enough &= state_.bank[resource] >= 0;
    }
    return enough;
}

[[gnu::noinline]] void Referee::produce(HexSet hexes, CornerSet corners) {
    PerSeat<Cards> gains;
    Cards claimed;
    for (const Hex hex : hexes) {
        const Resource resource = rules_.island[hex].resource();
        for (const Corner corner : grid()[hex].corners& corners) {
            const Seat seat = owner_of(state_, corner);
            const int count = state_.players[seat].cities.contains(corner) ? 2 : 1;
            gains[seat][resource] += count;
            claimed[resource] += count;
        }
    }
    for (const Resource resource : resources) {
        if (claimed[resource] <= state_.bank[resource]) continue;
        Seat lone = Seat::none;
        for (const Seat seat : state_.everyone()) {
            if (gains[seat][resource] == claimed[resource]) lone = seat;
            gains[seat][resource] = lone == seat ? state_.bank[resource] : 0;
        }
        emit(event::Shortage{resource, claimed[resource], state_.bank[resource], lone});
    }
    for (const Seat seat : state_.everyone()) {
        if (!gains[seat].empty()) move_cards(bank, seat, gains[seat]);
    }
    emit(event::Produced{hexes, corners, gains});
}

void Referee::call_robber() {
    ask(Prompt::robber);
    for (int at = state_.seats - 1; at >= 0; --at) {
        if (discard_due(rules_.options, state_.players[seat_at(at)].hand_size) > 0)
            state_.tasks.push_back({Prompt::discard, seat_at(at)});
    }
}

void Referee::move_robber(Hex hex, Seat victim) {
    state_.tasks.pop_back();
    emit(event::RobberMoved{state_.turn, std::exchange(state_.robber, hex), hex});
    if (victim != Seat::none) state_.tasks.push_back({Prompt::theft, victim});
    if (rules_.options.robber_takes_from_all)
        ask_rivals(Prompt::theft, victims_at(rules_, state_, state_.turn, hex));
}

void Referee::build_road(Edge edge) {
    const Cards paid = pay(rules_.costs.road);
    player().road_length = longest_path_with(
        grid(), edge, player().roads, all_buildings(state_) - player().buildings(), player().road_length);
    player().roads.insert(edge);
    emit(event::RoadBuilt{state_.turn, edge, paid});
    if (state_.opening) return continue_opening();
    decide_longest_road();
    if (!settle_victory()) drop_roads_that_cannot_be_placed();
}

void Referee::build_settlement(Corner corner) {
    const Cards paid = pay(rules_.costs.settlement);
    player().settlements.insert(corner);
    emit(event::SettlementBuilt{state_.turn, corner, paid});
    if (state_.opening) {
        state_.last_settled = corner;
        ask(Prompt::road);
        if (player().settlements.size() == 2)
            Referee(*this).produce(grid()[corner].hexes - rules_.island.deserts(), {corner});
        return;
    }
    for (const Seat rival : state_.rivals_of(state_.turn)) {
        Player& cut = state_.players[rival];
        if ((cut.roads & grid()[corner].edges).size() < 2) continue;
        const int length = road_length(grid(), state_, rival);
        if (std::exchange(cut.road_length, length) != length) emit(event::RoadCut{rival, length});
    }
    decide_longest_road();
    settle_victory();
}

void Referee::build_city(Corner corner) {
    const Cards paid = pay(rules_.costs.city);
    player().settlements.erase(corner);
    player().cities.insert(corner);
    emit(event::CityBuilt{state_.turn, corner, paid});
    settle_victory();
}

void Referee::drop_roads_that_cannot_be_placed() {
    while (state_.prompt() == Prompt::road && (player().roads.size() >= rules_.supplies.roads ||
                                               road_sites(grid(), state_, state_.turn).empty())) {
        state_.tasks.pop_back();
    }
}

void Referee::decide_longest_road() {
    int best = shortest_longest_road;
    SeatSet longest;
    for (const Seat seat : state_.everyone()) {
        const int length = state_.players[seat].road_length;
        if (length > best) longest = {};
        if (length >= best) longest.insert(seat);
        best = std::max(best, length);
    }
    if (state_.longest_road != Seat::none && longest.contains(state_.longest_road)) return;
    move_award(Award::longest_road, longest.size() == 1 ? longest.front() : Seat::none);
}

void Referee::move_award(Award award, Seat to) {
    const Seat from =
        std::exchange(award == Award::longest_road ? state_.longest_road : state_.largest_army, to);
    if (from != to) emit(event::AwardMoved{award, from, to});
}

void Referee::play(Development card) {
    --hand().developments[card];
    --player().development_count;
    state_.card_played = true;
    if (card == Development::knight) ++player().knights;
    emit(event::CardPlayed{state_.turn, card});
}

void Referee::play_knight() {
    play(Development::knight);
    const Seat holder = state_.largest_army;
    const int to_beat = holder == Seat::none ? smallest_largest_army - 1 : state_.players[holder].knights;
    if (player().knights > to_beat && player().knights >= smallest_largest_army)
        move_award(Award::largest_army, state_.turn);
    if (!settle_victory()) ask(Prompt::robber);
}

void Referee::play_monopoly(Resource resource) {
    play(Development::monopoly);
    PerSeat<int> taken;
    for (const Seat rival : state_.rivals_of(state_.turn)) {
        taken[rival] = state_.hands[rival].cards[resource];
        move_cards(rival, state_.turn, Cards::of(resource, taken[rival]));
    }
    emit(event::Monopolised{state_.turn, resource, taken});
}

void Referee::offer(const Action& action) {
    const SeatSet asked = action.to.empty() ? state_.rivals_of(state_.turn) : action.to;
    state_.bargain = {.offer = action.terms, .asked = asked, .open = action.open};
    ask(Prompt::confirm);
    ask_rivals(Prompt::trade, asked);
    emit(event::Offered{state_.turn, asked, action.terms, action.open});
}

void Referee::answer(const Action& action) {
    const Seat seat = state_.tasks.back().seat;
    state_.tasks.pop_back();
    Bargain& bargain = state_.bargain;
    const Terms theirs = action.verb == Verb::counter ? action.terms : bargain.offer.reversed();
    if (action.verb != Verb::reject) {
        bargain.willing.insert(seat);
        bargain.answers[seat] = theirs.reversed();
    }
    emit(event::Answered{seat, action.verb, theirs});
    if (state_.prompt() == Prompt::confirm && bargain.willing.empty()) close_offer(Seat::none, false);
}

void Referee::close_offer(Seat partner, bool withdrawn) {
    state_.tasks.pop_back();
    const Bargain bargain = std::exchange(state_.bargain, {});
    if (partner == Seat::none) return emit(event::OfferClosed{state_.turn, withdrawn});
    const Terms& terms = bargain.answers[partner];
    move_cards(state_.turn, partner, terms.give - terms.get);
    emit(event::Traded{state_.turn, partner, terms});
}

}  // namespace parlor::catan
