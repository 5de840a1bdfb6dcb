// net-dial ADDRESS[#CODE] REQUEST: prints the first message that the desktop game's link gets, or its
// failure.
#include <chrono>
#include <iostream>
#include <thread>

#include "net/link.hpp"

int main(int count, char** arguments) try {
    using namespace parlor::net;
    if (count != 3) return 2;
    const auto [address, code] = read_address(arguments[1]);
    const std::unique_ptr<Link> link = dial_to(address)(code);
    link->send(arguments[2]);
    for (;; std::this_thread::sleep_for(std::chrono::milliseconds(2))) {
        const bool is_closed = link->stage() == Link::Stage::closed;
        const std::optional<std::string> text = link->receive();
        if (!text && !is_closed) continue;
        std::cout << text.value_or(link->failure().english());
        return text ? 0 : 1;
    }
} catch (const std::exception& error) {
    std::cerr << error.what();
    return 2;
}
