#include "net/address.hpp"

#include "net/door.hpp"
#include "support/catch.hpp"

namespace parlor::net {
namespace {

using Pairs = std::initializer_list<std::pair<std::string, std::string>>;

TEST_CASE("an address is read as people type and paste it") {
    for (const auto& [typed, url] : Pairs{
             {"192.168.1.5", "http://192.168.1.5:7275/"},
             {" 192.168. 1.5 : 8000\n", "http://192.168.1.5:8000/"},
             {"192.168.001.010:", "http://192.168.1.10:7275/"},
             {"\u00a0１９２．１６８．１．５：８０００", "http://192.168.1.5:8000/"},
             {"HTTP://192.168.1.5:7275/", "http://192.168.1.5:7275/"},
             {"<http://192.168.1.5:7275/index.html>.", "http://192.168.1.5:7275/"},
             {"ws://LocalHost:9/ws/", "http://localhost:9/"},
             {"Kitchen-PC", "http://kitchen-pc:7275/"},
             {"kitchen.local", "http://kitchen.local:7275/"},
             {"::1", "http://[::1]:7275/"},
             {"[FD00:0::2]", "http://[fd00::2]:7275/"},
             {"wss://[::1]:8443/ws", "https://[::1]:8443/"},
             {"Play.Example.org.", "https://play.example.org/"},
             {"play.example.org:443", "https://play.example.org/"},
             {"play.example.org:7275", "http://play.example.org:7275/"},
             {"http://play.example.org", "http://play.example.org/"},
             {"http://play.example.org:443", "http://play.example.org:443/"},
             {"https://kitchen", "https://kitchen/"},
             {"example.org/Games//Parlor/ws", "https://example.org/Games/Parlor/"},
             {"example.org/jeux/é", "https://example.org/jeux/%C3%A9/"},
             {"Bücher.example", "https://xn--bcher-kva.example/"},
         }) {
        INFO(typed);
        const auto [address, fragment] = read_address(typed);
        CHECK(url_of(address) == url);
        CHECK(fragment.empty());
        CHECK(read_address(url).address == address);
        CHECK(read_address(short_form_of(address)).address == address);
    }
}

TEST_CASE("a short address has only what a browser needs") {
    CHECK(short_form_of({.host = "192.168.1.5"}) == "192.168.1.5:7275");
    CHECK(short_form_of({true, "play.example.org", 443}) == "play.example.org");
    CHECK(short_form_of({true, "play.example.org", 8443}) == "https://play.example.org:8443");
}

TEST_CASE("an invitation's code comes with its address") {
    for (const char* typed :
         {"10.0.0.2#BKTR-MXSD", "http://10.0.0.2:7275/#BKTR-MXSD", "10.0.0.2 # BKTR-MXSD ",
          "ws://10.0.0.2:7275/ws?a=1&table=BKTR-MXSD&b=2", "10.0.0.2/?from=chat#BKTR-MXSD"}) {
        INFO(typed);
        CHECK(read_address(typed).address == Address{.host = "10.0.0.2"});
        CHECK(read_address(typed).fragment == "BKTR-MXSD");
    }
}

TEST_CASE("a bad address is refused with its cause") {
    for (const auto& [typed, cause] : Pairs{
             {" ", "Type the host's address"},
             {"#BKTRMXSD", "Type the host's address"},
             {":7275", "needs a host"},
             {"192.168.1", "four numbers"},
             {"192.168.1.256", "four numbers"},
             {"192.168.1.5.7275", "four numbers"},
             {"192.168.1.5 7275", "no spaces"},
             {"kitchen\r\nCookie: x", "no spaces"},
             {"kitchen:0", "not a port"},
             {"kitchen:65536", "not a port"},
             {"kitchen:{x}", "{x}"},
             {"ftp://kitchen", "ftp://"},
             {"ada@example.org", "not a host's name"},
             {"[::1", "not a host's name"},
             {"a..b", "not a host's name"},
             {"\xff", "not an address"},
             {std::string("a\0b", 3), "not an address"},
             {std::string(2'000, 'a'), "too long"},
         }) {
        INFO(typed);
        CHECK_THROWS_WITH(read_address(typed), mentions(cause));
    }
}

TEST_CASE("a server listens on an IP address") {
    CHECK(host_and_port_of(read_listening_address("LOCALHOST:0")) == "127.0.0.1:0");
    CHECK(host_and_port_of(read_listening_address("[::]")) == "[::]:7275");
    CHECK_THROWS_WITH(read_listening_address("example.org:80"), mentions("not an IP address"));
}

TEST_CASE("the loopback address is the last interface") {
    const std::vector<Interface> all = interfaces();
    REQUIRE(!all.empty());
    CHECK(all.back().address.starts_with("127."));
}

TEST_CASE("only a proxy on this machine is believed") {
    CHECK(caller_at("192.0.2.1", "198.51.100.1").address == "192.0.2.1");
    CHECK(caller_at("::ffff:192.0.2.1").address == "192.0.2.1");
    CHECK(caller_at("::ffff:127.0.0.1").place == Caller::Place::this_machine);
    CHECK(caller_at("fe80::1%wlan0").address == "fe80::/64");
    CHECK(caller_at("::1", "[2001:db8:1:2:3:4:5:6]:80").address == "2001:db8:1:2::/64");
    for (const char* claim : {"127.0.0.1", "", "nonsense"})
        CHECK(caller_at("127.0.0.1", claim).place == Caller::Place::elsewhere);
}

}  // namespace
}  // namespace parlor::net
