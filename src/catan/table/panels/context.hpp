// What the panels work with. Of the hands that the feed brings, it has only those that Privacy allows.
#pragma once

#include <vector>

#include "catan/table/panels/pictures.hpp"
#include "catan/table/panels/state.hpp"
#include "catan/table/privacy.hpp"
#include "catan/table/scene/island_scene.hpp"
#include "catan/text/dealings.hpp"
#include "parlor/core/error.hpp"
#include "scene/advice/hint.hpp"
#include "scene/online/company.hpp"
#include "ui/widgets.hpp"

namespace parlor::catan {

inline constexpr float slim_row_height = 26;
inline constexpr float tile_radius = 10;
inline constexpr float caption_height = 18;

/// All that a panel works with during one frame.
struct PanelContext {
    ui::Kit& kit;
    scene::Stage& stage;
    const GameInfo& game;
    const Chart& chart;
    const Pictures& pictures;
    PanelState& panels;
    Privacy& privacy;
    scene::Hint& hint;
    const PublicState& shown;
    std::vector<Moment> moments;         ///< All that are still in motion, the oldest first.
    PerSeat<std::optional<Hand>> hands;  ///< Those in sight.
    Seat asked;                          ///< The person who must decide now, or Seat::none.
    bool paused;
    const scene::Company& company;
    PerSeat<std::optional<Action>> early_answers;  ///< Those that an online host holds.
    Highlights highlights;
    std::optional<Action> featured;  ///< The move of a hint, or of the coach, whose piece is shown.
    Seat advised = Seat::none;       ///< Whose move that is.
    Seat thinker = Seat::none;       ///< A bot that keeps the table waiting.
    Seat viewer = Seat::none;        ///< Whose hand lies face up at the bottom, for good or for a peek.
    bool pointer_on_hand = false;
    bool backed_out = false;
    float row_width = 0;  ///< Of the action card's rows.
    Seat flips_auto_decline = Seat::none;
    std::vector<Action> chosen;  ///< Played once every panel is drawn, so that all of them see one state.

    /// Whether the person at the screen is asked this.
    bool asks(Prompt prompt) const { return busy().empty() && shown.prompt() == prompt; }
    /// Whether the seat's decisions are made at this screen just now.
    bool plays_here(Seat seat) const { return game.human(seat) && !company.stand_ins.contains(seat); }
    /// Why the game stands still, if it does.
    Message halt() const;
    /// Why nobody can play just now, if so.
    Message busy() const;
    /// The seat's cards; of a hand that is out of sight, as many of each kind as it has cards.
    Cards spendable(Seat seat) const;
    /// Why the person who is asked cannot do this; empty if they can.
    Message refusal(const Action& action) const;
    Message refusal(Verb verb) const;
    /// Judges a reply to the offer on the table, as if it were the seat's time to give it.
    Message refusal_of_reply(Seat seat, const Action& reply) const;
    /// Whether Escape is pressed, or the table is right-clicked. Only the first caller is told.
    bool backs_out();

    /// Chooses the action, unless another has been chosen in this frame.
    void choose(const Action& action);
    /// A button that plays an action, and is disabled with the engine's reason when it is illegal.
    bool button(std::string_view id, ui::Rect rect, const Message& label, const Action& action,
                ui::Tone tone = ui::Tone::plain);
};

}  // namespace parlor::catan
