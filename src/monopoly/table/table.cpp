#include "monopoly/table/table.hpp"

#include <utility>

#include "monopoly/art/layout.hpp"
#include "monopoly/feed/automatic_bid.hpp"
#include "monopoly/table/advising.hpp"
#include "monopoly/table/cues.hpp"
#include "monopoly/table/panels/hud.hpp"
#include "monopoly/table/scene/board_scene.hpp"
#include "monopoly/table/scene/mats.hpp"
#include "monopoly/table/scene/tokens.hpp"
#include "monopoly/table/shots.hpp"
#include "monopoly/text/guide.hpp"
#include "monopoly/text/hints.hpp"
#include "monopoly/text/log_lines.hpp"
#include "monopoly/text/narrator.hpp"
#include "monopoly/text/prompts.hpp"
#include "monopoly/text/recap.hpp"
#include "scene/feed_table.hpp"
#include "scene/motion.hpp"
#include "ui/input.hpp"
#include "ui/interact.hpp"

namespace parlor::monopoly {
namespace {

/// In a longer move than the dice can give, only the last hop makes a sound.
constexpr int most_hops_heard = 15;

class MonopolyTable final : public scene::FeedTable<TableTypes> {
public:
    MonopolyTable(scene::Stage& stage, Feed<TableTypes>& feed)
        : FeedTable(stage, feed, {layout::tray_centre, layout::die_edge, feed.rules().options.speed_die}),
          game_{status().seating, feed.rules(), feed.content()},
          board_(stage, game_),
          card_art_(stage, game_),
          narrator_(game_, log_) {
        receive();
    }

    scene::Extent extent() const override { return board_.extent(); }

    float dock_height() const override {
        return offer_on_the_table(game_, panels_, timeline_.shown(), latest()) ? trade_tray_height : 0;
    }

    bool fills_left_column() const override { return panels_.draft.has_value(); }

    scene::Viewpoint showcase() const override { return board_.showcase(); }

    std::vector<Chapter> how_to_play() const override { return rules_guide(game_); }
    std::vector<Tip> tips() const override { return tips_for(game_, latest()); }

    void draw(render::DrawList& list) const override {
        board_.draw(list, timeline_.shown(), timeline_.current(), timeline_.fading(), highlighted_);
        if (previewed_ != no_square && !animating()) board_.draw_preview(list, timeline_.shown(), previewed_);
        tray_.draw(list);
    }

    void draw_held(ui::Kit& kit, ui::Rect row, Seat seat) override {
        card_art_.holdings(kit, row, latest(), seat);
    }

    void draw_panels(ui::Kit& kit, const scene::HudAreas& areas, bool paused) override {
        const Seat decider = local_decider();
        if (!animating() && decider != Seat::none &&
            std::exchange(prepared_for_, status().revision) != status().revision) {
            if (std::exchange(last_asked_, decider) != decider) ui::change_meaning(kit);
            panels_.raising.reset();
            panels_.wants_raised.reset();
        }
        PanelContext context{kit,
                             stage_.assets(),
                             card_art_,
                             game_,
                             timeline_,
                             decider,
                             open_question(),
                             panels_,
                             hint_,
                             latest(),
                             timeline_.shown(),
                             paused,
                             status().seconds_left};
        if (const std::optional<Action> move = featured_move())
            context.advised = destination_of(latest(), *move);
        context.thinker = areas.thinker;
        context.halt = areas.company.halt;
        if (const std::optional<Move> move = move_on_its_way()) context.on_its_way = move->action;
        if (decider != Seat::none) question_ = {decider, prompt(latest())};
        const Pointed pointed = offer_squares(kit, context.open_destinations());
        warn_of_time();
        run_hud(context, areas, pointed);
        highlighted_ = context.highlighted;
        previewed_ = context.chosen.empty() ? context.previewed : no_square;
        if (context.bid_limit)
            send(command::SetStandingOrder{
                decider, {auction_occasion(latest(), status().progress), *context.bid_limit}});
        if (context.question) ask(*context.question);
        play(context.chosen);
    }

private:
    /// Lets the keys visit the squares, or choose among `targets`. Returns the one that is pointed at.
    Pointed offer_squares(ui::Kit& kit, SquareSet targets) const {
        const auto pixel_of = [&](Square square) {
            return stage_.camera().pixel_of(scene::above(layout::centre(square)));
        };
        for (Square square = 0; square < square_count; ++square) {
            const ui::Target place{"square." + std::to_string(square), pixel_of(square)};
            if (targets.contains(square)) {
                ui::add_target(kit, place);
            } else {
                ui::add_sight(kit, place);
            }
        }
        const ui::TablePointer& pointer = ui::table_pointer(kit);
        const bool reading = showing<event::CardDrawn>(timeline_.current()) != nullptr;
        const Square square =
            pointer.present && !pointer.dragging && !reading ? board_.square_at(pointer.pixel) : no_square;
        return square == no_square ? Pointed{} : Pointed{square, pixel_of(square) / ui::pixels_per_unit(kit)};
    }

