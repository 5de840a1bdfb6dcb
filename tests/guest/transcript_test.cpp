// Writes what a host sends one guest in a short game, for tests/fixtures/hosts. It runs only when asked for:
//     guest-tests "[transcript]"
#include "core/files.hpp"
#include "guest/party.hpp"

namespace parlor::guest {
namespace {

/// Of the replies it keeps the two that a guest who makes no move waits for. Few throws are kept, since they
/// are long.
std::string transcript_of(const std::vector<std::string>& messages) {
    std::string text;
    int replies = 0;
    int throws = 0;
    for (const std::string& each : messages) {
        Json message = parse_json(each);
        if (message.contains("ok") && !message.contains("token") && !message.contains("record")) continue;
        if (message.contains("ok")) message["id"] = ++replies;
        if (message.contains("table")) message["table"] = "BCDFGHJK";
        if (message.contains("throw") && ++throws > 1) message.erase("throw");
        text += message.dump() + "\n";
    }
    return text;
}

TEMPLATE_TEST_CASE("a transcript", "[.][transcript]", Quay, Isle) {
    Party<TestType> party(3);
    NewTable table =
        Party<TestType>::table_of("human,human,human,easy", {seat_at(0)}, TestType::options.back());
    table.settings = {.turn_seconds = 60, .hints = true};
    auto& host = party.create(table);
    party.join("Bo").guest->set_ready(true);
    auto& reader = party.join("Cy");
    reader.guest->set_ready(true);
    reader.guest->say("Good luck!");
    party.settle();
    host.guest->start();
    reader.wire->cut();
    party.settle();

    std::vector<std::string> messages;
    party.network.pass(1);
    reader.poll(party.network.now());
    reader.wire->tap = [&](const std::string& text) { messages.push_back(text); };
    party.settle();
    party.play_until([&] { return reader.guest->record() != nullptr; },
                     [&] {
                         party.settle();
                         if (party.random.below(4) != 0) return;
                         if (host.status.undoer != Seat::none) host.send(command::Undo{});
                         if (!reader.asked().empty()) reader.send(command::AskForHint{});
                         if (host.status.steps > 120) host.send(command::Adjourn{});
                         party.settle();
                     });
    write_file(std::string(TestType::kind().id) + ".jsonl", transcript_of(messages));
}

}  // namespace
}  // namespace parlor::guest
