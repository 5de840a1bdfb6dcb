#include "net/hosts.hpp"

#include <arpa/inet.h>
#include <glib.h>

#include <algorithm>
#include <array>
#include <memory>

namespace parlor::net {
namespace {

std::string spelt_ip(int family, const void* bytes) {
    std::array<char, INET6_ADDRSTRLEN> text{};
    return inet_ntop(family, bytes, text.data(), text.size());
}

}  // namespace

std::string taken(char* text) {
    const std::unique_ptr<char, decltype(&g_free)> owned(text, g_free);
    return text != nullptr ? text : "";
}

std::string lower_case(std::string_view ascii) {
    std::string lower(ascii);
    for (char& letter : lower) letter = g_ascii_tolower(letter);
    return lower;
}

std::optional<std::string> ip_address(const std::string& text) {
    in6_addr bytes{};
    if (inet_pton(AF_INET, text.c_str(), &bytes) == 1) return spelt_ip(AF_INET, &bytes);
    if (inet_pton(AF_INET6, text.c_str(), &bytes) != 1) return std::nullopt;
    return IN6_IS_ADDR_V4MAPPED(&bytes) ? spelt_ip(AF_INET, &bytes.s6_addr[12]) : spelt_ip(AF_INET6, &bytes);
}

std::string network_of(const std::string& ip) {
    in6_addr bytes{};
    if (inet_pton(AF_INET6, ip.c_str(), &bytes) != 1) return ip;
    std::fill_n(&bytes.s6_addr[8], 8, 0);
    return spelt_ip(AF_INET6, &bytes) + "/64";
}

bool is_loopback(const std::string& ip) {
    return ip.starts_with("127.") || ip == "::1";
}

std::string bracketed(const std::string& host) {
    return host.find(':') == std::string::npos ? host : "[" + host + "]";
}

Authority split_authority(const std::string& text) {
    if (text.starts_with('[') && text.ends_with(']')) return {text.substr(1, text.size() - 2)};
    if (const std::size_t end = text.find("]:"); text.starts_with('[') && end != std::string::npos)
        return {text.substr(1, end - 1), text.substr(end + 2)};
    if (std::ranges::count(text, ':') != 1) return {text};
    const std::size_t colon = text.find(':');
    return {text.substr(0, colon), text.substr(colon + 1)};
}

}  // namespace parlor::net
