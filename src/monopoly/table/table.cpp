#include "monopoly/table/table.hpp"

#include <utility>

#include "monopoly/art/layout.hpp"
#include "monopoly/feed/automatic_bid.hpp"
#include "monopoly/table/panels/hud.hpp"
#include "monopoly/table/scene/board_scene.hpp"
#include "monopoly/table/scene/mats.hpp"
#include "monopoly/table/scene/tokens.hpp"
#include "monopoly/table/shots.hpp"
#include "monopoly/table/timing.hpp"
#include "monopoly/text/guide.hpp"
#include "monopoly/text/hints.hpp"
#include "monopoly/text/narrator.hpp"
#include "monopoly/text/recap.hpp"
#include "scene/feed_table.hpp"
#include "scene/motion.hpp"
#include "ui/input.hpp"
#include "ui/interact.hpp"

namespace parlor::monopoly {
namespace {

/// In a longer move than the dice can give, only the last hop makes a sound.
constexpr int most_hops_heard = 12;

class MonopolyTable final : public scene::FeedTable<TableTypes> {
public:
    MonopolyTable(scene::Stage& stage, Feed<TableTypes>& feed)
        : FeedTable(stage, feed, {layout::tray_centre, layout::die_edge}),
          game_{status().seating, feed.rules(), feed.content()},
          board_(stage, game_),
          narrator_(game_, log_) {
        receive();
    }

    scene::Extent extent() const override { return board_.extent(); }

    scene::Viewpoint showcase() const override { return board_.showcase(); }

    std::vector<Chapter> how_to_play() const override { return rules_guide(game_); }
    std::vector<Tip> tips() const override { return tips_for(game_, latest()); }

    void draw(render::DrawList& list) const override {
        board_.draw(list, timeline_.shown(), timeline_.current(), timeline_.fading(), highlighted_);
        tray_.draw(list);
    }

    void draw_panels(ui::Kit& kit, const scene::HudAreas& areas, bool paused) override {
        const Seat decider = local_decider();
        if (!animating() && decider != Seat::none &&
            std::exchange(prepared_for_, status().revision) != status().revision) {
            if (std::exchange(last_asked_, decider) != decider) ui::change_meaning(kit);
            prepare_panels(panels_, game_.rules, latest());
        }
        PanelContext context{kit,     stage_.assets(), game_,    timeline_,         decider, open_question(),
                             panels_, hint_,           latest(), timeline_.shown(), paused};
        for (Square square = 0; square < square_count && (!panels_.draft || panels_.peeking); ++square)
            ui::add_sight(kit, {"square." + std::to_string(square),
                                stage_.camera().pixel_of(scene::above(layout::centre(square)))});
        const ui::TablePointer& pointer = ui::table_pointer(kit);
        const bool reading = showing<event::CardDrawn>(timeline_.current()) != nullptr;
        run_hud(
            context, areas,
            pointer.present && !pointer.dragging && !reading ? board_.square_at(pointer.pixel) : no_square);
        highlighted_ = context.highlighted;
        if (context.bid_limit)
            send(command::SetStandingOrder{
                decider, {auction_occasion(latest(), status().progress), *context.bid_limit}});
        if (context.question) ask(*context.question);
        for (const Action& action : context.chosen) play(action);
    }

private:
    std::optional<Action> automatic_move() const override {
        return panels_.managing
                   ? std::nullopt
                   : automatic_bid(game_.rules, latest(), status().progress, status().standing_orders);
    }

    std::optional<Action> idle_turn_end() const override { return std::nullopt; }

    std::optional<Action> roll_move() const override { return std::nullopt; }

    Message advise(const Action& action) override { return hint_for(game_, latest(), action); }

    void on_answer(const TableTypes::Answer& answer) override {
        if (const auto* bot = std::get_if<TermsAnswer>(&answer)) {
            if (panels_.draft != bot->draft) return;
            panels_.terms = *bot;
            panels_.draft = bot->terms.value_or(bot->draft);
            return;
        }
        const auto& raising = std::get<RaisingAnswer>(answer);
        panels_.raising = raising;
        if (std::exchange(panels_.wants_raised, std::nullopt) != raising.wanted) return;
        for (const Action& action : raising.plan) play(action);
        panels_.draft.reset();
    }

    Message changes(const TableView& before, Seat seat) const override {
        return recap_of(game_, before, latest(), seat);
    }

    void close_panels() override { panels_ = {}; }

    void introduce(const TableView& start) override { narrator_.begin(start); }

    void tell(const Event& event, const TableView& after, Reason reason) override {
        narrator_.tell(event, after, reason);
    }

    scene::Timing timing_of(const Event& event, float throw_seconds) const override {
        return timing_for(game_, event, throw_seconds);
    }

    void animate(const Moment& moment, float earlier) override {
        if (showing<event::Rolled>(&moment) != nullptr) tray_.show(moment.thrown, moment.time);
        if (!hurried_) film(stage_.camera(), tray_, game_, moment, earlier);
        const auto* move = showing<event::Moved>(&moment);
        if (move == nullptr) return;
        const auto hops = static_cast<int>(hops_by(moment, moment.time));
        const bool heard =
            hops == std::abs(move->steps) || (!hurried_ && std::abs(move->steps) <= most_hops_heard);
        if (heard && hops > static_cast<int>(hops_by(moment, earlier))) {
            const glm::vec3 at = token_pose(moment.after, &moment, move->seat).at;
            stage_.play("hop", {at.x, at.z});
        }
    }

    void land(const Moment& moment, bool skipped) override {
        if (showing<event::AuctionOpened>(&moment) != nullptr) panels_.bid_of = Seat::none;
        const Cue cue = cue_for(game_, moment.event, moment.after);
        const bool too_frequent = hurried_ && showing<event::TurnStarted>(&moment) != nullptr;
        if (!skipped && !too_frequent && !cue.name.empty()) {
            stage_.play(cue.name, cue.square == no_square ? glm::vec2{} : layout::centre(cue.square));
        }
    }

    GameInfo game_;
    BoardScene board_;
    Narrator narrator_;
    PanelState panels_;
    Revision prepared_for_ = -1;
    Seat last_asked_ = Seat::none;
    SquareSet highlighted_;
};

}  // namespace

std::unique_ptr<scene::Table> make_table(scene::Stage& stage, Feed<TableTypes>& feed) {
    return std::make_unique<MonopolyTable>(stage, feed);
}

}  // namespace parlor::monopoly
