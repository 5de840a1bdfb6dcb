// A finished game's review and its coaching. A host works on one of these at a time, for all of its tables.
#include <nlohmann/json.hpp>

#include <algorithm>
#include <utility>

#include "online/page/review_json.hpp"
#include "online/room.hpp"

namespace parlor::online {

void Room::start_reviews() {
    const bool needs_review = !review_ && std::ranges::any_of(clients_, [](const Client* each) {
        return each->place.wants_review;
    });
    const auto pupil = std::ranges::find_if(clients_, [&](const Client* each) {
        return each->place.coached != Seat::none && !coaches_.contains(each->place.coached);
    });
    if (!needs_review && pupil == clients_.end()) return;

    // Another table's work does not ring this one when it ends.
    constexpr std::chrono::milliseconds poll{250};
    due_ = std::min(due_, now_ + poll);
    if (!around_.review_turn.expired()) return;
    const auto turn = std::make_shared<bool>();
    around_.review_turn = turn;
    const std::shared_ptr<const review::Reviewer> reviewer =
        around_.catalogue.game(*info_.kind).reviewer(game_->session());
    // The review comes first, since it is much the shorter.
    if (needs_review) {
        review_.emplace(
            [turn, reviewer, setup = game_->session().setup(), language = &around_.language](
                const std::stop_token& stop) { return review_json(*reviewer, setup, *language, stop); },
            ring());
    } else {
        const Seat seat = (*pupil)->place.coached;
        coaches_.try_emplace(seat, reviewer, seat, around_.language, turn, ring());
    }
}

void Room::forget_reviews() {
    review_.reset();
    coaches_.clear();
    for (Client* client : clients_) {
        client->place.wants_review = false;
        client->place.coached = Seat::none;
    }
}

std::optional<Json> Room::coaching_for(Client::Place& place) const {
    const auto coach = coaches_.find(place.coached);
    if (coach == coaches_.end()) return std::nullopt;
    const std::shared_ptr<const Json> news = coach->second.news();
    if (std::exchange(place.coaching_told, news) == news) return std::nullopt;
    return *news;
}

}  // namespace parlor::online
