#include "catan/bots/evaluation/features.hpp"

#include <algorithm>

#include "catan/bots/turn_state.hpp"
#include "parlor/core/assert.hpp"

namespace parlor::catan::bots {
namespace {

/// Numbers the features in the order that they are given.
class FeatureWriter {
public:
    explicit FeatureWriter(Features& features) : features_(features) {}

    void amount(float value) { put(0, value, 1); }
    void flag(bool set) { amount(set ? 1 : 0); }
    /// Writes a one-hot encoding of `value`, clamped to the range.
    void one_of(int value, int lowest, int highest) {
        put(std::clamp(value, lowest, highest) - lowest, 1, highest - lowest + 1);
    }

    void finish() {
        PARLOR_ASSERT(next_ == feature_count);
        features_.size = size_;
    }

private:
    void put(int offset, float value, int width) {
        features_.values[size_] = value;
        features_.numbers[size_] = static_cast<std::uint8_t>(next_ + offset);
        size_ += value != 0 ? 1 : 0;
        next_ += width;
    }

    Features& features_;
    int size_ = 0;
    int next_ = 0;
};

class FeatureEncoder {
public:
    FeatureEncoder(const Rules& rules, const State& state, Seat seat, const Prospects& prospects,
                   Features& features)
        : rules_(rules),
          state_(state),
          seat_(seat),
          player_(state.players[seat]),
          hand_(state.hands[seat]),
          prospects_(prospects),
          economy_(prospects.economy),
          out_(features) {}

    void encode(const BoardCache& cache) {
        race();
        timing();
        yields();
        room_to_grow();
        longest_road();
        development_cards();
        cards();
        for (const Purchase purchase : purchases) saving_for(cache.costs[purchase]);
        out_.finish();
    }

private:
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

    void yields() {
        bool general_harbor = false;
        for (const Resource kind : resources) {
            const int yield = economy_.yield[kind];
            out_.amount(yield * 0.1F);
            out_.amount(std::max(3 - yield, 0) * 0.33F);
            out_.amount(economy_.blocked[kind] * 0.15F);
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

    const Rules& rules_;
    const State& state_;
    Seat seat_;
    const Player& player_;
    const Hand& hand_;
    const Prospects& prospects_;
    const Economy& economy_;
    FeatureWriter out_;
};

}  // namespace

// This function is flattened so that the writer's counters stay in registers.
[[gnu::flatten]] Features features_of(const Rules& rules, const BoardCache& cache, const State& state,
                                      Seat seat, const Prospects& prospects) {
    Features features;
    FeatureEncoder(rules, state, seat, prospects, features).encode(cache);
    return features;
}

}  // namespace parlor::catan::bots
