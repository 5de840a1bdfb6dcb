#include "net/rig.hpp"
#include "support/catch.hpp"

namespace parlor::net {
namespace {

using namespace std::chrono_literals;

TEST_CASE("a link carries messages in order, with a socket or without") {
    const bool is_local = GENERATE(false, true);
    const Rig rig;
    const std::unique_ptr<Link> link = rig.link(is_local);
    const std::vector<std::string> texts{"one", "", "zwölf", std::string(largest_request_bytes, 'x')};
    for (const std::string& text : texts) link->send(text);
    link->send("who");
    for (const std::string& text : texts) CHECK((next_from(*link) == text));
    CHECK(next_from(*link) == (is_local ? "this program this program" : "this machine 127.0.0.1"));
    CHECK(link->stage() == Link::Stage::open);
}

TEST_CASE("what was sent before a close can be received, and nothing after it is heard") {
    const Rig rig;
    const std::unique_ptr<Link> link = rig.link(GENERATE(false, true));
    link->send("bye");
    link->send("hello");
    CHECK(failure_of(*link) == "The host closed the connection.");
    CHECK(link->receive() == "farewell");
    CHECK(!link->receive());
    CHECK(eventually([&] { return rig.puppet.closed == 1; }));
    CHECK(rig.puppet.heard == 1);
}

TEST_CASE("a congested peer is drained once it has read") {
    const Rig rig;
    const std::unique_ptr<Link> link = rig.link(GENERATE(false, true));
    link->send("fill");
    REQUIRE(eventually([&] { return rig.puppet.filled == 1; }));
    std::string text;
    while ((text = next_from(*link)).starts_with('f')) {
    }
    CHECK(text == "drained");
}

TEST_CASE("a link's last words arrive though it is destroyed at once") {
    const Rig rig;
    rig.link(GENERATE(false, true))->send("hush");
    CHECK(eventually([&] { return rig.puppet.closed == 1; }));
    CHECK(rig.puppet.heard == 1);
}

TEST_CASE("a server that goes closes its links, and tells the service of each") {
    Rig rig;
    const Dial dial = rig.server->dial();
    const std::unique_ptr<Link> far = rig.link();
    REQUIRE(eventually([&] { return rig.puppet.opened == 1; }));
    const std::unique_ptr<Link> near = dial("");
    near->send("last");
    rig.server.reset();
    CHECK(rig.puppet.closed == 2);
    CHECK(rig.puppet.heard_by_run == 1);
    CHECK(near->receive() == "last");
    CHECK(near->stage() == Link::Stage::closed);
    CHECK(!failure_of(*far).empty());
    CHECK(dial("")->stage() == Link::Stage::closed);
}

TEST_CASE("the bell rings for the opening, each message and the end") {
    const bool is_local = GENERATE(false, true);
    const Rig rig;
    std::atomic<int> rings = 0;
    const Bell bell = [&] { ++rings; };
    const std::unique_ptr<Link> link =
        (is_local ? rig.server->dial(bell) : dial_to(rig.server->address(), bell))("");
    link->send("bye");
    CHECK(eventually([&] { return rings == 3; }));
}

TEST_CASE("a link takes a saved game with pictures, and no more than its limits") {
    const Rig rig;
    const std::unique_ptr<Link> link = rig.link();
    const std::string largest = "big " + std::to_string(largest_reply_bytes);
    SECTION("one message") {
        link->send(largest);
        CHECK(next_from(*link).size() == largest_reply_bytes);
        link->send("big " + std::to_string(largest_reply_bytes + 1));
        CHECK_THAT(failure_of(*link), mentions("too large"));
    }
    SECTION("unread messages") {
        for (std::size_t asked = 0; asked <= most_unread_bytes; asked += mebibyte)
            link->send("big " + std::to_string(mebibyte));
        CHECK_THAT(failure_of(*link), mentions("keep up"));
    }
}

TEST_CASE("a link says why it could not connect") {
    const Socket host;
    SECTION("refused") {
        CHECK_THAT(failure_of(*dial_to(host.address())("")), mentions("No Parlor is hosting at 127.0.0.1:"));
    }
    SECTION("no such name") {
        // No query can hold so long a label, so none is sent.
        CHECK_THAT(failure_of(*dial_to({.host = std::string(70, 'a')})("")), mentions("No host named aaa"));
    }
    SECTION("timed out") {
        host.listen();
        CHECK_THAT(failure_of(*dial_to(host.address(), {}, {.connecting_time = 50ms})("")),
                   mentions("in time"));
    }
    SECTION("something else") {
        const auto [reply, cause] = GENERATE(table<std::string, std::string>({
            {"SSH-2.0-OpenSSH\r\n\r\n", "not a Parlor"},
            {"HTTP/1.1 200 OK\r\nContent-Length: 0\r\n\r\n", "not a Parlor"},
            {"HTTP/1.1 503 Service Unavailable\r\nContent-Length: 0\r\n\r\n", "too busy"},
        }));
        host.listen();
        Address address = host.address();
        address.path = "/games/";
        const std::unique_ptr<Link> link = dial_to(address)("B C\r\n");
        const Socket call = host.accept();
        CHECK_THAT(call.read_header(), mentions("GET /games/ws?table=B%20C%0D%0A HTTP/1.1\r\n"));
        call.write(reply);
        CHECK_THAT(failure_of(*link), mentions(cause));
    }
}

TEST_CASE("a link notices a host that has stopped") {
    Rig rig;
    const std::unique_ptr<Link> link = dial_to(rig.server->address(), {}, {.silence = 200ms})("");
    REQUIRE(eventually([&] { return rig.puppet.opened == 1; }));
    rig.puppet.held = true;
    link->send("hush");
    CHECK(failure_of(*link) == "The host stopped answering.");
    rig.puppet.held = false;
}

}  // namespace
}  // namespace parlor::net
