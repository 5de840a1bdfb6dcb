// The action card, and the controls of the seat that is asked.
#include <nlohmann/json.hpp>

#include "core/names.hpp"
#include "monopoly/online/page/writer.hpp"
#include "monopoly/rules/limits.hpp"
#include "monopoly/rules/names.hpp"
#include "monopoly/session/values.hpp"
#include "monopoly/text/destinations.hpp"
#include "monopoly/text/prompts.hpp"
#include "monopoly/text/standings.hpp"
#include "monopoly/text/tooltips.hpp"
#include "parlor/monopoly/figures.hpp"
#include "parlor/monopoly/rules.hpp"

namespace parlor::monopoly {
namespace {

constexpr Names<3> prospect_kinds{"plain", "gain", "loss"};
constexpr std::array<Money, 3> quick_raises{1, 50, 100};

/// Adds one seat's controls to the panels. Each has the rules' reason if it is refused.
class Controls {
public:
    Controls(Json& panels, const PageWriter& say, const TableView& state, Seat seat)
        : panels_(panels),
          card_(panels["prompt"]),
          say_(say),
          game_(say.game),
          state_(state),
          seat_(seat),
          player_(state.players[seat]) {
        card_ = {
            {"kind", name_in(prompt_names, prompt(state))}, {"seat", index(seat)}, {"others", Json::array()}};
    }

    void add_question() {
        switch (prompt(state_)) {
            case Prompt::roll: add_roll(); break;
            case Prompt::buy: add_buy(state_.waiting_for<task::Buy>()->square); break;
            case Prompt::bid: add_bids(*state_.waiting_for<task::Auction>()); break;
            case Prompt::debt: add_debt(state_.waiting_for<task::Debt>()->payment); break;
            case Prompt::lift: add_lift(*state_.waiting_for<task::Lift>()); break;
            case Prompt::trade: return add_answers();
            case Prompt::move: return add_moves();
            default:
                head(msg("Anything else?"), end_turn_prompt(game_, state_));
                add_routine(msg("End turn"), Verb::end_turn);
        }
        add_manager();
    }

    void add_bids(const task::Auction& auction) {
        const Money least = auction.high_bid + 1;
        const Money usual = std::max(std::min(auction.high_bid + automatic_bid_step, player_.cash), least);
        head(auction.asked == seat_ ? msg("Your bid") : msg_in("heading", "Auction"), {});
        Json& bids = card_["bids"] = {{"least", least}, {"usual", usual}, {"step", automatic_bid_step}};
        for (const Money raise : quick_raises) {
            const Money sum = auction.high_bid + raise;
            bids["quick"].push_back(control(dollars(sum), {.verb = Verb::bid, .amount = sum}));
        }
        offer(msg_in("auction", "Pass"), Verb::pass, tooltip::pass);
    }

private:
    Json control(const Message& label, const Action& action) const {
        Json json{{"label", say_(label)}, {"action", say_.codec.write(action)}};
        if (const Verdict refusal = check(game_.rules, state_, seat_, action))
            json["refusal"] = say_(refusal->message);
        return json;
    }

    Json property(Verb verb, Square deed) const {
        return control(property_label(game_.rules, state_, verb, deed, false), {verb, deed});
    }

    static Message pay(Money amount) { return msg("Pay {amount}", {{"amount", dollars(amount)}}); }

    void head(const Message& title, const Message& text) {
        card_["title"] = say_(title);
        card_["text"] = say_(text);
    }

    void offer(const Message& label, Verb verb, const Message& tip = {}) {
        Json json = control(label, {verb});
        if (!tip.empty()) json["tip"] = say_(tip);
        card_["others"].push_back(std::move(json));
    }

    void offer_to_leave(Verb verb) {
        const Confirmation asked = confirmation_of(game_, seat_, verb);
        offer(asked.yes, verb);
        card_["others"].back()["confirm"] = {{"title", say_(asked.title)}, {"text", say_(asked.text)}};
    }

    void add_routine(const Message& label, Verb verb) {
        card_["main"] = control(label, {verb});
        card_["glow"] = squares_json(deeds_open_to(game_.rules, state_, Verb::build));
        offer_to_leave(Verb::resign);
        panels_["drafting"] = drafting_for_page(say_, state_, seat_);
    }

    void add_roll() {
        if (!player_.in_jail) {
            head(state_.doubles > 0 ? msg("Doubles: roll again") : msg("Your turn"),
                 roll_prompt(game_, state_));
            return add_routine(msg("Roll the dice"), Verb::roll);
        }
        head(msg("In jail: try {attempt} of {attempts}",
                 {{"attempt", player_.jail_turns + 1}, {"attempts", rolls_in_jail}}),
             roll_prompt(game_, state_));
        offer(pay(game_.rules.options.jail_fine), Verb::pay_fine);
        offer(msg("Use a jail card"), Verb::use_jail_card);
        add_routine(msg("Roll for doubles"), Verb::roll);
    }

    void add_buy(Square deed) {
        const Options& options = game_.rules.options;
        const Money price = game_.rules.board[deed].price;
        head(msg("Buy this deed?"), buy_prompt(game_, state_, deed));
        card_["main"] = control(msg("Buy for {price}", {{"price", dollars(price)}}), {Verb::buy});
        if (player_.cash < price && !player_.deeds.empty()) card_["raise"] = price;
        offer(options.auctions ? msg_in("button", "Auction") : msg("Decline"), Verb::decline,
              tooltip::decline(options));
    }

