#include "guest/move_queue.hpp"

#include <nlohmann/json.hpp>

#include "host/hosting.hpp"

namespace parlor::guest {

bool MoveQueue::continues_run(Revision revision) const {
    return run_is_open_ && !moves_.empty() && revision == revision_ && moves_.front().seat != Seat::none;
}

void MoveQueue::add(Move move, Revision revision) {
    moves_.push_back(std::move(move));
    revision_ = revision;
    run_is_open_ = true;
}

void MoveQueue::advance(Line& line) {
    if (response_ && *response_ == Response::Kind::refused) drop_all();
    if (moves_.empty() || (response_ && *response_ != Response::Kind::lost)) return;

    const auto& [seat, action] = moves_.front();
    Json fields{{"revision", revision_}};
    if (seat != Seat::none) fields.update({{"seat", index(seat)}, {"action", parse_json(action)}});
    response_ = std::make_shared<std::optional<Response::Kind>>();
    line.request(seat == Seat::none ? "undo" : "act", std::move(fields),
                 [&line, slot = std::weak_ptr(response_)](const Response& response) {
                     const auto wanted = slot.lock();
                     if (!wanted) return;
                     *wanted = response.kind;
                     if (response.kind == Response::Kind::refused) line.report(response.cause);
                 });
}

void MoveQueue::note_played(const Move& move, Revision revision, Line& line) {
    if (response_ && *response_ == Response::Kind::refused) drop_all();
    if (moves_.empty() || moves_.front().seat != move.seat) return;
    if (moves_.front().action == move.action) {
        finish_first();
        revision_ = revision;
    } else {
        // A stand-in was quicker, or the offer has been closed.
        line.report(stale_move.message);
        drop_all();
    }
}

void MoveQueue::note_up_to_date(SeatSet answered) {
    if (!response_) return;
    const Seat seat = moves_.front().seat;
    const bool is_held = *response_ == Response::Kind::lost && seat != Seat::none && answered.contains(seat);
    if (is_held || *response_ == Response::Kind::granted) finish_first();
}

void MoveQueue::finish_first() {
    moves_.pop_front();
    response_.reset();
}

void MoveQueue::drop_all() {
    moves_.clear();
    response_.reset();
}

}  // namespace parlor::guest