    void warn_of_time() {
        const int left = status().seconds_left.value_or(0);
        const bool crosses =
            std::exchange(seconds_shown_, left) > seconds_of_warning && left <= seconds_of_warning;
        if (crosses && left > 0 && !status().seating.replay) stage_.play("offer");
    }

    std::optional<Action> automatic_move() const override {
        // An online host carries a standing order out by itself.
        const bool is_left_to_host =
            status().seating.online && status().standing_orders[local_decider()].limit > 0;
        if (panels_.any_open() || is_left_to_host) return std::nullopt;
        return automatic_bid(game_.rules, latest(), status().progress, status().standing_orders);
    }

    std::optional<Action> idle_turn_end() const override {
        if (prompt(latest()) != Prompt::end_turn || panels_.any_open() || panels_.remark) return std::nullopt;
        for (const Verb verb : {Verb::build, Verb::unmortgage}) {
            if (!deeds_open_to(game_.rules, latest(), verb).empty()) return std::nullopt;
        }
        return Action{Verb::end_turn};
    }

    std::optional<Action> roll_move() const override {
        if (prompt(latest()) != Prompt::roll || panels_.any_open()) return std::nullopt;
        return Action{Verb::roll};
    }

    scene::HintRow advise(const Action& action) const override {
        return {hint_for(game_, latest(), action), place_of(latest(), action, !status().seating.replay),
                can_set_up(action)};
    }

    void set_up_move(const Action& action, bool clicked) override {
        if (clicked || action.verb == Verb::bid) set_up(panels_, latest(), action);
    }

    std::vector<scene::Landmark> landmarks() const override { return square_landmarks(); }

    void on_answer(const TableTypes::Answer& answer) override {
        if (const auto* bot = std::get_if<TermsAnswer>(&answer)) {
            if (panels_.draft != bot->draft) return;
            panels_.terms = *bot;
            panels_.draft = bot->terms.value_or(bot->draft);
            return;
        }
        const auto& raising = std::get<RaisingAnswer>(answer);
        panels_.raising = raising;
        if (std::exchange(panels_.wants_raised, std::nullopt) != raising.wanted || move_on_its_way()) return;
        play(raising.plan);
        panels_.draft.reset();
    }

    Message changes(const TableView& before, Seat seat) const override {
        return recap_of(game_, before, latest(), seat);
    }

    void close_panels() override { panels_ = {}; }

    void close_overtaken_panels() override {
        if (question_ == std::pair(local_decider(), prompt(latest()))) return;
        panels_.managing = false;
        panels_.popover.reset();
        panels_.draft.reset();
        panels_.confirming.reset();
    }

    /// An offer that never reached the table comes back as a draft.
    void on_settled(const Move& move, bool moved_on) override {
        if (names_square(move.action.verb)) return;
        const std::optional<Offer> offer = std::exchange(panels_.sending, std::nullopt);
        if (!moved_on && move.seat == local_decider()) panels_.draft = offer;
    }

