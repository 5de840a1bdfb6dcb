#include "catan/table/table.hpp"

#include <utility>

#include "catan/feed/early.hpp"
#include "catan/feed/switches.hpp"
#include "catan/table/advising.hpp"
#include "catan/table/cues.hpp"
#include "catan/table/layout.hpp"
#include "catan/table/panels/hud.hpp"
#include "catan/table/panels/panels.hpp"
#include "catan/table/shots.hpp"
#include "catan/text/advice.hpp"
#include "catan/text/guide.hpp"
#include "catan/text/narrator.hpp"
#include "catan/text/prompts.hpp"
#include "catan/text/recap.hpp"
#include "parlor/catan/legal.hpp"
#include "parlor/catan/rules.hpp"
#include "scene/feed_table.hpp"
#include "ui/interact.hpp"

namespace parlor::catan {
namespace {

class CatanTable final : public scene::FeedTable<TableTypes> {
public:
    CatanTable(scene::Stage& stage, Feed<TableTypes>& feed)
        : FeedTable(stage, feed, chart_of(feed.rules().island).tray),
          game_{status().seating, feed.rules(), feed.content().theme},
          map_(feed.content().blueprint.map()),
          pictures_(stage.assets()),
          island_(stage, game_),
          narrator_(game_, log_) {
        receive();
        privacy_.open_hands = game_.seating.replay && !game_.seating.in_sight.empty();
    }

    scene::Extent extent() const override { return island_.extent(); }
    float dock_height() const override {
        return game_.seating.local.empty() ? 0 : hand_height + hand_clearance;
    }
    scene::Viewpoint showcase() const override { return island_.showcase(); }

    void cover_hands() override {
        panels_.reveal = {};
        privacy_.cover();
        if (privacy_.overlooked()) forget_private_choices();
    }

    void expect_onlookers(bool expected) override {
        const bool hidden = expected || game_.seating.local.size() > 1;
        if (!game_.seating.switches.contains(private_hands.id))
            send(command::SetSwitch{Seat::none, std::string(private_hands.id), hidden});
    }

    std::vector<Switch> switches(Seat seat) const override {
        std::vector<Switch> all = FeedTable::switches(seat);
        if (seat != Seat::none) {
            if (!hides_hands(game_.seating)) all.push_back(auto_decline);
        } else if (can_hide_hands(game_.seating)) {
            all.push_back(private_hands);
        }
        return all;
    }

    std::vector<Chapter> how_to_play() const override { return rules_guide(game_, map_); }
    std::vector<Tip> tips() const override { return tips_for(game_, latest(), asked()); }

    void draw(render::DrawList& list) const override {
        const std::vector<Moment> moments = public_moments();
        island_.draw(list, timeline_.shown(), animating() ? &moments.back() : nullptr, highlights_);
        for (std::size_t at = 0; at < timeline_.fading().size(); ++at)
            island_.draw_tail(list, timeline_.shown(), moments[at]);
        tray_.draw(list);
    }

    void draw_marks(ui::Kit& kit, ui::Rect room) override {
        const std::optional<Action> move = featured_move();
        highlights_ = {};
        if (move && places_a_piece(move->verb))
            highlights_ = {.preview = move, .preview_owner = advised_seat()};
        FeedTable::draw_marks(kit, room);
    }

    void draw_held(ui::Kit& kit, ui::Rect row, Seat seat) override {
        draw_held_cards(kit, pictures_, row, latest().players[seat], latest().hands[seat]);
    }

