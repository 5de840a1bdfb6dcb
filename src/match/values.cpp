#include "match/values.hpp"

#include <nlohmann/json.hpp>

#include "core/names.hpp"

namespace parlor {

Json seat_json(Seat seat) {
    return seat == Seat::none ? Json() : Json(index(seat));
}

Json roll_json(Roll roll) {
    return roll.valid() ? Json::array({roll.first, roll.second}) : Json();
}

Seat read_seat(const Field& field, int seats) {
    return seat_at(field.integer(0, seats - 1));
}

Seat read_seat_or_none(const Field& parent, std::string_view key, int seats) {
    const std::optional<Field> field = parent.find(key);
    return field ? read_seat(*field, seats) : Seat::none;
}

Roll read_roll(const Field& field) {
    const std::vector<Field> faces = field.items(2, 2);
    return Roll::of(faces[0].integer(1, 6), faces[1].integer(1, 6));
}

bool read_flag(const Field& parent, std::string_view key) {
    const std::optional<Field> field = parent.find(key);
    return field && field->boolean();
}

Json typed(std::string_view type, Json fields) {
    fields["type"] = type;
    return fields;
}

Json pending_json(Pending pending, std::string_view prompt) {
    constexpr Names<4> chances{"", "dice", "card", "stolen"};
    if (pending.kind == Pending::Kind::over) return {{"kind", "over"}, {"winner", index(pending.seat)}};
    if (pending.is_chance()) return {{"kind", "chance"}, {"of", name_in(chances, pending.kind)}};
    return {{"kind", "decision"}, {"seat", index(pending.seat)}, {"prompt", prompt}};
}

}  // namespace parlor
