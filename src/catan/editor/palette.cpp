#include "catan/editor/palette.hpp"

#include <fmt/core.h>

#include "catan/rules/names.hpp"
#include "catan/text/words.hpp"
#include "ui/widgets.hpp"

namespace parlor::catan {
namespace {

using ui::Rect;

constexpr int swatches_a_row = 4;
constexpr float swatch_gap = 5;
constexpr float swatch_caption_height = 28;

struct Swatch {
    std::string id;
    Brush tool;
    Message label;
    std::string picture;  ///< In assets/art/island.
    ui::Icon icon{};      ///< It is drawn where there is no picture.
    bool captioned = true;
};

Swatch left_to_the_shuffle(const Brush& tool) {
    return {"shuffled", tool, msg_in("brush", "Shuffled"), "number_open"};
}

std::string picture_of(Resource resource) {
    return fmt::format("icon_{}", name_in(resource_names, resource));
}

std::vector<Swatch> land_swatches() {
    std::vector<Swatch> all{left_to_the_shuffle(brush::Land{})};
    for (const Terrain terrain : IdSet<Terrain, terrain_names.size()>::all()) {
        const Tile tile{terrain};
        all.push_back({std::string(name_in(terrain_names, terrain)), brush::Land{terrain},
                       tile.yields() ? resource_label(tile.resource()) : msg("Desert"),
                       tile.yields() ? picture_of(tile.resource()) : "icon_desert"});
    }
    all.push_back({"sea", brush::Sea{}, msg("Sea"), "icon_sea"});
    return all;
}

std::vector<Swatch> number_swatches() {
    std::vector<Swatch> all{left_to_the_shuffle(brush::Number{})};
    all.front().captioned = false;
    for (int roll = 2; roll <= 12; ++roll) {
        if (roll == robber_roll) continue;
        all.push_back({.id = std::to_string(roll),
                       .tool = brush::Number{roll},
                       .label = number(roll),
                       .picture = fmt::format("number_{}", roll),
                       .captioned = false});
    }
    return all;
}

std::vector<Swatch> harbor_swatches() {
    std::vector<Swatch> all{{"shuffled", brush::Port{}, msg_in("brush", "Shuffled"), "harbor_open"},
                            {"any", brush::Port{Trade{}}, msg_in("harbor", "Any"), "harbor_any"}};
    for (const Resource resource : resources) {
        const std::string name(name_in(resource_names, resource));
        all.push_back({name, brush::Port{Trade{resource}}, resource_label(resource), "harbor_" + name});
    }
    all.push_back({.id = "none", .tool = brush::NoPort{}, .label = msg("Remove"), .icon = ui::icon::close});
    return all;
}

bool run_swatch(ui::Kit& kit, render::Assets& assets, Rect rect, const Swatch& swatch, bool chosen) {
    const ui::Touch touch = ui::touch(kit, "brush." + swatch.id, rect, swatch.label);
    ui::fill(kit, rect, ui::mix(chosen ? ui::color::raised : ui::color::well, ui::color::line, touch.warmth),
             9);
    if (chosen) ui::outline(kit, rect, ui::color::accent, 9, 2);
    rect = rect.inset(2, 5);
    if (swatch.captioned) {
        ui::text_in_one_or_two_lines(
            kit, rect.cut_bottom(swatch_caption_height), swatch.label,
            {ui::Font::caption, chosen ? ui::color::text : ui::color::muted, ui::Align::centre});
    } else if (touch.hovered) {
        ui::tooltip(kit, swatch.label);
    }
    const Rect square = Rect::around(rect.centre(), rect.height, rect.height);
    if (swatch.picture.empty()) {
        ui::text(kit, square, swatch.icon, {ui::Font::heading, ui::color::loss, ui::Align::centre});
    } else {
        ui::picture(kit, square,
                    assets.picture("art/island/" + swatch.picture, render::Texture::Use::overlay));
    }
    return touch.clicked;
}

}  // namespace

void run_palette(ui::Kit& kit, render::Assets& assets, Rect& area, EditorPage page, Brush& chosen) {
    const std::vector<Swatch> swatches = page == EditorPage::land      ? land_swatches()
                                         : page == EditorPage::numbers ? number_swatches()
                                                                       : harbor_swatches();
    Rect row;
    int column = 0;
    for (const Swatch& swatch : swatches) {
        if (column == 0) row = area.cut_top(swatch.captioned ? 78 : 56, swatch_gap);
        if (run_swatch(kit, assets, row.column(column, swatches_a_row, swatch_gap), swatch,
                       swatch.tool == chosen))
            chosen = swatch.tool;
        column = (column + 1) % swatches_a_row;
    }
}

}  // namespace parlor::catan
