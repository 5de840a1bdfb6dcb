#include "online/client.hpp"

#include <nlohmann/json.hpp>

#include "match/values.hpp"

namespace parlor::online {

Client::Advice::Advice(std::string_view of_type, Seat for_seat, Revision at, Thinking<Json> work,
                       std::function<void()> ring)
    : type(of_type), seat(for_seat), revision(at), errand(std::move(work), std::move(ring)) {}

void Client::dismiss(std::string_view type) {
    place = {};
    outbox.push_back(to_line(typed(type, Json::object())));
    closing = true;
}

void Client::flush() {
    for (std::string& text : std::exchange(outbox, {})) peer.send(std::move(text));
    if (closing) peer.close();
}

}  // namespace parlor::online
