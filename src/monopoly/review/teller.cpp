#include "monopoly/review/teller.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/text.hpp"
#include "parlor/monopoly/figures.hpp"

namespace parlor::monopoly {
namespace {

constexpr float huge_rent = 500;
constexpr int most_deeds_named = 2;

/// So that a long game's many huge rents never crowd out its trades and bankruptcies.
float weight_of(Money amount) {
    return std::min(amount / huge_rent, 2.5F);
}

}  // namespace

void Teller::hear(const Event& event, const State& after) {
    std::visit(
        [&](const auto& happened) {
            if constexpr (requires { this->tell(happened, after); }) tell(happened, after);
        },
        event);
}

std::string Teller::describe(const Bundle& bundle) const {
    std::vector<std::string> parts;
    if (bundle.deeds.size() > most_deeds_named) {
        parts.push_back(counted(bundle.deeds.size(), "deed"));
    } else {
        for (const Square deed : bundle.deeds) parts.push_back(theme_.name(deed));
    }
    if (bundle.jail_cards > 0) parts.push_back(counted(bundle.jail_cards, "jail card"));
    if (bundle.cash > 0) parts.push_back(dollars_text(bundle.cash));
    return parts.empty() ? "nothing" : listed_text(parts);
}

void Teller::tell(const event::Moved& move, const State& after) {
    const Square square = after.players[move.seat].square;
    const Seat owner = after.owner(square);
    if (owner != move.seat && earns_rent(rules_, after, square)) return;
    notebook_.add(0.05F, move.seat, Seat::none, [&] {
        return fmt::format("{} lands on {}, and owes no rent.", name(move.seat), theme_.name(square));
    });
}

void Teller::tell(const event::RentDue& due, const State& after) {
    const Seat owner = after.owner(due.square);
    const Money rent = due.rent.amount();
    notebook_.add(weight_of(rent), owner, due.seat, [&] {
        return fmt::format("{} lands on {}, and owes {} {}.", name(due.seat), theme_.name(due.square),
                           name(owner), dollars_text(rent));
    });
    // A small rent is good news for a visitor who had a great one to fear.
    if (rent >= huge_rent / 4) return;
    notebook_.add(0.04F, due.seat, Seat::none, [&] {
        return fmt::format("{} gets away with a rent of {} on {}.", name(due.seat), dollars_text(rent),
                           theme_.name(due.square));
    });
}

void Teller::tell(const event::Paid& paid, const State& /*after*/) {
    const Payment& payment = paid.payment;
    const float weight = weight_of(payment.amount);
    const auto amount = [&] { return dollars_text(payment.amount); };
    if (payment.cause == Cause::tax) {
        notebook_.add(weight, Seat::none, payment.payer, [&] {
            return fmt::format("{} pays {} at {}.", name(payment.payer), amount(),
                               theme_.name(payment.square));
        });
    } else if (payment.cause == Cause::pot) {
        notebook_.add(weight, payment.payee, Seat::none, [&] {
            return fmt::format("{} collects the pot of {}.", name(payment.payee), amount());
        });
    } else if (payment.cause == Cause::card) {
        notebook_.add(weight, payment.payee, payment.payer, [&] {
            return payment.payer == Seat::none
                       ? fmt::format("A card brings {} {}.", name(payment.payee), amount())
                       : fmt::format("A card costs {} {}.", name(payment.payer), amount());
        });
    }
}

void Teller::tell(const event::Bought& sale, const State& /*after*/) {
    group_weight_ = 4;
    notebook_.add(0.4F, sale.seat, Seat::none, [&] {
        return fmt::format("{} buys {} for {}.", name(sale.seat), theme_.name(sale.square),
                           dollars_text(sale.price));
    });
}

void Teller::tell(const event::Jailed& jailed, const State& /*after*/) {
    const auto words = [&] { return name(jailed.seat) + " goes to jail."; };
    // It is a setback while there are deeds to buy, and a shelter later.
    notebook_.add(0.1F, jailed.seat, Seat::none, words);
    notebook_.add(0.1F, Seat::none, jailed.seat, words);
}

void Teller::tell(const event::Built& built, const State& after) {
    if (after.level(built.square) == rules_.options.hotel_level() && !hoteliers_.contains(built.seat)) {
        hoteliers_.insert(built.seat);
        notebook_.add(2.6F, built.seat, Seat::none, [&] {
            return fmt::format("{} builds a first hotel, on {}.", name(built.seat),
                               theme_.name(built.square));
        });
        return;
    }
    notebook_.add(0.15F, built.seat, Seat::none, [&] {
        return fmt::format("{} builds on the {} group.", name(built.seat),
                           theme_.group(rules_.board[built.square]).name);
    });
}

void Teller::tell(const event::Traded& trade, const State& /*after*/) {
    group_weight_ = 4;
    const Offer& offer = trade.offer;
    const int deeds = (offer.give.deeds | offer.get.deeds).size();
    // It is told from the side of whoever gains more deeds, and may explain a rise of either.
    const bool proposer_leads = offer.get.deeds.size() >= offer.give.deeds.size();
    const Offer led = proposer_leads ? offer : offer.turned_round();
    const auto words = [&] {
        return fmt::format("{} gets {} from {}, for {}.", name(led.from), describe(led.get), name(led.to),
                           describe(led.give));
    };
    notebook_.add(deeds == 0 ? 0.05F : deeds == 1 ? 1.2F : 1.6F, led.from, Seat::none, words);
    notebook_.add(deeds == 0 ? 0.05F : 0.9F, led.to, Seat::none, words);
}

void Teller::tell(const event::GroupCompleted& group, const State& /*after*/) {
    notebook_.add(group_weight_, group.seat, Seat::none, [&] {
        return fmt::format("{} completes the {} group.", name(group.seat),
                           theme_.group(rules_.board[group.square]).name);
    });
}

void Teller::tell(const event::WentBankrupt& ruin, const State& /*after*/) {
    // Groups that come with an estate are part of this news.
    group_weight_ = 0.5F;
    notebook_.add(5, ruin.heir, ruin.seat, [&] {
        if (ruin.resigned) return name(ruin.seat) + " resigns.";
        return fmt::format("{} goes bankrupt{}.", name(ruin.seat),
                           ruin.heir == Seat::none ? "" : " to " + name(ruin.heir));
    });
}

void Teller::tell(const event::GameOver& end, const State& after) {
    notebook_.add(review::final_weight, end.winner, Seat::none, [&] {
        if (end.by == event::GameOver::By::last_player) return name(end.winner) + " wins.";
        return fmt::format("{} wins as the richest, worth {}.", name(end.winner),
                           dollars_text(net_worth(rules_, after, end.winner)));
    });
}

}  // namespace parlor::monopoly
