#include "catan/bots/planning/beam_search.hpp"

#include <algorithm>

#include "parlor/core/assert.hpp"

namespace parlor::catan::bots {
namespace {

struct BeamNode {
    Action step;
    int parent = -1;  ///< This is an index into `nodes_`.
    int start = 0;    ///< This indexes `opened_`, for the position before the step.
    int length = 0;   ///< Counts the steps so far. Free roads are part of their card's step.
    float chance = 0;
    bool may_stop = true;
    bool may_go_on = false;
    Terms lone_trades;  ///< Sums the bank trades so far that were steps of their own.
    // These three identify the result, so that another order of the same steps is skipped.
    Player player;
    Cards cards;
    Prompt prompt = Prompt::none;
};

class BeamSearch {
public:
    BeamSearch(const Evaluator& evaluator, const Position& from, SearchLimits limits)
        : evaluator_(evaluator), limits_(limits) {
        // Most searches fit, and a position is costly to move.
        opened_.reserve(8);
        nodes_.reserve(32);
        steps_.reserve(32);
        nodes_.push_back(
            {.chance = from.chance_of(from.state.turn), .may_stop = from.state.prompt() != Prompt::road});
        opened_.push_back(from);
        open(0);
        for (int layer = 1; layer < std::ssize(nodes_);) {
            const int end = static_cast<int>(nodes_.size());
            for (const int at : most_promising(layer, end)) {
                opened_.push_back(opened_[nodes_[at].start]);
                Position& position = opened_.back();
                const Terms traded = position.traded;
                take_step(evaluator_, position, nodes_[at].step);
                // The cards sold for a purchase are chosen only once the whole plan is known, so they
                // restrict no later step.
                if (nodes_[at].step.terms == Terms{}) position.traded = traded;
                open(at);
            }
            layer = end;
        }
    }

    std::vector<Plan> best(int count) const {
        std::vector<int> order = ranked(0, static_cast<int>(nodes_.size()), &BeamNode::may_stop);
        order.resize(std::min<std::size_t>(order.size(), count));
        std::vector<Plan> plans;
        for (const int last : order) {
            Plan& plan = plans.emplace_back(Plan{.chance = nodes_[last].chance});
            for (int at = last; at > 0; at = nodes_[at].parent) plan.steps.push_back(nodes_[at].step);
            std::ranges::reverse(plan.steps);
        }
        return plans;
    }

private:
    std::vector<int> ranked(int first, int end, bool BeamNode::* wanted) const {
        std::vector<int> order;
        for (int at = first; at < end; ++at) {
            if (nodes_[at].*wanted) order.push_back(at);
        }
        std::ranges::sort(order, {}, [&](int at) { return std::pair{-nodes_[at].chance, at}; });
        return order;
    }

    /// Selects the beam. Each verb has its own share, because a road looks poor beside a city until its
    /// settlement is built.
    std::vector<int> most_promising(int first, int end) const {
        std::vector<int> kept;
        const auto verb_of = [&](int at) { return nodes_[at].step.verb; };
        for (const int at : ranked(first, end, &BeamNode::may_go_on)) {
            if (std::ranges::count(kept, verb_of(at), verb_of) < limits_.width) kept.push_back(at);
        }
        return kept;
    }

    /// Whether the trades could wait a turn, when they cost the same and more is known. Only a hand that two
    /// more cards would expose to a 7 should trade early. A one-step search skips this test.
    bool could_have_waited(const Terms& trades, const Cards& hand) const {
        constexpr int likely_income = 2;
        return limits_.steps > 1 && share_a_kind(trades.get, hand) &&
               discard_due(evaluator_.rules().options,
                           hand.size() + trades.give.size() - trades.get.size() + likely_income) == 0;
    }

