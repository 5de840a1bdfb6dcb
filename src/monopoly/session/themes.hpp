// The themes that come with the game, and the player's own. docs/themes.md describes their files.
#pragma once

#include <memory>

#include "match/session.hpp"
#include "monopoly/rules/edition.hpp"

namespace parlor::monopoly {

/// An edition, and the document that a saved game keeps of it.
struct ThemedEdition {
    std::shared_ptr<const Json> data;
    std::shared_ptr<const Edition> edition;
};

/// Reads and checks every file afresh. The default comes first.
std::vector<ThemeChoice> list_themes();

/// The theme as it was when it was last read; an empty id is the default. Throws an Error that names the
/// file, the field and the cause.
ThemedEdition edition_with_theme(const std::string& id);

/// Reads a saved game's own edition. A rematch gets that edition too, if the file of the theme `id` is gone.
ThemedEdition saved_edition(const Field& data, const std::string& id);

}  // namespace parlor::monopoly
