// The spelling of hosts' names and IP addresses.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace parlor::net {

/// Frees a text that GLib made. A null one is empty.
std::string taken(char* text);
std::string lower_case(std::string_view ascii);

/// The usual spelling of an IP address, if the text is one. An IPv4 address in IPv6's form becomes plain.
std::optional<std::string> ip_address(const std::string& text);
/// An IPv4 address as it is, and the first 64 bits of an IPv6 one: a home has all that begin so.
std::string network_of(const std::string& ip);
bool is_loopback(const std::string& ip);
/// An IPv6 address gets its brackets.
std::string bracketed(const std::string& host);

struct Authority {
    std::string host;  ///< Without brackets.
    std::string port;  ///< It may be empty.
};

/// Splits "host:port", and checks neither.
Authority split_authority(const std::string& text);

}  // namespace parlor::net
