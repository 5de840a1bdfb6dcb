// A host that lies stops its guest, with a message that names the fault.
#include <glib.h>

#include "guest/party.hpp"
#include "match/saves/record.hpp"
#include "monopoly/session/themes.hpp"
#include "support/data_folder.hpp"

namespace parlor::guest {
namespace {

/// Changes a message, if it is of the kind that it is after. Returns whether it did.
using Lie = std::function<bool(Json&)>;

Lie setting(const std::string& place, const Json& value) {
    return [pointer = Json::json_pointer(place), value](Json& message) {
        if (!message.contains(pointer) || message[pointer] == value) return false;
        message[pointer] = value;
        return true;
    };
}

/// For a saved game, which a message holds as text.
Lie inside(const std::string& key, const Lie& lie) {
    return [=](Json& message) {
        if (!message.contains(key)) return false;
        Json game = parse_json(message[key].get<std::string>());
        REQUIRE(lie(game));
        message[key] = game.dump();
        return true;
    };
}

/// Tells the second screen one lie in a short game. It is left with the messages that the lie has led to.
template <class Subject>
struct Deceit : Party<Subject> {
    explicit Deceit(const Lie& lie) {
        auto& host = this->create(this->table_of("human,human,easy", {seat_at(0)}));
        victim = &this->join("Bo");
        victim->guest->set_ready(true);
        this->settle();
        victim->wire->tap = [this, lie](std::string& text) {
            Json message = parse_json(text);
            told = told || lie(message);
            text = message.dump();
        };
        host.guest->start();
        this->play_until([&] { return told; },
                         [&] {
                             if (host.status.steps > 100) host.send(command::Adjourn{});
                         });
    }

    std::string trouble() const { return victim->guest->trouble().english(); }

