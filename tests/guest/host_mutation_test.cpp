// Seeded damage to what a host sends a guest. The guest goes on or stops with a message, and never crashes or
// hangs. transcript_test.cpp makes the fixtures.
#include <nlohmann/json.hpp>

#include <sstream>

#include "catan/feed/view.hpp"
#include "catan/online/mirror.hpp"
#include "core/files.hpp"
#include "fuzz/mutator.hpp"
#include "guest/guest.hpp"
#include "guest/mirror.hpp"
#include "monopoly/feed/view.hpp"
#include "monopoly/online/mirror.hpp"
#include "support/catch.hpp"
#include "support/expect.hpp"
#include "support/local_network.hpp"

namespace parlor::fuzz {
namespace {

/// Takes all of its news, as a table would. A new table is given the story so far.
template <class Types>
void read_feed(guest::Mirror* mirror, Feed<Types>*& feed, bool is_new) {
    auto* typed = dynamic_cast<guest::MirrorOf<Types>*>(mirror);
    if (typed == nullptr) return;
    if (is_new) feed = &typed->connect();
    while (const std::optional<News<Types>> news = feed->next()) {
        const auto* update = std::get_if<Update<Types>>(&*news);
        if (update == nullptr) continue;
        const Status& status = update->status;
        expect(status.seating.everyone().includes(status.seating.local | status.asked_early |
                                                  SeatSet{status.turn}),
               "a status names a seat that is not at the table");
        require(feed->send(command::Shown{status.revision}));
    }
}

/// Returns whether the guest has taken them all, and so has the record.
bool try_host(const std::vector<std::string>& messages) {
    const auto wire = std::make_shared<Wire>();
    guest::Guest guest(
        {monopoly::mirrored_game(), catan::mirrored_game()},
        [&](const std::string&) { return std::make_unique<WireLink>(wire); },
        guest::Ticket{"BCDFGHJK", "", "Cy"});
    std::shared_ptr<guest::Mirror> shown;
    Feed<monopoly::TableTypes>* quay = nullptr;
    Feed<catan::TableTypes>* isle = nullptr;
    for (const std::string& message : messages) {
        wire->send(message);
        guest.poll({});
        const bool is_stopped = guest.stage() >= guest::Guest::Stage::stopped;
        const bool is_new = std::exchange(shown, guest.game()) != guest.game() || is_stopped;
        read_feed(shown.get(), quay, is_new);
        read_feed(shown.get(), isle, is_new);
        if (!is_stopped) continue;
        const std::string trouble = guest.trouble().english();
        INFO(trouble);
        REQUIRE_FALSE(trouble.empty());
        // These come from a library's exception, and not from a check.
        for (const char* jargon : {"json.exception", "::", "optional"})
            REQUIRE_THAT(trouble, !mentions(jargon));
        return false;
    }
    return guest.record() != nullptr;
}

/// A saved game is damaged as the document that it is, and not as one text.
std::string mutated_message(const std::string& text, Random& random) {
    Json message = parse_json(text);
    for (const char* key : {"beginning", "record"}) {
        if (!message.contains(key) || random.below(5) == 0) continue;
        message[key] = mutated(message[key], random);
        return to_line(message);
    }
    return mutated(text, random);
}

/// Each kind of message is as likely to be picked as another, however rare it is.
std::size_t pick(const std::map<std::string, std::vector<std::size_t>>& kinds, Random& random) {
    const auto& places = std::next(kinds.begin(), random.below(static_cast<int>(kinds.size())))->second;
    return places[random.below(static_cast<int>(places.size()))];
}

std::string kind_of(const Json& message) {
    std::string kind = message.value("type", "") + message.value("/step/action/type"_json_pointer, "");
    for (const auto& [key, value] : message.items()) kind += key;
    return kind;
}

TEST_CASE("damaged messages from a host") {
    const std::string game = GENERATE("monopoly", "catan");
    std::istringstream lines(read_file(PARLOR_FIXTURES "/hosts/" + game + ".jsonl"));
    std::vector<std::string> messages;
    std::map<std::string, std::vector<std::size_t>> kinds;
    for (std::string line; std::getline(lines, line); messages.push_back(line))
        kinds[kind_of(parse_json(line))].push_back(messages.size());
    REQUIRE(try_host(messages));

    const char* asked = std::getenv("PARLOR_HOST_MUTATIONS");
    const int count = asked != nullptr ? std::stoi(asked) : 150;
    int accepted = 0;
    for (int seed = 0; seed < count; ++seed) {
        CAPTURE(game, seed);
        Random random(seed, Stream::setup, messages.size());
        std::vector<std::string> damaged = messages;
        const std::size_t at = pick(kinds, random);
        damaged[at] =
            random.below(10) == 0 ? messages[pick(kinds, random)] : mutated_message(messages[at], random);
        accepted += try_host(damaged) ? 1 : 0;
    }
    CHECK(accepted > 0);
    CHECK(accepted < count / 2);
}

}  // namespace
}  // namespace parlor::fuzz
