#include "match/setup_json.hpp"

#include <nlohmann/json.hpp>

#include "core/typed_field.hpp"
#include "match/values.hpp"

namespace parlor {
namespace {

void write_switches(Json& owner, const Switches& switches) {
    for (const auto& [id, on] : switches) owner["switches"][id] = on;
}

SeatSetup read_seat_setup(const Field& field) {
    const std::string& name = field["name"].text(longest_name_bytes);
    return {name, read_controller(field["level"]), static_cast<int>(field["color"].choice(color_names)),
            static_cast<int>(field["token"].choice(token_names)), read_switches(field)};
}

}  // namespace

Controller read_controller(const Field& field) {
    const std::vector<std::string_view> names = controller_names();
    return controller_named(names[field.choice(names)]).value_or(human);
}

Switches read_switches(const Field& owner) {
    Switches switches;
    if (const auto field = owner.find("switches")) {
        for (const auto& [id, on] : field->members()) switches[id] = typed_boolean(on);
    }
    return switches;
}

Json seats_json(const std::vector<SeatSetup>& seats) {
    Json list = Json::array();
    for (const SeatSetup& seat : seats) {
        list.push_back({{"name", seat.name},
                        {"level", name_of(seat.controller)},
                        {"color", color_names.at(seat.color)},
                        {"token", token_names.at(seat.token)}});
        write_switches(list.back(), seat.switches);
    }
    return list;
}

std::vector<SeatSetup> read_seats(const Field& field) {
    std::vector<SeatSetup> seats;
    for (const Field& seat : field.items(min_seats, max_seats)) seats.push_back(read_seat_setup(seat));
    return seats;
}

Json setup_json(const GameKind& kind, const Setup& setup) {
    Json json{{"preset", setup.preset},
              {"options", kind.options.to_json(setup.options)},
              {"seats", seats_json(setup.seats)},
              {"real_dice", setup.real_dice}};
    if (!setup.theme.empty()) json["theme"] = setup.theme;
    write_switches(json, setup.switches);
    return json;
}

Setup read_setup(const GameKind& kind, const Field& field) {
    const std::optional<Field> theme = field.find("theme");
    return {.preset = field["preset"].text(longest_id_bytes),
            .options = kind.options.read_all(field["options"]),
            .seats = read_seats(field["seats"]),
            .theme = theme ? theme->text(longest_id_bytes) : "",
            .real_dice = read_flag(field, "real_dice"),
            .switches = read_switches(field)};
}

}  // namespace parlor