    Screen<Subject>* victim = nullptr;
    bool told = false;
};

template <class Subject>
void check_caught(const Lie& lie, const std::string& cause) {
    Deceit<Subject> party(lie);
    CHECK_THAT(party.trouble(), mentions(cause));
    party.pass(60);
    CHECK(party.victim->guest->stage() == Guest::Stage::stopped);
    CHECK(party.victim->asked().empty());

    party.victim->guest->try_again();
    party.finish();
}

TEMPLATE_TEST_CASE("a lie about a game stops the guest, which can then try again", "", Quay, Isle) {
    const auto check = check_caught<TestType>;
    check(setting("/step/seat", 2), "step: this step is against the rules. ");
    check(setting("/events/0/seat", 2), "events: this is not what the rules make");
    check(setting("/throw/steps/1/0", 1'000'000), "throw.steps[1][0]");
    check(setting("/seats/0/seat", 3), "seats[0].seat");
    check(setting("/answered", {2}), "this seat is not asked");
    check(setting("/you", 99), "not the table that you joined");
    check(setting("/state/round", 99), "state: this is not what the rules make");
    check(setting("/phase", "pending"), "is not one of the choices");
    check(inside("beginning", setting("/rules_revision", 99)), "newer version of the rules");
    check(inside("beginning", setting("/rules_revision", 0)), "older version of the rules");
    check([](Json& message) { return message.contains("step") && setting("/revision", 5)(message); },
          "does not follow");
    check([](Json& message) { return message.contains("throw") && (message["undone"] = 2, true); },
          "no move to take back");
}

TEST_CASE("a host cannot hide a seat's own card, swap the rules or make up points") {
    check_caught<Isle>(
        [](Json& message) {
            return message.contains("/step/chance/stolen"_json_pointer) &&
                   setting("/step/chance", nullptr)(message);
        },
        "no secret from you");
    check_caught<Isle>(
        [](Json& message) { return message.contains("throw") && setting("/step/chance", nullptr)(message); },
        "no deal of the hidden cards");
    check_caught<Isle>(inside("beginning", setting("/options/points_to_win", 5)),
                       "not the beginning of this table's game");
    check_caught<Isle>(setting("/state/points/0", 40), "no deal of the hidden cards");
}

TEST_CASE("a record that is legal, but not of the game that was played, is refused") {
    const Lie swap_the_game = [](Json& game) {
        const std::array kinds{&Quay::kind()};
        const auto played = read_game(kinds, game.dump());
        // It has as many steps and the same end, but an offer that was turned down is another.
        for (Json& step : game["log"]) {
            if (step["action"]["type"] != "offer" || step["action"]["give"]["cash"] < 2) continue;
            step["action"]["give"]["cash"] = 1;
            try {
                return read_game(kinds, game.dump())->steps() == played->steps();
            } catch (const Error&) {
                step = parse_json(record_of(*played))["log"][&step - &game["log"][0]];
            }
        }
        return false;
    };
    check_caught<Quay>(inside("record", swap_the_game), "not the game that was played");
}

std::string big_endian(std::size_t number) {
    return {static_cast<char>(number >> 24U), static_cast<char>(number >> 16U),
            static_cast<char>(number >> 8U), static_cast<char>(number)};
}

/// A grey picture whose pixel data unpacks to about that many zero bytes. The decoder reads no checksum.
std::string png_of_zeros(int side, int bytes) {
    // One block in the fixed code: a zero, and then copies of the 258 bytes before.
    std::string bits = "11000110000";
    for (int made = 1; made < bytes; made += 258) bits += "1100010100000";
    bits += "0000000";
    std::string packed = "\x78\x01" + std::string(bits.size() / 8 + 5, '\0');
    for (std::size_t at = 0; at < bits.size(); ++at)
        packed[2 + at / 8] = static_cast<char>(packed[2 + at / 8] | (bits[at] - '0') << at % 8);
    const auto chunk = [](const char* type, const std::string& body) {
        return big_endian(body.size()) + type + body + "sum!";
    };
    return "\x89PNG\r\n\x1A\n" +
           chunk("IHDR", big_endian(side) + big_endian(side) + std::string{8, 0, 0, 0, 0}) +
           chunk("IDAT", packed) + chunk("IEND", "");
}

Lie with_picture(const std::string& name, const std::string& file) {
    return inside("beginning", [=](Json& game) {
        g_autofree const char* text =
            g_base64_encode(reinterpret_cast<const guchar*>(file.data()), file.size());
        game["theme"] = "from-the-host";
        game["data"]["theme"]["centre_art"] = name;
        game["data"]["pictures"][name] = text;
        return true;
    });
}

TEST_CASE("a host's pictures are held to a theme's limits before they are decoded") {
    const std::string sound = png_of_zeros(8, 72);
    check_caught<Quay>(with_picture("a.png", "GIF89a"), "not a PNG picture");
    check_caught<Quay>(with_picture("a.png", sound.substr(0, 45)), "damaged");
    check_caught<Quay>(with_picture("a.png", png_of_zeros(20'000, 72)), "neither side may be more than");
    check_caught<Quay>(with_picture("a.png", png_of_zeros(8, 5'000'000)), "damaged");
    check_caught<Quay>(with_picture("a.png", sound + std::string(5U << 20U, ' ')), "MiB in all");
    check_caught<Quay>(with_picture("../a.png", sound), "in the theme's folder");
}

TEST_CASE("a host's theme is played with, but does not become one of the player's") {
    const DataFolder folder;
    const Deceit<Quay> party(with_picture("a.png", png_of_zeros(8, 72)));
    REQUIRE(party.trouble().empty());
    CHECK(party.victim->feed->content().theme.pictures.contains("a.png"));
    CHECK_THROWS_AS(monopoly::edition_with_theme("from-the-host"), Error);
}

TEST_CASE("what a later host may add is passed over") {
    Deceit<Isle> party([](Json& message) {
        if (!message.contains("step")) return false;
        message["events"][0]["mood"] = "glad";
        message["events"].insert(message["events"].begin(), Json{{"type", "fanfare"}});
        return true;
    });
    party.victim->wire->send(R"({"type":"weather"})");
    party.finish();
}

}  // namespace
}  // namespace parlor::guest
