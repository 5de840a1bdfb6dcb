#pragma once

#include <filesystem>
#include <string>

#include "catan/bots/evaluation/network.hpp"

namespace parlor::catan::bots {

/// Returns the network in data/catan/network.json, which is read on first use.
const Network& standard_network();

Network read_network(const std::filesystem::path& path);
/// Returns the network as JSON, with each weight in ten-thousandths.
std::string network_text(const Network& network);

}  // namespace parlor::catan::bots