    void add_debt(const Payment& debt) {
        head(msg("You are in debt"),
             sentences({debt_prompt(game_, debt), debt_outlook(game_.rules, state_, debt)}));
        card_["main"] = control(pay(debt.amount), {Verb::pay_debt});
        panels_["drafting"] = drafting_for_page(say_, state_, seat_);
        if (player_.cash >= debt.amount) return;
        card_["glow"] = squares_json(deeds_open_to(game_.rules, state_, Verb::mortgage) |
                                     deeds_open_to(game_.rules, state_, Verb::sell_building));
        if (raisable(game_.rules, state_, seat_) < debt.amount)
            return offer_to_leave(Verb::declare_bankruptcy);
        card_["raise"] = debt.amount;
    }

    void add_lift(const task::Lift& lift) {
        head(msg("Lift the mortgages?"), lift_prompt(lift));
        card_["main"] = control(msg("Done"), {Verb::done});
        card_["glow"] = squares_json(lift.deeds);
    }

    void add_answers() {
        head(msg("An offer for you"), {});
        card_["main"] = control(msg("Accept"), {Verb::accept});
        offer(msg("Decline"), Verb::reject);
        panels_["drafting"] = drafting_for_page(say_, state_, seat_);
    }

    void add_moves() {
        head(is_triples(state_.dice) ? msg("Triples: go anywhere") : msg("Take the bus"),
             move_prompt(state_));
        if (!is_triples(state_.dice)) card_["glow"] = squares_json(destinations(state_));
        for (const int steps : move_choices(state_.dice)) {
            const Square square = (player_.square + steps) % square_count;
            const Prospect prospect = prospect_of(game_, state_, square);
            Json json = control(msg("Move to {square}", {{"square", game_.square_name(square)}}),
                                move_to(state_, square));
            json.update({{"square", square},
                         {"prospect", say_(prospect.words)},
                         {"kind", name_in(prospect_kinds, prospect.kind)}});
            if (prospect.wages > 0)
                json["wages"] = say_(msg("+{amount}", {{"amount", dollars(prospect.wages)}}));
            card_["moves"].push_back(std::move(json));
        }
    }

    /// A street sells its buildings before it can be mortgaged, so one place holds both buttons.
    void add_manager() {
        const Board& board = game_.rules.board;
        Json& manager = panels_["manager"] = {{"goal", say_(raising_goal(game_.rules, state_))},
                                              {"deeds", Json::object()},
                                              {"groups", Json::object()}};
        for (const Square deed : player_.deeds) {
            Json& controls = manager["deeds"][std::to_string(deed)];
            const bool built = group_is_built(game_.rules, state_, deed);
            const Verb loan = state_.mortgaged.contains(deed) ? Verb::unmortgage : Verb::mortgage;
            if ((player_.deeds & board.streets).includes(board.group_of(deed)))
                controls.push_back(property(Verb::build, deed));
            controls.push_back(property(built ? Verb::sell_building : loan, deed));
            if (built && deed == board.group_of(deed).front())
                manager["groups"][std::to_string(board[deed].group)] = property(Verb::sell_all, deed);
        }
    }

    Json& panels_;
    Json& card_;
    const PageWriter& say_;
    const GameInfo& game_;
    const TableView& state_;
    Seat seat_;
    const Player& player_;
};

Json running_auction(const PageWriter& say, const TableView& state, const task::Auction& auction) {
    Json json{{"square", auction.square}, {"high", say(msg("No bids yet"))}};
    if (auction.bidder != Seat::none) {
        json["high"] = say(dollars(auction.high_bid));
        json["leader"] = say(msg("by {player}", {{"player", say.game.name(auction.bidder)}}));
    }
    for (const Seat seat : say.game.seating.everyone()) {
        if (!state.playing(seat)) continue;
        const char* const place = auction.passed[seat] ? "out" : "in";
        json["bidders"].push_back({{"seat", index(seat)},
                                   {"place", seat == auction.bidder ? "leads" : place},
                                   {"text", say(standing_in_auction(say.game, state, auction, seat))}});
    }
    return json;
}

Message doing_now(const GameInfo& game, const TableView& state) {
    if (state.winner != Seat::none) return msg("Winner");
    if (const auto* trade = state.waiting_for<task::Trade>();
        trade != nullptr && !game.between_bots(trade->offer))
        return msg("Considering an offer");
    if (const auto* debt = state.waiting_for<task::Debt>())
        return msg("Raising {amount}", {{"amount", dollars(debt->payment.amount)}});
    if (prompt(state) == Prompt::bid) return msg_in("heading", "Auction");
    if (prompt(state) == Prompt::lift) return msg("Lifting mortgages");
    return game.is_local(state.turn) ? msg("Your turn") : msg("Taking a turn");
}

}  // namespace

void add_question_for_page(Json& panels, const PageWriter& say, const TableView& state, Seat seat) {
    if (const auto* auction = state.waiting_for<task::Auction>())
        panels["auction"] = running_auction(say, state, *auction);
    Controls(panels, say, state, seat).add_question();
}

void add_commentary_for_page(Json& panels, const PageWriter& say, const TableView& state) {
    if (const auto* auction = state.waiting_for<task::Auction>()) {
        panels["auction"] = running_auction(say, state, *auction);
        // The controls stay while others bid, so that the card does not jump about under a finger.
        if (const Seat bidder = next_local_bidder(say.game, state, *auction); bidder != Seat::none)
            return Controls(panels, say, state, bidder).add_bids(*auction);
    }
    panels["prompt"] = {{"kind", "watch"},
                        {"seat", index(acting_seat(say.game, state))},
                        {"title", say(doing_now(say.game, state))},
                        {"text", ""},
                        {"others", Json::array()}};
}

}  // namespace parlor::monopoly
