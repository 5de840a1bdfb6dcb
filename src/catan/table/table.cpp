#include "catan/table/table.hpp"

#include <utility>

#include "catan/feed/switches.hpp"
#include "catan/table/layout.hpp"
#include "catan/table/panels/hud.hpp"
#include "catan/table/panels/panels.hpp"
#include "catan/table/shots.hpp"
#include "catan/table/timing.hpp"
#include "catan/text/advice.hpp"
#include "catan/text/guide.hpp"
#include "catan/text/narrator.hpp"
#include "catan/text/recap.hpp"
#include "parlor/catan/rules.hpp"
#include "scene/feed_table.hpp"
#include "ui/interact.hpp"

namespace parlor::catan {
namespace {

constexpr float die_edge = 0.27F;

class CatanTable final : public scene::FeedTable<TableTypes> {
public:
    CatanTable(scene::Stage& stage, Feed<TableTypes>& feed)
        : FeedTable(stage, feed, {layout::tray_centre, die_edge}),
          game_{status().seating, feed.rules(), feed.content().theme},
          pictures_(stage.assets()),
          island_(stage, game_),
          narrator_(game_, log_) {
        receive();
        privacy_.open_hands = game_.seating.replay && !game_.seating.in_sight.empty();
    }

    scene::Extent extent() const override { return island_.extent(); }
    float dock_height() const override {
        return game_.seating.local.empty() ? 0 : catan::dock_height + ui::gap;
    }
    scene::Viewpoint showcase() const override { return island_.showcase(); }

    void cover_hands() override {
        panels_.show_hand.placed = false;
        panels_.peeking = Seat::none;
        privacy_.cover();
        if (hides_hands(game_.seating)) forget_private_choices();
    }

    std::vector<Switch> switches(Seat seat) const override {
        std::vector<Switch> all = FeedTable::switches(seat);
        if (seat != Seat::none) {
            if (!hides_hands(game_.seating)) all.push_back(auto_decline);
        } else if (game_.seating.local.size() > 1) {
            all.push_back(private_hands);
        }
        return all;
    }

    std::vector<Chapter> how_to_play() const override { return rules_guide(game_); }
    std::vector<Tip> tips() const override { return tips_for(game_, latest(), asked()); }

    void draw(render::DrawList& list) const override {
        const std::optional<Moment> moment = public_moment();
        island_.draw(list, timeline_.shown(), moment ? &*moment : nullptr, highlights_);
        tray_.draw(list);
    }

    void draw_panels(ui::Kit& kit, const scene::HudAreas& areas, bool paused) override {
        const TableView& shown = timeline_.shown();
        const Seat asked = this->asked();
        if (asked != Seat::none && std::exchange(last_asked_, asked) != asked) ui::change_meaning(kit);
        const Seat holder = privacy_.holder();
        privacy_.follow(game_.seating, shown, asked);
        if (holder != Seat::none && privacy_.holder() != holder) forget_private_choices();
        log_.show_secrets_of(privacy_.sight());

        const std::optional<Moment> moment = public_moment();
        PanelContext context{
            kit, stage_, game_, pictures_, panels_, privacy_, hint_, shown, moment ? &*moment : nullptr,
            {},  asked,  paused};
        for (const Seat seat : shown.everyone()) {
            if (privacy_.sight().contains(seat) || seat == panels_.peeking)
                context.hands[seat] = shown.hands[seat];
        }
        run_hud(context, areas);
        highlights_ = context.highlights;
        if (context.flips_auto_decline != Seat::none) {
            const Seat seat = context.flips_auto_decline;
            send(command::SetSwitch{seat, std::string(auto_decline.id),
                                    !auto_decline.is_on(game_.seating, seat)});
        }
        for (const Action& action : context.chosen) {
            // Unless the screen changes hands, a refused offer comes back to the panel, to be improved.
            if (action.verb != Verb::offer) panels_.input = {};
            play(action);
        }
    }

private:
    /// The event in progress, without what the people who are looking may not see.
    std::optional<Moment> public_moment() const {
        if (timeline_.idle()) return std::nullopt;
        Moment moment = *timeline_.current();
        moment.event = seen_by(privacy_.sight(), moment.event);
        moment.before.hands = moment.after.hands = {};
        return moment;
    }

    /// A hint, or cards that have been picked, would tell of a hand that is now face down.
    void forget_private_choices() {
        hint_ = {};
        panels_.hinted.reset();
        panels_.input = {};
    }

    std::optional<Action> automatic_move() const override {
        const TableView& state = latest();
        const Seat seat = local_decider();
        if (seat == Seat::none || state.prompt() != Prompt::trade) return std::nullopt;
        // A reply that cannot be paid is played as a plain no, which tells the others nothing of the hand.
        if (const std::optional<Action>& reply = panels_.replies[seat])
            return check(game_.rules, state.of(seat), *reply) ? Action{Verb::reject} : *reply;
        // Nor may they see that a seat is passed over.
        const bool declines = auto_decline.is_on(game_.seating, seat) && !hides_hands(game_.seating) &&
                              !state.of(seat).hand.cards.includes(state.bargain.offer.get);
        return declines ? std::optional(Action{Verb::reject}) : std::nullopt;
    }

    std::optional<Action> idle_turn_end() const override { return std::nullopt; }

    std::optional<Action> roll_move() const override { return std::nullopt; }

    Message advise(const Action& action) override {
        panels_.hinted = action;
        if (action.verb == Verb::discard) panels_.input.picked = action.terms.give;
        return advice(game_, action);
    }

    Message changes(const TableView& before, Seat seat) const override {
        return changes_of(game_, before, latest(), seat);
    }

    void close_panels() override {
        panels_ = {};
        hint_ = {};
    }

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
        const auto* flight = showing<event::RobberMoved>(&moment);
        if (earlier > 0 || moment.time == 0 || hurried_) return;
        if (flight != nullptr) stage_.play("wings", layout::centre(flight->from));
    }

    void land(const Moment& moment, bool skipped) override {
        if (moment.after.bargain.asked.empty()) panels_.replies = {};
        const Cue cue = cue_for(moment.event);
        const bool too_fast_to_hear = hurried_ && (cue.name == "turn" || cue.name == "pass");
        if (!skipped && !too_fast_to_hear && !cue.name.empty()) stage_.play(cue.name, cue.at);
    }

    GameInfo game_;
    Pictures pictures_;
    IslandScene island_;
    Narrator narrator_;
    Privacy privacy_;
    PanelState panels_;
    Highlights highlights_;
    Seat last_asked_ = Seat::none;
};

}  // namespace

std::unique_ptr<scene::Table> make_table(scene::Stage& stage, Feed<TableTypes>& feed) {
    return std::make_unique<CatanTable>(stage, feed);
}

}  // namespace parlor::catan
