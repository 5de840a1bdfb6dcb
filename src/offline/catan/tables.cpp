#include "offline/catan/tables.hpp"

#include <vector>

#include "catan/rules/edition.hpp"
#include "catan/rules/maps/map_faults.hpp"
#include "catan/session/maps.hpp"
#include "parlor/catan/standard.hpp"

namespace parlor::catan {
namespace {

const std::vector<Edition>& built_in_editions() {
    static const std::vector<Edition> editions = [] {
        std::vector<Edition> all;
        for (const MapChoice& choice : list_maps()) {
            if (!choice.own && choice.id != automatic_map) all.push_back(edition_with(load_map(choice.id)));
        }
        return all;
    }();
    return editions;
}

Options random_options(Random& random) {
    Options options;
    if (random.below(2) == 0) options.points_to_win = random.between(8, 15);
    if (random.below(5) == 0) {
        options.discard_limit = 0;
        options.robber_takes_from_all = true;
    }
    options.friendly_robber = random.below(4) == 0;
    return options;
}

}  // namespace

Table random_table(Random& random) {
    if (random.below(2) == 0) {
        const int seats = random.below(3) == 0 ? max_seats : usual_seats;
        return {standard_rules(Random(random.next()), seats), seats};
    }
    const std::vector<Edition>& editions = built_in_editions();
    for (;;) {
        const Edition& edition = editions[random.below(static_cast<int>(editions.size()))];
        const int seats = random.between(min_seats, max_seats);
        const Options options = random_options(random);
        if (!find_game_fault(edition.blueprint, seats, options.points_to_win))
            return {edition.rules(edition.blueprint.shuffled(Random(random.next())), options, seats), seats};
    }
}

}  // namespace parlor::catan
