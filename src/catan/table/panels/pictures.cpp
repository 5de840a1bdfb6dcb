#include "catan/table/panels/pictures.hpp"

#include <fmt/core.h>

#include "catan/rules/names.hpp"

namespace parlor::catan {
namespace {

constexpr Names<6> mark_files{"road", "settlement", "city", "hand", "fortune", "scarecrow"};

render::TextureId load(render::Assets& assets, std::string_view kind, std::string_view name) {
    return assets.picture(fmt::format("art/island/{}_{}", kind, name), render::Texture::Use::overlay);
}

}  // namespace

Pictures::Pictures(render::Assets& assets)
    : card_back(load(assets, "card", "back")), development_back(load(assets, "fortune", "back")) {
    for (std::size_t at = 0; at < kind_count; ++at) {
        cards.values.at(at) = load(assets, "card", resource_names.at(at));
        icons.values.at(at) = load(assets, "icon", resource_names.at(at));
        development_cards.values.at(at) = load(assets, "fortune", development_names.at(at));
    }
    for (std::size_t at = 0; at < mark_files.size(); ++at)
        marks.values.at(at) = load(assets, "mark", mark_files.at(at));
}

}  // namespace parlor::catan
