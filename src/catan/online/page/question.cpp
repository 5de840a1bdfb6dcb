// The action card: who acts, what they are asked, and each control with its refusal.
#include <nlohmann/json.hpp>

#include <algorithm>

#include "catan/feed/early.hpp"
#include "catan/online/page/writer.hpp"
#include "catan/session/values.hpp"
#include "catan/text/prompts.hpp"
#include "catan/text/standing.hpp"
#include "catan/text/tooltips.hpp"
#include "catan/text/words.hpp"
#include "parlor/catan/figures.hpp"
#include "parlor/catan/rules.hpp"

namespace parlor::catan {
namespace {

constexpr std::array card_verbs{Verb::play_knight, Verb::play_road_building, Verb::play_year_of_plenty,
                                Verb::play_monopoly};

/// Writes the controls of the seat that is asked.
class Controls {
public:
    Controls(const PageWriter& write, const View& view)
        : write_(write), view_(view), rules_(write.game.rules) {}

    Json json() const {
        switch (view_.prompt()) {
            case Prompt::roll: return turn(button(msg("Roll the dice"), Verb::roll));
            case Prompt::main: return turn(button(msg("End turn"), Verb::end_turn));
            case Prompt::discard: return {{"discard", discard()}, {"plays", plays()}};
            case Prompt::robber: return {{"robber", robber()}, {"plays", plays()}};
            case Prompt::trade: return {{"answer", answer()}, {"plays", plays()}};
            default: return {{"plays", plays()}};
        }
    }

    PromptText text() const {
        if (view_.prompt() == Prompt::discard)
            return {prompt_for_person(write_.game, view_, view_.seat, {}).status, notice::discard};
        const auto allowed = [&](Verb verb) { return !check_verb(rules_, view_, verb); };
        return prompt_for_person(write_.game, view_, view_.seat,
                                 {.can_move = true,
                                  .can_buy = std::ranges::any_of(purchase_verbs, allowed),
                                  .can_play_a_card = std::ranges::any_of(card_verbs, allowed),
                                  .hand = view_.hand.cards});
    }

private:
    std::string refusal(Verb verb) const { return write_(check_verb(rules_, view_, verb)); }

    Json button(const Message& label, Verb verb) const {
        return {{"label", write_(label)},
                {"action", write_.codec.write(Action{verb})},
                {"refusal", refusal(verb)}};
    }

    Json turn(Json main) const {
        return {{"main", std::move(main)},
                {"plays", plays()},
                {"purchases", list_of(purchase_verbs, [&](Verb verb) { return refusal(verb); })},
                {"trade", trade()}};
    }

    /// A card that takes `picks` resources is played by the legal action that has them.
    Json play(Verb verb, int picks = 0, const Message& unpicked = {}) const {
        return {{"verb", name_in(verb_names, verb)},
                {"refusal", refusal(verb)},
                {"picks", picks},
                {"unpicked", write_(unpicked)}};
    }

    /// Null for a card that is not held, or is never played.
    Json plays() const {
        return list_of(developments, [&](Development card) -> Json {
            if (view_.hand.developments[card] == 0) return {};
            switch (card) {
                case Development::knight: return play(Verb::play_knight);
                case Development::road_building: return play(Verb::play_road_building);
                case Development::monopoly: return play(Verb::play_monopoly, 1, refusals::no_resource_named);
                case Development::year_of_plenty: {
                    const int picks = std::min(2, view_.bank.size());
                    return play(Verb::play_year_of_plenty, picks,
                                msg_n("Pick {count} card.", "Pick {count} cards.", picks));
                }
                default: return {};
            }
        });
    }

    Json trade() const {
        const bool bank_only = view_.partners_part;
        const auto rate = [&](Resource give) {
            const int cards = best_rate(rules_.island, view_.players[view_.seat].buildings(), give);
            return Json{{"cards", cards},
                        {"harbor", cards < rate_without_harbor},
                        {"label", write_(msg_in("trade rate", "{cards}:1", {{"cards", cards}}))},
                        {"text", write_(tooltip::trade_rate(cards, give))}};
        };
        return {{"label", write_(bank_only ? msg("Trade with the bank") : msg_in("verb", "Trade"))},
                {"refusal", refusal(bank_only ? Verb::bank_trade : Verb::offer)},
                {"rivals", list_of(bank_only ? SeatSet{} : view_.rivals_of(view_.seat), seat_json)},
                {"rates", list_of(resources, rate)}};
    }

