#include "online/room.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

#include "core/names.hpp"
#include "match/saves/record.hpp"
#include "match/setup_json.hpp"
#include "match/values.hpp"
#include "online/complaint.hpp"
#include "online/roster.hpp"
#include "online/secrets.hpp"

namespace parlor::online {
namespace {

constexpr Names<3> view_names{"plain", "page", "steps"};

void seat_as_requested(RoomInfo& room, const Field& list) {
    const std::vector<Field> seats = list.items(min_seats, max_seats);
    std::vector<Controller> controllers;
    controllers.reserve(seats.size());
    for (const Field& seat : seats)
        controllers.push_back(read_controller(seat.json().is_object() ? seat["level"] : seat));
    room.setup = default_setup(room.kind->options.presets().front(), controllers);
    for (const Seat seat : room.setup.everyone()) {
        if (seats[index(seat)].json().contains("name")) room.setup.seats[index(seat)].name.clear();
    }
    for (const Seat seat : room.setup.everyone()) {
        const Field& look = seats[index(seat)];
        if (!look.json().is_object()) continue;
        look.allow_only({"level", "name", "color", "token"});
        change_look(room, seat, look);
        if (room.setup[seat].name.empty()) look["name"].text(longest_name_bytes);
    }
}

/// A client that makes its own token can repeat a first join whose reply was lost, without taking a second
/// seat.
std::string token_for(const Field& request) {
    if (const std::optional<Field> known = request.find("token")) return known->text();
    const std::optional<Field> proposed = request.find("new_token");
    if (proposed && !is_token(proposed->text())) proposed->fail(msg("expected 32 random hexadecimal digits"));
    return proposed ? proposed->text() : fresh_token();
}

}  // namespace

Room::Room(Surroundings& around, std::string code, const Field& request, bool from_this_program)
    : around_(around),
      info_{.code = std::move(code),
            .kind = &find_game(around.catalogue.kinds(), request["game"].text()),
            .lobby = read_flag(request, "lobby"),
            .settings = changed_settings({}, request)} {
    request.allow_only({"protocol", "game", "seats", "rules", "options", "theme", "lobby", "layout",
                        "turn_seconds", "grace_seconds", "speed", "hints", "random_start", "paused",
                        "locked"});
    seat_as_requested(info_, request["seats"]);
    around.catalogue.choose_rules(info_, request, from_this_program);
    if (const std::optional<Field> layout = request.find("layout")) {
        if (!from_this_program)
            layout->fail(msg("only the host's own screen can choose how the board is laid out"));
        layout_ = layout->natural();
    }
    if (wants_to_start()) start_game();
}

Room::Room(Surroundings& around, const StoredTable& stored) : around_(around) {
    const Json json = parse_json(stored.room);
    const Field room(json);
    info_ = read_room(around.catalogue.kinds(), room);
    last_person_ = room["last_person"].integer(0, INT32_MAX);
    if (const std::optional<Field> host = room.find("absent_host"))
        absent_host_ = host->integer(1, INT32_MAX);
    for (Person& person : info_.people) {
        person.connected = false;
        token_digests_[person.id] = room["token_digests"][std::to_string(person.id)].text();
    }
    if (const std::optional<Field> layout = room.find("layout")) layout_ = layout->natural();
    info_.stand_ins = {};
    announced_ = info_;
    if (info_.phase == Phase::lobby) return;
    std::unique_ptr<Session> session = read_game(std::array{info_.kind}, stored.beginning);
    const std::optional<Field> played_by = room.find("played_by");
    const std::vector<SeatSetup> seats = played_by ? read_seats(*played_by) : info_.setup.seats;
    if (session->steps() > 0 || session->setup().everyone() != info_.setup.everyone() ||
        seats.size() != info_.setup.seats.size())
        throw std::runtime_error("its game's beginning does not fit its seats");
    open_game(std::move(session), room["first_revision"].integer(0, INT32_MAX));
    game_->session().replace_seats(seats);
    game_->restore(stored.entries, room["loose_ends"]);
    if (!stored.entries.empty() && game_->revision() != stored.last_entry)
        throw std::runtime_error("some of its steps are missing");
    if (info_.phase == Phase::over && !game_->session().over())
        throw std::runtime_error("the end of its game is missing");
    saved_revision_ = game_->revision();
}

Room::~Room() {
    for (Client* client : clients_) client->place = {};
}

void Room::pass_time(Time now) {
    if (clocks_run_) dealer_->pass_time(std::chrono::duration<double>(now - now_).count());
    if (now_ == Time{}) emptied_ = now;
    now_ = now;
}

bool Room::knows(const std::string& token) const {
    return std::ranges::count(token_digests_, digest_of(token),
                              [](const auto& pair) { return pair.second; }) > 0;
}

int Room::admit_newcomer(const Client& client, const Field& request) {
    const bool made_it = client.made_table == info_.code;
    if (info_.settings.locked && !made_it)
        throw Error("table_locked", msg("This table lets nobody else join."));
    const bool watches = read_flag(request, "watch");
    const std::string name =
        watches && !request.find("name") ? msg("Watcher").in(around_.language) : read_name(request["name"]);
    const Seat wanted = read_seat_or_none(request, "seat", info_.setup.everyone().size());
    const Seat seat = watches ? Seat::none : seat_for_newcomer(info_, wanted);

    admit(info_, name, last_person_ + 1, watches);
    const int person = ++last_person_;
    std::erase_if(token_digests_, [&](const auto& pair) { return info_.person(pair.first) == nullptr; });
    if (made_it) make_host(info_, person);
    if (!watches) {
        take_seat(info_, person, seat, name);
        notice(msg("{player} takes a seat.", {{"player", info_.setup[seat].name}}), seat);
    }
    return person;
}

void Room::join(Client& client, const Field& request, Json& reply) {
    const std::optional<Field> view = request.find("view");
    const Audience audience{
        {}, view ? static_cast<ClientView>(view->choice(view_names)) : ClientView::plain, &around_.language};
    std::optional<Revision> after;
    if (const std::optional<Field> seen = request.find("after")) after = seen->integer(-1, INT32_MAX);

    const std::string token = token_for(request);
    if (!knows(token)) token_digests_[admit_newcomer(client, request)] = digest_of(token);
    const int person = std::ranges::find(token_digests_, digest_of(token), [](const auto& pair) {
                           return pair.second;
                       })->first;

    send_away(person, "replaced");
    client.made_table.clear();
    client.place = {.room = this, .person = person, .audience = audience, .chat_before = lines_posted_};
    clients_.push_back(&client);
    person_in(info_, person).connected = true;
    if (game_) {
        welcome(person);
        follow(client, after);
    } else if (wants_to_start()) {
        start_game();
    }
    const SeatSet seats = info_.person(person)->seats;
    reply.update({{"seat", seat_json(seats.empty() ? Seat::none : seats.front())},
                  {"token", token},
                  {"person", person},
                  {"revision", game_ ? Json(game_->revision()) : Json()}});
    // No update follows, so a client that has forgotten its question finds it here.
    if (game_ && after == game_->revision() && audience.view == ClientView::plain)
        reply["actions"] = game_->follow(client.place.audience, std::nullopt)->next()["actions"];
    ask_for_advance();
}

void Room::part(Client& client) {
    std::erase(clients_, &client);
    if (info_.person(client.place.person) != nullptr) person_in(info_, client.place.person).connected = false;
    client.place = {};
    client.idle_since = emptied_ = now_;
    ask_for_advance();
}

void Room::send_away(int person, std::string_view why) {
    const auto found =
        std::ranges::find(clients_, person, [](const Client* each) { return each->place.person; });
    if (found == clients_.end()) return;
    Client& client = **found;
    part(client);
    client.dismiss(why);
}

void Room::welcome(int person) {
    dealer_->welcome(info_.person(person)->seats);
}

void Room::follow(Client& client, std::optional<Revision> after) {
    Client::Place& place = client.place;
    // A finished game keeps the names that it was played with.
    if (info_.phase == Phase::playing) game_->session().replace_seats(info_.setup.seats);
    place.audience.seats = info_.person(place.person)->seats;
    place.advice.reset();
    // The room goes first, since it says whose cards the updates show.
    place.room_told = -1;
    place.follower = game_->follow(place.audience, after);
}

/// Otherwise a table that its host had paused, or not yet started, would wait for ever.
void Room::keep_a_host() {
    if (const Person* back = info_.person(absent_host_); back != nullptr && back->connected)
        make_host(info_, std::exchange(absent_host_, 0));
    const auto host = std::ranges::find_if(info_.people, &Person::host);
    // A desktop's own screen stays in charge of its tables.
    if (around_.is_private || (host != info_.people.end() && !absences_.has_gone(*host))) return;
    const auto deputy = std::ranges::find_if(
        info_.people, [](const Person& each) { return each.connected && !each.seats.empty(); });
    if (deputy == info_.people.end()) return;
    if (host != info_.people.end() && info_.person(absent_host_) == nullptr) absent_host_ = host->id;
    make_host(info_, deputy->id);
    notice(msg("{player} is the table's host now.", {{"player", deputy->name}}));
}

bool Room::wants_to_start() const {
    if (info_.phase == Phase::lobby) return !info_.lobby && info_.open_seats().empty();
    // With bots alone at the table, it is for the host to ask.
    const auto votes = [&](const Person& each) {
        return !absences_.has_gone(each) &&
               (info_.open_seats() == info_.setup.humans() ? each.host : !each.seats.empty());
    };
    return info_.phase == Phase::over && !clients_.empty() && std::ranges::any_of(info_.people, votes) &&
           std::ranges::none_of(info_.people, [&](const Person& each) { return votes(each) && !each.ready; });
}

void Room::start_game() {
    RoomInfo next = info_;
    if (next.settings.random_start)
        begin_with(next, seat_at(Random(unguessable_number()).below(next.setup.everyone().size())));
    Setup setup = next.setup;
    setup.seed = layout_.value_or(unguessable_number());
    if (game_) setup.earlier_data = game_->session().recording().data();
    // The seed lays the board out, and is then forgotten.
    std::unique_ptr<Session> session = start_session(*next.kind, setup)->history().branch(0, next.setup);

    info_ = std::move(next);
    info_.phase = Phase::playing;
    ++info_.games;
    for (Person& person : info_.people) person.ready = false;
    layout_.reset();
    forget_reviews();
    saved_revision_.reset();
    for (Client* client : clients_) client->place.follower.reset();
    open_game(std::move(session), game_ ? game_->revision() + 1 : 0);
    for (Client* client : clients_) follow(*client, std::nullopt);
}

void Room::open_game(std::unique_ptr<Session> session, Revision first) {
    dealer_.reset();
    game_ = around_.catalogue.game(*info_.kind).open(std::move(session), first);
    dealer_.emplace(*game_, around_.language, ring());
}

std::function<void()> Room::ring() const {
    return [rung = rung_, wake = around_.wake] {
        *rung = true;
        wake();
    };
}

/// A watcher, or a player who is out, does not count while people are in the game, so that bots never play it
/// out while every phone sleeps.
bool Room::is_attended() const {
    if (around_.is_private && std::ranges::none_of(clients_, &Client::is_this_program)) return false;
    const SeatSet taken = info_.setup.humans() - info_.open_seats();
    return std::ranges::any_of(info_.people, [&](const Person& each) {
        return each.connected && (each.seats.meets(game_->playing()) || !taken.meets(game_->playing()));
    });
}

void Room::advance() {
    *rung_ = false;
    due_ = absences_.follow(info_, now_);
    clocks_run_ = false;
    keep_a_host();
    try {
        if (wants_to_start()) start_game();
        if (info_.phase == Phase::playing) play_on();
    } catch (const std::exception& error) {
        // A fault at one table must not take the others down, nor repeat without end.
        complain("A table could not go on", error);
        for (Person& person : info_.people) person.ready = false;
        info_.settings.paused = info_.phase == Phase::playing;
        notice(msg("The game cannot go on just now, because of a fault at the host. Nothing is lost."));
    }
    start_reviews();
    note_changes();
}

void Room::play_on() {
    game_->session().replace_seats(info_.setup.seats);
    game_->set_speed(info_.settings.speed);
    info_.waiting = !is_attended();
    if (!info_.waiting && !info_.settings.paused) {
        SeatSet helped;
        for (const Client* client : clients_) {
            if (client->place.audience.view == ClientView::page)
                helped |= info_.person(client->place.person)->seats;
        }
        for (const Seat seat : info_.setup.humans()) {
            if (game_->session().standing_orders()[seat].limit > 0 || !info_.setup[seat].switches.empty())
                helped.insert(seat);
        }
        if (const double wait = dealer_->advance(info_, helped); wait < Dealer::never)
            due_ = std::min(
                due_, now_ + std::chrono::ceil<net::Clock::duration>(std::chrono::duration<double>(wait)));
        clocks_run_ = true;
    }
    info_.stand_ins = dealer_->stand_ins() & info_.setup.humans();
    if (game_->session().over()) {
        info_.phase = Phase::over;
        info_.stand_ins = {};
        info_.waiting = info_.settings.paused = clocks_run_ = false;
    }
}

std::optional<TableChange> Room::unsaved() {
    TableChange change{.code = info_.code, .phase = info_.phase, .erased = closed_};
    const Json loose_ends = game_ ? game_->loose_ends() : Json();
    if (saved_announcements_ != announcements_ || to_line(loose_ends) != saved_loose_ends_) {
        Json room = room_json(info_);
        room["last_person"] = last_person_;
        room["token_digests"] = Json::object();
        for (const auto& [person, digest] : token_digests_)
            room["token_digests"][std::to_string(person)] = digest;
        if (absent_host_ > 0) room["absent_host"] = absent_host_;
        if (info_.phase == Phase::over) room["played_by"] = seats_json(game_->session().setup().seats);
        if (layout_) room["layout"] = *layout_;
        if (game_) room.update({{"first_revision", game_->first_revision()}, {"loose_ends", loose_ends}});
        change.room = to_line(room);
    }
    if (game_) {
        if (!saved_revision_) change.beginning = game_->beginning();
        change.first_entry = saved_revision_.value_or(game_->first_revision()) + 1;
        for (Revision at = change.first_entry; at <= game_->revision(); ++at)
            change.entries.push_back(to_line(game_->entry(at)));
    }
    if (!change.room && !change.beginning && change.entries.empty() && !closed_) return std::nullopt;
    return change;
}

void Room::mark_saved(const TableChange& change) {
    if (game_) saved_revision_ = game_->revision();
    if (!change.room) return;
    saved_announcements_ = announcements_;
    saved_loose_ends_ = to_line(game_ ? game_->loose_ends() : Json());
}

}  // namespace parlor::online
