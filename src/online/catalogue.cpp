#include "online/catalogue.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

#include "core/names.hpp"
#include "core/spelling.hpp"
#include "match/find_named.hpp"
#include "match/theme_files.hpp"
#include "seats/controller_text.hpp"

namespace parlor::online {
namespace {

constexpr Names<3> unit_names{"none", "dollars", "minutes"};

Json option_json(const OptionSpec& spec, const Catalog& language) {
    return {{"name", spec.name},
            {"kind", spec.is_id()       ? "map"
                     : spec.is_toggle() ? "toggle"
                                        : "number"},
            {"label", Message(spec.label).in(language)},
            {"help", Message(spec.help).in(language)},
            {"group", Message(spec.group).in(language)},
            {"lowest", spec.lowest},
            {"highest", spec.highest},
            {"step", spec.step},
            {"unit", name_in(unit_names, spec.unit)},
            {"zero", Message(spec.zero).in(language)}};
}

template <class Item, class Write>
Json json_of_each(const std::vector<Item>& items, Write write) {
    Json list = Json::array();
    for (const Item& item : items) list.push_back(write(item));
    return list;
}

}  // namespace

Catalogue::Catalogue(std::vector<OnlineGame> games) : games_(std::move(games)) {
    for (const OnlineGame& each : games_) kinds_.push_back(each.kind);
}

const OnlineGame& Catalogue::game(const GameKind& kind) const {
    return *std::ranges::find(games_, &kind, &OnlineGame::kind);
}

const std::vector<MapChoice>& Catalogue::built_in_maps(const GameKind& kind) {
    const auto [found, is_new] = maps_.try_emplace(&kind);
    if (is_new && kind.shuffled_board) {
        found->second = kind.shuffled_board->maps();
        std::erase_if(found->second, [](const MapChoice& map) { return map.own; });
    }
    return found->second;
}

const std::vector<ThemeChoice>& Catalogue::built_in_themes(const GameKind& kind) {
    const auto [found, is_new] = themes_.try_emplace(&kind);
    if (is_new && kind.themes != nullptr) {
        found->second = kind.themes();
        const NamedFiles built_in = built_in_theme_files(kind.id);
        std::erase_if(found->second, [&](const ThemeChoice& theme) { return !built_in.contains(theme.id); });
    }
    return found->second;
}

Json Catalogue::describe(const Catalog& language) {
    const auto level_json = [&](Level level) {
        return Json{{"id", name_of(level)},
                    {"label", label_of(level).in(language)},
                    {"help", description_of(level).in(language)}};
    };
    const auto map_json = [&](const MapChoice& map) {
        return Json{{"id", map.id},
                    {"title", map.title.in(language)},
                    {"blurb", map.blurb.in(language)},
                    {"fewest_seats", map.fewest_seats},
                    {"most_seats", map.most_seats}};
    };
    const auto theme_json = [&](const ThemeChoice& theme) {
        return Json{{"id", theme.id}, {"title", from_data(theme.title).in(language)}};
    };
    const auto game_json = [&](const GameKind* kind) {
        const auto preset_json = [&](const Preset& preset) {
            return Json{{"id", preset.name},
                        {"label", preset.label.in(language)},
                        {"help", preset.help.in(language)},
                        {"options", kind->options.to_json(preset.options)}};
        };
        return Json{
            {"id", kind->id},
            {"title", from_data(kind->title).in(language)},
            {"blurb", Message(kind->blurb).in(language)},
            {"presets", json_of_each(kind->options.presets(), preset_json)},
            {"options", json_of_each(kind->options.specs(),
                                     [&](const OptionSpec& spec) { return option_json(spec, language); })},
            {"maps", json_of_each(built_in_maps(*kind), map_json)},
            {"themes", json_of_each(built_in_themes(*kind), theme_json)}};
    };
    std::vector<Level> levels(all_levels.begin(), all_levels.end());
    std::erase_if(levels, is_yardstick);
    return {{"levels", json_of_each(levels, level_json)}, {"games", json_of_each(kinds_, game_json)}};
}

void Catalogue::choose_rules(RoomInfo& room, const Field& request, bool own_files) {
    const GameKind& kind = *room.kind;
    Setup setup = room.setup;
    if (const std::optional<Field> rules = request.find("rules")) {
        const Preset& preset = kind.options.preset(rules->text());
        setup.preset = preset.name;
        setup.options = preset.options;
    }
    if (const std::optional<Field> options = request.find("options"))
        kind.options.overlay(setup.options, *options);
    if (kind.shuffled_board && !own_files) {
        OptionValue& map = setup.options.find(kind.shuffled_board->map_option)->second;
        if (map != room.setup.options.find(kind.shuffled_board->map_option)->second) {
            map = find_named(built_in_maps(kind), &MapChoice::id, std::get<std::string>(map),
                             [](const Arguments& names) {
                                 return msg("this host has no map {name}; choose from {choices}", names);
                             })
                      .id;
        }
    }
    if (const std::optional<Field> theme = request.find("theme")) {
        if (kind.themes == nullptr) theme->fail(msg("this game has no themes"));
        setup.theme = theme->text(longest_id_bytes);
        if (!own_files) {
            setup.theme =
                find_named(built_in_themes(kind), &ThemeChoice::id, setup.theme, [](const Arguments& names) {
                    return msg("this host has no theme {name}; choose from {choices}", names);
                }).id;
        }
    }
    room.title = start_session(kind, setup)->title();
    room.setup = std::move(setup);
}

}  // namespace parlor::online
