// A theme's own PNG pictures: from its folder into a game's data, and out of it again.
#pragma once

#include "core/json.hpp"
#include "monopoly/rules/theme.hpp"

namespace parlor::monopoly {

/// Both check every picture that the theme names, its own and the game's, and throw an Error that names the
/// field at fault.
Theme::Pictures pictures_from_folder(const Field& theme, const std::filesystem::path& folder);
Theme::Pictures pictures_from_data(const Field& data);

/// The member "pictures" of a game's data: each file in Base64, by name.
Json pictures_to_json(const Theme::Pictures& pictures);

}  // namespace parlor::monopoly
