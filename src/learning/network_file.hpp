#pragma once

#include <filesystem>
#include <string>

#include "learning/network.hpp"

namespace parlor::learning {

/// A file of any other shape is an Error.
Network read_network(const std::filesystem::path& path, Shape shape);
/// Returns the network as JSON, with each weight in ten-thousandths.
std::string network_text(const Network& network);

}  // namespace parlor::learning
