#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace parlor::net {

inline constexpr std::uint16_t usual_port = 7275;

/// Where a host's page is. Its WebSocket is at "ws" under that.
struct Address {
    bool secure = false;
    std::string host;  ///< A name, or an IP address without brackets.
    std::uint16_t port = usual_port;
    std::string path = "/";  ///< It begins and ends with a slash.

    bool operator==(const Address&) const = default;
};

/// An address as people type or paste it, and whatever followed its "#", such as a table's code.
struct TypedAddress {
    Address address;
    std::string fragment;
};

/// Throws an Error that names the cause.
TypedAddress read_address(std::string_view typed);
/// An IP address to listen on, perhaps with a port, which may be 0. Throws an Error that names the cause.
Address read_listening_address(std::string_view typed);
/// Such as "[::1]:7275".
std::string host_and_port_of(const Address& address);
/// The same, without a port that the scheme implies.
std::string authority_of(const Address& address);
/// Such as "http://192.168.1.5:7275/". `read_address` gives the address back.
std::string url_of(const Address& address);
/// The shortest text that `read_address` takes for it, such as "192.168.1.5:7275".
std::string short_form_of(const Address& address);

struct Interface {
    std::string name;  ///< Such as "wlan0".
    std::string address;
};

/// This machine's IPv4 addresses, from the system's list. The likeliest home network is first, and the
/// loopback address last.
std::vector<Interface> interfaces();

}  // namespace parlor::net
