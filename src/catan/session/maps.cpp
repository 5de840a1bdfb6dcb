#include "catan/session/maps.hpp"

#include "core/borrow.hpp"
#include "core/spelling.hpp"

namespace parlor::catan {

std::vector<MapChoice> list_maps() {
    std::vector<MapChoice> choices{{std::string(automatic_map), msg("The usual island"),
                                    msg("The classic island, or the large one for five or six players.")}};
    for (const int seats : {usual_seats, max_seats}) {
        const Map& map = standard_edition(seats).blueprint.map();
        choices.push_back({seats == usual_seats ? "classic" : "large", from_data(map.title),
                           from_data(map.blurb), map.fewest_seats, map.most_seats});
    }
    return choices;
}

std::shared_ptr<const Edition> edition_with_map(std::string_view id, int seats) {
    if (same_name(id, automatic_map)) return borrow(standard_edition(seats));
    if (same_name(id, "classic")) return borrow(standard_edition(usual_seats));
    if (same_name(id, "large")) return borrow(standard_edition(max_seats));
    throw Error("bad_option", msg("there is no map {name}", {{"name", in_quotes(id)}}));
}

}  // namespace parlor::catan
