#include "catan/bots/evaluation/features.hpp"

#include <algorithm>
#include <bit>

#include "catan/bots/costs.hpp"
#include "catan/bots/turn_state.hpp"
#include "parlor/core/assert.hpp"
#include "parlor/core/random.hpp"

namespace parlor::catan::bots {
namespace {

constexpr int lasting_count = 94;

class FeatureEncoder {
public:
    FeatureEncoder(const Subject& subject, InputRoom& room, int first = 0)
        : rules_(subject.rules),
          cache_(subject.cache),
          state_(subject.state),
          seat_(subject.seat),
          stage_(subject.stage),
          player_(state_.players[seat_]),
          hand_(state_.hands[seat_]),
          prospects_(subject.prospects),
          economy_(prospects_.economy),
          out_(room, first) {}

    learning::Inputs for_hard() {
        race();
        timing();
        yields(economy_.blocked);
        room_to_grow();
        longest_road();
        development_cards();
        cards();
        for (const Purchase purchase : purchases) saving_for(cache_.costs[purchase]);
        return finish(hard_shape.inputs);
    }

    learning::Inputs lasting() {
        yields({});
        room_to_grow();
        spread();
        best_sites();
        return finish(lasting_count);
    }

    learning::Inputs passing() {
        race();
        timing();
        longest_road();
        development_cards();
        cards();
        for (const Purchase purchase : purchases) saving_for(cache_.costs[purchase]);
        robber();
        next_points();
        rivals_and_deck();
        return finish(expert_shape.inputs);
    }

private:
    learning::Inputs finish(int count) const {
        PARLOR_ASSERT(out_.next() == count);
        return out_.written();
    }

    void race() {
        const int target = rules_.options.points_to_win;
        const int hidden = hand_.developments[Development::victory_point];
        const int to_go = target - prospects_.points - hidden;
        out_.one_of(to_go, 0, 8);
        out_.amount(to_go * 0.125F);
        out_.amount(hidden * 0.5F);
        out_.one_of(target - prospects_.rival_points, 1, 4);
        out_.amount((target - prospects_.rival_points) * 0.125F);
        out_.flag(prospects_.points > prospects_.rival_points);
        out_.flag(rules_.options.friendly_robber && prospects_.points <= most_protected_points);
        out_.amount(std::max(to_go - points_in_room(), 0) * 0.25F);
    }

    /// Roughly how many more points settlements and cities could bring. Every other site rules one out.
    int points_in_room() const {
        int sites = 0;
        const int roads_left = rules_.supplies.roads - player_.roads.size();
        for (int roads = 0; roads <= std::min(farthest_site, roads_left); ++roads)
            sites += prospects_.sites[roads].count;
        const int built = player_.buildings().size();
        const int most =
            std::min(built + (sites + 1) / 2, rules_.supplies.settlements + rules_.supplies.cities);
        return most - built + std::min(most, rules_.supplies.cities) - player_.cities.size();
    }

    /// Time is counted in rolls, which mean the same at every table.
    void timing() {
        const NextTurn next = next_turn_of(state_, seat_);
        out_.flag(next.rolls <= 1);
        out_.flag(state_.turn == seat_);
        out_.amount(next.rolls * 0.25F);
        out_.flag(next.as_partner);
        out_.amount((most_rolls_to_wait - rolls_between_turns(state_.seats)) * 0.5F);
    }

    void yields(const Cards& blocked) {
        bool general_harbor = false;
        for (const Resource kind : resources) {
            const int yield = economy_.yield[kind];
            out_.amount(yield * 0.1F);
            out_.amount(std::max(3 - yield, 0) * 0.33F);
            out_.amount(blocked[kind] * 0.15F);
            out_.amount(economy_.rates[kind] == 2 ? (2 + yield) * 0.1F : 0);
            general_harbor |= economy_.rates[kind] == 3;
        }
        out_.flag(general_harbor);
        out_.amount(economy_.coverage * 0.05F);
        out_.amount(economy_.richest_hex * 0.1F);
        out_.amount(economy_.best_city * 0.1F);
        for (const Purchase purchase : purchases) out_.amount(economy_.buying_speeds[purchase] * 0.2F);
    }

    void room_to_grow() {
        const int settlements = player_.settlements.size();
        const int cities = player_.cities.size();
        const int roads_left = rules_.supplies.roads - player_.roads.size();
        const int settlements_left = rules_.supplies.settlements - settlements;
        out_.one_of(settlements_left, 0, 5);
        out_.amount(cities * 0.33F);
        out_.flag(cities == rules_.supplies.cities);
        out_.amount(roads_left * 0.1F);
        out_.amount(std::max(3 - roads_left, 0) * 0.33F);
        for (int roads = 0; roads <= farthest_site; ++roads) {
            const Sites sites = roads <= roads_left ? prospects_.sites[roads] : Sites{};
            out_.flag(sites.count > 0);
            out_.amount(std::clamp(sites.count - 1, 0, 3) * 0.33F);
            out_.amount(sites.best * 0.1F);
            out_.amount(sites.best_uncontested * 0.1F);
        }
    }

