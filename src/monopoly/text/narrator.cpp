#include "monopoly/text/narrator.hpp"

#include <fmt/core.h>

#include <utility>

#include "core/text.hpp"
#include "monopoly/rules/limits.hpp"
#include "monopoly/text/wording.hpp"
#include "parlor/monopoly/figures.hpp"
#include "seats/stalemate.hpp"

namespace parlor::monopoly {
namespace {

using namespace event;

/// What a game's sentences are built on.
struct Voice {
    const Seating& seating;

    /// The seat's name, then the rest.
    template <class... Values>
    LogLine say(Seat seat, fmt::format_string<Values...> rest, Values&&... values) const {
        return {seat, seating[seat].name + " " + fmt::format(rest, std::forward<Values>(values)...)};
    }
};

/// One sentence for each kind of event. An empty one is left out of the log.
struct Sentences : Voice {
    const GameInfo& game;
    const TableView& after;

    std::string working(const Rent& rent, Square square) const {
        const std::string& group = game.group(square).name;
        switch (rent.basis) {
            case Rent::Basis::bare: return "the base rent";
            case Rent::Basis::full_group:
                return fmt::format("{} doubled for the whole {} group", dollars_text(rent.base), group);
            case Rent::Basis::houses:
            case Rent::Basis::hotel: return "the rent with " + buildings_text(game, after, square);
            case Rent::Basis::railroads:
                return fmt::format("the rent for {} of the {}{}", rent.count, group,
                                   rent.by_card ? ", doubled by the card" : "");
            default:
                return fmt::format(
                    "{} × the roll of {}, {}", rent.multiplier, rent.base,
                    rent.by_card ? "by the card" : fmt::format("for owning {} of the {}", rent.count, group));
        }
    }

    /// Only bots are stopped, and only in a game that no round limit will end.
    bool is_stalemate() const {
        for (const Seat seat : seating.everyone()) {
            if (after.playing(seat) && seating[seat].controller == human) return false;
        }
        return game.rules.options.round_limit == 0 && after.round > stalemate_rounds;
    }

