#include "catan/bots/expert/expert.hpp"

#include <algorithm>
#include <cmath>

#include "catan/bots/decisions/explanations.hpp"
#include "catan/bots/decisions/near_winners.hpp"
#include "catan/bots/decisions/trading.hpp"
#include "catan/bots/expert/bargaining.hpp"
#include "catan/bots/expert/race.hpp"
#include "catan/bots/memory/offer_history.hpp"
#include "catan/bots/turn_state.hpp"
#include "catan/bots/winning/win_threats.hpp"
#include "catan/bots/winning/winning_move.hpp"
#include "parlor/catan/legal.hpp"
#include "parlor/catan/rules.hpp"

namespace parlor::catan::bots {
namespace {

/// An answer's chance is keyed by the turn, so that a rival cannot ask again until the playouts happen to
/// err.
Brief steady_for_answers(Brief brief, const View& view) {
    if (view.prompt() == Prompt::trade) brief.random = Random(view.round, Stream::bot, index(view.turn));
    return brief;
}

/// Whether the bot would take these terms of its own, had they been the offer.
bool would_accept(const Situation& situation, const Terms& terms) {
    View plain = situation.view;
    plain.bargain.offer = terms.reversed();
    plain.bargain.open = OpenSide::none;
    return expert_move(situation.rules, plain, situation.memory, situation.brief).action.verb == Verb::accept;
}

/// A move that an exact search or a bot's manners dictate, whatever the playouts say.
std::optional<Move> dictated_move(Situation& situation) {
    if (situation.brief.stopped()) return std::nullopt;
    if (auto move = winning_move(situation.rules, situation.view, situation.memory, situation.brief))
        return move;
    if (situation.view.prompt() != Prompt::trade) return std::nullopt;
    WinThreats threats(situation);
    const std::optional<Move> answer = dictated_answer(situation, threats);
    const bool fills_in =
        situation.view.bargain.open != OpenSide::none && answer->action.verb == Verb::counter;
    return fills_in && !would_accept(situation, answer->action.terms) ? explained(situation, {Verb::reject})
                                                                      : answer;
}

/// Keeps the answers that a bot may confirm. If one of them meets the terms that it named, it must confirm
/// one.
void keep_to_manners(const Situation& situation, std::vector<Choice>& choices) {
    const SeatSet dangerous = near_winners(situation.rules, situation.view, situation.memory);
    WinThreats threats(situation);
    std::erase_if(choices, [&](const Choice& choice) {
        return choice.swap && (dangerous.contains(choice.swap->partner) ||
                               threats.may_let_partner_win(choice.swap->terms, choice.swap->partner));
    });
    const auto was_quoted = [&](const Choice& choice) {
        return choice.swap && has_quoted(situation.memory, choice.swap->terms, choice.swap->partner);
    };
    if (std::ranges::any_of(choices, was_quoted))
        std::erase_if(choices, [](const Choice& choice) { return !choice.swap; });
}

std::vector<Choice> own_choices(const Situation& situation) {
    std::vector<Choice> choices = list_choices(situation);
    if (situation.brief.stopped()) return choices;
    std::optional<Choice> proposal;
    if (situation.view.prompt() == Prompt::confirm) keep_to_manners(situation, choices);
    if (situation.view.prompt() == Prompt::main) proposal = best_offer(situation);
    if (situation.view.prompt() == Prompt::trade && situation.view.bargain.open == OpenSide::none)
        proposal = best_counter(situation);
    if (proposal) choices.push_back(*proposal);
    return choices;
}

/// Races the choices. An offer costs nothing to try, so it comes first if its trade would be best. It is then
/// worth only the likely part of its gain.
std::vector<Finisher> ranked(const Situation& situation, const std::vector<Choice>& choices,
                             const std::optional<Action>& kept) {
    std::vector<Finisher> finishers = race(situation, choices, kept);
    if (!kept && finishers.front().choice.action.verb == Verb::accept) {
        // A rival picks the terms that suit them, and so those that the bot is likeliest to overrate.
        float& chance = finishers.front().chance;
        chance -= situation.style.trade_margin * chance * (1 - chance);
        std::ranges::stable_sort(finishers, std::greater{}, &Finisher::chance);
    }
    const auto is_offer = [](const Finisher& each) { return each.choice.action.verb == Verb::offer; };
    if (Finisher& first = finishers.front(); is_offer(first)) {
        first.chance = std::lerp(finishers[1].chance, first.chance, first.choice.likelihood);
    } else {
        std::erase_if(finishers, is_offer);
    }
    return finishers;
}

bool is_win_in_hand(const Situation& situation, const Action& action) {
    // What this card brings differs from deal to deal, so the playouts judge it.
    if (action.verb == Verb::play_monopoly) return false;
    State next = situation.worlds.front().state;
    apply(situation.rules, next, action);
    if (next.winner == situation.seat) return true;
    if (pending(next) != Pending{Pending::Kind::decision, situation.seat}) return false;
    const Brief alone{.left_in_peace = SeatSet::all()};
    return winning_move(situation.rules, view_of(next, situation.seat), situation.memory, alone).has_value();
}

/// Puts the move first, with no less a chance than any other.
void put_first(const Situation& situation, const Move& move, Weighing<Action>& moves) {
    const bool wins = situation.view.turn == situation.seat && move.action.verb != Verb::offer &&
                      (move.action.verb != Verb::cancel || is_win_in_hand(situation, move.action));
    const auto listed = std::ranges::find(moves, move.action, &WeighedMove<Action>::action);
    const float chance = listed == moves.end() ? moves.front().chance : listed->chance;
    if (listed != moves.end()) moves.erase(listed);
    for (WeighedMove<Action>& other : moves)
        other.chance = !wins                                     ? std::min(other.chance, chance)
                       : is_win_in_hand(situation, other.action) ? 1
                                                                 : other.chance;
    std::ranges::stable_sort(moves, std::greater{}, &WeighedMove<Action>::chance);
    moves.insert(moves.begin(), {move.action, move.reason.get(), wins ? 1 : chance});
}

}  // namespace

Decision<Action> expert_move(const Rules& rules, const View& view, const Memory& memory, const Brief& brief) {
    if (view.prompt() == Prompt::roll && legal_actions(rules, view).size() == 1) return {{Verb::roll}};
    const Brief steady = steady_for_answers(brief, view);
    Situation situation(rules, view, memory, steady, style_of(Level::expert));
    if (const std::optional<Move> move = dictated_move(situation)) return {move->action, move->reason.get()};

    const std::vector<Choice> choices = own_choices(situation);
    const Choice best = choices.size() == 1 ? choices.front() : ranked(situation, choices, {}).front().choice;
    return {best.action, explain(situation, best.action, best.then.steps).get()};
}

Weighing<Action> weigh_moves(const Rules& rules, const View& view, const Memory& memory, const Brief& brief,
                             const std::optional<Action>& also) {
    const Brief steady = also ? brief : steady_for_answers(brief, view);
    Situation situation(rules, view, memory, steady, style_of(Level::expert));
    std::optional<Move> dictated = dictated_move(situation);
    // Whether a rival would have agreed is not the player's choice, so a judged move is set against no offer.
    const auto proposes = [](const Action& action) {
        return action.verb == Verb::offer || action.verb == Verb::counter;
    };
    if (also && dictated && proposes(dictated->action)) dictated.reset();

    std::vector<Choice> choices = also ? list_choices(situation) : own_choices(situation);
    const auto add = [&](const Action& action) {
        if (action.verb != Verb::offer && std::ranges::count(choices, action, &Choice::action) == 0)
            choices.push_back(choice_of(situation, action));
    };
    if (also) add(*also);
    if (dictated) add(dictated->action);

    Weighing<Action> moves;
    for (const auto& [choice, chance, error] : ranked(situation, choices, also))
        moves.push_back({choice.action, explain_privately(situation, choice.action, choice.then.steps).get(),
                         chance, error});
    // A person is not bound by a bot's manners, so only a win overrules the playouts when a move is judged.
    if (dictated && (!also || view.turn == view.seat)) put_first(situation, *dictated, moves);
    if (also && also->verb == Verb::offer)
        moves.insert(moves.begin() + 1,
                     {*also, explain_privately(situation, *also).get(), moves.front().chance});
    return moves;
}

}  // namespace parlor::catan::bots
