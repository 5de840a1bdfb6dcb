#include "guest/visit.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

#include "match/values.hpp"
#include "online/limits.hpp"
#include "online/secrets.hpp"

namespace parlor::guest {
namespace {

using namespace std::chrono_literals;

constexpr net::Clock::duration shortest_backoff = 250ms;
constexpr net::Clock::duration longest_backoff = 4s;
/// A link that has lasted this long was a good one, so the next is tried at once.
constexpr net::Clock::duration good_link = 10s;
constexpr net::Clock::duration longest_silence = 30s;
/// Whatever a host sends, a frame is not held up for much longer than this.
constexpr net::Clock::duration longest_poll = 20ms;
constexpr std::size_t longest_token_bytes = 128;

/// A line may be older than a change in the number of seats.
void forget_missing_seats(std::deque<ChatLine>& chat, const Setup& setup) {
    for (ChatLine& line : chat) {
        if (index(line.seat) >= std::ssize(setup.seats)) line.seat = Seat::none;
    }
}

}  // namespace

Guest::Visit::Visit(std::vector<MirroredGame> known_games, net::Dial to_host, Ticket first_ticket)
    : games(std::move(known_games)),
      dial(std::move(to_host)),
      ticket(std::move(first_ticket)),
      new_token(online::fresh_token()) {
    for (const MirroredGame& game : games) kinds.push_back(game.kind);
}

Guest::Visit::~Visit() {
    hang_up();
}

bool Guest::Visit::poll(Time now) {
    const std::chrono::duration<double> elapsed = now - polled_at.value_or(now);
    polled_at = now;
    const Stage before = stage;
    if (line.link() == nullptr && stage < Stage::stopped && now >= connect_at) connect();
    bool changed = false;
    try {
        changed = receive();
        changed = watch_link(changed) || changed;
    } catch (const std::exception& fault) {
        const auto* error = dynamic_cast<const Error*>(&fault);
        stop(Stage::stopped,
             error != nullptr && error->code() == "other_rules"
                 ? error->message()
                 : msg("Parlor has left the table, because the host sent something wrong: {cause}",
                       {{"cause", message_of(fault)}}));
        // If it tries again, it takes nothing on trust from this time.
        followed.reset();
    }
    if (followed && followed->pass_time(elapsed.count(), !host_trouble.empty())) changed = true;
    return changed || stage != before;
}

void Guest::Visit::connect() try {
    connected_at = *polled_at;
    if (new_table) {
        line.open(dial({}));
        create();
    } else {
        ticket.table = online::read_code(ticket.table);
        line.open(dial(ticket.table));
        join();
    }
} catch (const Error& error) {
    stop(Stage::stopped, error.message());
}

void Guest::Visit::join() {
    Json fields{{"protocol", online::protocol_version}, {"table", ticket.table}, {"view", "steps"}};
    if (!ticket.token.empty()) {
        fields["token"] = ticket.token;
        if (followed) fields["after"] = followed->revision();
    } else {
        if (!ticket.name.empty() || !ticket.watch) fields["name"] = ticket.name;
        if (ticket.watch) fields["watch"] = true;
        fields["new_token"] = new_token;
        if (new_table && !ticket.watch) fields["seat"] = index(new_table->here.front());
    }
    line.request("join", std::move(fields), [this](const Response& response) {
        if (is_let_in(response)) take_admission(*response.reply);
    });
}

void Guest::Visit::take_admission(const Field& reply) {
    const std::optional<Field> revision = reply.find("revision");
    joined_at = revision ? revision->integer(0, INT32_MAX) : -1;
    if (ticket.token.empty()) ticket.token = reply["token"].text(longest_token_bytes);
    chat_is_retold = true;
    new_table.reset();
}

bool Guest::Visit::is_let_in(const Response& response) {
    if (response.kind != Response::Kind::refused) return response.kind == Response::Kind::granted;
    const std::string& code = response.code;
    if (code == "no_table" || code == "bad_token") {
        stop(Stage::turned_away, response.cause);
    } else if (code == "rate_limited" || code == "server_full" || code == "not_saved" || code == "internal") {
        lose_link(response.cause);
    } else {
        stop(Stage::stopped, response.cause);
    }
    return false;
}

bool Guest::Visit::receive() {
    const Time begun = net::Clock::now();
    bool heard = false;
    while (line.link() != nullptr && (!heard || net::Clock::now() - begun < longest_poll)) {
        // The stage is read first, since more may come just before the link closes.
        const bool is_closed = line.link()->stage() == net::Link::Stage::closed;
        const std::optional<std::string> text = line.link()->receive();
        if (!text && !is_closed) break;
        heard = true;
        if (text) {
            take(Field(parse_json(*text)));
        } else {
            lose_link(line.link()->failure());
        }
    }
    return heard;
}

void Guest::Visit::take(const Field& message) {
    if (message.find("ok")) return line.take_reply(message);
    const std::string& type = message["type"].text();
    const auto require_due = [&](bool is_due) {
        if (!is_due) message["type"].fail(msg("no such message is due"));
    };
    if (type == "trouble") {
        const std::optional<Field> text = message.find("text");
        host_trouble = text ? read_sentence(*text) : Message{};
    } else if (type == "replaced") {
        stop(Stage::stopped, msg("You have joined this table from somewhere else."));
    } else if (type == "removed") {
        stop(Stage::turned_away, msg("The host has removed you from the table, or has closed it."));
    } else if (type == "room") {
        require_due(joined_at.has_value());
        take_room(message);
    } else if (type == "chat" || type == "game") {
        require_due(stage == Stage::present);
        type == "chat" ? take_chat(message) : take_game(message);
    } else if (type == "update" || type == "waiting" || type == "hint") {
        require_due(stage == Stage::present && followed);
        if (type == "update") return followed->take_update(message);
        if (type == "hint") return followed->take_hint(message);
        followed->take_waiting(message);
        shown = followed;
    }
}

void Guest::Visit::take_room(const Field& message) {
    online::RoomInfo next = online::read_room(kinds, message);
    if (next.person(next.you) == nullptr || next.code != ticket.table || (room && room->kind != next.kind))
        message.fail(msg("this is not the table that you joined"));
    if (followed && followed->belongs_in(next)) followed->take_room(next);
    const bool is_same_game = room && room->games == next.games;
    room = std::move(next);
    forget_missing_seats(chat, room->setup);

    const bool has_arrived = stage != Stage::present;
    if (followed && !followed->belongs_in(*room)) {
        std::exchange(followed, nullptr)->detach();
        // The host would go on from the revision that was asked for, with the cards of other seats.
        if (has_arrived && is_same_game) {
            hang_up();
            return connect();
        }
    }
    if (!has_arrived) return;
    stage = Stage::present;
    link_trouble = {};
    if (followed) followed->attach(line, joined_at.value());
}

void Guest::Visit::take_game(const Field& message) {
    if (followed) std::exchange(followed, nullptr)->detach();
    const MirroredGame& game = *std::ranges::find(games, room->kind, &MirroredGame::kind);
    followed = game.open(message["beginning"], {*room, message["revision"].integer(0, INT32_MAX), switches});
    followed->attach(line, followed->revision());
}

void Guest::Visit::take_chat(const Field& message) {
    constexpr std::size_t longest_notice_characters = 2'000;
    const bool is_notice = !message.find("person");
    ChatLine said{is_notice ? "" : online::read_name(message["name"]),
                  read_seat_or_none(message, "seat", max_seats),
                  online::read_line(message["text"],
                                    is_notice ? longest_notice_characters : online::longest_chat_characters)};
    const bool is_past = read_flag(message, "past");
    if (std::exchange(chat_is_retold, false) && is_past) chat.clear();
    if (!is_past) ++lines_heard;
    chat.push_back(std::move(said));
    if (chat.size() > online::chat_lines_kept) chat.pop_front();
    forget_missing_seats(chat, room->setup);
}

/// Returns whether it has given the link up. A host that cannot write to its disk sends no reply meanwhile.
bool Guest::Visit::watch_link(bool heard) {
    const bool waits = line.link() != nullptr && (line.awaits_reply() || stage != Stage::present);
    if (heard || !waits || !host_trouble.empty()) silent_since.reset();
    if (!waits) return false;
    if (!silent_since) silent_since = polled_at;
    if (*polled_at - *silent_since < longest_silence) return false;
    lose_link(msg("The host does not answer."));
    return true;
}

void Guest::Visit::hang_up() {
    line.close();
    joined_at.reset();
    silent_since.reset();
    host_trouble = {};
    if (followed) followed->detach();
}

void Guest::Visit::lose_link(Message cause) {
    if (cause.empty()) cause = msg("The host does not answer.");
    // The address may be wrong, so it is for the player to try a first join again.
    if (ticket.token.empty()) return stop(Stage::stopped, std::move(cause));
    const bool was_good = stage == Stage::present && *polled_at - connected_at >= good_link;
    backoff = was_good ? 0s : std::clamp(2 * backoff, shortest_backoff, longest_backoff);
    connect_at = *polled_at + backoff;
    stop(room ? Stage::returning : Stage::arriving, std::move(cause));
}

void Guest::Visit::stop(Stage end, Message cause) {
    stage = end;
    link_trouble = std::move(cause);
    hang_up();
}

}  // namespace parlor::guest