    LogLine operator()(const TurnStarted& /*event*/) const { return {}; }
    LogLine operator()(const Rolled& e) const {
        const char* note = e.for_utility ? " for the rent." : e.roll.doubles() ? ". Doubles!" : ".";
        return say(e.seat, "rolls {} and {}{}", int{e.roll.first}, int{e.roll.second}, note);
    }
    LogLine operator()(const Moved& e) const {
        const Square square = after.players[e.seat].square;
        if (square == jail_square) return say(e.seat, "stops outside the jail, as a visitor.");
        return say(e.seat, "{} {}{}.", e.steps < 0 ? "goes back to" : "lands on", game.place(square),
                   after.owner(square) == e.seat ? ", their own" : "");
    }
    LogLine operator()(const CardDrawn& e) const {
        const Theme::Cards& deck = game.edition.theme.deck(e.drawn.deck);
        LogLine line = say(e.seat, "draws a {} card: “{}”", deck.name, deck.texts.at(e.drawn.card));
        if (game.rules.board.cards(e.drawn.deck)[e.drawn.card].effect == Card::Effect::repairs) {
            const Buildings owned = buildings_on(game.rules, after, after.players[e.seat].deeds);
            line.text =
                line.text.english() + fmt::format(" They have {} and {}.", counted(owned.houses, "house"),
                                                  counted(owned.hotels, "hotel"));
        }
        return line;
    }
    LogLine operator()(const Reshuffled& e) const {
        return {Seat::none, fmt::format("The {} cards are shuffled.", game.edition.theme.deck(e.deck).name)};
    }
    LogLine operator()(const RentDue& e) const {
        return say(e.seat, "{} {} {}: {}.", after.players[e.seat].cash >= e.rent.amount() ? "pays" : "owes",
                   game.name(after.owner(e.square)), dollars_text(e.rent.amount()),
                   working(e.rent, e.square));
    }
    LogLine operator()(const RentWaived& e) const {
        return say(e.seat, "pays no rent: {}.",
                   after.mortgaged.contains(e.square) ? "the deed is mortgaged" : "the owner is in jail");
    }
    LogLine operator()(const Paid& e) const {
        const auto& [payer, payee, amount, cause, square] = e.payment;
        if (cause == Cause::salary) {
            return say(payee, "collects {} in wages for {} {}.", dollars_text(amount),
                       after.players[payee].square == start_square ? "stopping on" : "passing",
                       game.place(start_square));
        }
        if (cause == Cause::pot) return notable(say(payee, "wins the pot of {}.", dollars_text(amount)));
        if (payer == Seat::none) return say(payee, "collects {} from the Bank.", dollars_text(amount));
        if (cause == Cause::estate)
            return say(payer, "hands their last {} to {}.", dollars_text(amount), game.name(payee));
        const bool to_pot = payee == Seat::none && feeds_pot(game.rules.options, cause);
        return say(payer, "pays {} {} for {}.", to_pot ? "the pot" : game.name(payee), dollars_text(amount),
                   purpose(game, e.payment));
    }
    LogLine operator()(const DebtOpened& e) const {
        const Payment& debt = e.payment;
        if (after.players[debt.payer].cash == 0)
            return notable(say(debt.payer, "owes {} for {}, and has no cash.", dollars_text(debt.amount),
                               purpose(game, debt)));
        return notable(say(debt.payer, "is {} short of the {} for {}.",
                           dollars_text(debt.amount - after.players[debt.payer].cash),
                           dollars_text(debt.amount), purpose(game, debt)));
    }
    LogLine operator()(const Bought& e) const {
        return say(e.seat, "{} {} for {}.", e.at_auction ? "wins" : "buys", game.place(e.square),
                   dollars_text(e.price));
    }
    LogLine operator()(const Declined& e) const {
        return say(e.seat, "does not buy {}.", game.place(e.square));
    }
    LogLine operator()(const Jailed& e) const {
        return notable(say(e.seat, "goes to jail{}.", e.for_doubles ? " for a third double in a row" : ""));
    }
    LogLine operator()(const StayedInJail& e) const {
        const int tries = after.players[e.seat].jail_turns;
        if (tries == rolls_in_jail) return say(e.seat, "misses doubles a third time, and must pay the fine.");
        return say(e.seat, "stays in jail: try {} of {}.", tries, rolls_in_jail);
    }
    LogLine operator()(const Released& e) const {
        constexpr std::array<const char*, 3> ways{" by doubles, with no extra roll", "", " with a jail card"};
        return say(e.seat, "leaves jail{}.", ways.at(static_cast<std::size_t>(e.by)));
    }
    LogLine operator()(const Built& e) const {
        const bool hotel = after.level(e.square) == game.rules.options.hotel_level();
        return say(e.seat, "builds a {} on {} for {}.", hotel ? "hotel" : "house", game.place(e.square),
                   dollars_text(e.cost));
    }
    LogLine operator()(const Sold& e) const {
        if (e.levels > 1) {
            return say(e.seat, "clears the {} group for {}, half of what it cost to build.",
                       game.group(e.square).name, dollars_text(e.refund));
        }
        const bool hotel = after.level(e.square) == game.rules.options.houses_per_hotel;
        return say(e.seat, "sells a {} on {} for {}, half its cost.", hotel ? "hotel" : "house",
                   game.place(e.square), dollars_text(e.refund));
    }
    LogLine operator()(const Mortgaged& e) const {
        return say(e.seat, "mortgages {} for {}, half its price.", game.place(e.square),
                   dollars_text(e.amount));
    }
    LogLine operator()(const Unmortgaged& e) const {
        const Money loan = game.rules.board[e.square].mortgage_value();
        return say(e.seat, "lifts the mortgage on {} for {}: {}.", game.place(e.square), dollars_text(e.cost),
                   e.cost == loan ? "the fee is already paid" : dollars_text(loan) + " plus 10%");
    }
    LogLine operator()(const AuctionOpened& e) const {
        return {Seat::none, game.place(e.square) + " goes to auction."};
    }
    LogLine operator()(const BidPlaced& e) const { return say(e.seat, "bids {}.", dollars_text(e.amount)); }
    LogLine operator()(const Passed& e) const { return say(e.seat, "passes."); }
    LogLine operator()(const Unsold& e) const {
        return {Seat::none, "Nobody bids, so the Bank keeps " + game.place(e.square) + "."};
    }
    LogLine operator()(const Offered& e) const {
        return say(e.offer.from, "{} {} {} for {}.", e.counter ? "counters, offering" : "offers",
                   game.name(e.offer.to), describe(game, after, e.offer.give),
                   describe(game, after, e.offer.get));
    }
    LogLine operator()(const Traded& e) const {
        return notable(say(e.offer.to, "accepts, and takes {} for {}.", describe(game, after, e.offer.give),
                           describe(game, after, e.offer.get)));
    }
    LogLine operator()(const Rejected& e) const { return say(e.offer.to, "rejects the offer."); }
    LogLine operator()(const GroupCompleted& e) const {
        const bool clear = (game.rules.board.group_of(e.square) & after.mortgaged).empty();
        return notable(say(e.seat, "owns the whole {} group{}.", game.group(e.square).name,
                           clear ? ": its rents double, and it can be built on"
                                 : ", and can build once its mortgages are lifted"));
    }
    LogLine operator()(const WentBankrupt& e) const {
        return notable(say(e.seat, "{}. Any deeds go to {}.", e.resigned ? "resigns" : "is bankrupt",
                           game.name(e.heir)));
    }
    LogLine operator()(const GameOver& e) const {
        if (e.by == GameOver::By::last_player)
            return notable(say(e.winner, "is the last player left, and wins!"));
        const char* when = e.by == GameOver::By::round_limit ? "after the last round"
                           : is_stalemate()                  ? "when the stalemate is stopped"
                                                             : "when the game is ended early";
        return notable(say(e.winner, "is the richest {}, worth {}, and wins!", when,
                           dollars_text(net_worth(game.rules, after, e.winner))));
    }
};

}  // namespace

void Narrator::begin(const TableView& start) {
    log_.begin_round(start.round);
    for (int at = 0; at < start.seats; ++at) {
        const Seat seat = seat_at(at);
        const SquareSet deeds = start.players[seat].deeds;
        if (!deeds.empty())
            log_.add({seat, fmt::format("{} starts with {}.", game_.name(seat),
                                        describe(game_, start, {.deeds = deeds}))});
    }
    log_.add({start.turn, game_.name(start.turn) + " goes first."});
}

void Narrator::tell(const Event& event, const TableView& after, Reason reason) {
    log_.begin_round(after.round);
    const bool repeats_rent = rent_just_told_ && std::holds_alternative<Paid>(event);
    rent_just_told_ = std::holds_alternative<RentDue>(event);
    LogLine line = std::visit(Sentences{{game_.seating}, game_, after}, event);
    if (line.seat != Seat::none && !std::holds_alternative<Rolled>(event)) line.reason = reason.message();
    if (const auto* built = std::get_if<Built>(&event)) return tell_works(*built, after, std::move(line));
    if (!line.text.empty() && !repeats_rent) log_.add(std::move(line));
}

void Narrator::tell_works(const Built& built, const TableView& after, LogLine line) {
    const SquareSet group = game_.rules.board.group_of(built.square);
    const bool goes_on =
        works_ && log_.ends_with(works_->text) && works_->seat == built.seat && works_->group == group;
    if (!goes_on) {
        works_ = Works{built.seat, group, after, built.cost, line.text.english()};
        --works_->before.levels.at(built.square);
        return log_.add(std::move(line));
    }

    works_->cost += built.cost;
    line.text = works_->text = fmt::format("{} builds {} on the {} group for {}.", game_.name(built.seat),
                                           buildings_between(game_, works_->before, after, group),
                                           game_.group(built.square).name, dollars_text(works_->cost));
    log_.amend(std::move(line));
}

}  // namespace parlor::monopoly
