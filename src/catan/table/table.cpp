#include "catan/table/table.hpp"

#include <utility>

#include "catan/review/reviewer.hpp"
#include "catan/session/kind.hpp"
#include "catan/table/beats.hpp"
#include "catan/table/guide.hpp"
#include "catan/table/hud.hpp"
#include "catan/table/layout.hpp"
#include "catan/table/narrator.hpp"
#include "catan/table/panels.hpp"
#include "catan/table/recap.hpp"
#include "catan/table/switches.hpp"
#include "catan/table/wording.hpp"
#include "parlor/catan/game.hpp"
#include "scene/match_table.hpp"
#include "ui/interact.hpp"

namespace parlor::catan {
namespace {

using Moment = scene::Moment<Event, State>;

constexpr float die_edge = 0.27F;

class CatanTable final : public scene::MatchTable<Game, Edition> {
public:
    CatanTable(scene::Stage& stage, std::unique_ptr<Session> session)
        : MatchTable(stage, std::move(session), {layout::tray_centre, die_edge}),
          cast_{setup(), match_.rules(), content().theme},
          pictures_(stage.assets()),
          island_(stage, cast_),
          narrator_(cast_, log_) {
        privacy_.open_hands = setup().viewing == Viewing::open_replay;
        retell();
    }

    scene::Extent extent() const override { return {{5.95F, 5.45F}, layout::sea_centre}; }
    float dock_height() const override { return setup().humans().empty() ? 0 : catan::dock_height + ui::gap; }
    scene::Viewpoint showcase() const override { return {.pitch = 64}; }

    void cover_hands() override {
        panels_.curtain.placed = false;
        panels_.peeking = Seat::none;
        privacy_.cover();
        if (hides_hands(setup())) forget_private_choices();
    }

    std::vector<scene::Switch> switches(Seat seat) const override {
        std::vector<scene::Switch> all = MatchTable::switches(seat);
        if (seat != Seat::none) {
            if (!hides_hands(setup())) all.push_back(auto_decline);
        } else if (setup().humans().size() > 1) {
            all.push_back(curtains);
        }
        return all;
    }

    std::vector<Chapter> guide() const override { return how_to_play(cast_); }
    std::vector<Tip> tips() const override { return tips_for(cast_, match_.state(), asked()); }

    void draw(render::DrawList& list) const override {
        const std::optional<PublicMoment> moment = public_moment();
        island_.draw(list, director_.timeline().shown(), moment ? &*moment : nullptr, marks_);
        tray_.draw(list);
    }

    void hud(ui::Kit& kit, const scene::HudAreas& areas, bool paused) override {
        const State& shown = director_.timeline().shown();
        const Seat asked = this->asked();
        if (asked != Seat::none && std::exchange(last_asked_, asked) != asked) ui::change_meaning(kit);
        const Seat holder = privacy_.holder();
        privacy_.follow(setup(), shown, asked);
        if (holder != Seat::none && privacy_.holder() != holder) forget_private_choices();
        log_.show_secrets_of(privacy_.sight());

        const std::optional<PublicMoment> moment = public_moment();
        Desk desk{kit, stage_, cast_, pictures_, panels_, privacy_, hint_, shown, moment ? &*moment : nullptr,
                  {},  asked,  paused};
        for (const Seat seat : shown.everyone()) {
            if (privacy_.sight().contains(seat) || seat == panels_.peeking)
                desk.hands[seat] = shown.hands[seat];
        }
        run_hud(desk, areas, log_);
        marks_ = desk.marks;
        if (desk.flips_auto_decline != Seat::none) flip(desk.flips_auto_decline, auto_decline);
        for (const Action& action : desk.chosen) play(action);
    }

private:
    std::optional<PublicMoment> public_moment() const {
        const Moment* moment = director_.timeline().current();
        if (moment == nullptr) return std::nullopt;
        return PublicMoment{seen_by(privacy_.sight(), moment->event),
                            moment->before,
                            moment->after,
                            moment->timing,
                            moment->time,
                            moment->contacted};
    }

    /// A hint, or cards that have been picked, would tell of a hand that is now face down.
    void forget_private_choices() {
        hint_ = {};
        panels_.hinted.reset();
        panels_.errand = {};
    }

    void play(const Action& action) {
        // Unless the screen changes hands, a refused offer comes back to the panel, to be sweetened.
        if (action.verb != Verb::offer) panels_.errand = {};
        director_.act(action);
    }

    std::optional<Action> automatic_move() const override {
        const State& state = match_.state();
        if (state.prompt() != Prompt::trade) return std::nullopt;
        const Seat seat = match_.pending().seat;
        // A reply that cannot be paid is played as a plain no, which tells the others nothing of the hand.
        if (const std::optional<Action>& reply = panels_.replies[seat])
            return check(cast_.rules, state, seat, *reply) ? Action{Verb::reject} : *reply;
        // Nor may they see that a seat is passed over.
        const bool declines = auto_decline.is_on(setup(), seat) && !hides_hands(setup()) &&
                              !state.hands[seat].cards.includes(state.bargain.offer.get);
        return declines ? std::optional(Action{Verb::reject}) : std::nullopt;
    }

    std::string advise(const Action& action) override {
        panels_.hinted = action;
        if (action.verb == Verb::discard) panels_.errand.picked = action.terms.give;
        return advice(cast_, action);
    }

    std::vector<std::string> changes(const State& before, Seat seat) const override {
        return changes_of(cast_, before, match_.state(), seat);
    }

    void close_panels() override {
        panels_ = {};
        hint_ = {};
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
        const auto* flight = showing<event::RobberMoved>(&moment);
        if (earlier > 0 || moment.time == 0 || hurried_) return;
        if (flight != nullptr) stage_.play("wings", layout::centre(flight->from));
        // The island holds still for a person who is choosing places on it.
        const std::optional<glm::vec2> place = place_of(moment.event);
        if (place && !cast_.human(moment.before.turn)) stage_.camera().attend(place);
    }

    void on_contact(const Moment& moment, bool skipped) override {
        tell(moment.event, moment.after, director_.take_reason());
        if (moment.after.bargain.asked.empty()) panels_.replies = {};
        const Cue cue = cue_for(moment.event);
        const bool hushed = hurried_ && (cue.name == "turn" || cue.name == "pass");
        if (!skipped && !hushed && !cue.name.empty()) stage_.play(cue.name, cue.at);
    }

    Cast cast_;
    Pictures pictures_;
    IslandScene island_;
    Narrator narrator_;
    Privacy privacy_;
    PanelState panels_;
    Marks marks_;
    Seat last_asked_ = Seat::none;
};

}  // namespace

scene::GameModule game_module() {
    return {&game_kind(), scene::make_table<CatanTable>, reviewer};
}

}  // namespace parlor::catan
