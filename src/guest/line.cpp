#include "guest/line.hpp"

#include <nlohmann/json.hpp>

#include "online/room_info.hpp"

namespace parlor::guest {

Message read_sentence(const Field& field) {
    constexpr std::size_t most_characters = 2'000;
    return from_data(online::read_line(field, most_characters));
}

void Line::close() {
    link_.reset();
    for (const OnResponse& on_response : std::exchange(awaited_, {})) on_response({});
}

void Line::request(std::string_view command, Json fields, OnResponse on_response) {
    PARLOR_ASSERT(link_ != nullptr);
    fields["cmd"] = command;
    fields["id"] = ++requests_sent_;
    awaited_.push_back(std::move(on_response));
    link_->send(to_line(fields));
}

void Line::request(std::string_view command, Json fields) {
    request(command, std::move(fields), [this](const Response& response) {
        if (response.kind == Response::Kind::refused) report(response.cause);
        if (response.kind == Response::Kind::lost)
            report(msg("The connection dropped, so the host may not have heard what you last did."));
    });
}

void Line::take_reply(const Field& reply) {
    if (awaited_.empty() || reply["id"].natural() != requests_sent_ + 1 - awaited_.size())
        reply.fail(msg("no request waits for this reply"));
    Response response{Response::Kind::granted, &reply};
    if (!reply["ok"].boolean()) {
        const Field error = reply["error"];
        response = {Response::Kind::refused, nullptr, error["code"].text(), read_sentence(error["message"])};
    }
    const OnResponse on_response = std::move(awaited_.front());
    awaited_.pop_front();
    on_response(response);
}

void Line::report(Message refusal) {
    constexpr std::size_t most_kept = 20;
    reports_.push_back(std::move(refusal));
    if (reports_.size() > most_kept) reports_.pop_front();
}

std::optional<Message> Line::take_report() {
    if (reports_.empty()) return std::nullopt;
    Message oldest = std::move(reports_.front());
    reports_.pop_front();
    return oldest;
}

}  // namespace parlor::guest
