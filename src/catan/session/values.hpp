// The small values that actions, events and states are made of, as JSON.
#pragma once

#include <nlohmann/json.hpp>

#include "catan/rules/names.hpp"
#include "match/values.hpp"

namespace parlor::catan {

inline Cards read_cards(const Field& field) {
    Cards cards;
    const std::vector<Field> counts = field.items(kind_count, kind_count);
    for (std::size_t at = 0; at < counts.size(); ++at) cards.counts[at] = counts[at].integer(0, most_cards);
    return cards;
}

inline Terms read_terms(const Field& field) {
    return {read_cards(field["give"]), read_cards(field["get"])};
}

/// Adds "give" and "get" to `more`.
inline Json terms_json(const Terms& terms, Json more = Json::object()) {
    more.update({{"give", terms.give.counts}, {"get", terms.get.counts}});
    return more;
}

inline OpenSide read_open_side(const Field& field) {
    const std::optional<Field> side = field.find("any");
    if (!side) return OpenSide::none;
    return side->choice(Names<2>{"give", "get"}) == 0 ? OpenSide::give : OpenSide::get;
}

/// Adds "any" to `more`, if a side is open.
inline Json open_side_json(OpenSide open, Json more) {
    if (open != OpenSide::none) more["any"] = open == OpenSide::give ? "give" : "get";
    return more;
}

/// A list with an entry for each member of the set.
template <class Set, class Write>
Json list_of(const Set& set, Write write) {
    Json list = Json::array();
    for (const auto id : set) list.push_back(write(id));
    return list;
}

inline SeatSet read_seats(const Field& field, std::size_t fewest) {
    SeatSet seats;
    for (const Field& entry : field.items(fewest, max_seats)) {
        const Seat seat = read_seat(entry, max_seats);
        if (seats.contains(seat)) entry.fail(msg("this seat is listed twice"));
        seats.insert(seat);
    }
    return seats;
}

}  // namespace parlor::catan
