#include <deque>

#include "net/rig.hpp"
#include "support/catch.hpp"

namespace parlor::net {
namespace {

using namespace std::chrono_literals;

std::string repeated(const std::string& text, int times) {
    std::string all;
    for (int count = 0; count < times; ++count) all += text;
    return all;
}

bool echoes(const Rig& rig) {
    const std::unique_ptr<Link> link = rig.link();
    link->send("hello");
    return next_from(*link) == "hello";
}

TEST_CASE("the service runs after messages, at its time, and when woken") {
    Rig rig;
    const std::unique_ptr<Link> link = rig.link();
    link->send("alarm 20");
    REQUIRE(eventually([&] { return rig.puppet.alarms == 1; }));
    // One run at the start, and at most one each for the opening, the message and the alarm.
    std::this_thread::sleep_for(20ms);
    const int runs = rig.puppet.runs;
    CHECK(runs <= 4);
    rig.puppet.wake();
    CHECK(eventually([&] { return rig.puppet.runs == runs + 1; }));
    rig.server.reset();
    rig.puppet.wake();
}

TEST_CASE("messages that wait together share runs") {
    constexpr int count = 40;
    Rig rig;
    std::deque<Socket> sockets;
    for (int made = 0; made < count; ++made) REQUIRE(sockets.emplace_back(rig).upgrade() == "101");
    rig.puppet.held = true;
    rig.puppet.wake();
    CHECK(eventually([&] { return rig.puppet.is_holding.load(); }));
    for (const Socket& socket : sockets) socket.write(frame("hush"));
    const int runs = rig.puppet.runs;
    rig.puppet.held = false;
    REQUIRE(eventually([&] { return rig.puppet.heard_by_run == count; }));
    CHECK(rig.puppet.runs - runs < count / 2);
}

TEST_CASE("a flood starves neither the service nor other peers") {
    const Rig rig;
    const Socket flooder(rig);
    REQUIRE(flooder.upgrade() == "101");
    const std::string burst = repeated(GENERATE(frame("hush"), frame("", '\x8a')), 1'000);
    const std::jthread flood([&](const std::stop_token& stop) {
        const std::stop_callback unblock(stop, [&] { flooder.hang_up(); });
        while (flooder.write(burst)) {
        }
    });
    const std::unique_ptr<Link> link = rig.link();
    link->send("alarm 10");
    CHECK(eventually([&] { return rig.puppet.alarms == 1; }));
    CHECK(echoes(rig));
}

TEST_CASE("a peer that never reads is not heard, delays nobody, and is closed") {
    constexpr int requests = 200;
    const Rig rig({.limits = {.silence = 1s}});
    const Socket deaf(rig);
    REQUIRE(deaf.upgrade() == "101");
    deaf.write(repeated(frame("big 100000"), requests));
    CHECK(echoes(rig));
    CHECK(eventually([&] { return rig.puppet.closed == 2; }));
    CHECK(rig.puppet.heard < requests / 10);
}

TEST_CASE("a slow reader of a long message is kept") {
    const Rig rig({.limits = {.silence = 1s}});
    const Socket slow(rig);
    REQUIRE(slow.upgrade() == "101");
    slow.write(frame("big 16000000"));
    for (int piece = 0; piece < 30; ++piece) {
        REQUIRE(slow.read(128 * kibibyte).size() == 128 * kibibyte);
        std::this_thread::sleep_for(50ms);
    }
    CHECK(rig.puppet.closed == 0);
}

TEST_CASE("a peer with too much unsent, or that ignores a close, is dropped") {
    const Rig rig({.limits = {.request_time = 1s, .closing_time = 10ms}});
    const Socket socket(rig);
    REQUIRE(socket.upgrade() == "101");
    socket.write(frame(GENERATE(std::string("bye"), "big " + std::to_string(most_unsent_bytes))));
    CHECK(eventually([&] { return rig.puppet.closed == 1; }));
}

TEST_CASE("a silent peer is closed, and one that answers pings is kept") {
    const Rig rig({.limits = {.silence = 1s}});
    const std::unique_ptr<Link> idle = rig.link();
    REQUIRE(eventually([&] { return rig.puppet.opened == 1; }));
    const Socket silent(rig);
    REQUIRE(silent.upgrade() == "101");
    CHECK(silent.read(2) == std::string{'\x89', 0});
    CHECK(eventually([&] { return rig.puppet.closed == 1; }));
    idle->send("hello");
    CHECK(next_from(*idle) == "hello");
}

TEST_CASE("a frame that is no request closes the socket with its code") {
    const auto [bytes, code] = GENERATE(table<std::string, int>({
        {frame("hello", '\x82'), 1003},
        {frame("\xff"), 1007},
        {std::string{'\x81', '\xff', 0, 0, 0, 0, 0, 1, 0, 1, 0, 0, 0, 0}, 1009},
    }));
    const Rig rig;
    const Socket socket(rig);
    REQUIRE(socket.upgrade() == "101");
    socket.write(bytes + frame("hello"));
    CHECK(socket.read_frame() == std::string{static_cast<char>(code / 256), static_cast<char>(code % 256)});
    CHECK(rig.puppet.heard == 0);
}

}  // namespace
}  // namespace parlor::net
