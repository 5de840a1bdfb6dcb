#include "guest/mirror.hpp"

#include <nlohmann/json.hpp>

#include <cmath>

#include "core/overloaded.hpp"
#include "feed/switch.hpp"
#include "host/retelling.hpp"
#include "match/values.hpp"
#include "online/limits.hpp"

namespace parlor::guest {
namespace {

/// After a lost link, a longer gap is not shown step by step.
constexpr Revision longest_gap_shown = 12;
/// A game that reaches the host's limit still has an offer to close, and is then ended.
constexpr Revision most_revisions = online::most_revisions_a_game + 2 * max_seats;
constexpr double seconds_between_fetches = 2;

constexpr Refusal no_real_dice{"not_allowed", phrase("The host throws the dice at an online table.")};

/// It starts when the question has been shown, so it can be a little more than the longest setting.
double read_turn_clock(const Field& field) {
    const double seconds = field.json().is_number() ? field.json().get<double>() : -1;
    if (seconds < 0 || seconds > 2 * online::longest_wait_seconds)
        field.fail(msg("expected seconds, from 0 to one day"));
    return seconds;
}

void overlay(Switches& switches, const Switches& own) {
    for (const auto& [id, on] : own) switches[id] = on;
}

}  // namespace

Mirror::Mirror(Place place)
    : room_(std::move(place.room)),
      seats_(room_.person(room_.you)->seats),
      first_revision_(place.first_revision),
      revision_(place.first_revision),
      switches_(std::move(place.switches)) {}

bool Mirror::belongs_in(const online::RoomInfo& room) const {
    return room.games == room_.games && room.person(room.you)->seats == seats_;
}

std::optional<double> Mirror::seconds_to_answer(Seat seat) const {
    return SeatSet::valid(seat) ? seconds_to_answer_[seat] : std::nullopt;
}

void Mirror::attach(Line& line, Revision latest) {
    line_ = &line;
    is_far_behind_ = is_far_behind_ || latest - revision_ > longest_gap_shown;
}

void Mirror::detach() {
    line_ = nullptr;
    is_current_ = false;
    moves_.end_run();
    tell_status(false);
}

void Mirror::take_room(const online::RoomInfo& room) {
    if (room.setup.seats.size() != room_.setup.seats.size())
        throw Error("bad_field", msg("the number of seats has changed in the middle of a game"));
    room_ = room;
}

void Mirror::take_update(const Field& update) {
    const Field revision = update["revision"];
    const bool restarts = read_flag(update, "restart");
    if (revision.integer(0, INT32_MAX) != revision_ + (restarts ? 0 : 1))
        revision.fail(msg("it does not follow from the update before"));
    if (restarts) return;
    if (revision_ - first_revision_ >= most_revisions) revision.fail(msg("no game has so many steps"));

    std::optional<MoveQueue::Move> move;
    if (const std::optional<Field> seat = update.find("undone")) {
        take_undo(*seat);
        standing_orders_ = {};
        move.emplace();
    } else {
        move = take_step(update);
    }
    ++revision_;
    if (move) moves_.note_played(*move, revision_, *line_);
    tell_status(false);
}

void Mirror::take_waiting(const Field& waiting) {
    if (waiting["revision"].integer(0, INT32_MAX) != revision_)
        waiting["revision"].fail(msg("it does not follow from the update before"));
    awaited_ = {};
    seconds_to_answer_ = {};
    for (const Field& asked : waiting["seats"].items(0, max_seats)) {
        const Seat seat = read_seat(asked["seat"], setup().everyone().size());
        awaited_.insert(seat);
        if (const auto seconds = asked.find("seconds")) seconds_to_answer_[seat] = read_turn_clock(*seconds);
    }
    if (const std::optional<Field> left = waiting.find("seconds_left")) {
        // The host rounds up, so a count that agrees with it is the finer one.
        const int seconds = left->integer(0, INT32_MAX);
        if (!seconds_left_ || std::ceil(*seconds_left_) != seconds) {
            seconds_left_ = seconds;
            seconds_left_are_fresh_ = true;
        }
    }
    turn_clocks_are_fresh_ = true;
    moves_.note_up_to_date(take_early_answers(waiting));
    is_current_ = true;
    is_far_behind_ = false;
}

bool Mirror::clocks_run() const {
    return is_current_ && !is_stalled_ && !room_.settings.paused && !room_.waiting && !over();
}

bool Mirror::pass_time(double seconds, bool stalled) {
    const auto count_down = [seconds](std::optional<double>& left) {
        if (left) left = std::max(*left - seconds, 0.0);
    };
    is_stalled_ = stalled;
    if (!std::exchange(seconds_left_are_fresh_, false) && clocks_run()) count_down(seconds_left_);
    if (!std::exchange(turn_clocks_are_fresh_, false) && clocks_run())
        std::ranges::for_each(seconds_to_answer_.values, count_down);
    count_down(seconds_to_fetch_);

    moves_.end_run();
    if (is_current_) moves_.advance(*line_);
    if (is_current_ && over() && seconds_to_fetch_ == 0) fetch_record();
    return tell_status(false);
}

void Mirror::fetch_record() {
    seconds_to_fetch_.reset();
    line_->request("record", Json::object(), [weak = weak_from_this()](const Response& response) {
        const std::shared_ptr<Mirror> mirror = weak.lock();
        if (!mirror) return;
        // A refusal is the host's limit on requests, or a rematch that has just begun.
        mirror->seconds_to_fetch_ = response.kind == Response::Kind::refused ? seconds_between_fetches : 0;
        if (response.kind != Response::Kind::granted || mirror->line_ == nullptr) return;
        mirror->record_ = mirror->checked_record((*response.reply)["record"]);
        mirror->seconds_to_fetch_.reset();
    });
}

void Mirror::complete(Status& status) const {
    status.revision = revision_;
    status.seating = {.seats = setup().seats,
                      .switches = switches_->table,
                      .online = true,
                      .local = seats_,
                      .in_sight = seats_};
    for (const Seat seat : seats_) {
        if (const auto own = switches_->seats.find(setup()[seat].name); own != switches_->seats.end())
            overlay(status.seating.seats[index(seat)].switches, own->second);
    }
    if (seconds_left_) status.seconds_left = static_cast<int>(std::ceil(*seconds_left_));
    status.standing_orders = standing_orders_;
    status.held_up =
        !status.over() && (!is_current_ || is_stalled_ || room_.settings.paused || !moves_.empty());
    status.hints_allowed = room_.settings.hints;
    status.runs_the_table = room_.person(room_.you)->host;
}

void Mirror::send_move(MoveQueue::Move move, Revision revision) {
    moves_.add(std::move(move), revision);
    moves_.advance(*line_);
}

void Mirror::request(std::string_view command, Json fields) {
    if (line_ != nullptr) line_->request(command, std::move(fields));
}

void Mirror::ask_for_hint(const Status& now) {
    const bool is_pending = now.pending.kind == Pending::Kind::decision && is_own(now.pending.seat);
    const SeatSet asked = is_pending ? SeatSet{now.pending.seat} : now.asked_early & seats_;
    if (!now.hints_allowed || asked.empty() || line_ == nullptr) return;
    line_->request("hint", {{"seat", index(asked.front())}},
                   [weak = weak_from_this()](const Response& response) {
                       // The table must not go on waiting for it.
                       const std::shared_ptr<Mirror> mirror = weak.lock();
                       if (mirror && response.kind == Response::Kind::refused)
                           mirror->take_hint(Field(Json::object()));
                   });
}

void Mirror::set_switch(const command::SetSwitch& change) {
    if (change.seat == Seat::none) {
        switches_->table[change.id] = change.on;
    } else if (change.id == mute_bots.id) {
        request("switch", {{"seat", index(change.seat)}, {"name", change.id}, {"on", change.on}});
    } else {
        switches_->seats[setup()[change.seat].name][change.id] = change.on;
    }
}

/// The host does the bidding, so that it goes on while this screen is not looked at.
void Mirror::set_order(const command::SetStandingOrder& change) {
    standing_orders_[change.seat] = change.order;
    request("order", {{"seat", index(change.seat)}, {"limit", change.order.limit}});
}

Verdict Mirror::obey(const Command& command) {
    if (const auto* report = std::get_if<command::Shown>(&command)) {
        shown_ = report->revision;
        return std::nullopt;
    }
    const Status now = status();
    Verdict refusal;
    const Overloaded carry_out{
        [](command::Shown) {},
        [](const command::FlingDice&) {},
        [&](command::AskForHint) { ask_for_hint(now); },
        [&](command::EnterRoll) { refusal = no_real_dice; },
        [&](command::UseRealDice use) { refusal = use.on ? no_real_dice : Verdict{}; },
        [&](command::Undo) {
            if (now.undoer != Seat::none && !now.held_up) send_move({}, revision_);
        },
        [&](command::Adjourn) {
            if (now.runs_the_table && !now.over()) request("end", Json::object());
        },
        [&](const command::HandOver& change) {
            if (now.runs_the_table)
                request("seat", {{"seat", index(change.seat)}, {"level", name_of(change.controller)}});
        },
        [&](const command::SetSwitch& change) {
            if (change.seat == Seat::none || is_own(change.seat)) return set_switch(change);
            refusal = not_this_screen;
        },
        [&](const command::SetStandingOrder& change) {
            if (is_own(change.seat)) return set_order(change);
            refusal = not_this_screen;
        }};
    std::visit(carry_out, command);
    if (!refusal && !std::holds_alternative<command::FlingDice>(command)) tell_status(true);
    return refusal;
}

}  // namespace parlor::guest
