#include "monopoly/review/tally.hpp"

#include "monopoly/bots/search/lookahead.hpp"
#include "monopoly/review/move_facts.hpp"
#include "review/appraisal.hpp"

namespace parlor::monopoly {

PerSeat<float> Tally::chances(const Rules& rules, const State& state) {
    return state.winner == Seat::none ? estimate_chances(rules, state) : review::certain_win(state.winner);
}

std::vector<std::pair<Outcome, float>> Tally::outcomes(const State& state) {
    std::vector<std::pair<Outcome, float>> all;
    bots::for_each_outcome(state, [&](const Outcome& outcome, double likelihood) {
        all.emplace_back(outcome, static_cast<float>(likelihood));
    });
    return all;
}

void Tally::Flow::add(Money out, Money in, float swing) {
    ++times;
    given += out;
    got += in;
    chance += swing;
}

void Tally::on_event(const Event& event, const State& after) {
    rents_.hear(event, after);
    if (holds_any<event::Traded, event::Bought>(event)) heard_.push_back(event);
}

void Tally::end_step(const State& before, const State& after) {
    for (const Event& event : heard_) {
        if (const auto* trade = std::get_if<event::Traded>(&event)) {
            // An estimate of the state that waits for the answer might allow for the trade already.
            const State refused = bots::after_action(*rules_, before, {Verb::reject});
            for (const Offer& side : {trade->offer, trade->offer.turned_round()}) {
                trades_[side.from].add(value_of(*rules_, before, side.give),
                                       value_of(*rules_, before, side.get), swing(side.from, refused, after));
            }
        } else if (const auto& sale = std::get<event::Bought>(event); sale.at_auction) {
            count_auction(sale, before, after);
        }
    }
    heard_.clear();
    const review::Yield rent = rents_.take_yield(after);
    for (const Seat seat : SeatSet::first(after.seats)) {
        rent_[seat].given += rent.lost[seat];
        rent_[seat].got += rent.gained[seat];
    }
}

void Tally::count_auction(const event::Bought& sale, const State& before, const State& after) {
    const bool was_open = prompt(before) == Prompt::bid;
    const float gain =
        was_open ? swing(sale.seat, bots::auction_won(*rules_, before, Seat::none, 0), after) : 0;
    auctions_[sale.seat].add(sale.price, rules_->board[sale.square].price, gain);
}

float Tally::swing(Seat seat, const State& without, const State& with) const {
    return weighs_ ? chances(*rules_, with)[seat] - chances(*rules_, without)[seat] : 0;
}

std::vector<review::Total> Tally::totals(Seat seat) const {
    const auto sums = [](const Flow& flow) {
        return Arguments{{"given", dollars(flow.given)}, {"got", dollars(flow.got)}};
    };
    const auto total = [&](std::string_view id, const Message& label, const Flow& flow, const Message& text) {
        return review::Total{id,
                             label,
                             flow.times == 0 ? msg_in("a total", "None") : text,
                             weighs_ && flow.times > 0 ? std::optional(flow.chance) : std::nullopt,
                             {{"count", flow.times}, {"given", flow.given}, {"got", flow.got}}};
    };
    const Flow& trades = trades_[seat];
    const Flow& auctions = auctions_[seat];
    const Flow& rent = rent_[seat];
    return {
        total("trades", msg("Trades"), trades,
              msg_n("{count} trade: gave {given} and got {got} at face value",
                    "{count} trades: gave {given} and got {got} at face value", trades.times, sums(trades))),
        total("auctions", msg("Auctions"), auctions,
              msg_n("Paid {given} for {count} deed that lists at {got}",
                    "Paid {given} for {count} deeds that list at {got}", auctions.times, sums(auctions))),
        {"rent",
         msg("Rent"),
         msg("Received {got} and paid {given}", sums(rent)),
         std::nullopt,
         {{"given", rent.given}, {"got", rent.got}}}};
}

}  // namespace parlor::monopoly
