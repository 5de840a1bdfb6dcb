#include "offline/catan/tunable.hpp"

#include "catan/bots/player.hpp"
#include "catan/rules/edition.hpp"
#include "catan/session/kind.hpp"
#include "offline/tune/adapter.hpp"
#include "parlor/catan/game.hpp"

namespace parlor::catan {
namespace {

struct Adapter {
    using Game = catan::Game;
    using Content = Edition;

    static constexpr auto style_of = &bots::style_of;
    static constexpr auto decide = &bots::choose_move;

    static std::vector<tune::Dial> dials(bots::Style& style) {
        bots::Thumb& thumb = style.thumb;
        return {
            {"yield", &thumb.yield, 0.05F, 0.4F},
            {"late_yield", &thumb.late_yield, 0, 0.2F},
            {"city_yield", &thumb.city_yield, 0, 0.6F},
            {"variety", &thumb.variety, 0, 0.8F},
            {"harbor", &thumb.harbor, 0, 0.6F},
            {"blocked", &thumb.blocked, 0.05F, 0.8F},
            {"site", &thumb.site, 0.01F, 0.16F},
            {"road_away", &thumb.road_away, 0.3F, 0.9F},
            {"card", &thumb.card, 0, 0.25F},
            {"progress", &thumb.progress, 0, 0.8F},
            {"overflow", &thumb.overflow, 0, 0.6F},
            {"knight", &thumb.knight, 0, 0.8F},
            {"boon", &thumb.boon, 0, 1},
            {"army", &thumb.army, 0, 0.7F},
            {"road", &thumb.road, 0, 0.3F},
            {"margin", &style.margin, 0, 0.15F},
            {"wariness", &style.wariness, 0, 3},
            {"optimism", &style.optimism, 0, 0.3F},
        };
    }
};

}  // namespace

tune::Tunable tunable() {
    return tune::adapt<Adapter>(game_kind());
}

}  // namespace parlor::catan