    void draw_panels(ui::Kit& kit, const scene::HudAreas& areas, bool paused) override {
        const TableView& shown = timeline_.shown();
        const Seat asked = this->asked();
        if (asked != Seat::none && std::exchange(last_asked_, asked) != asked) ui::change_meaning(kit);
        privacy_.follow(game_.seating, shown, asked);
        const Seat last_holder = std::exchange(last_holder_, privacy_.holder());
        if (last_holder != Seat::none && last_holder != privacy_.holder()) forget_private_choices();
        log_.show_secrets_of(privacy_.sight());

        PanelContext context{kit,     stage_,   game_,  island_.chart(), pictures_,
                             panels_, privacy_, hint_,  shown,           public_moments(),
                             {},      asked,    paused, areas.company};
        if (!animating() && !paused) context.featured = featured_move();
        context.thinker = areas.thinker;
        if (context.featured) context.advised = advised_seat();
        const Seat reviewed = game_.seating.replay ? context.advised : Seat::none;
        for (const Seat seat : shown.everyone()) {
            if (privacy_.sight().contains(seat) || seat == panels_.reveal.peeking || seat == reviewed)
                context.hands[seat] = shown.hands[seat];
            context.early_answers[seat] = early_answer(seat);
        }
        context.viewer = panels_.reveal.peeking == Seat::none ? privacy_.holder() : panels_.reveal.peeking;
        run_hud(context, areas);
        decline_unpaid_replies();
        if (!animating()) discarder_ = online() && shown.prompt() == Prompt::discard ? asked : Seat::none;
        light_up(context.highlights);
        if (context.flips_auto_decline != Seat::none) {
            const Seat seat = context.flips_auto_decline;
            send(command::SetSwitch{seat, std::string(auto_decline.id),
                                    !auto_decline.is_on(game_.seating, seat)});
        }
        if (!context.chosen.empty()) attempt(context.chosen);
    }

private:
    /// The events that are fading and then the one in progress, without what the onlookers may not see.
    std::vector<Moment> public_moments() const {
        std::vector<Moment> moments = timeline_.fading();
        if (!timeline_.idle()) moments.push_back(*timeline_.current());
        for (Moment& moment : moments) {
            moment.event = seen_by(privacy_.sight(), moment.event);
            moment.before.hands = moment.after.hands = {};
        }
        return moments;
    }

    /// A piece stays where it was pointed at while its move is on the way.
    void light_up(Highlights lit) {
        if (move_on_its_way() && !animating()) {
            lit.preview = highlights_.preview;
            lit.preview_owner = highlights_.preview_owner;
        }
        highlights_ = lit;
    }

    /// The latest game as a seat in sight knows it, with its own discard or answer put first.
    catan::View view_facing(Seat seat) const { return as_if_asked(latest().of(seat), seat); }

    /// The panels do not know a hand that lies face down, so its owner's move is judged only here.
    void attempt(const std::vector<Action>& actions) {
        const catan::View view = view_facing(local_decider());
        Cards given;
        for (const Action& action : actions) given += action.terms.give;
        const Verdict verdict = check(game_.rules, view, actions.front());
        if (verdict || !view.hand.cards.includes(given)) {
            panels_.refused = verdict ? verdict->message : refusals::cards_not_held;
            panels_.haggle.drop_orders();
            return stage_.play("no_deal");
        }
        panels_.refused = {};
        // An offer that nobody takes comes back to the panel, to be improved.
        if (actions.front().verb != Verb::offer) panels_.input = {};
        if (hides_hands(game_.seating)) privacy_.cover();
        discarder_ = Seat::none;
        play(actions);
    }

    /// A reply that cannot be paid becomes a no at once, so that the offer is never closed on it.
    void decline_unpaid_replies() {
        for (const Seat seat : game_.seating.local) {
            std::optional<Action>& reply = panels_.haggle.replies[seat];
            if (reply && is_yet_to_answer(latest(), seat) && check(game_.rules, view_facing(seat), *reply))
                reply = Action{Verb::reject};
        }
    }

    /// A hint, or cards that have been picked, would tell of a hand that is now face down.
    void forget_private_choices() {
        forget_advice();
        panels_.input.reading.reset();
        panels_.input.picked = {};
    }

    std::optional<Action> automatic_move() const override {
        const TableView& state = latest();
        const Seat seat = local_decider();
        if (seat == Seat::none) return std::nullopt;
        const Haggle& haggle = panels_.haggle;
        const auto is_legal = [&](const Action& action) {
            return !check(game_.rules, state.of(seat), action);
        };
        if (state.prompt() == Prompt::confirm && haggle.closing && is_legal(*haggle.closing))
            return haggle.closing;
        return state.prompt() == Prompt::trade ? ready_reply(seat) : std::nullopt;
    }

    std::optional<Action> ready_reply(Seat seat) const {
        const TableView& state = latest();
        const Haggle& haggle = panels_.haggle;
        if (haggle.replies[seat]) return haggle.replies[seat];
        // Where hands are hidden, passing a seat over would tell the others of its hand.
        const bool declines = !hides_hands(game_.seating) &&
                              declines_unasked(game_.seating, state, seat, state.of(seat).hand.cards);
        return declines || haggle.closing ? std::optional(Action{Verb::reject}) : std::nullopt;
    }

    std::optional<Move> early_move() const override {
        if (latest().prompt() != Prompt::trade) return std::nullopt;
        for (const Seat seat : local_deciders()) {
            if (const std::optional<Action> reply = ready_reply(seat)) return Move{seat, *reply};
        }
        const std::optional<Action>& closing = panels_.haggle.closing;
        return closing ? std::optional(Move{latest().turn, *closing}) : std::nullopt;
    }

