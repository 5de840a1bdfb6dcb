#include "catan/bots/planner.hpp"

#include <algorithm>

namespace parlor::catan::bots {
namespace {

struct Node {
    Action step;
    int parent = -1;  ///< Among the nodes.
    int start = 0;    ///< The position that the step was taken from, among those opened.
    int length = 0;   ///< Free roads count with their card.
    float chance = 0;
    bool may_stop = true;
    bool may_go_on = false;
    Terms lone_trades;  ///< With the bank, on the way here.
    // What tells where it led, however the steps were ordered.
    Player player;
    Cards cards;
    Prompt prompt = Prompt::none;
};

class Search {
public:
    Search(const Judge& judge, const Position& from, Reach reach) : judge_(judge), reach_(reach) {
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
                take_step(judge_, position, nodes_[at].step);
                // What a purchase sells is settled only once the whole plan is known, and so binds no later
                // step.
                if (nodes_[at].step.terms == Terms{}) position.traded = traded;
                open(at);
            }
            layer = end;
        }
    }

    std::vector<Plan> best(int count) const {
        std::vector<int> order = ranked(0, static_cast<int>(nodes_.size()), &Node::may_stop);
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
    std::vector<int> ranked(int first, int end, bool Node::* wanted) const {
        std::vector<int> order;
        for (int at = first; at < end; ++at) {
            if (nodes_[at].*wanted) order.push_back(at);
        }
        std::ranges::sort(order, {}, [&](int at) { return std::pair{-nodes_[at].chance, at}; });
        return order;
    }

    /// Each verb has its own share of the beam: a road looks poor beside a city until its settlement is
    /// built.
    std::vector<int> most_promising(int first, int end) const {
        IdMap<Verb, int, static_cast<int>(Verb::cancel)> taken;
        std::vector<int> order = ranked(first, end, &Node::may_go_on);
        std::erase_if(order, [&](int at) { return ++taken[nodes_[at].step.verb] > reach_.width; });
        return order;
    }

    /// A card that is bought and not spent can be had as cheaply in the next turn, when more is known. Only a
    /// hand that a harvest or two would expose to a 7 has cause to trade ahead. A beginner does not see this.
    bool could_have_waited(const Terms& trades, const Cards& hand) const {
        constexpr int harvest = 2;
        return reach_.steps > 1 && share_a_kind(trades.get, hand) &&
               discard_due(judge_.rules().options,
                           hand.size() + trades.give.size() - trades.get.size() + harvest) == 0;
    }

    /// Adds the steps from the position that was opened last, which is where this node led.
    void open(int parent) {
        const Position& from = opened_.back();
        const Seat seat = from.state.turn;
        const int length = nodes_[parent].length + (from.state.prompt() == Prompt::road ? 0 : 1);
        list_steps(judge_, from, reach_.roads, steps_);
        for (const Action& step : steps_) {
            Position next = from;
            if (!make_step(judge_.rules(), next, step)) continue;
            const Prompt prompt = next.state.prompt();
            const Player& player = next.state.players[seat];
            const Cards& cards = next.state.hands[seat].cards;
            const auto same = [&](const Node& node) {
                return node.cards == cards && node.prompt == prompt && node.player == player;
            };
            if (parent > 0 && prompt != Prompt::none && std::ranges::any_of(nodes_, same)) continue;
            judge_step(judge_, next, step);
            Terms lone_trades = nodes_[parent].lone_trades;
            if (step.verb == Verb::bank_trade)
                lone_trades = {lone_trades.give + step.terms.give, lone_trades.get + step.terms.get};
            // A purchase brings its own trades, so only a wide search tries other ways to pay.
            const bool leads_on = step.verb != Verb::bank_trade || reach_.width > 1;
            nodes_.push_back(
                {.step = step,
                 .parent = parent,
                 .start = static_cast<int>(opened_.size()) - 1,
                 .length = length,
                 .chance = expected_chance(judge_, next, seat) * (1 - cost_of_a_step * length),
                 .may_stop = prompt != Prompt::road && !could_have_waited(lone_trades, cards),
                 .may_go_on = prompt == Prompt::road || (prompt == Prompt::main && leads_on &&
                                                         length < reach_.steps && cards.size() >= 2),
                 .lone_trades = lone_trades,
                 .player = player,
                 .cards = cards,
                 .prompt = prompt});
        }
    }

    const Judge& judge_;
    Reach reach_;
    std::vector<Node> nodes_;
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

std::vector<Plan> best_plans(const Judge& judge, const Position& from, Reach reach, int count) {
    return Search(judge, from, reach).best(count);
}

Action first_action(const Rules& rules, const Position& position, const Plan& plan) {
    return next_trade(rules, position, plan.steps[0], cost_after(rules.costs, plan, 0))
        .value_or(plan.steps[0]);
}

Plan with_harbor_first(const Judge& judge, const Position& position, const Plan& plan) {
    const Seat seat = position.state.turn;
    const CornerSet harbors = useful_harbors(judge.rules().island, position.prospects[seat].economy.rates);
    const auto is_harbor = [&](const Action& step) {
        return step.verb == Verb::build_settlement && harbors.contains(step.corner);
    };
    const auto* harbor = std::ranges::find_if(plan.steps, is_harbor);
    if (harbor == plan.steps.begin() || harbor == plan.steps.end()) return plan;

    // Each step before it is put off until after it in turn, the last first.
    Plan best = plan;
    Player built = followed(judge, position, plan).state.players[seat];
    for (auto at = harbor - plan.steps.begin(), place = at; at-- > 0;) {
        Plan other = best;
        std::rotate(&other.steps[at], &other.steps[at + 1], other.steps.begin() + place + 1);
        const Player after = followed(judge, position, other).state.players[seat];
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

Position followed(const Judge& judge, Position position, const Plan& plan) {
    for (std::size_t at = 0; at < plan.steps.size(); ++at) {
        Position next = position;
        if (!take_step(judge, next, plan.steps[at], cost_after(judge.rules().costs, plan, at))) break;
        position = next;
    }
    return position;
}

}  // namespace parlor::catan::bots
