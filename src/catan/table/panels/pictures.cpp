#include "catan/table/panels/pictures.hpp"

#include <fmt/core.h>

#include <utility>

#include "catan/rules/names.hpp"

namespace parlor::catan {
namespace {

render::TextureId load_overlay(render::Assets& assets, std::string_view kind, std::string_view name) {
    return assets.picture(fmt::format("art/island/{}_{}", kind, name), render::Texture::Use::overlay);
}

}  // namespace

Pictures::Pictures(render::Assets& assets)
    : card_back(load_overlay(assets, "card", "back")),
      development_back(load_overlay(assets, "fortune", "back")) {
    for (const Resource resource : resources) {
        cards[resource] = load_overlay(assets, "card", name_in(resource_names, resource));
        icons[resource] = load_overlay(assets, "icon", name_in(resource_names, resource));
    }
    for (const Development card : developments)
        development_cards[card] = load_overlay(assets, "fortune", name_in(development_names, card));
    for (const auto& [symbol, file] : {std::pair{Silhouette::road, "road"},
                                       {Silhouette::settlement, "settlement"},
                                       {Silhouette::city, "city"},
                                       {Silhouette::hand, "hand"},
                                       {Silhouette::development, "fortune"},
                                       {Silhouette::knight, "scarecrow"}})
        silhouettes[symbol] = load_overlay(assets, "mark", file);
}

}  // namespace parlor::catan
