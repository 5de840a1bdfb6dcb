// The requests that a person at a table can make. docs/network-protocol.md describes each.
#include <nlohmann/json.hpp>

#include "core/typed_field.hpp"
#include "match/saves/record.hpp"
#include "match/setup_json.hpp"
#include "match/values.hpp"
#include "online/room.hpp"
#include "online/roster.hpp"

namespace parlor::online {

struct Room::Call {
    Room& room;
    RoomInfo& info;
    Client& client;
    const Field& request;
    Json& reply;

    Person& person() const { return person_in(info, client.place.person); }
    TableGame& game() const { return *room.game_; }
    Seat any_seat() const { return read_seat(request["seat"], info.setup.everyone().size()); }

    /// The seat that the request names, or else the person's seat that is asked, or their first.
    Seat own_seat() const {
        const SeatSet own = person().seats;
        if (own.empty()) throw Error("not_your_seat", msg("You are only watching."));
        if (request.find("seat")) {
            if (!own.contains(any_seat())) throw Error("not_your_seat", msg("That is not your seat."));
            return any_seat();
        }
        const SeatSet asked = room.game_ ? own & game().asked() : SeatSet{};
        if (asked.empty()) return own.front();
        const Seat pending = game().session().pending().seat;
        return asked.contains(pending) ? pending : asked.front();
    }

    Seat asked_seat() const {
        const Seat seat = own_seat();
        if (!game().asked().contains(seat)) throw Error("not_your_move", msg("It is another player's move."));
        return seat;
    }

    void require_unpaused() const {
        if (info.settings.paused) throw Error("paused", msg("The game is paused."));
    }

    void clear_ready_marks() const {
        for (Person& each : info.people) each.ready = false;
    }
};

struct Requests {
    using Call = Room::Call;

    static void act(const Call& call) {
        call.request.allow_only({"revision", "action", "seat"});
        const Seat seat = call.own_seat();
        // Even a move that comes too late shows that its player is back.
        call.room.welcome(call.client.place.person);
        call.require_unpaused();
        call.game().act(seat, call.request["action"], call.request["revision"].integer(0, INT32_MAX));
    }

    static void undo(const Call& call) {
        call.request.allow_only({"revision"});
        call.require_unpaused();
        if (call.request["revision"].integer(0, INT32_MAX) != call.game().revision()) throw Error(stale_move);
        const Seat seat = call.game().undoer();
        if (seat == Seat::none || !call.person().seats.contains(seat)) {
            throw Error("cannot_undo",
                        msg("You can take a move back only in your own turn, and not past a roll, a "
                            "card or another player's decision."));
        }
        call.room.welcome(call.client.place.person);
        call.game().undo();
    }

    static void back(const Call& call) {
        call.request.allow_only({});
        call.room.welcome(call.client.place.person);
    }

    static void hint(const Call& call) {
        call.request.allow_only({"seat"});
        if (!call.info.settings.hints) throw Error("not_allowed", msg("This table plays without hints."));
        const Seat seat = call.asked_seat();
        // The hint that is being worked out answers this request too.
        const Client::Advice* coming = call.client.place.advice.get();
        if (coming != nullptr && coming->type == "hint" && coming->seat == seat &&
            coming->revision >= call.game().asked_since(seat))
            return;
        Allowance& hints = call.room.hints_left_.try_emplace(seat, hint_rate).first->second;
        if (hints.left(call.room.now_) < 1)
            throw Error("rate_limited", msg("You have asked for many hints just now. Wait a moment."));
        hints.spend(call.room.now_);
        advise(call, "hint", seat, call.game().hint(seat, *call.client.place.audience.language));
    }

    static void ask(const Call& call) {
        call.request.allow_only({"question", "seat"});
        const Seat seat = call.asked_seat();
        advise(call, "answer", seat,
               call.game().answer(seat, call.request["question"], *call.client.place.audience.language));
    }

    static void advise(const Call& call, std::string_view type, Seat seat, Thinking<Json> work) {
        call.client.place.advice = std::make_unique<Client::Advice>(type, seat, call.game().revision(),
                                                                    std::move(work), call.room.ring());
    }

    static void check(const Call& call) {
        call.request.allow_only({"action", "seat"});
        const Seat seat = call.own_seat();
        if (call.client.place.audience.seats != call.person().seats) throw Error(stale_move);
        call.reply.update(call.client.place.follower->judge(seat, call.request["action"]));
    }

    static void order(const Call& call) {
        call.request.allow_only({"limit", "seat"});
        call.game().set_order(call.own_seat(), typed_integer(call.request["limit"], 0, INT32_MAX));
    }

