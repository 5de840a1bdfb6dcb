#include <sys/resource.h>

#include "core/files.hpp"
#include "net/rig.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

namespace parlor::net {
namespace {

using namespace std::chrono_literals;

std::string fetch(const Rig& rig, const std::string& start, const std::string& rest = "\r\n") {
    const Socket socket(rig);
    socket.write(start + " HTTP/1.1\r\nHost: 127.0.0.1:9\r\nConnection: close\r\n" + rest);
    return socket.read(mebibyte);
}

struct Site {
    Site() {
        make_folder(folder / "web/art");
        write_file(folder / "web/index.html", "<p>Hello");
        write_file(folder / "web/art/old map.svg", "<svg/>");
        write_file(folder / "web/.hidden", "secret");
        write_file(folder / "beside", "secret");
    }

    ScratchFolder folder;
};

TEST_CASE("the page's files are served from memory, with their guards") {
    const Site site;
    const Rig rig({.page = site.folder / "web"});
    std::filesystem::remove_all(site.folder / "web");

    const std::string page = fetch(rig, "GET /?from=chat");
    CHECK(page.starts_with("HTTP/1.1 200"));
    CHECK(page.ends_with("\r\n\r\n<p>Hello"));
    for (const char* part :
         {"Content-Type: text/html; charset=utf-8", "default-src 'self';", "ws://127.0.0.1:9 ",
          "frame-ancestors 'none'", "nosniff", "no-referrer", "Cache-Control: no-cache"})
        CHECK_THAT(page, mentions(part));
    CHECK(fetch(rig, "HEAD /") + "<p>Hello" == page);
    CHECK_THAT(fetch(rig, "GET /art/old%20map.svg"), mentions("image/svg+xml"));

    const std::string tag = page.substr(page.find("ETag: ") + 6, 34);
    const std::string again = fetch(rig, "GET /", "If-None-Match: W/" + tag + "\r\n\r\n");
    CHECK(again.starts_with("HTTP/1.1 304"));
    CHECK(again.ends_with("\r\n\r\n"));
    CHECK(fetch(rig, "GET /art/old%20map.svg", "If-None-Match: " + tag + "\r\n\r\n").ends_with("<svg/>"));
}

TEST_CASE("one connection fetches several files, and a strange Host stays out of the policy") {
    const Site site;
    const Rig rig({.page = site.folder / "web"});
    const Socket socket(rig);
    for (int count = 0; count < 2; ++count) {
        socket.write("GET / HTTP/1.1\r\nHost: a; script-src *\r\n\r\n");
        CHECK_THAT(socket.read_header(), !mentions("script-src"));
        CHECK(socket.read(8) == "<p>Hello");
    }
}

TEST_CASE("no request names a file, and a bad one gets its status") {
    const Site site;
    const Rig rig({.page = site.folder / "web"});
    for (const std::string path :
         {"/../beside", "/%2e%2e/beside", "/art", "/.hidden", "/index.html%00", "/%"})
        CHECK(fetch(rig, "GET " + path).starts_with("HTTP/1.1 404"));
    CHECK(fetch(rig, "POST /", "Content-Length: 2\r\n\r\nhi").starts_with("HTTP/1.1 405"));
    CHECK(fetch(rig, "GET /", "Content-Length: 2\r\n\r\nhi").starts_with("HTTP/1.1 400"));
    CHECK(fetch(rig, "GET /ws").starts_with("HTTP/1.1 400"));
    CHECK(fetch(rig, "\x16\x03\x01").starts_with("HTTP/1.1 400"));
    const auto cookie = [](std::size_t size) { return "Cookie: " + std::string(size, 'c') + "\r\n\r\n"; };
    CHECK(fetch(rig, "GET /", cookie(largest_header_bytes - 100)).starts_with("HTTP/1.1 200"));
    CHECK(fetch(rig, "GET /", cookie(2 * largest_header_bytes)).starts_with("HTTP/1.1 431"));
}

TEST_CASE("a request that never ends is closed") {
    const Rig rig({.limits = {.request_time = 50ms}});
    const Socket socket(rig);
    socket.write("GET /");
    CHECK(eventually([&] { return !socket.write("a"); }));
    CHECK_THAT(socket.read(100), !mentions("431"));
}

TEST_CASE("another site's page cannot use the socket") {
    const Rig rig({.origins = {"Play.Example.org/"}});
    const auto status = [&](const std::string& origin, const std::string& host) {
        return Socket(rig).upgrade("Origin: " + origin + "\r\n", host);
    };
    std::array<char, 256> own{};
    gethostname(own.data(), own.size() - 1);
    for (const std::string host :
         {"192.168.1.5:7275", "[fd00::2]:7275", "LocalHost:1", std::as_const(own).data()})
        CHECK(status("http://" + host, host) == "101");
    CHECK(status("https://play.example.org", "127.0.0.1:7275") == "101");
    CHECK(Socket(rig).upgrade("", "anything.example") == "101");

    CHECK(status("http://rebound.example:7275", "rebound.example:7275") == "403");
    CHECK(status("http://127.0.0.1.rebound.example", "127.0.0.1.rebound.example") == "403");
    for (const char* origin : {"null", "", "http://127.0.0.1:8000", "http://play.example.org",
                               "https://play.example.org.example", "https://play.example.org:8443"})
        CHECK(status(origin, "127.0.0.1:7275") == "403");
}

TEST_CASE("a caller that a proxy passes on is counted by its own address") {
    const Rig rig({.limits = {.connections_an_address = 1}});
    const std::string passed_on = "X-Forwarded-For: 127.0.0.1\r\nX-Forwarded-For: 10.0.0.1, 192.0.2.7\r\n";
    {
        const Socket first(rig);
        REQUIRE(first.upgrade(passed_on) == "101");
        first.write(frame("who"));
        CHECK(first.read_frame() == "elsewhere 192.0.2.7");
        CHECK(Socket(rig).upgrade("X-Real-IP: 192.0.2.7\r\n") == "429");
        CHECK(Socket(rig).upgrade("X-Forwarded-For: 192.0.2.8\r\n") == "101");
        const Socket near(rig);
        CHECK(near.upgrade() == "101");
        CHECK(Socket(rig).upgrade() == "101");
    }
    CHECK(eventually([&] { return Socket(rig).upgrade(passed_on) == "101"; }));
}

TEST_CASE("a full server turns callers away, but not its own program") {
    const Rig rig({.limits = {.connections = 2}});
    {
        const Socket first(rig);
        const Socket second(rig);
        CHECK(Socket(rig).upgrade() == "503");
        const std::unique_ptr<Link> own = rig.link(true);
        own->send("hello");
        CHECK(next_from(*own) == "hello");
    }
    CHECK(eventually([&] { return Socket(rig).upgrade() == "101"; }));
}

TEST_CASE("a server that runs out of descriptors accepts again when there are some") {
    const Rig rig;
    const Socket known(rig);
    REQUIRE(known.upgrade() == "101");
    const Socket waiting;
    rlimit before{};
    getrlimit(RLIMIT_NOFILE, &before);
    const rlimit none{0, before.rlim_max};
    setrlimit(RLIMIT_NOFILE, &none);
    waiting.connect_to(rig);
    known.write(frame("still here"));
    const std::string echo = known.read_frame();
    setrlimit(RLIMIT_NOFILE, &before);
    CHECK(echo == "still here");
    CHECK(waiting.upgrade() == "101");
}

TEST_CASE("a port can be taken again at once, but not twice") {
    Rig rig;
    const ServerOptions same{.port = rig.server->address().port};
    Puppet other;
    CHECK_THROWS_WITH(Server(same, other), mentions("Another program is using port"));
    CHECK(fetch(rig, "GET /").starts_with("HTTP/1.1 404"));
    rig.server.reset();
    CHECK_NOTHROW(Server(same, other));
}

}  // namespace
}  // namespace parlor::net
