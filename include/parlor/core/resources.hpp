#pragma once

#include <filesystem>

namespace parlor {

/// Says where the boards and the bots' weights are, for a program that is not in Parlor's own bin folder.
/// Call it before anything else, with the PARLOR_RESOURCES that the target Parlor::Parlor defines.
/// The environment variable of that name overrides it.
void use_resources(const std::filesystem::path& folder);

}  // namespace parlor