    static void set_switch(const Call& call) {
        call.request.allow_only({"name", "on", "seat"});
        constexpr std::array<std::string_view, 2> names{"mute_bots", "auto_decline"};
        const std::string name(names.at(call.request["name"].choice(names)));
        const bool on = typed_boolean(call.request["on"]);
        call.info.setup.seats[index(call.own_seat())].switches[name] = on;
    }

    static void record(const Call& call) {
        call.request.allow_only({});
        call.reply["record"] = record_of(call.game().session());
    }

    static void replay(const Call& call) {
        call.request.allow_only({"step"});
        const Session& session = call.game().session();
        call.reply["steps"] = session.steps();
        if (const std::optional<Field> step = call.request.find("step")) {
            call.reply["update"] = call.game().replay(call.client.place.audience,
                                                      step->integer(0, static_cast<int>(session.steps())));
            return;
        }
        Seat turn = Seat::none;
        for (const Stop& stop : session.history().stops()) {
            if (std::exchange(turn, stop.turn) != stop.turn)
                call.reply["turns"].push_back(
                    {{"step", stop.step}, {"round", stop.round}, {"seat", index(stop.turn)}});
        }
    }

    static void review(const Call& call) {
        call.request.allow_only({});
        call.client.place.wants_review = true;
    }

    static void coach(const Call& call) {
        call.request.allow_only({"seat"});
        call.client.place.coached = call.request.find("seat") ? call.any_seat() : call.own_seat();
        call.client.place.coaching_told.reset();
    }

    static void sit(const Call& call) {
        call.request.allow_only({"name", "seat"});
        if (call.info.phase == Phase::playing && !call.person().seats.empty())
            throw Error("not_allowed", msg("A second seat would show you another player's cards."));
        const std::string name = read_name(call.request["name"]);
        const Seat seat =
            seat_for_newcomer(call.info, call.request.find("seat") ? call.any_seat() : Seat::none);
        take_seat(call.info, call.client.place.person, seat, name);
        call.room.notice(msg("{player} takes a seat.", {{"player", call.info.setup[seat].name}}), seat);
        if (call.room.game_) call.room.welcome(call.client.place.person);
        call.reply["seat"] = index(seat);
    }

    static void stand(const Call& call) {
        call.request.allow_only({"seat"});
        give_seat(call.info, call.own_seat(), human);
    }

    static void look(const Call& call) {
        call.request.allow_only({"seat", "name", "color", "token"});
        change_look(call.info,
                    call.person().host && call.request.find("seat") ? call.any_seat() : call.own_seat(),
                    call.request);
    }

    static void ready(const Call& call) {
        call.request.allow_only({"ready"});
        if (call.info.phase == Phase::playing) throw Error("already_started", msg("The game has begun."));
        call.person().ready = typed_boolean(call.request["ready"]);
    }

    static void chat(const Call& call) {
        call.request.allow_only({"text"});
        const std::string text = read_line(call.request["text"], longest_chat_characters);
        if (call.client.chat.left(call.room.now_) < 1)
            throw Error("rate_limited", msg("You are writing too fast."));
        call.client.chat.spend(call.room.now_);
        const Person& person = call.person();
        call.room.post({person.id, person.name, person.seats.empty() ? Seat::none : person.seats.front(),
                        verbatim(text)});
    }

    static void leave(const Call& call) {
        call.request.allow_only({});
        const Person& person = call.person();
        if (!person.seats.empty())
            call.room.notice(msg("{player} leaves the table.", {{"player", person.name}}));
        call.room.part(call.client);
        call.room.token_digests_.erase(person.id);
        dismiss(call.info, person.id, human);
    }

    static void start(const Call& call) {
        call.request.allow_only({});
        if (const Message refusal = call.info.refusal_to_start(); !refusal.empty())
            throw Error("not_ready", refusal);
        call.room.start_game();
    }

    static void set(const Call& call) {
        const Field& request = call.request;
        request.allow_only({"rules", "options", "theme", "turn_seconds", "grace_seconds", "speed", "hints",
                            "random_start", "paused", "locked"});
        const TableSettings settings = changed_settings(call.info.settings, request);
        if (request.find("rules") || request.find("options") || request.find("theme")) {
            if (call.info.phase != Phase::lobby) throw Error("already_started", msg("The game has begun."));
            const Setup before = call.info.setup;
            call.room.around_.catalogue.choose_rules(call.info, request, call.client.is_this_program());
            if (call.info.setup != before) call.clear_ready_marks();
        }
        if (settings.hints != call.info.settings.hints)
            call.room.notice(settings.hints ? msg("Hints are allowed now.")
                                            : msg("Hints are no longer allowed."));
        if (call.room.dealer_ && settings.turn_seconds != call.info.settings.turn_seconds)
            call.room.dealer_->restart_clocks();
        call.info.settings = settings;
    }

