#include "net/address.hpp"

#include <arpa/inet.h>
#include <fmt/core.h>
#include <glib.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <memory>
#include <optional>

#include "core/spelling.hpp"
#include "net/hosts.hpp"
#include "parlor/core/error.hpp"

namespace parlor::net {
namespace {

constexpr std::size_t longest_address = 1'000;
constexpr std::uint16_t http_port = 80;
constexpr std::uint16_t https_port = 443;

[[noreturn]] void refuse_address(Message cause) {
    throw Error("bad_address", std::move(cause));
}

/// Removes the separator and what follows it from the text, and returns what followed.
std::optional<std::string> cut_off(std::string& text, std::string_view separator) {
    const std::size_t at = text.find(separator);
    if (at == std::string::npos) return std::nullopt;
    std::string rest = text.substr(at + separator.size());
    text.resize(at);
    return rest;
}

/// Gives wide letters and odd spaces their plain forms, and drops the marks that a sentence puts round it.
std::string plain_address(std::string_view typed) {
    if (typed.size() > longest_address) refuse_address(msg("That is too long to be an address."));
    typed = trimmed(typed);
    if (typed.empty()) return {};
    if (g_utf8_validate_len(typed.data(), typed.size(), nullptr) == 0)
        refuse_address(msg("{typed} is not an address.", {{"typed", in_quotes(typed)}}));
    std::string text = taken(g_utf8_normalize(std::string(typed).c_str(), -1, G_NORMALIZE_NFKC));
    text.erase(text.find_last_not_of(">\"').,") + 1);
    return text.erase(0, text.find_first_not_of("<\"'("));
}

std::string without_spaces(const std::string& text) {
    static GRegex* const round_marks = g_regex_new(R"(\s*([.:/\[\]])\s*)", {}, {}, nullptr);
    std::string joined(trimmed(taken(g_regex_replace(round_marks, text.c_str(), -1, 0, "\\1", {}, nullptr))));
    if (std::ranges::any_of(joined, [](unsigned char letter) { return letter <= ' '; }))
        refuse_address(msg("An address has no spaces in it. One looks like 192.168.1.5:7275."));
    return joined;
}

std::optional<unsigned> whole_number(std::string_view digits, unsigned most) {
    unsigned number = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    if (error != std::errc() || end != digits.data() + digits.size() || number > most) return std::nullopt;
    return number;
}

/// A router's label may pad the numbers with zeros, which the system would read as octal.
std::string read_ipv4(const std::string& typed) {
    std::string address;
    for (std::optional<std::string> rest = typed; rest;) {
        std::string part = *rest;
        rest = cut_off(part, ".");
        const std::optional<unsigned> number = whole_number(part, UINT8_MAX);
        address += (number ? std::to_string(*number) : "?") + (rest ? "." : "");
    }
    if (!ip_address(address)) {
        refuse_address(msg("{typed} is not an IP address, which has four numbers from 0 to 255.",
                           {{"typed", in_quotes(typed)}}));
    }
    return address;
}

std::string read_host(std::string typed) {
    if (typed.ends_with('.')) typed.pop_back();
    if (typed.empty()) refuse_address(msg("The address needs a host, such as 192.168.1.5."));
    if (typed.find_first_not_of("0123456789.") == std::string::npos) return read_ipv4(typed);
    if (const std::optional<std::string> ip = ip_address(typed)) return *ip;
    const std::string name = taken(g_hostname_to_ascii(typed.c_str()));
    if (name.empty() || name.starts_with('.') || name.ends_with('.') ||
        name.find("..") != std::string::npos ||
        name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-_") != std::string::npos)
        refuse_address(msg("{typed} is not a host's name or IP address.", {{"typed", in_quotes(typed)}}));
    return name;
}

struct HostAndPort {
    std::string host;
    std::optional<std::uint16_t> port;
};

HostAndPort read_host_and_port(const std::string& typed, unsigned lowest_port) {
    const Authority parts = split_authority(typed);
    HostAndPort read{read_host(parts.host)};
    if (parts.port.empty()) return read;
    const std::optional<unsigned> port = whole_number(parts.port, UINT16_MAX);
    if (!port || *port < lowest_port) {
        refuse_address(msg("{typed} is not a port, which is a number from 1 to 65535.",
                           {{"typed", in_quotes(parts.port)}}));
    }
    read.port = static_cast<std::uint16_t>(*port);
    return read;
}

std::string read_path(const std::string& typed) {
    std::string path = "/" + typed + "/";
    path.erase(
        std::ranges::unique(path, [](char one, char next) { return one == '/' && next == '/'; }).begin(),
        path.end());
    for (const std::string_view file : {"/ws/", "/index.html/"}) {
        if (lower_case(path).ends_with(file)) path.resize(path.size() - file.size() + 1);
    }
    return taken(g_uri_escape_string(path.c_str(), G_URI_RESERVED_CHARS_ALLOWED_IN_PATH "%", FALSE));
}

/// No authority gives such a host a certificate.
bool is_on_home_network(const std::string& host) {
    constexpr std::array endings{".local", ".localhost", ".lan", ".internal", ".home.arpa"};
    return ip_address(host) || host.find('.') == std::string::npos ||
           std::ranges::any_of(endings, [&](const char* ending) { return host.ends_with(ending); });
}

bool is_secure_scheme(const std::string& scheme) {
    if (scheme == "https" || scheme == "wss") return true;
    if (scheme == "http" || scheme == "ws") return false;
    refuse_address(msg("An address begins with http:// or https://, and not with {typed}.",
                       {{"typed", in_quotes(scheme + "://")}}));
}

/// Lower is likelier to be where the phones are.
int rank_of(const Interface& each, unsigned flags) {
    constexpr std::array made_up{"docker",  "br-", "veth", "virbr", "vmnet",
                                 "vboxnet", "lxc", "lxd",  "podman"};
    if ((flags & IFF_LOOPBACK) != 0) return 6;
    if (each.address.starts_with("169.254.")) return 5;
    if (std::ranges::any_of(made_up, [&](const char* start) { return each.name.starts_with(start); }))
        return 4;
    if ((flags & IFF_POINTOPOINT) != 0) return 3;
    if (each.address.starts_with("192.168.")) return 0;
    return each.address.starts_with("10.") || each.address.starts_with("172.") ? 1 : 2;
}

}  // namespace

TypedAddress read_address(std::string_view typed) {
    std::string text = plain_address(typed);
    std::string fragment = cut_off(text, "#").value_or("");
    if (std::string query = "&" + cut_off(text, "?").value_or(""); fragment.empty()) {
        fragment = cut_off(query, "&table=").value_or("");
        cut_off(fragment, "&");
    }
    text = without_spaces(text);
    if (text.empty()) refuse_address(msg("Type the host's address, such as 192.168.1.5:7275."));

    std::optional<bool> secure;
    if (const std::optional<std::string> rest = cut_off(text, "://")) {
        secure = is_secure_scheme(lower_case(text));
        text = *rest;
    }
    const std::string path = read_path(cut_off(text, "/").value_or(""));
    const auto [host, port] = read_host_and_port(text, 1);
    const std::uint16_t plain_port = secure ? http_port : usual_port;
    if (!secure) secure = port ? *port == https_port : !is_on_home_network(host);
    return {{*secure, host, port.value_or(*secure ? https_port : plain_port), path},
            std::string(trimmed(fragment))};
}

Address read_listening_address(std::string_view typed) {
    const auto [host, port] = read_host_and_port(without_spaces(plain_address(typed)), 0);
    if (host != "localhost" && !ip_address(host)) {
        refuse_address(msg("{typed} is not an IP address. 0.0.0.0 stands for all of this machine's.",
                           {{"typed", in_quotes(host)}}));
    }
    return {.host = host == "localhost" ? "127.0.0.1" : host, .port = port.value_or(usual_port)};
}

std::string authority_of(const Address& address) {
    const bool is_implied = address.port == (address.secure ? https_port : http_port);
    return is_implied ? bracketed(address.host) : host_and_port_of(address);
}

std::string host_and_port_of(const Address& address) {
    return fmt::format("{}:{}", bracketed(address.host), address.port);
}

std::string url_of(const Address& address) {
    return (address.secure ? "https://" : "http://") + authority_of(address) + address.path;
}

std::string short_form_of(const Address& address) {
    const std::string path = address.path.substr(0, address.path.size() - 1);
    if (address.secure != (address.port == https_port))
        return (address.secure ? "https://" : "http://") + authority_of(address) + path;
    // The usual port is spelt out, since a browser does not know it.
    const bool is_implied = address.secure && !is_on_home_network(address.host);
    return (is_implied ? address.host : host_and_port_of(address)) + path;
}

std::vector<Interface> interfaces() {
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) return {};
    const std::unique_ptr<ifaddrs, decltype(&freeifaddrs)> list(first, freeifaddrs);
    std::vector<std::pair<int, Interface>> ranked;
    for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
        if (each->ifa_addr == nullptr || each->ifa_addr->sa_family != AF_INET) continue;
        if ((each->ifa_flags & IFF_RUNNING) == 0) continue;
        std::array<char, INET_ADDRSTRLEN> text{};
        inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(each->ifa_addr)->sin_addr, text.data(),
                  text.size());
        const Interface found{each->ifa_name, text.data()};
        ranked.emplace_back(rank_of(found, each->ifa_flags), found);
    }
    std::ranges::stable_sort(ranked, {}, &std::pair<int, Interface>::first);
    std::vector<Interface> sorted;
    sorted.reserve(ranked.size());
    for (auto& [rank, found] : ranked) sorted.push_back(std::move(found));
    return sorted;
}

}  // namespace parlor::net
