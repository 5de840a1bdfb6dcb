#include "online/dealer.hpp"

#include <nlohmann/json.hpp>

#include "match/simulation/last_round.hpp"
#include "online/limits.hpp"

namespace parlor::online {
namespace {

constexpr Level stand_in_level = Level::medium;
/// People who move faster than their moves are shown must not put the bots off for ever.
constexpr double longest_backlog_seconds = 8;

}  // namespace

void Dealer::pass_time(double seconds) {
    now_ += seconds;
    game_.session().run_clock(seconds);
}

void Dealer::welcome(SeatSet seats) {
    for (const Seat seat : stand_ins_) {
        Question& question = questions_[seat];
        if (seats.contains(seat) && !std::exchange(question.renewed, true))
            question.shown_at = std::max(now_, shown_at_);
    }
    for (const Seat seat : seats) gone_since_[seat].reset();
    stand_ins_ = stand_ins_ - seats;
}

std::optional<double> Dealer::seconds_to_answer(const RoomInfo& room, Seat seat) const {
    if (room.settings.turn_seconds == 0 || !(room.setup.humans() - stand_ins_).contains(seat))
        return std::nullopt;
    return questions_[seat].shown_at + room.settings.turn_seconds - now_;
}

double Dealer::advance(const RoomInfo& room, SeatSet helped) {
    const Session& session = game_.session();
    double wait = never;
    do {
        if (session.over()) return never;
        note_questions();
        wait = stand_in_for_the_absent(room);
    } while (take_step(room, helped));

    if (shown_at_ > now_) wait = std::min(wait, shown_at_ - now_);
    if (session.seconds_left() > 0) wait = std::min(wait, session.time_limit() - session.clock().seconds());
    return wait;
}

void Dealer::note_questions() {
    shown_at_ =
        std::min(std::max(shown_at_, now_) + game_.take_seconds_to_show(), now_ + longest_backlog_seconds);
    for (const Seat seat : game_.asked()) {
        if (questions_[seat].revision != game_.asked_since(seat))
            questions_[seat] = {game_.asked_since(seat), shown_at_};
    }
}

/// Returns how soon the next seat runs out of time.
double Dealer::stand_in_for_the_absent(const RoomInfo& room) {
    const SeatSet people = room.setup.humans() & game_.playing();
    stand_ins_ = stand_ins_ & people;
    double soonest = never;
    for (const Seat seat : people - stand_ins_) {
        const Person* holder = room.holder(seat);
        double left = holder == nullptr ? 0 : never;
        if (holder != nullptr && !holder->connected) {
            const double since = gone_since_[seat].emplace(gone_since_[seat].value_or(now_));
            left = since + room.settings.grace_seconds - now_;
        }
        if (game_.asked().contains(seat))
            left = std::min(left, seconds_to_answer(room, seat).value_or(never));
        if (left <= 0) stand_ins_.insert(seat);
        if (left > 0) soonest = std::min(soonest, left);
    }
    return soonest;
}

bool Dealer::must_end(const RoomInfo& room) const {
    if (game_.revision() - game_.first_revision() >= most_revisions_a_game) return true;
    return game_.session().round() > last_round_for_bots(game_.round_limit()) &&
           !game_.playing().meets(room.setup.humans() - stand_ins_);
}

bool Dealer::take_step(const RoomInfo& room, SeatSet helped) {
    if (const bool ends = must_end(room); ends || game_.time_is_up()) {
        game_.play(Field(Json{{ends ? "adjourn" : "call_time", true}}));
        return true;
    }
    if (game_.play_ready_move(helped - stand_ins_)) return true;
    const Pending next = game_.session().pending();
    if (next.is_chance()) {
        if (now_ < shown_at_) return false;
        game_.resolve_chance();
        return true;
    }
    const Controller controller =
        stand_ins_.contains(next.seat) ? stand_in_level : room.setup[next.seat].controller;
    if (controller.is_bot()) return let_bot_move(next.seat, controller.level());
    bot_.reset();
    return false;
}

/// A bot thinks while the last step is being shown.
bool Dealer::let_bot_move(Seat seat, Level level) {
    if (!bot_ || bot_revision_ != game_.revision()) {
        bot_.emplace(game_.bot_move(seat, level, language_), ring_);
        bot_revision_ = game_.revision();
    }
    if (now_ < shown_at_ || !bot_->done()) return false;
    // If this fails, the bot is asked afresh.
    bot_revision_ = -1;
    game_.play(Field(bot_->result()));
    return true;
}

}  // namespace parlor::online
