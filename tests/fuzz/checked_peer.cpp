#include "fuzz/checked_peer.hpp"

#include <algorithm>
#include <utility>

#include "support/expect.hpp"

namespace parlor::fuzz {

void CheckedPeer::read() {
    for (const std::string& text : std::exchange(unread_, {})) {
        Json message = Json::parse(text);
        const std::string type = message.value("type", "");
        expect(type.empty() == message.contains("ok"), "a message is not either a reply or of a type");
        if (type.empty()) {
            read_reply(message);
        } else if (type == "update") {
            read_update(std::move(message));
        } else if (type == "room") {
            table = message["table"];
            for (const Json& person : message["people"]) {
                if (person["id"] == message["you"]) seats_ = person["seats"];
            }
        } else if (type == "hint" || type == "answer") {
            expect(!message[type == "hint" ? "action" : type].is_null(), "work on the pool has failed");
        }
    }
    // A request that crosses the close of its connection gets no reply.
    expect(replies_due == 0 || (closed && replies_due > 0), "a request did not get one reply");
}

void CheckedPeer::read_reply(const Json& reply) {
    --replies_due;
    if (reply["ok"] == false) {
        refusal = reply["error"].dump();
        const std::string code = reply["error"]["code"];
        if (code == "internal" || code == "damaged") throw std::logic_error(refusal);
    }
    table = reply.value("table", table);
    token = reply.value("token", token);
    if (reply.contains("token")) revision = -1;
}

void CheckedPeer::read_update(Json update) {
    const std::int64_t next = update["revision"];
    expect(revision < 0 || next == revision + 1 || update.contains("restart"), "a gap or a repeat");
    revision = next;
    actions = update.value("actions", Json::array());

    Json& state = update["state"];
    if (!state.contains("hands") || state["pending"]["kind"] == "over") return;
    for (std::size_t seat = 0; seat < state["hands"].size(); ++seat) {
        const bool is_own = std::ranges::count(seats_, Json(seat)) > 0;
        expect(is_own || (state["hands"][seat].is_null() && state["development"][seat].is_null()),
               "a rival's hand is sent");
    }
}

}  // namespace parlor::fuzz
