#include <algorithm>

#include "core/json.hpp"
#include "monopoly/rules/edition.hpp"

namespace parlor::monopoly {
namespace {

// These lengths are in bytes.
constexpr std::size_t longest_name = 80;
constexpr std::size_t longest_card_text = 400;
constexpr std::size_t longest_picture_name = 200;
constexpr std::array<std::string_view, 2> motif_names{"waves", "snow"};
constexpr std::array<std::string_view, 3> miniatures_names{"none", "harbor", "winter"};

const std::string& read_words(const Field& field, std::size_t most_bytes) {
    const std::string& words = field.text(most_bytes);
    if (std::ranges::any_of(words, [](unsigned char letter) { return letter < ' '; }))
        field.fail(msg("a text may not have line breaks, tabs or other control characters"));
    if (words.find_first_not_of(' ') == std::string::npos) field.fail(msg("a text may not be only spaces"));
    return words;
}

std::string read_art(const std::optional<Field>& art) {
    if (!art || art->text().empty()) return {};
    const std::string& name = read_words(*art, longest_picture_name);
    if (is_own_picture(name)) {
        if (name.find('\\') != std::string::npos) art->fail(msg("write / between folders, not \\"));
        if (name.starts_with('/') || name.find(':') != std::string::npos ||
            ("/" + name).find("/../") != std::string::npos) {
            art->fail(msg("a picture must be in the theme's folder, or in a folder inside it"));
        }
    } else if (name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_/") != std::string::npos) {
        art->fail(msg("expected a file that ends in .png, or one of the game's pictures, such as \"ferry\""));
    }
    return name;
}

Theme::Place read_place(const Field& entry) {
    entry.allow_only({"name", "art"});
    return {read_words(entry["name"], longest_name), read_art(entry.find("art"))};
}

Theme::Group read_group(const Field& entry) {
    entry.allow_only({"name", "color"});
    return {read_words(entry["name"], longest_name), entry["color"].color()};
}

Theme::Cards read_cards(const Field& entry) {
    entry.allow_only({"name", "color", "art", "texts", "pictures"});
    Theme::Cards cards{read_words(entry["name"], longest_name), entry["color"].color(),
                       read_art(entry.find("art"))};
    std::ranges::transform(entry["texts"].items(cards_per_deck, cards_per_deck), cards.texts.begin(),
                           [](const Field& text) { return read_words(text, longest_card_text); });
    if (const std::optional<Field> pictures = entry.find("pictures"))
        std::ranges::transform(pictures->items(cards_per_deck, cards_per_deck), cards.pictures.begin(),
                               read_art);
    return cards;
}

Theme::Miniatures town_in_picture(std::string_view art) {
    if (art == "harbor") return Theme::Miniatures::harbor;
    return art == "winter/valley" ? Theme::Miniatures::winter : Theme::Miniatures::none;
}

/// A copy of a built-in theme still names its miniatures, so a centre picture of the player's choice
/// overrules them.
Theme::Miniatures read_miniatures(const std::optional<Field>& named, std::string_view centre_art) {
    const Theme::Miniatures pictured = town_in_picture(centre_art);
    if (!named) return pictured;
    const auto chosen = static_cast<Theme::Miniatures>(named->choice(miniatures_names));
    return centre_art.empty() || pictured != Theme::Miniatures::none ? chosen : Theme::Miniatures::none;
}

}  // namespace

Theme read_theme(const Field& document) {
    document.allow_only(
        {"title", "centre_art", "miniatures", "motif", "colors", "squares", "groups", "decks"});
    const Field colors = document["colors"];
    colors.allow_only({"paper", "ink", "field", "accent"});
    Theme theme{.title = read_words(document["title"], longest_name),
                .centre_art = read_art(document.find("centre_art")),
                .paper = colors["paper"].color(),
                .ink = colors["ink"].color(),
                .field = colors["field"].color(),
                .accent = colors["accent"].color()};
    theme.miniatures = read_miniatures(document.find("miniatures"), theme.centre_art);
    if (const auto motif = document.find("motif"))
        theme.motif = static_cast<Theme::Motif>(motif->choice(motif_names));
    std::ranges::transform(document["squares"].items(square_count, square_count), theme.squares.begin(),
                           read_place);
    std::ranges::transform(document["groups"].items(group_count, group_count), theme.groups.begin(),
                           read_group);
    const Field decks = document["decks"];
    decks.allow_only({"chance", "chest"});
    theme.decks = {read_cards(decks["chance"]), read_cards(decks["chest"])};
    return theme;
}

}  // namespace parlor::monopoly
