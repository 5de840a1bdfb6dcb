#include "offline/catan/tunable.hpp"

#include "catan/bots/choose_move.hpp"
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
        bots::EvalWeights& weights = style.weights;
        return {
            {"yield", &weights.yield, 0.05F, 0.4F},
            {"late_yield", &weights.late_yield, 0, 0.2F},
            {"city_yield", &weights.city_yield, 0, 0.6F},
            {"variety", &weights.variety, 0, 0.8F},
            {"harbor", &weights.harbor, 0, 0.6F},
            {"blocked", &weights.blocked, 0.05F, 0.8F},
            {"site", &weights.site, 0.01F, 0.16F},
            {"road_discount", &weights.road_discount, 0.3F, 0.9F},
            {"card", &weights.card, 0, 0.25F},
            {"progress", &weights.progress, 0, 0.8F},
            {"overflow", &weights.overflow, 0, 0.6F},
            {"knight", &weights.knight, 0, 0.8F},
            {"progress_card", &weights.progress_card, 0, 1},
            {"army", &weights.army, 0, 0.7F},
            {"road", &weights.road, 0, 0.3F},
            {"trade_margin", &style.trade_margin, 0, 0.15F},
            {"partner_gain_cost", &style.partner_gain_cost, 0, 3},
            {"partner_loss_limit", &style.partner_loss_limit, 0, 0.3F},
        };
    }
};

}  // namespace

tune::Tunable tunable() {
    return tune::adapt<Adapter>(game_kind());
}

}  // namespace parlor::catan