    void longest_road() {
        out_.flag(state_.longest_road == seat_);
        out_.flag(state_.longest_road == Seat::none);
        out_.amount(player_.road_length * 0.12F);
        out_.one_of(player_.road_length - std::max(prospects_.rival_road, shortest_longest_road - 1), -4, 3);
        out_.amount((player_.road_length - prospects_.rival_road) * 0.2F);
        out_.one_of(prospects_.loose_ends, 0, 2);
        out_.flag(prospects_.joins == 1);
        out_.flag(prospects_.joins == 2);
    }

    void development_cards() {
        const int held = hand_.developments[Development::knight];
        const int to_beat = std::max(prospects_.rival_knights, smallest_largest_army - 1);
        out_.flag(state_.largest_army == seat_);
        out_.flag(state_.largest_army == Seat::none);
        out_.amount(player_.knights * 0.33F);
        out_.amount(held * 0.5F);
        out_.flag(held > 0);
        out_.one_of(player_.knights + held - to_beat, -3, 2);
        out_.flag(held > 0 && player_.knights == to_beat);
        out_.amount((player_.knights + held - prospects_.rival_army) * 0.25F);
        out_.amount(held > 0 ? economy_.blocked.size() * 0.15F : 0);
        out_.amount(hand_.developments[Development::road_building]);
        out_.amount(hand_.developments[Development::year_of_plenty]);
        out_.amount(hand_.developments[Development::monopoly]);
        out_.amount(static_cast<float>(state_.deck_size) / std::max(rules_.supplies.deck.size(), 1));
        out_.flag(state_.deck_size == 0);
    }

    void cards() {
        for (const Resource kind : resources) {
            const int count = hand_.cards[kind];
            out_.amount(std::min(count, 8) * 0.33F);
            out_.flag(count >= 1);
            out_.flag(count >= 2);
        }
        const int size = hand_.cards.size();
        const int limit = rules_.options.discard_limit;
        out_.amount(std::min(discard_due(rules_.options, size), 10) * 0.25F);
        out_.amount(limit > 0 && size <= limit ? std::max(size + 3 - limit, 0) * 0.33F : 0);
        out_.flag(limit == 0);
    }

    /// Encodes what the hand lacks of `cost` after bank trades, both now and after an average wait.
    void saving_for(const Cards& cost) {
        constexpr std::array<float, 5> worth_at_rate{0, 0, 1 / 2.F, 1 / 3.F, 1 / 4.F};
        const float wait = rolls_between_turns(state_.seats) * (1 / 36.F);
        int lack = 0;
        float lack_later = 0;
        for (const Resource kind : resources) {
            const int spare = hand_.cards[kind] - cost[kind];
            const float worth = worth_at_rate[economy_.rates[kind]];
            lack -= std::min(spare, 0) + static_cast<int>((std::max(spare, 0) + 0.5F) * worth);
            const float later = spare + wait * (economy_.yield[kind] - economy_.blocked[kind]);
            lack_later -= std::min(later, later * worth);
        }
        out_.flag(lack <= 0);
        out_.flag(lack == 1);
        out_.flag(lack == 2);
        out_.amount(std::max(lack_later, -2.F) * 0.4F);
    }

    // The rest are Expert's alone.

    /// How the yield is spread, and how much of each resource the player has cornered.
    void spread() {
        for (const Resource kind : resources) {
            out_.amount(economy_.yield[kind] / (cache_.abundance[kind] + 1.F));
            out_.amount(kind_count * cache_.abundance[kind] / (cache_.abundance.size() + 1.F) * 2 - 2);
            out_.flag(economy_.yield[kind] == 0);
        }
        out_.amount(economy_.hexes * 0.12F);
        out_.amount(economy_.yield.size() * 0.04F);
        out_.amount(std::min(economy_.yield[Resource::brick], economy_.yield[Resource::lumber]) * 0.2F);
        out_.amount(prospects_.open_land * 0.1F);
        out_.flag(prospects_.open_land == 0);
        out_.amount(std::min(prospects_.roads_to_far_site, 1));
    }

    /// What the best site within one road would bring, and the best of those further off.
    void best_sites() {
        const int roads_left = rules_.supplies.roads - player_.roads.size();
        const auto within = [&](int roads) {
            return roads <= roads_left ? prospects_.sites[roads] : Sites{};
        };
        for (int roads = 0; roads <= 2; roads += 2) {
            const Sites near = within(roads);
            const Sites far = within(roads + 1);
            const Sites& best = near.count > 0 && near.best >= 0.7F * far.best ? near : far;
            const bool exists = best.count > 0;
            const std::optional<Resource> harbor = exists ? cache_.special_harbors[best.where] : std::nullopt;
            const Cards yield = exists ? cache_.yields[best.where] : Cards{};
            for (const Resource kind : resources) out_.amount(yield[kind] * 0.2F);
            out_.amount(harbor ? (economy_.yield[*harbor] + yield[*harbor]) * 0.1F : 0);
            out_.flag(exists && cache_.island.general_harbor_corners().contains(best.where));
            out_.amount(near.runner_up * 0.1F);
            out_.amount(far.runner_up * 0.1F);
        }
    }