    /// What was sent must not be sent again, whatever has come of it.
    void on_settled(const Move& move, bool moved_on) override {
        Haggle& haggle = panels_.haggle;
        if (!online()) return;
        haggle.replies[move.seat].reset();
        if (move.action == haggle.closing) haggle.closing.reset();
        if (move.action.verb == Verb::offer && !moved_on) haggle.drop_orders();
    }

    /// Others' discards fly while a person goes on picking their own.
    bool interrupted() const override { return animating() && discarder_ == Seat::none; }

    void close_overtaken_panels() override {
        const bool discards = latest().prompt() == Prompt::discard && discarder_ == local_decider();
        if (!discards && std::exchange(discarder_, Seat::none) != Seat::none) panels_.input = {};
        panels_.drop_overtaken(latest(), plays_here(latest().turn), local_deciders());
    }

    /// Whether another person could see how quickly a turn ends, and must not learn the hand from that.
    bool is_watched() const {
        for (const Seat seat : game_.seating.everyone() - game_.seating.local) {
            if (!game_.bot(seat)) return true;
        }
        return hides_hands(game_.seating) || privacy_.overlooked();
    }

    std::optional<Action> idle_turn_end() const override {
        if (latest().prompt() != Prompt::main || is_watched() || panels_.input != PendingInput{})
            return std::nullopt;
        const LegalActions actions = legal_actions(game_.rules, latest().of(local_decider()));
        return actions.size() == 1 ? std::optional(actions[0]) : std::nullopt;
    }

    std::optional<Action> roll_move() const override {
        const bool rolls = latest().prompt() == Prompt::roll && panels_.input == PendingInput{};
        return rolls ? std::optional(Action{Verb::roll}) : std::nullopt;
    }

    Seat advised_seat() const {
        return local_decider() == Seat::none ? status().pending.seat : local_decider();
    }

    scene::HintRow advise(const Action& action) const override {
        return {advice(game_, latest(), action), place_of(island_.land(), advised_seat(), action),
                can_set_up(action)};
    }

    void set_up_move(const Action& action, bool clicked) override {
        if (clicked || action.verb == Verb::discard) set_up(panels_, latest(), advised_seat(), action);
    }

    std::vector<scene::Landmark> landmarks() const override {
        return landmarks_of(island_.land(), island_.chart(), timeline_.shown());
    }

    Message changes(const TableView& before, Seat seat) const override {
        return changes_of(game_, before, latest(), seat);
    }

    void close_panels() override {
        panels_ = {};
        discarder_ = Seat::none;
        forget_advice();
        if (hides_hands(game_.seating)) privacy_.cover();
    }

    void introduce(const TableView& start) override { narrator_.begin(start); }

    void tell(const Event& event, const TableView& after, Reason reason) override {
        narrator_.tell(event, after, reason);
    }

    Timing timing_of(const Event& event, float throw_seconds) const override {
        return timing_for(event, game_.bot(status().turn), throw_seconds);
    }

    void animate(const Moment& moment, float earlier) override {
        if (showing<event::Rolled>(&moment) != nullptr) tray_.show(moment.thrown, moment.time);
        if (!hurried_) film(stage_.camera(), tray_, game_, moment, earlier);
        const auto* flight = showing<event::RobberMoved>(&moment);
        if (earlier > 0 || moment.time == 0 || hurried_) return;
        if (flight != nullptr) stage_.play("wings", layout::centre(game_.grid(), flight->from));
    }

    void land(const Moment& moment, bool skipped) override {
        panels_.note(moment);
        if (is_haggling(moment.event) && game_.bot(moment.after.turn)) return;
        const Cue cue = cue_for(game_.grid(), moment.event);
        const bool too_fast_to_hear = hurried_ && (cue.name == "turn" || cue.name == "pass");
        if (!skipped && !too_fast_to_hear && !cue.name.empty())
            stage_.play(cue.name, cue.at.value_or(extent().centre));
    }

    GameInfo game_;
    const Map& map_;
    Pictures pictures_;
    IslandScene island_;
    Narrator narrator_;
    Privacy privacy_;
    PanelState panels_;
    Highlights highlights_;
    Seat last_asked_ = Seat::none;
    Seat last_holder_ = Seat::none;
    Seat discarder_ = Seat::none;  ///< Who is picking a discard here, at an online table.
};

}  // namespace

std::unique_ptr<scene::Table> make_table(scene::Stage& stage, Feed<TableTypes>& feed) {
    return std::make_unique<CatanTable>(stage, feed);
}

}  // namespace parlor::catan
