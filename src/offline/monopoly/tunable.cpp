#include "offline/monopoly/tunable.hpp"

#include "monopoly/bots/player.hpp"
#include "monopoly/rules/edition.hpp"
#include "monopoly/session/kind.hpp"
#include "offline/tune/adapter.hpp"
#include "parlor/monopoly/game.hpp"

namespace parlor::monopoly {
namespace {

struct Adapter {
    using Game = monopoly::Game;
    using Content = Edition;

    static constexpr auto style_of = &bots::style_of;

    static Decision<Action> decide(const Rules& rules, const View& view, const Memory& memory,
                                   const Brief& brief, const bots::Style& style) {
        return bots::choose_move(rules, view.state, memory, brief, style);
    }

    static std::vector<tune::Dial> dials(bots::Style& style) {
        bots::Foresight& foresight = style.foresight;
        bots::Scrutiny& scrutiny = style.scrutiny;
        return {
            {"rounds", &foresight.rounds, 0.5F, 8},
            {"tail_rounds", &foresight.tail_rounds, 1, 16},
            {"present_rounds", &foresight.present_rounds, 0, 14},
            {"deed_equity", &foresight.deed_equity, 0, 1},
            {"foothold", &foresight.foothold, 0, 3},
            {"near_group", &foresight.near_group, 0, 4},
            {"rivalry", &foresight.rivalry, 0.5F, 1},
            {"dominance", &foresight.dominance, 1, 5},
            {"peril_rounds", &foresight.peril_rounds, 0, 12},
            {"dread", &foresight.dread, 0, 0.95F},
            {"reserve", &style.reserve, 0, 300},
            {"buying_reserve", &style.buying_reserve, 0, 300},
            {"caution", &style.caution, 0, 4},
            {"lifting_reserve", &style.lifting_reserve, 0, 400},
            {"bid_cap", &style.bid_cap, 0.7F, 2},
            {"key_bid_cap", &style.key_bid_cap, 1, 4},
            {"roaming_rent", &style.roaming_rent, 0, 100},
            {"margin", &style.margin, 0, 0.6F},
            {"generosity", &style.generosity, 0, 0.8F},
            // More playouts are always better and slower, and the rest mean nothing without them.
            {"playouts", &scrutiny.playouts, 0, 4096, tune::Turned::on_request},
            {"playout_rounds", &scrutiny.rounds, 0, 40, tune::Turned::on_request},
            {"sharpness", &scrutiny.sharpness, 1, 6, tune::Turned::on_request},
            {"trust", &scrutiny.trust, 0, 1, tune::Turned::on_request},
            {"doubt", &scrutiny.doubt, 0.01F, 0.3F, tune::Turned::on_request},
            {"reach", &scrutiny.reach, 0, 1, tune::Turned::on_request},
            {"daring", &scrutiny.daring, 0, 1, tune::Turned::on_request},
        };
    }
};

}  // namespace

tune::Tunable tunable() {
    return tune::adapt<Adapter>(game_kind());
}

}  // namespace parlor::monopoly