    void robber() {
        const bool moves = state_.turn == seat_;
        const bool robbing = stage_ == Stage::robbing;
        for (const Resource kind : resources) out_.amount(robbing ? 0 : economy_.blocked[kind] * 0.15F);
        out_.flag(moves && stage_ != Stage::ending);
        out_.flag(moves && robbing);
        out_.flag(!moves && robbing);
        out_.amount(robbing ? std::min(discard_due(rules_.options, hand_.cards.size()), 10) * 0.25F : 0);
        out_.flag(moves && stage_ != Stage::ending && can_play_any());
    }

    bool can_play_any() const {
        const Developments old = hand_.developments - hand_.fresh;
        return !state_.card_played && old.size() > old[Development::victory_point];
    }

    /// How near each purchase is that has a place to go: now, and by the luck of the next rolls.
    void next_points() {
        const bool has_piece = player_.settlements.size() < rules_.supplies.settlements;
        const bool has_road = player_.roads.size() < rules_.supplies.roads;
        const bool may_upgrade =
            !player_.settlements.empty() && player_.cities.size() < rules_.supplies.cities;
        const Costs& costs = rules_.costs;
        const bool upgrades = nearness(costs.city, may_upgrade);
        const bool settles = nearness(costs.settlement, has_piece && prospects_.sites[0].count > 0);
        const bool expands = nearness(cache_.costs[Purchase::expansion],
                                      has_piece && has_road && prospects_.sites[1].count > 0);
        nearness(costs.development, state_.deck_size > 0);

        const int to_go =
            rules_.options.points_to_win - prospects_.points - hand_.developments[Development::victory_point];
        const bool scores = upgrades || settles || expands;
        out_.flag(scores && to_go == 1);
        out_.flag(scores && to_go == 2);
        out_.amount(std::min(hand_.cards.size(), 16) * 0.125F);
    }

    /// Returns whether the hand can pay now, with bank trades.
    bool nearness(const Cards& cost, bool possible) {
        bool pays = false;
        int missing = 0;
        float arrives = 0;
        if (possible) {
            const Cards lack = lacking(hand_.cards, cost);
            missing = lack.size();
            pays = missing == 0 || shortfall(hand_.cards, cost, economy_.rates) == 0;
            arrives = pays || missing > 2 ? 0 : 1;
            for (int card = 0; arrives > 0 && card < missing; ++card) {
                const Resource kind = lack.nth(card);
                const int yield = economy_.yield[kind] - economy_.blocked[kind];
                arrives *= yield / (yield + 6.F);
            }
        }
        out_.flag(pays);
        out_.flag(possible && missing == 0);
        out_.flag(possible && missing == 1);
        out_.amount(2 * arrives);
        return pays;
    }

    void rivals_and_deck() {
        const float deck = std::max(state_.deck_size, 1);
        out_.amount(state_.deck[Development::victory_point] * 3 / deck);
        out_.amount(state_.deck[Development::knight] / deck);
        out_.amount(std::clamp(prospects_.points - prospects_.rival_points, -5, 5) * 0.25F);
        out_.amount(std::min(player_.roads.size() - player_.road_length, 8) * 0.2F);
        out_.amount(std::min(prospects_.rival_road, 15) * 0.1F);
        out_.amount(std::min(prospects_.rival_knights, 8) * 0.25F);
        out_.flag(state_.seats == 2);
        out_.flag(has_partners(state_.seats));
    }

    const Rules& rules_;
    const BoardCache& cache_;
    const State& state_;
    Seat seat_;
    Stage stage_;
    const Player& player_;
    const Hand& hand_;
    const Prospects& prospects_;
    const Economy& economy_;
    learning::InputWriter<expert_shape.inputs> out_;
};

}  // namespace

// These functions are flattened so that the writer's counters stay in registers.

[[gnu::flatten]] learning::Inputs hard_inputs(const Subject& subject, InputRoom& room) {
    return FeatureEncoder(subject, room).for_hard();
}

[[gnu::flatten]] learning::Inputs lasting_inputs(const Subject& subject, InputRoom& room) {
    return FeatureEncoder(subject, room).lasting();
}

[[gnu::flatten]] learning::Inputs passing_inputs(const Subject& subject, InputRoom& room) {
    return FeatureEncoder(subject, room, lasting_count).passing();
}

std::uint64_t lasting_key(const Player& player, const Prospects& prospects) {
    std::uint64_t key = 0;
    const auto mix = [&](std::uint64_t part) { key = Random(key ^ part).next(); };
    for (int word = 0; word < CornerSet::word_count; ++word) {
        mix(player.settlements.word(word));
        mix(player.cities.word(word));
    }
    const auto bits = [](float value) { return std::uint64_t{std::bit_cast<std::uint32_t>(value)}; };
    for (const Sites& sites : prospects.sites) {
        mix(bits(sites.best_uncontested) << 32U | bits(sites.runner_up));
        mix(sites.count * most_corners + static_cast<int>(sites.where));
    }
    mix((player.roads.size() * most_corners + prospects.open_land) * most_edges +
        prospects.roads_to_far_site);
    return key;
}

}  // namespace parlor::catan::bots
