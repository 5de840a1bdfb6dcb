#include "catan/session/codec.hpp"

#include <nlohmann/json.hpp>

#include "catan/rules/maps/map_faults.hpp"
#include "catan/rules/maps/map_json.hpp"
#include "catan/session/kind.hpp"
#include "catan/session/maps.hpp"
#include "catan/text/words.hpp"
#include "parlor/catan/figures.hpp"

namespace parlor::catan {
namespace {

Options to_options(const OptionValues& values) {
    return {.points_to_win = number_option(values, "points_to_win"),
            .discard_limit = number_option(values, "discard_limit"),
            .robber_takes_from_all = toggle_option(values, "robber_takes_from_all"),
            .balanced_dice = toggle_option(values, "balanced_dice"),
            .friendly_robber = toggle_option(values, "friendly_robber")};
}

std::shared_ptr<const Edition> edition_for(const Setup& setup, const Options& options) {
    // A game that was saved in the first format has no map, and was played on the classic island.
    if (setup.earlier_data && setup.earlier_data->contains("map"))
        return std::make_shared<Edition>(edition_with(read_map(Field(*setup.earlier_data)["map"])));
    return edition_with_map(id_option(setup.options, map_option), setup.everyone().size(),
                            options.points_to_win);
}

Island lay_island(const Blueprint& blueprint, const Setup& setup) {
    if (toggle_option(setup.options, beginner_option)) return blueprint.in_order();
    const Random random(setup.seed, Stream::setup, 0);
    return toggle_option(setup.options, balanced_shuffle_option) ? blueprint.balanced(random)
                                                                 : blueprint.shuffled(random);
}

}  // namespace

Codec Codec::for_new_game(const Setup& setup, const Field* position) {
    Codec codec;
    const int seats = setup.everyone().size();
    const Options options = to_options(setup.options);
    codec.edition_ = edition_for(setup, options);
    Island island = lay_island(codec.edition_->blueprint, setup);
    if (position != nullptr) island = rearranged(island, *position);
    codec.rules_ = codec.edition_->rules(island, options, seats);
    return codec;
}

Codec Codec::for_saved_game(const Setup& setup, const Field& data) {
    Codec codec;
    codec.data_ = std::make_shared<Json>(data.json());
    codec.edition_ = std::make_shared<Edition>(read_edition(data));
    const int seats = setup.everyone().size();
    // The points are not checked, so that a game that could be started can always be opened.
    if (const std::optional<MapFault> fault = find_game_fault(codec.edition_->blueprint, seats, 0))
        data.fail(fault->cause);
    const Field island = data["island"];
    // A position may leave these out, but here that would quietly swap in the beginners' island.
    island["hexes"].items();
    island["harbors"].items();
    codec.rules_ = codec.edition_->rules(rearranged(codec.edition_->blueprint.in_order(), island),
                                         to_options(setup.options), seats);
    return codec;
}

Json Codec::data() const {
    Json data = data_ ? *data_ : edition_json(edition_->blueprint.map());
    data["island"] = island_json(rules_.island);
    return data;
}

std::vector<Standing> Codec::standings(const State& state) const {
    const Theme& theme = edition_->theme;
    std::vector<Standing> all;
    for (const Seat seat : ranking(state)) {
        const Player& player = state.players[seat];
        const int point_cards = state.hands[seat].developments[Development::victory_point];
        std::vector<Message> parts;
        if (!player.settlements.empty()) parts.push_back(count_of_settlements(player.settlements.size()));
        if (!player.cities.empty()) parts.push_back(count_of_cities(player.cities.size()));
        if (point_cards > 0) parts.push_back(count_of(point_cards, theme, Development::victory_point));
        if (state.longest_road == seat) parts.push_back(award_name(theme, Award::longest_road));
        if (state.largest_army == seat) parts.push_back(award_name(theme, Award::largest_army));
        all.push_back({seat, count_of_points(points(state, seat)), listed(parts)});
    }
    return all;
}

}  // namespace parlor::catan
