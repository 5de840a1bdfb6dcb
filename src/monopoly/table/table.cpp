#include "monopoly/table/table.hpp"

#include <utility>

#include "monopoly/art/layout.hpp"
#include "monopoly/review/reviewer.hpp"
#include "monopoly/session/kind.hpp"
#include "monopoly/table/beats.hpp"
#include "monopoly/table/board_scene.hpp"
#include "monopoly/table/guide.hpp"
#include "monopoly/table/hud.hpp"
#include "monopoly/table/mats.hpp"
#include "monopoly/table/narrator.hpp"
#include "monopoly/table/recap.hpp"
#include "monopoly/table/tokens.hpp"
#include "monopoly/table/wording.hpp"
#include "scene/match_table.hpp"
#include "scene/motion.hpp"
#include "ui/input.hpp"
#include "ui/interact.hpp"

namespace parlor::monopoly {
namespace {

constexpr float die_edge = 0.42F;

class MonopolyTable final : public scene::MatchTable<Game, Edition> {
public:
    MonopolyTable(scene::Stage& stage, std::unique_ptr<Session> session)
        : MatchTable(stage, std::move(session), {layout::tray_centre, die_edge}),
          cast_{setup(), match_.rules(), content()},
          board_(stage, cast_),
          narrator_(cast_, log_) {
        retell();
    }

    scene::Extent extent() const override { return {{layout::board_half + 0.04F, mats::reach}}; }

    scene::Viewpoint showcase() const override { return {.pitch = 50, .zoom = 0.95F, .pan = {0, 1.8F}}; }

    bool only_bots_left() const override {
        for (const Seat seat : setup().humans()) {
            if (director_.timeline().shown().playing(seat)) return false;
        }
        return true;
    }

    std::vector<Chapter> guide() const override { return how_to_play(cast_); }
    std::vector<Tip> tips() const override { return tips_for(cast_, match_.state()); }

    void draw(render::DrawList& list) const override {
        board_.draw(list, director_.timeline().shown(), director_.timeline().current(), lit_);
        tray_.draw(list);
    }

    void hud(ui::Kit& kit, const scene::HudAreas& areas, bool paused) override {
        if (director_.asked() && prepared_for_ != match_.progress()) {
            prepared_for_ = match_.progress();
            if (std::exchange(last_asked_, director_.asked()) != director_.asked()) ui::change_meaning(kit);
            prepare_panels(panels_, cast_.rules, match_.state());
        }
        Desk desk{kit,     stage_.assets(), cast_,          director_,
                  panels_, hint_,           match_.state(), director_.timeline().shown(),
                  paused};
        for (Square square = 0; square < square_count && (!panels_.draft || panels_.peeking); ++square)
            ui::add_sight(kit, {"square." + std::to_string(square),
                                stage_.camera().pixel_of(scene::above(layout::centre(square)))});
        const ui::TablePointer& pointer = ui::table_pointer(kit);
        const bool reading = showing<event::CardDrawn>(director_.timeline().current()) != nullptr;
        run_hud(
            desk, areas, log_,
            pointer.present && !pointer.dragging && !reading ? board_.square_at(pointer.pixel) : no_square);
        lit_ = desk.lit;
        if (desk.bid_limit) {
            session_->set_standing_order(
                match_.pending().seat,
                {auction_occasion(match_.state(), match_.progress()), *desk.bid_limit});
        }
        if (desk.asks_terms && panels_.draft)
            panels_.terms.ask(match_, setup()[panels_.draft->to].controller.level(), *panels_.draft);
        if (panels_.terms.pending()) ui::keep_drawing(kit);
        panels_.terms.poll(panels_.draft);
    }

private:
    std::optional<Action> automatic_move() const override {
        return panels_.managing ? std::nullopt
                                : automatic_bid(cast_.rules, match_.state(), match_.progress(),
                                                session_->standing_orders());
    }

    std::string advise(const Action& action) override { return advice(cast_, match_.state(), action); }

    std::vector<std::string> changes(const State& before, Seat seat) const override {
        return changes_of(cast_, before, match_.state(), seat);
    }

    void close_panels() override {
        panels_ = {};
        prepared_for_.reset();
        stage_.camera().attend(std::nullopt);
    }

    void introduce(const State& start) override { narrator_.begin(start); }

    void tell(const Event& event, const State& after, std::string_view reason) override {
        narrator_.tell(event, after, reason);
    }

    scene::Timing timing_of(const Event& event) const override {
        return timing_for(cast_, event, tray_.seconds());
    }

    void on_advance(const Moment& moment, float earlier) override {
        if (showing<event::Rolled>(&moment) != nullptr) tray_.show(moment.time);
        if (const std::optional<Square> focus = focus_of(moment); focus && !hurried_)
            stage_.camera().attend(*focus == no_square ? std::nullopt
                                                       : std::optional(layout::centre(*focus)));
        const auto* move = showing<event::Moved>(&moment);
        if (move == nullptr) return;
        const auto hops = static_cast<int>(hops_by(moment, moment.time));
        const bool heard = hops == std::abs(move->steps) || (!hurried_ && std::abs(move->steps) <= 12);
        if (heard && hops > static_cast<int>(hops_by(moment, earlier))) {
            const glm::vec3 at = token_pose(moment.after, &moment, move->seat).at;
            stage_.play("hop", {at.x, at.z});
        }
    }

    void on_contact(const Moment& moment, bool skipped) override {
        tell(moment.event, moment.after, director_.take_reason());
        if (showing<event::AuctionOpened>(&moment) != nullptr) panels_.bid_of = Seat::none;
        const Cue cue = cue_for(cast_, moment.event, moment.after);
        const bool hushed = hurried_ && showing<event::TurnStarted>(&moment) != nullptr;
        if (!skipped && !hushed && !cue.name.empty()) {
            stage_.play(cue.name, cue.square == no_square ? glm::vec2{} : layout::centre(cue.square));
        }
    }

    Cast cast_;
    BoardScene board_;
    Narrator narrator_;
    PanelState panels_;
    std::optional<Progress> prepared_for_;
    std::optional<Seat> last_asked_;
    SquareSet lit_;
};

}  // namespace

scene::GameModule game_module() {
    return {&game_kind(), scene::make_table<MonopolyTable>, reviewer};
}

}  // namespace parlor::monopoly