    /// Adds the children of `parent`, whose position is the last in `opened_`.
    void open(int parent) {
        const Position& from = opened_.back();
        const Seat seat = from.state.turn;
        const int length = nodes_[parent].length + (from.state.prompt() == Prompt::road ? 0 : 1);
        list_steps(evaluator_, from, limits_.roads, steps_);
        for (const Action& step : steps_) {
            Position next = from;
            if (!apply_step(evaluator_.rules(), next, step)) continue;
            const Prompt prompt = next.state.prompt();
            const Player& player = next.state.players[seat];
            const Cards& cards = next.state.hands[seat].cards;
            const auto same = [&](const BeamNode& node) {
                return node.cards == cards && node.prompt == prompt && node.player == player;
            };
            if (parent > 0 && prompt != Prompt::none && std::ranges::any_of(nodes_, same)) continue;
            evaluate_step(evaluator_, next, step);
            Terms lone_trades = nodes_[parent].lone_trades;
            if (step.verb == Verb::bank_trade)
                lone_trades = {lone_trades.give + step.terms.give, lone_trades.get + step.terms.get};
            // A purchase brings its own trades, so only a wide search tries other ways to pay.
            const bool leads_on = step.verb != Verb::bank_trade || limits_.width > 1;
            nodes_.push_back(
                {.step = step,
                 .parent = parent,
                 .start = static_cast<int>(opened_.size()) - 1,
                 .length = length,
                 .chance = expected_chance(evaluator_, next, seat) * (1 - cost_of_a_step * length),
                 .may_stop = prompt != Prompt::road && !could_have_waited(lone_trades, cards),
                 .may_go_on = prompt == Prompt::road || (prompt == Prompt::main && leads_on &&
                                                         length < limits_.steps && cards.size() >= 2),
                 .lone_trades = lone_trades,
                 .player = player,
                 .cards = cards,
                 .prompt = prompt});
        }
    }

    const Evaluator& evaluator_;
    SearchLimits limits_;
    std::vector<BeamNode> nodes_;
    std::vector<Position> opened_;
    Steps steps_;
};

Cards cost_after(const Costs& costs, const Plan& plan, std::size_t step) {
    Cards cost;
    int free_roads = 0;
    for (std::size_t at = 0; at < plan.steps.size(); ++at) {
        const Action& each = plan.steps[at];
        if (each.verb == Verb::play_road_building) free_roads = 2;
        const bool free = each.verb == Verb::build_road && free_roads-- > 0;
        if (at > step && !free) cost += cost_of(costs, each.verb) + each.terms.give;
    }
    return cost;
}

}  // namespace

std::vector<Plan> best_plans(const Evaluator& evaluator, const Position& from, SearchLimits limits,
                             int count) {
    PARLOR_ASSERT(count >= 1);
    return BeamSearch(evaluator, from, limits).best(count);
}

bool plays_card(const Plan& plan) {
    return std::ranges::any_of(plan.steps, [](const Action& step) {
        return step.verb == Verb::play_knight || step.verb == Verb::play_road_building ||
               step.verb == Verb::play_year_of_plenty || step.verb == Verb::play_monopoly;
    });
}

Action first_action(const Rules& rules, const Position& position, const Plan& plan) {
    PARLOR_ASSERT(!plan.steps.empty());
    return next_trade(rules, position, plan.steps[0], cost_after(rules.costs, plan, 0))
        .value_or(plan.steps[0]);
}

Plan with_harbor_first(const Evaluator& evaluator, const Position& position, const Plan& plan) {
    const Seat seat = position.state.turn;
    const CornerSet harbors =
        useful_harbors(evaluator.rules().island, position.prospects[seat].economy.rates);
    const auto is_harbor = [&](const Action& step) {
        return step.verb == Verb::build_settlement && harbors.contains(step.corner);
    };
    const auto* harbor = std::ranges::find_if(plan.steps, is_harbor);
    if (harbor == plan.steps.begin() || harbor == plan.steps.end()) return plan;

    // Each earlier step, last first, moves behind the harbor if the same pieces then cost no more.
    Plan best = plan;
    Player built = after_plan(evaluator, position, plan).state.players[seat];
    for (auto at = harbor - plan.steps.begin(), place = at; at-- > 0;) {
        Plan other = best;
        std::rotate(&other.steps[at], &other.steps[at + 1], other.steps.begin() + place + 1);
        const Player after = after_plan(evaluator, position, other).state.players[seat];
        if (after.hand_size < built.hand_size || after.roads != built.roads ||
            after.settlements != built.settlements || after.cities != built.cities ||
            after.development_count != built.development_count)
            continue;
        best = other;
        built = after;
        --place;
    }
    return best;
}

Position after_plan(const Evaluator& evaluator, Position position, const Plan& plan) {
    for (std::size_t at = 0; at < plan.steps.size(); ++at) {
        Position next = position;
        if (!take_step(evaluator, next, plan.steps[at], cost_after(evaluator.rules().costs, plan, at))) break;
        position = next;
    }
    return position;
}

}  // namespace parlor::catan::bots
