// The requests of docs/network-protocol.md that are about the table, and not about its game.
#include <nlohmann/json.hpp>

#include <algorithm>

#include "feed/switch.hpp"
#include "guest/visit.hpp"
#include "match/setup_json.hpp"
#include "online/limits.hpp"
#include "online/secrets.hpp"

namespace parlor::guest {
namespace {

constexpr Phrase not_connected = phrase("You are not connected to the table just now.");

/// The host does not know the player's own sets of rules by name, but the options say it all.
Json rules_json(const GameKind& kind, const Setup& setup) {
    Json fields{{"options", kind.options.to_json(setup.options)}};
    if (std::ranges::count(kind.options.presets(), setup.preset, &Preset::name) > 0)
        fields["rules"] = setup.preset;
    if (!setup.theme.empty()) fields["theme"] = setup.theme;
    return fields;
}

}  // namespace

void Guest::Visit::create() {
    const NewTable& table = new_table.value();
    Json fields = online::settings_json(table.settings);
    fields.update(rules_json(*table.kind, table.setup));
    fields.update({{"protocol", online::protocol_version},
                   {"game", table.kind->id},
                   {"lobby", true},
                   {"seats", seats_json(table.setup.seats)}});
    for (Json& seat : fields["seats"]) seat.erase("switches");
    if (table.at_own_host) fields["layout"] = table.setup.seed;
    line.request("create", std::move(fields), [this](const Response& response) {
        if (!is_let_in(response)) return;
        ticket.table = online::read_code((*response.reply)["table"].text());
        join();
        take_further_seats();
    });
}

void Guest::Visit::take_further_seats() {
    const NewTable& table = new_table.value();
    for (const Seat seat : table.here) {
        const SeatSetup& look = table.setup[seat];
        if (seat != table.here.front()) line.request("sit", {{"seat", index(seat)}, {"name", look.name}});
        if (mute_bots.is_on(look.switches))
            line.request("switch", {{"seat", index(seat)}, {"name", mute_bots.id}, {"on", true}});
    }
}

void Guest::Visit::request(std::string_view command, Json fields) {
    if (stage != Stage::present) return line.report(not_connected);
    line.request(command, std::move(fields));
}

void Guest::Visit::depart(std::string_view command, const Message& farewell) {
    if (stage != Stage::present) return line.report(not_connected);
    line.request(command, Json::object(), [this, farewell](const Response& response) {
        if (response.kind == Response::Kind::granted) return stop(Stage::turned_away, farewell);
        line.report(response.kind == Response::Kind::refused ? response.cause : not_connected);
    });
}

void Guest::sit(const std::string& name, Seat seat) {
    Json fields{{"name", name}};
    if (seat != Seat::none) fields["seat"] = index(seat);
    visit_->request("sit", std::move(fields));
}

void Guest::stand(Seat seat) {
    visit_->request("stand", {{"seat", index(seat)}});
}

void Guest::change_look(Seat seat, const SeatSetup& look) {
    visit_->request("look", {{"seat", index(seat)},
                             {"name", look.name},
                             {"color", color_names.at(look.color)},
                             {"token", token_names.at(look.token)}});
}

void Guest::set_ready(bool ready) {
    visit_->request("ready", {{"ready", ready}});
}

void Guest::say(const std::string& text) {
    visit_->request("chat", {{"text", text}});
}

void Guest::come_back() {
    visit_->request("back", Json::object());
}

void Guest::leave() {
    visit_->depart("leave", msg("You have left the table."));
}

void Guest::start() {
    visit_->request("start", Json::object());
}

void Guest::change_settings(const online::TableSettings& settings) {
    visit_->request("set", online::settings_json(settings));
}

void Guest::change_rules(const Setup& setup) {
    if (room() == nullptr) return visit_->line.report(not_connected);
    const GameKind& kind = *room()->kind;
    Json fields = rules_json(kind, setup);
    // A theme that is not named would stay as it is.
    if (setup.theme.empty() && !room()->setup.theme.empty() && kind.themes != nullptr)
        fields["theme"] = kind.themes().front().id;
    visit_->request("set", std::move(fields));
}

void Guest::give_seat(Seat seat, Controller controller) {
    visit_->request("seat", {{"seat", index(seat)}, {"level", name_of(controller)}});
}

void Guest::add_seat(Controller controller) {
    visit_->request("add_seat", {{"level", name_of(controller)}});
}

void Guest::drop_seat(Seat seat) {
    visit_->request("drop_seat", {{"seat", index(seat)}});
}

void Guest::remove(int person) {
    visit_->request("remove", {{"person", person}});
}

void Guest::end_game() {
    visit_->request("end", Json::object());
}

void Guest::close_table() {
    visit_->depart("close", msg("You have closed the table."));
}

}  // namespace parlor::guest
