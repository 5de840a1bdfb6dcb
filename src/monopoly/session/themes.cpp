#include "monopoly/session/themes.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>
#include <mutex>

#include "core/borrow.hpp"
#include "core/parse.hpp"
#include "core/spelling.hpp"
#include "match/theme_files.hpp"
#include "monopoly/session/pictures.hpp"

namespace parlor::monopoly {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view game_id = "monopoly";
constexpr const char* default_id = "lantern-quay";
constexpr std::uintmax_t most_kibibytes = 256;

/// Objects change member by member, and so do lists, given an object whose keys are places in them.
void apply_changes(Json& base, const Field& changes) {
    if (!changes.json().is_object() || !base.is_structured()) {
        base = changes.json();
        return;
    }
    for (const auto& [key, change] : changes.members()) {
        std::size_t at = 0;
        if (base.is_array() && !parse_within<std::size_t>(key, 0, base.size() - 1, at))
            change.fail(msg("expected a place in the list, from 0 to {last}",
                            {{"last", std::to_string(base.size() - 1)}}));
        apply_changes(base.is_array() ? base[at] : base[key], change);
    }
}

/// Miniatures go with their centre picture and a card's picture with its text, so neither is inherited alone.
void drop_what_no_longer_fits(Json& base, const Field& changes) {
    Json changed = base;
    apply_changes(changed, changes);
    const auto differs = [&](const Json::json_pointer& place) {
        return !changed.contains(place) || changed.at(place) != base.at(place);
    };
    if (differs(Json::json_pointer("/centre_art"))) base.erase("miniatures");
    for (const auto& [name, deck] : base["decks"].items()) {
        for (std::size_t card = 0; card < cards_per_deck; ++card) {
            if (differs(Json::json_pointer("/decks") / name / "texts" / card)) deck["pictures"][card] = "";
        }
    }
}

Json with_base_filled_in(const Field& theme) {
    Json whole = theme.json();
    if (const std::optional<Field> base = theme.find("based_on")) {
        const NamedFiles built_in = built_in_theme_files(game_id);
        const std::optional<std::string> id = find_theme(built_in, base->text());
        if (!id)
            base->fail(msg("{name} is not one of the choices, which are {choices}",
                           {{"name", in_quotes(base->text())}, {"choices", ids_of(built_in)}}));
        read_json_file(built_in.at(*id), [&](const Field& file) { whole = file.json(); });
        drop_what_no_longer_fits(whole, theme);
        apply_changes(whole, theme);
    }
    whole.erase("based_on");
    return whole;
}

/// Normalises the keywords, the colours and the names of the game's pictures, so that a save has the usual
/// spelling.
void normalise_spelling(Json& part, std::string_view part_key = {}) {
    for (const auto& [key, value] : part.items()) {
        if (value.is_structured()) normalise_spelling(value, key);
        if (!value.is_string()) continue;
        const auto text = value.get<std::string>();
        const bool art = key == "art" || key == "centre_art" || part_key == "pictures";
        if (key == "motif" || key == "miniatures" || (art && !is_own_picture(folded(text))))
            value = folded(text);
        if (key == "color" || part_key == "colors") value = trimmed(text);
    }
}

ThemedEdition read_theme_file(const fs::path& file) {
    std::error_code unreadable;
    if (fs::file_size(file, unreadable) > most_kibibytes << 10U && !unreadable)
        throw Error("file", msg("{file}: a theme's file may take {size} KiB at most",
                                {{"file", file.string()}, {"size", most_kibibytes}}));
    auto data = std::make_shared<Json>(standard_edition_json());
    Theme::Pictures pictures;
    read_json_file(file, [&](const Field& document) {
        normalise_spelling((*data)["theme"] = with_base_filled_in(document));
        const Field theme((*data)["theme"]);
        read_theme(theme);
        pictures = pictures_from_folder(theme, file.parent_path());
    });
    if (!pictures.empty()) (*data)["pictures"] = pictures_to_json(pictures);
    auto edition = std::make_shared<Edition>(read_edition(Field(*data)));
    edition->theme.pictures = std::move(pictures);
    return {data, edition};
}

/// Keeps the themes that have been read, since the setup screen starts a game at every change. It has a lock
/// because a simulation starts games on many threads.
class ThemeCache {
public:
    ThemedEdition find(const std::string& id) {
        const std::scoped_lock lock(mutex_);
        if (const auto known = read_.find(id); known != read_.end()) return known->second;
        try {
            return read_[id] = read_theme_file(theme_file(game_id, id));
        } catch (const Error&) {
            if (!from_saves_.contains(id)) throw;
            return from_saves_.at(id);
        }
    }

    void keep_from_save(const std::string& id, const ThemedEdition& saved) {
        const std::scoped_lock lock(mutex_);
        from_saves_[id] = saved;
    }

    /// If the file is now damaged, a rematch still gets the theme as it was.
    ThemedEdition reread(const std::string& id, const fs::path& file) {
        const std::scoped_lock lock(mutex_);
        return read_[id] = read_theme_file(file);
    }

private:
    std::mutex mutex_;
    std::map<std::string, ThemedEdition> read_;
    std::map<std::string, ThemedEdition> from_saves_;
};

ThemeCache& theme_cache() {
    static ThemeCache cache;
    return cache;
}

ThemeChoice read_theme_choice(const std::string& id, const fs::path& file) {
    try {
        return {id, theme_cache().reread(id, file).edition->theme.title};
    } catch (const Error& error) {
        return {id, id, error.message()};
    }
}

/// A save of a built-in theme may be older than the pictures of its cards.
void add_missing_card_pictures(Theme& saved, const std::string& id) {
    if (!id.empty() && !built_in_theme_files(game_id).contains(id)) return;
    const ThemedEdition today = edition_with_theme(id);
    for (std::size_t deck = 0; deck < saved.decks.size(); ++deck) {
        Theme::Cards& cards = saved.decks.at(deck);
        const Theme::Cards& shipped = today.edition->theme.decks.at(deck);
        for (std::size_t card = 0; card < cards_per_deck; ++card) {
            if (cards.pictures.at(card).empty() && cards.texts.at(card) == shipped.texts.at(card))
                cards.pictures.at(card) = shipped.pictures.at(card);
        }
    }
}

}  // namespace

std::vector<ThemeChoice> list_themes() {
    std::vector<ThemeChoice> all{{default_id, standard_edition().theme.title}};
    for (const auto& [id, file] : built_in_theme_files(game_id)) {
        if (id != default_id) all.push_back(read_theme_choice(id, file));
    }
    const std::vector<ThemeChoice> built_in = all;
    for (const auto& [id, file] : own_theme_files(game_id)) {
        ThemeChoice& own = all.emplace_back(read_theme_choice(id, file));
        // A copy of a built-in theme often keeps its title.
        own.shares_title = std::ranges::any_of(
            built_in, [&](const ThemeChoice& other) { return same_name(other.title, own.title); });
    }
    return all;
}

ThemedEdition edition_with_theme(const std::string& id) {
    if (id.empty() || id == default_id) return {borrow(standard_edition_json()), borrow(standard_edition())};
    return theme_cache().find(id);
}

ThemedEdition saved_edition(const Field& data, const std::string& id) {
    auto edition = std::make_shared<Edition>(read_edition(data));
    edition->theme.pictures = pictures_from_data(data);
    add_missing_card_pictures(edition->theme, id);
    ThemedEdition saved{std::make_shared<Json>(data.json()), edition};
    if (!id.empty()) theme_cache().keep_from_save(id, saved);
    return saved;
}

}  // namespace parlor::monopoly
