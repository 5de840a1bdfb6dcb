#include "monopoly/review/teller.hpp"

#include <algorithm>

#include "monopoly/text/items.hpp"
#include "parlor/monopoly/figures.hpp"

namespace parlor::monopoly {
namespace {

constexpr float huge_rent = 500;

Argument amount_of(Money sum) {
    return {"amount", dollars(sum)};
}

/// The weight is capped, so that a long game's many huge rents never crowd out its trades and bankruptcies.
float weight_of(Money amount) {
    return std::min(amount / huge_rent, 2.5F);
}

}  // namespace

void Teller::hear(const Event& event, const State& after) {
    std::visit([&](const auto& happened) { this->tell(happened, after); }, event);
}

void Teller::tell(const event::Moved& move, const State& after) {
    const Square square = after.players[move.seat].square;
    const Seat owner = after.owner(square);
    if (owner != move.seat && earns_rent(rules_, after, square)) return;
    notebook_.add(0.05F, move.seat, Seat::none, [&] {
        return msg("{player} lands on {square}, and owes no rent.", {player(move.seat), square_name(square)});
    });
}

void Teller::tell(const event::RentDue& due, const State& after) {
    const Seat owner = after.owner(due.square);
    const Money rent = due.rent.amount();
    notebook_.add(weight_of(rent), owner, due.seat, [&] {
        return msg("{player} lands on {square}, and owes {rival} {amount}.",
                   {player(due.seat), square_name(due.square), rival(owner), amount_of(rent)});
    });
    // A small rent is good news for a visitor who had a great one to fear.
    if (rent >= huge_rent / 4) return;
    notebook_.add(0.04F, due.seat, Seat::none, [&] {
        return msg("{player} gets away with a rent of {amount} on {square}.",
                   {player(due.seat), amount_of(rent), square_name(due.square)});
    });
}

void Teller::tell(const event::Paid& paid, const State& /*after*/) {
    const Payment& payment = paid.payment;
    const float weight = weight_of(payment.amount);
    if (payment.cause == Cause::tax) {
        notebook_.add(weight, Seat::none, payment.payer, [&] {
            return msg("{player} pays {amount} for {square}.",
                       {player(payment.payer), amount_of(payment.amount), square_name(payment.square)});
        });
    } else if (payment.cause == Cause::pot) {
        notebook_.add(weight, payment.payee, Seat::none, [&] {
            return msg("{player} wins the pot of {amount}.",
                       {player(payment.payee), amount_of(payment.amount)});
        });
    } else if (payment.cause == Cause::card) {
        notebook_.add(weight, payment.payee, payment.payer, [&] {
            return payment.payer == Seat::none ? msg("A card brings {player} {amount}.",
                                                     {player(payment.payee), amount_of(payment.amount)})
                                               : msg("A card costs {player} {amount}.",
                                                     {player(payment.payer), amount_of(payment.amount)});
        });
    }
}

void Teller::tell(const event::Bought& sale, const State& /*after*/) {
    group_weight_ = 4;
    notebook_.add(0.4F, sale.seat, Seat::none, [&] {
        return msg("{player} buys {square} for {amount}.",
                   {player(sale.seat), square_name(sale.square), amount_of(sale.price)});
    });
}

void Teller::tell(const event::Jailed& jailed, const State& /*after*/) {
    const auto words = [&] { return msg("{player} goes to jail.", {player(jailed.seat)}); };
    // Jail is a setback while there are deeds to buy, and a shelter later.
    notebook_.add(0.1F, jailed.seat, Seat::none, words);
    notebook_.add(0.1F, Seat::none, jailed.seat, words);
}

void Teller::tell(const event::Built& built, const State& after) {
    if (after.level(built.square) == rules_.options.hotel_level() &&
        !have_built_a_hotel_.contains(built.seat)) {
        have_built_a_hotel_.insert(built.seat);
        notebook_.add(2.6F, built.seat, Seat::none, [&] {
            return msg("{player} builds a first hotel, on {square}.",
                       {player(built.seat), square_name(built.square)});
        });
        return;
    }
    notebook_.add(0.15F, built.seat, Seat::none, [&] {
        return msg("{player} builds on the {group} group.", {player(built.seat), group_name(built.square)});
    });
}

void Teller::tell(const event::Traded& trade, const State& /*after*/) {
    group_weight_ = 4;
    const Offer& offer = trade.offer;
    const int deeds = (offer.give.deeds | offer.get.deeds).size();
    // A trade is told from the side of whoever gains more deeds, and may explain a rise of either.
    const bool proposer_leads = offer.get.deeds.size() >= offer.give.deeds.size();
    const Offer led = proposer_leads ? offer : offer.turned_round();
    const auto words = [&] {
        return msg("{player} gets {asked} from {rival}, for {given}.",
                   {player(led.from),
                    {"asked", list_bundle_briefly(theme_, led.get)},
                    rival(led.to),
                    {"given", list_bundle_briefly(theme_, led.give)}});
    };
    notebook_.add(deeds == 0 ? 0.05F : deeds == 1 ? 1.2F : 1.6F, led.from, Seat::none, words);
    notebook_.add(deeds == 0 ? 0.05F : 0.9F, led.to, Seat::none, words);
}

void Teller::tell(const event::GroupCompleted& group, const State& /*after*/) {
    notebook_.add(group_weight_, group.seat, Seat::none, [&] {
        return msg("{player} completes the {group} group.", {player(group.seat), group_name(group.square)});
    });
}

void Teller::tell(const event::WentBankrupt& ruin, const State& /*after*/) {
    // Groups that come with an estate are part of this news.
    group_weight_ = 0.5F;
    notebook_.add(5, ruin.heir, ruin.seat, [&] {
        if (ruin.resigned) return msg("{player} resigns.", {player(ruin.seat)});
        if (ruin.heir == Seat::none) return msg("{player} goes bankrupt.", {player(ruin.seat)});
        return msg("{player} goes bankrupt to {rival}.", {player(ruin.seat), rival(ruin.heir)});
    });
}

void Teller::tell(const event::TimeCalled& /*call*/, const State& after) {
    const Seat richest = ranking(rules_, after)[0];
    notebook_.add(3, richest, Seat::none,
                  [&] { return msg("Time is called, with {player} in the lead.", {player(richest)}); });
}

void Teller::tell(const event::GameOver& end, const State& after) {
    notebook_.add(review::final_weight, end.winner, Seat::none, [&] {
        if (end.by == event::GameOver::By::last_player) return msg("{player} wins.", {player(end.winner)});
        if (end.by == event::GameOver::By::net_worth_goal) {
            return msg("{player} reaches the goal, with a net worth of {amount}.",
                       {player(end.winner), amount_of(net_worth(rules_, after, end.winner))});
        }
        return msg("{player} wins as the richest, with a net worth of {amount}.",
                   {player(end.winner), amount_of(net_worth(rules_, after, end.winner))});
    });
}

}  // namespace parlor::monopoly
