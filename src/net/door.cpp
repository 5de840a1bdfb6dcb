#include "net/door.hpp"

#include <glib.h>

#include <algorithm>

#include "core/spelling.hpp"
#include "net/address.hpp"
#include "net/hosts.hpp"

namespace parlor::net {

Caller caller_at(const std::string& ip, const std::optional<std::string>& forwarded_for) {
    const std::string near = ip_address(ip.substr(0, ip.find('%'))).value_or(ip);
    if (!is_loopback(near)) return {network_of(near)};
    if (!forwarded_for) return {network_of(near), Caller::Place::this_machine};
    const std::string last(trimmed(std::string_view(*forwarded_for).substr(forwarded_for->rfind(',') + 1)));
    return {network_of(ip_address(split_authority(last).host).value_or("unknown"))};
}

std::string origin_of(std::string_view site) {
    Address address = read_address(site).address;
    address.path.clear();
    return url_of(address);
}

Door::Door(const std::vector<std::string>& sites, std::size_t most_an_address)
    : most_an_address_(most_an_address) {
    for (const std::string& site : sites) origins_.push_back(origin_of(site));
    const std::string name = lower_case(g_get_host_name());
    const std::string first_label = name.substr(0, name.find('.'));
    own_names_ = {"localhost", name, first_label, first_label + ".local"};
}

bool Door::lets_in(std::string_view origin, std::string_view host) const {
    const std::string site = lower_case(origin);
    if (std::ranges::count(origins_, site) > 0) return true;
    const std::string asked = lower_case(host);
    if (site != "http://" + asked && site != "https://" + asked) return false;
    // Anyone can point a name of their own at this address, and their page then agrees with its Host.
    const std::string name = split_authority(asked).host;
    return ip_address(name) || std::ranges::count(own_names_, name) > 0;
}

bool Door::enter(const Caller& caller) {
    if (caller.place != Caller::Place::elsewhere) return true;
    std::size_t& count = counts_[caller.address];
    if (count >= most_an_address_) return false;
    ++count;
    return true;
}

void Door::leave(const Caller& caller) {
    if (caller.place == Caller::Place::elsewhere && --counts_.at(caller.address) == 0)
        counts_.erase(caller.address);
}

}  // namespace parlor::net
