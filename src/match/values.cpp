#include "match/values.hpp"

#include <nlohmann/json.hpp>

#include "parlor/core/assert.hpp"

namespace parlor {

Json seat_json(Seat seat) {
    return seat == Seat::none ? Json() : Json(index(seat));
}

Json roll_json(Roll roll) {
    return roll.valid() ? Json::array({roll.first, roll.second}) : Json();
}

Seat read_seat(const Field& field, int seats) {
    PARLOR_ASSERT(seats > 0 && seats <= max_seats);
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
    const auto chance = [](const char* of) { return Json{{"kind", "chance"}, {"of", of}}; };
    switch (pending.kind) {
        case Pending::Kind::over: return {{"kind", "over"}, {"winner", index(pending.seat)}};
        case Pending::Kind::dice: return chance("dice");
        case Pending::Kind::card: return chance("card");
        case Pending::Kind::theft: return chance("stolen");
        case Pending::Kind::decision: break;
    }
    return {{"kind", "decision"}, {"seat", index(pending.seat)}, {"prompt", prompt}};
}

}  // namespace parlor
