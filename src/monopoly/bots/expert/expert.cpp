#include "monopoly/bots/expert/expert.hpp"

#include <algorithm>
#include <cmath>

#include "monopoly/bots/expert/choices.hpp"
#include "monopoly/bots/reasons/explanations.hpp"
#include "parlor/core/assert.hpp"

namespace parlor::monopoly::bots {
namespace {

constexpr std::size_t most_listed = 3;
constexpr int playouts_to_report = 1024;
/// The network's own error in a gap, as a share of it, which no number of playouts takes away.
constexpr float relative_error = 0.15F;
/// Its further error where deeds change hands.
constexpr float error_in_a_trade = 0.007F;

Style expert_style(const Rules& rules, const State& state) {
    Style style = fitted_to(style_of(Level::hard, state.seats), rules.options);
    style.rollouts.playouts = 0;
    return style;
}

/// The dice are keyed by the round and not by the brief, so the steps of one plan agree, and a rival cannot
/// ask again and again for a lucky answer.
Search search_for(const Situation& now) {
    return {now, static_cast<std::uint64_t>(now.state.round)};
}

Decision<Action> explained(const Situation& now, const Move& move) {
    return {move.action,
            (move.reason.empty() ? explain(now, move.action) : with_figures(now, move).reason).get()};
}

/// Expert's move, the best plan that begins with each of two others, and `also`.
Choices shortlist(const Situation& now, const std::optional<Action>& also) {
    Search search = search_for(now);
    const Choices ranked = ranked_choices(search, now);
    const auto action_of = [](const Choice& choice) { return choice.move.action; };
    Choices listed;
    const auto list = [&](const Move& move) {
        if (std::ranges::count(listed, move.action, action_of) > 0) return;
        const auto found = std::ranges::find(ranked, move.action, action_of);
        if (found != ranked.end()) return listed.push_back({move, found->lines});
        Search own = search_for(now);
        listed.push_back({move, lines_after(own, now, move.action, ranked.front().lines)});
    };
    if (const auto settled = settled_move(now)) list(*settled);
    for (const Choice& choice : ranked) {
        if (listed.size() < most_listed) list(choice.move);
    }
    if (also) list({*also, {}});
    return listed;
}

}  // namespace

Decision<Action> expert_move(const Rules& rules, const State& state, const Memory& memory,
                             const Brief& brief) {
    PARLOR_ASSERT(prompt(state) != Prompt::none);
    const Style style = expert_style(rules, state);
    const Situation now{rules, state, pending(state).seat, memory, style, rules.landings(), brief};
    if (const auto move = settled_move(now)) return explained(now, *move);
    Search search = search_for(now);
    return explained(now, best_move(search, now));
}

Weighing<Action> weigh_moves(const Rules& rules, const State& state, const Memory& memory, const Brief& brief,
                             const std::optional<Action>& also) {
    PARLOR_ASSERT(prompt(state) != Prompt::none);
    const Style style = expert_style(rules, state);
    const Situation now{rules, state, pending(state).seat, memory, style, rules.landings(), brief};
    const Choices listed = shortlist(now, also);

    // The playouts that chose a move flatter it, so the figures come from fresh ones.
    const bool trades = std::ranges::any_of(listed, [](const Choice& choice) {
        const Verb verb = choice.move.action.verb;
        return verb == Verb::offer || verb == Verb::counter || verb == Verb::accept;
    });
    const Search base(now, Random(brief.random).next());
    Search fresh = trades ? base.for_trades() : base;
    const int playouts = fresh.scaled(listed.size() > 1 ? playouts_to_report : playouts_to_report / 16);
    const auto lead_of = [&](const Choice& one, const Choice& other) {
        return fresh.gap(one.lines, other.lines, playouts);
    };
    const Choice* best = &listed.front();
    for (const Choice& choice : listed) {
        if (choice.move.action == also && lead_of(choice, listed.front()).mean > 0) best = &choice;
    }
    const float chance = std::clamp(fresh.chance(best->lines, playouts), 0.F, 1.F);
    Weighing<Action> moves{{best->move.action, explained(now, best->move).reason, chance}};
    for (const Choice& choice : listed) {
        if (&choice == best) continue;
        const Gap lead = lead_of(choice, *best);
        moves.push_back(
            {choice.move.action, explained(now, choice.move).reason,
             std::clamp(chance + lead.mean, 0.F, chance),
             std::hypot(lead.error, relative_error * lead.mean, trades ? error_in_a_trade : 0.F)});
    }
    std::stable_sort(moves.begin() + 1, moves.end(),
                     [](const auto& one, const auto& other) { return one.chance > other.chance; });
    return moves;
}

}  // namespace parlor::monopoly::bots
