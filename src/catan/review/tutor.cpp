#include "catan/review/tutor.hpp"

#include <algorithm>

#include "catan/review/contrasts.hpp"
#include "catan/review/move_facts.hpp"
#include "catan/text/advice.hpp"
#include "catan/text/words.hpp"
#include "parlor/catan/legal.hpp"

namespace parlor::catan {
namespace {

// A topic's id is one of these, plus a seat or a verb.
constexpr int wasted_cards_topic = 1;
constexpr int trade_topic = 100;
constexpr int missed_move_topic = 200;

}  // namespace

bool Tutor::is_choice(const Rules& rules, const State& state, const Action& action) {
    const Cards& hand = state.hands[state.tasks.back().seat].cards;
    switch (action.verb) {
        case Verb::offer: return false;
        case Verb::counter: return true;
        case Verb::discard: return std::ranges::count_if(hand.counts, [](int held) { return held > 0; }) > 1;
        default: return legal_actions(rules, state).size() > 1;
    }
}

Message Tutor::opening_meaning() {
    return msg("The opening is the first two settlements and their roads.");
}

bool Tutor::is_routine(const Action& action) {
    return action.verb == Verb::roll || action.verb == Verb::end_turn || action.verb == Verb::reject ||
           action.verb == Verb::cancel || action.verb == Verb::discard;
}

review::Topic Tutor::topic(const View& view, const Action& played, const Action& better) {
    if (const std::optional<Deal> deal = deal_of(view, played))
        return {trade_topic + index(deal->partner), 0};
    if (played.verb == Verb::end_turn || played.verb == Verb::roll)
        return {missed_move_topic + static_cast<int>(better.verb), 1};
    if (played.verb == Verb::reject) return {missed_move_topic + static_cast<int>(Verb::accept), 0, false};
    const bool spends = played.verb == Verb::bank_trade || played.verb == Verb::build_road ||
                        played.verb == Verb::buy_development;
    return {spends && !view.opening ? wasted_cards_topic : 0, 0};
}

Message Tutor::words(const View& view, const Action& action) const {
    const GameInfo info = game();
    if (const std::optional<Deal> deal = deal_of(view, action); deal && action.verb != Verb::counter) {
        return msg("Give {rival} {give} for {get}.", {{"rival", info.name(deal->partner)},
                                                      {"give", describe(deal->terms.give)},
                                                      {"get", describe(deal->terms.get)}});
    }
    if (action.verb == Verb::reject)
        return msg("Decline {rival}'s offer.", {{"rival", info.name(view.turn)}});
    return advice(info, view, action);
}

Message Tutor::contrast(const View& view, const Action& played, const Action& better,
                        const Message& reason) const {
    if (Message like = contrast_of_like_moves(game(), view, played, better); !like.empty()) return like;
    // What two moves of one kind both do is no reason for either.
    if (played.verb == better.verb && !deal_of(view, played)) return review::joined_contrast({}, {}, reason);
    if (played.verb == Verb::counter && better.verb == Verb::accept)
        return sentences(
            {msg("The offer was good already, and a counter may be turned down."), merit(view, better)});
    Message fault = fault_of(game(), view, played, better);
    // The reason for holding back would only say the fault again.
    if (!fault.empty() && is_routine(better)) return fault;
    return review::joined_contrast(fault, merit(view, better), reason);
}

Message Tutor::merit(const View& view, const Action& action) const {
    return merit_of(game(), view, action);
}

}  // namespace parlor::catan
