#pragma once

#include <filesystem>
#include <string>

#include "catan/bots/network.hpp"

namespace parlor::catan::bots {

/// The one in data/catan.
const Network& standard_network();

Network read_network(const std::filesystem::path& path);
/// JSON, with the weights in ten-thousandths.
std::string network_text(const Network& network);

}  // namespace parlor::catan::bots
