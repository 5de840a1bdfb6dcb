// What a room sends unasked.
#include <nlohmann/json.hpp>

#include "match/values.hpp"
#include "online/room.hpp"

namespace parlor::online {

void Room::notice(Message text, Seat seat) {
    post({.seat = seat, .text = std::move(text)});
}

void Room::post(ChatLine line) {
    chat_.push_back(std::move(line));
    ++lines_posted_;
    if (chat_.size() > chat_lines_kept) chat_.pop_front();
}

void Room::note_changes() {
    if (info_ == announced_) return;
    if (info_.phase == Phase::playing && info_.games == announced_.games) {
        for (const Seat seat : info_.stand_ins - announced_.stand_ins)
            notice(msg("A bot stands in for {player}.", {{"player", info_.setup[seat].name}}), seat);
        for (const Seat seat :
             (announced_.stand_ins - info_.stand_ins) & info_.setup.humans() & game_->playing())
            notice(msg("{player} is back.", {{"player", info_.setup[seat].name}}), seat);
    }
    announced_ = info_;
    ++announcements_;
}

void Room::tell() {
    for (Client* client : clients_) {
        // This comes first, so that nobody is sent a card of a seat that they have lost.
        if (game_ && client->place.audience.seats != info_.person(client->place.person)->seats)
            follow(*client, std::nullopt);
        // A long catching up is spread over several rounds, between those of the other tables.
        constexpr int most_at_once = 32;
        for (int sent = 0; !client->peer.congested(); ++sent) {
            if (sent == most_at_once) {
                ask_for_advance();
                break;
            }
            const std::optional<Json> message = next_for(*client);
            if (!message) break;
            client->peer.send(to_line(*message));
        }
    }
}

void Room::close_connections() {
    while (!clients_.empty()) {
        Client& client = *clients_.back();
        part(client);
        client.peer.close();
    }
}

std::optional<Json> Room::next_for(Client& client) {
    Client::Place& place = client.place;
    const bool behind = place.follower && place.follower->behind();
    // A client hears that the game is over only after its last step.
    const bool holds_room_back = behind && info_.phase == Phase::over && place.room_told >= 0;
    if (!holds_room_back && std::exchange(place.room_told, announcements_) != announcements_)
        return room_message(place);
    if (behind) return place.follower->next();
    if (std::optional<Json> waiting = waiting_message(place)) return waiting;
    if (place.chat_told < lines_posted_) {
        const std::int64_t oldest = lines_posted_ - std::ssize(chat_);
        place.chat_told = std::max(place.chat_told, oldest) + 1;
        const ChatLine& line = chat_[place.chat_told - oldest - 1];
        return typed("chat", {{"person", line.person > 0 ? Json(line.person) : Json()},
                              {"name", line.name},
                              {"seat", seat_json(line.seat)},
                              {"text", line.text.in(*place.audience.language)},
                              {"past", place.chat_told <= place.chat_before}});
    }
    if (std::optional<Json> coaching = coaching_for(place)) return coaching;
    return advice_for(place);
}

/// Work that has failed is answered with null.
std::optional<Json> Room::advice_for(Client::Place& place) {
    const auto result_of = [](const Errand& errand) {
        try {
            return errand.result();
        } catch (const std::exception&) {
            return Json();
        }
    };
    if (review_ && review_->done() && std::exchange(place.wants_review, false))
        return typed("review", {{"review", result_of(*review_)}});
    if (!place.advice || !place.advice->errand.done()) return std::nullopt;
    const std::unique_ptr<Client::Advice> advice = std::move(place.advice);
    if (!game_->asked().contains(advice->seat) || game_->asked_since(advice->seat) > advice->revision)
        return std::nullopt;
    Json message = typed(advice->type, {{"revision", advice->revision}, {"seat", index(advice->seat)}});
    Json result = result_of(advice->errand);
    if (advice->type == "answer") {
        message["answer"] = result;
    } else if (result.is_null()) {
        message["action"] = nullptr;
    } else {
        for (Json& move : result) {
            const Message text = place.follower->advise(advice->seat, Field(move)["action"]);
            if (!text.empty()) move["text"] = text.in(*place.audience.language);
        }
        message.update(result.front());
        message["moves"] = std::move(result);
    }
    return message;
}

Json Room::room_message(const Client::Place& place) const {
    Json message = typed("room", room_json(info_));
    message["you"] = place.person;
    if (info_.phase != Phase::over) return message;
    for (const Standing& standing : game_->session().standings()) {
        message["standings"].push_back({{"seat", index(standing.seat)},
                                        {"result", standing.result.in(*place.audience.language)},
                                        {"detail", standing.detail.in(*place.audience.language)}});
    }
    return message;
}

std::optional<Json> Room::waiting_message(Client::Place& place) const {
    if (!game_ || place.audience.view == ClientView::plain) return std::nullopt;
    Json message = typed("waiting", game_->waiting_for(place.audience.seats));
    message["revision"] = game_->revision();
    // The seconds are left out of the comparison, since a client counts them down by itself.
    const std::string news = to_line(message) + std::to_string(announcements_);
    if (std::exchange(place.waiting_told, news) == news) return std::nullopt;
    message["seats"] = Json::array();
    for (const Seat seat : game_->asked()) {
        const std::optional<double> seconds = dealer_->seconds_to_answer(info_, seat);
        message["seats"].push_back(
            {{"seat", index(seat)}, {"seconds", seconds ? Json(std::max(*seconds, 0.0)) : Json()}});
    }
    const std::optional<int> left = game_->session().seconds_left();
    message["seconds_left"] = left ? Json(*left) : Json();
    return message;
}

}  // namespace parlor::online