    void introduce(const TableView& start) override { narrator_.begin(start); }

    void tell(const Event& event, const TableView& after, Reason reason) override {
        narrator_.tell(event, after, reason);
    }

    Timing timing_of(const Event& event, float throw_seconds) const override {
        return timing_for(game_.seating, event, throw_seconds);
    }

    /// The dice may still be settling while the events that come of their throw play.
    void move_dice(const Moment& moment) {
        if (showing<event::Rolled>(&moment) != nullptr) return tray_.show(moment.thrown, moment.time);
        for (const Moment& earlier : timeline_.fading()) {
            if (showing<event::Rolled>(&earlier) != nullptr) return tray_.show(earlier.thrown, earlier.time);
        }
        tray_.rest_after(moment.thrown);
    }

    void note_answer(const Moment& moment) {
        const auto* rejected = showing<event::Rejected>(&moment);
        const auto* offered = showing<event::Offered>(&moment);
        if (rejected == nullptr && offered == nullptr) return;
        const Offer answer = offered != nullptr ? offered->offer : rejected->offer.turned_round();
        if (!game_.is_local(answer.to) || game_.is_local(answer.from)) return;
        if (Message words = answer_of_bot(moment.event, moment.reason); !words.empty())
            panels_.remark = Remark{answer.from, std::move(words)};
    }

    void animate(const Moment& moment, float earlier) override {
        if (moment.thrown) move_dice(moment);
        // A popover points at its square, so the board holds still under it.
        if (!hurried_ && !panels_.popover) film(stage_.camera(), tray_, game_, moment, earlier);
        const auto* move = showing<event::Moved>(&moment);
        if (move == nullptr) return;
        if (move->by == event::Moved::By::bonus && !hurried_ && moment.begins(earlier))
            stage_.play("windfall", layout::centre(move->from), 0.6F);
        const auto hops = static_cast<int>(hops_by(moment, moment.time));
        const bool heard =
            hops == std::abs(move->steps) || (!hurried_ && std::abs(move->steps) <= most_hops_heard);
        if (heard && hops > static_cast<int>(hops_by(moment, earlier))) {
            const glm::vec3 at = token_pose(moment.after, &moment, move->seat).at;
            stage_.play("hop", {at.x, at.z});
        }
    }

    void land(const Moment& moment, bool skipped) override {
        if (is_haggling_of_bots(game_.seating, moment.event)) return;
        if (showing<event::AuctionOpened>(&moment) != nullptr) panels_.bid.bidder = Seat::none;
        if (const auto* turn = showing<event::TurnStarted>(&moment);
            turn != nullptr && panels_.remark && panels_.remark->seat == turn->seat)
            panels_.remark.reset();
        if (const auto* roll = showing<event::Rolled>(&moment); roll != nullptr && game_.is_local(roll->seat))
            panels_.remark.reset();
        note_answer(moment);
        const Cue cue = cue_for(game_, moment.event, moment.after);
        const bool too_frequent = hurried_ && showing<event::TurnStarted>(&moment) != nullptr;
        if (!skipped && !too_frequent && !cue.name.empty()) {
            stage_.play(cue.name, cue.square == no_square ? glm::vec2{} : layout::centre(cue.square));
        }
    }

    GameInfo game_;
    BoardScene board_;
    CardArt card_art_;
    Narrator narrator_;
    PanelState panels_;
    Revision prepared_for_ = -1;
    Seat last_asked_ = Seat::none;
    std::pair<Seat, Prompt> question_{Seat::none, Prompt::none};  ///< What the panels were last drawn for.
    SquareSet highlighted_;
    Square previewed_ = no_square;
    int seconds_shown_ = 0;
};

}  // namespace

std::unique_ptr<scene::Table> make_table(scene::Stage& stage, Feed<TableTypes>& feed) {
    return std::make_unique<MonopolyTable>(stage, feed);
}

}  // namespace parlor::monopoly
