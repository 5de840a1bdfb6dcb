#include "catan/review/tally.hpp"

#include <algorithm>
#include <array>

#include "catan/review/move_facts.hpp"
#include "catan/text/words.hpp"
#include "parlor/catan/bots.hpp"
#include "review/appraisal.hpp"

namespace parlor::catan {
namespace {

template <class Kind>
std::vector<std::pair<Outcome, float>> draws_from(const Pile<Kind>& pile,
                                                  const std::array<Kind, kind_count>& kinds) {
    std::vector<std::pair<Outcome, float>> draws;
    for (const Kind kind : kinds) {
        if (pile[kind] > 0) draws.emplace_back(kind, static_cast<float>(pile[kind]) / pile.size());
    }
    return draws;
}

void add_cards(State& state, Seat seat, const Cards& cards) {
    state.hands[seat].cards += cards;
    state.players[seat].hand_size += cards.size();
}

Message count_of_cards(int count) {
    return msg_n("{count} card", "{count} cards", count);
}

}  // namespace

PerSeat<float> Tally::chances(const Rules& rules, const State& state) {
    return state.winner == Seat::none ? estimate_chances(rules, state) : review::certain_win(state.winner);
}

std::vector<std::pair<Outcome, float>> Tally::outcomes(const State& state) {
    if (state.prompt() == Prompt::draw) return draws_from(state.deck, developments);
    if (state.prompt() == Prompt::theft)
        return draws_from(state.hands[state.tasks.back().seat].cards, resources);
    const RollSet left = RollSet::all() - state.rolls_used;
    std::vector<std::pair<Outcome, float>> rolls;
    for (const int id : left) {
        const Roll roll = roll_with_id(id);
        const auto alike = std::ranges::find_if(
            rolls, [&](const auto& each) { return std::get<Roll>(each.first).sum() == roll.sum(); });
        (alike == rolls.end() ? rolls.emplace_back(roll, 0) : *alike).second += 1.0F / left.size();
    }
    return rolls;
}

void Tally::on_event(const Event& event, const State& /*after*/) {
    heard_.push_back(event);
}

void Tally::end_step(const State& before, const State& after) {
    const auto count = [](Flow& flow, int lost, int gained) {
        flow = {flow.times + 1, flow.lost + lost, flow.gained + gained, flow.chance};
    };
    for (const Event& event : heard_) {
        if (const auto* trade = std::get_if<event::Traded>(&event)) {
            count(trades_[trade->seat], trade->terms.give.size(), trade->terms.get.size());
            count(trades_[trade->partner], trade->terms.get.size(), trade->terms.give.size());
            weigh(trades_, {trade->seat, trade->partner}, before, after);
        } else if (const auto* sale = std::get_if<event::BankTraded>(&event)) {
            count(bank_trades_[sale->seat], sale->terms.give.size(), sale->terms.get.size());
        } else if (const auto* theft = std::get_if<event::Stolen>(&event)) {
            count(thefts_[theft->seat], 0, 1);
            count(thefts_[theft->victim], 1, 0);
            // An estimate of the state before the theft would allow for it already.
            State unrobbed = after;
            for (const Seat seat : {theft->seat, theft->victim})
                add_cards(unrobbed, seat, before.hands[seat].cards - after.hands[seat].cards);
            weigh(thefts_, {theft->seat, theft->victim}, unrobbed, after);
        } else if (std::holds_alternative<event::Blocked>(event)) {
            count_block(after);
        }
    }
    heard_.clear();
}

void Tally::count_block(const State& after) {
    const Tile& tile = rules_->island[after.robber];
    for (const Seat seat : after.everyone()) {
        const int cards = pips_at(*rules_, after, seat, after.robber) / pips_of(tile.number);
        if (cards == 0) continue;
        ++blocks_[seat].times;
        blocks_[seat].lost += cards;
        const Cards given = Cards::of(tile.resource(), std::min(cards, after.bank[tile.resource()]));
        State unblocked = after;
        unblocked.bank -= given;
        add_cards(unblocked, seat, given);
        weigh(blocks_, {seat}, unblocked, after);
    }
}

void Tally::weigh(PerSeat<Flow>& flows, SeatSet seats, const State& without, const State& with) const {
    if (!weighs_) return;
    const PerSeat<float> from = chances(*rules_, without);
    const PerSeat<float> to = chances(*rules_, with);
    for (const Seat seat : seats) flows[seat].chance += to[seat] - from[seat];
}

std::optional<float> Tally::chance_of(const Flow& flow) const {
    return weighs_ && flow.times > 0 ? std::optional(flow.chance) : std::nullopt;
}

std::vector<review::Total> Tally::totals(Seat seat) const {
    const Message none = msg_in("a total", "None");
    const auto traded = [&](std::string_view id, const Message& label, const Flow& flow,
                            std::optional<float> chance) {
        const Message text =
            msg_n("{count} trade: gave {given} and got {got}", "{count} trades: gave {given} and got {got}",
                  flow.times, {{"given", count_of_cards(flow.lost)}, {"got", flow.gained}});
        return review::Total{id,
                             label,
                             flow.times == 0 ? none : text,
                             chance,
                             {{"count", flow.times}, {"given", flow.lost}, {"got", flow.gained}}};
    };
    const Flow& thefts = thefts_[seat];
    const Flow& blocks = blocks_[seat];
    const Message stolen = msg("Stole {stolen} and lost {lost}",
                               {{"stolen", count_of_cards(thefts.gained)}, {"lost", thefts.lost}});
    const Message kept_back = msg_n(
        "The {robber} kept back {cards} on {count} roll", "The {robber} kept back {cards} on {count} rolls",
        blocks.times, {{"robber", robber_name(*theme_)}, {"cards", count_of_cards(blocks.lost)}});
    return {traded("trades", msg("Trades"), trades_[seat], chance_of(trades_[seat])),
            traded("bank_trades", msg("Bank trades"), bank_trades_[seat], std::nullopt),
            {"thefts",
             msg("Thefts"),
             thefts.times == 0 ? none : stolen,
             chance_of(thefts),
             {{"stolen", thefts.gained}, {"lost", thefts.lost}}},
            {"blocks",
             msg("Blocks"),
             blocks.times == 0 ? none : kept_back,
             chance_of(blocks),
             {{"count", blocks.times}, {"lost", blocks.lost}}}};
}

}  // namespace parlor::catan
