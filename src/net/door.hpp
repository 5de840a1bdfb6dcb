// Who may connect to a server.
#pragma once

#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "net/service.hpp"

namespace parlor::net {

/// Who is on a socket from `ip`. Only a proxy on this machine is believed about whom it passes on:
/// `forwarded_for` is its list of addresses, of which it wrote the last.
Caller caller_at(const std::string& ip, const std::optional<std::string>& forwarded_for = {});

/// A site as a browser names it in Origin. Throws an Error if `site` is no address.
std::string origin_of(std::string_view site);

class Door {
public:
    Door(const std::vector<std::string>& sites, std::size_t most_an_address);

    /// Whether a page from `origin` may use the socket, which it asked for under the name `host`.
    bool lets_in(std::string_view origin, std::string_view host) const;

    /// Counts a connection, unless its address has too many. Each that is counted must `leave`.
    bool enter(const Caller& caller);
    void leave(const Caller& caller);

private:
    std::vector<std::string> origins_;
    std::vector<std::string> own_names_;
    std::size_t most_an_address_;
    std::unordered_map<std::string, std::size_t> counts_;
};

}  // namespace parlor::net