    static void seat(const Call& call) {
        call.request.allow_only({"seat", "level"});
        const Seat seat = call.any_seat();
        const Controller controller = read_controller(call.request["level"]);
        give_seat(call.info, seat, controller);
        if (call.info.phase != Phase::playing) return;
        const Arguments names{{"host", call.person().name}, {"player", call.info.setup[seat].name}};
        call.room.notice(controller.is_bot() ? msg("{host} gives {player}'s seat to a bot.", names)
                                             : msg("{host} opens {player}'s seat for anyone to take.", names),
                         seat);
    }

    /// A map may not suit the new number of seats.
    template <class Change>
    static void change_seats(const Call& call, Change change) {
        RoomInfo changed = call.info;
        change(changed);
        start_session(*changed.kind, changed.setup);
        call.info = std::move(changed);
    }

    static void add(const Call& call) {
        call.request.allow_only({"level"});
        change_seats(call, [&](RoomInfo& info) { add_seat(info, read_controller(call.request["level"])); });
    }

    static void drop(const Call& call) {
        call.request.allow_only({"seat"});
        change_seats(call, [&](RoomInfo& info) { drop_seat(info, call.any_seat()); });
    }

    static void remove(const Call& call) {
        call.request.allow_only({"person"});
        const int id = call.request["person"].integer(1, INT32_MAX);
        if (call.info.person(id) == nullptr || id == call.person().id)
            call.request["person"].fail(msg("nobody else at this table has that number"));
        call.room.notice(msg("{host} removes {player} from the table.",
                             {{"host", call.person().name}, {"player", call.info.person(id)->name}}));
        call.room.send_away(id, "removed");
        call.room.token_digests_.erase(id);
        dismiss(call.info, id, call.info.phase == Phase::playing ? Controller(Level::medium) : human);
    }

    static void end(const Call& call) {
        call.request.allow_only({});
        call.game().play(Field(Json{{"adjourn", true}}));
    }

    static void close(const Call& call) {
        call.request.allow_only({});
        if (call.info.phase != Phase::lobby && !call.client.is_this_program())
            throw Error("already_started", msg("The game has begun."));
        call.room.part(call.client);
        for (const Person& person : call.info.people) call.room.send_away(person.id, "removed");
        call.room.closed_ = true;
    }
};

std::span<const Room::Command> Room::commands() {
    using enum Command::Who;
    using enum Command::When;
    constexpr double dear = 25;
    static constexpr std::array all{Command{"act", anyone, begun, 1, Requests::act},
                                    Command{"undo", anyone, playing, 5, Requests::undo},
                                    Command{"back", anyone, begun, 1, Requests::back},
                                    Command{"hint", anyone, playing, dear, Requests::hint},
                                    Command{"ask", anyone, playing, dear, Requests::ask},
                                    Command{"check", anyone, playing, 1, Requests::check},
                                    Command{"order", anyone, playing, 5, Requests::order},
                                    Command{"switch", anyone, always, 5, Requests::set_switch},
                                    Command{"record", anyone, over, 4 * dear, Requests::record},
                                    Command{"replay", anyone, over, 5, Requests::replay},
                                    Command{"review", anyone, over, dear, Requests::review},
                                    Command{"coach", anyone, over, dear, Requests::coach},
                                    Command{"sit", anyone, always, dear, Requests::sit},
                                    Command{"stand", anyone, lobby, 5, Requests::stand},
                                    Command{"look", anyone, lobby, 5, Requests::look},
                                    Command{"ready", anyone, always, 5, Requests::ready},
                                    Command{"chat", anyone, always, 1, Requests::chat},
                                    Command{"leave", anyone, always, 1, Requests::leave},
                                    Command{"start", host, lobby, 5, Requests::start},
                                    Command{"set", host, always, 10, Requests::set},
                                    Command{"seat", host, always, 10, Requests::seat},
                                    Command{"add_seat", host, lobby, 10, Requests::add},
                                    Command{"drop_seat", host, lobby, 10, Requests::drop},
                                    Command{"remove", host, always, 5, Requests::remove},
                                    Command{"end", host, playing, 1, Requests::end},
                                    Command{"close", host, always, 1, Requests::close}};
    return all;
}

void Room::carry_out(const Command& command, Client& client, const Field& request, Json& reply) {
    using enum Command::When;
    ask_for_advance();
    if (command.who == Command::Who::host && !info_.person(client.place.person)->host)
        throw Error("not_host", msg("Only the table's host can do that."));
    if (command.when == lobby && game_) throw Error("already_started", msg("The game has begun."));
    if (command.when != lobby && command.when != always && !game_)
        throw Error("not_started", msg("The game has not begun."));
    if (command.when == playing && game_->session().over())
        throw Error("game_over", msg("The game is over."));
    if (command.when == over && !game_->session().over())
        throw Error("not_over", msg("The game is not over yet."));
    command.run({*this, info_, client, request, reply});
}

}  // namespace parlor::online