    /// The button's label for each number of cards that are still to be picked.
    Json discard() const {
        const int due = discard_due(rules_.options, view_.hand.cards.size());
        Json labels = Json::array({write_(msg("Discard these"))});
        for (int left = 1; left <= due; ++left)
            labels.push_back(write_(msg_n("Pick {count} more", "Pick {count} more", left)));
        return {{"count", due}, {"labels", std::move(labels)}};
    }

    Json robber() const {
        const HexSet sites = robber_sites(rules_, view_);
        const auto target = [&](Hex hex) {
            if (hex == view_.robber && !sites.contains(hex))
                return write_(tooltip::robber_must_move(write_.game));
            return write_(tooltip::robber_target(write_.game, view_, view_.seat, hex));
        };
        const auto victim = [&](Seat seat) {
            return Json{{"label", write_(msg("Rob {victim}", {{"victim", write_.game.name(seat)}}))},
                        {"worth", write_(worth_of_victim(view_, seat))}};
        };
        return {{"targets", list_of(rules_.grid().hexes(), target)},
                {"victims", list_of(view_.everyone(), victim)}};
    }

    /// An open offer is accepted by naming its card in a counter.
    Json answer() const {
        const Terms mine = view_.bargain.offer.reversed();
        const bool open = view_.bargain.open != OpenSide::none;
        return {
            {"accept", open ? Json() : button(msg("Accept"), Verb::accept)},
            {"decline", button(msg("Decline"), Verb::reject)},
            {"counter",
             {{"label",
               write_(open ? msg_in("an open offer", "Fill in") : msg_in("answer to an offer", "Counter"))},
              {"refusal", refusal(Verb::counter)}}},
            {"outlook",
             open ? ""
                  : write_(outlook_of_trade(write_.game, view_, view_.seat, view_.hand.cards, mine).text)}};
    }

    const PageWriter& write_;
    const View& view_;
    const Rules& rules_;
};

Json heading_for_onlooker(const PageWriter& write, const PublicState& state) {
    if (state.winner != Seat::none)
        return {{"seat", index(state.winner)}, {"status", write(msg("Wins the game"))}, {"instruction", ""}};
    const Seat seat = state.prompt() == Prompt::discard ? state.tasks.back().seat : state.turn;
    return {{"seat", index(seat)},
            {"status", write(status_of_other_player(write.game, state))},
            {"instruction", ""}};
}

Json answer_entry(const PublicState& state, Seat seat) {
    const Bargain& bargain = state.bargain;
    Json entry{{"seat", index(seat)}};
    if (bargain.willing.contains(seat)) {
        const bool plain_yes = bargain.answers[seat] == bargain.offer && bargain.open == OpenSide::none;
        entry["says"] = plain_yes ? "accepts" : "counters";
        entry["terms"] = terms_json(bargain.answers[seat]);
    } else {
        const bool asked = std::ranges::find(state.tasks, Task{Prompt::trade, seat}) != state.tasks.end();
        entry["says"] = asked ? "undecided" : "declines";
    }
    return entry;
}

}  // namespace

Json prompt_json(const PageWriter& write, const TableView& view, Seat asked) {
    if (asked == Seat::none) return heading_for_onlooker(write, view);
    const View own = view.of(asked);
    const Controls controls(write, own);
    const PromptText text = controls.text();
    return {{"seat", index(asked)},
            {"status", write(text.status)},
            {"instruction", write(text.instruction)},
            {"controls", controls.json()}};
}

Json offer_json(const PageWriter& write, const TableView& view) {
    const Seat maker = offer_maker(view);
    if (maker == Seat::none) return {};
    const Bargain& bargain = view.bargain;
    const Message text = msg("{player} offers {give} for {get}.",
                             {{"player", write.game.name(maker)},
                              {"give", describe(bargain.offer.give, bargain.open == OpenSide::give)},
                              {"get", describe(bargain.offer.get, bargain.open == OpenSide::get)}});
    return {{"from", index(maker)},
            {"text", write(text)},
            {"terms", open_side_json(bargain.open, terms_json(bargain.offer))},
            {"answers", list_of(bargain.asked, [&](Seat seat) { return answer_entry(view, seat); })}};
}

}  // namespace parlor::catan
