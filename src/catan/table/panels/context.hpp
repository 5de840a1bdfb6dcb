// What the panels work with. Of the hands that the feed brings, it has only those that Privacy allows.
#pragma once

#include "catan/table/panels/pictures.hpp"
#include "catan/table/privacy.hpp"
#include "catan/table/scene/island_scene.hpp"
#include "parlor/core/error.hpp"
#include "scene/hint.hpp"
#include "ui/widgets.hpp"

namespace parlor::catan {

inline constexpr float slim_row_height = 26;
inline constexpr float tile_radius = 10;
inline constexpr float panel_radius = 12;

/// What a person is in the middle of, and can back out of.
struct PendingInput {
    std::optional<Verb> building;
    std::optional<Hex> robbing;          ///< Its victim is still to be chosen.
    std::optional<Development> reading;  ///< A card of the hand, held up to be played.
    Cards picked;                        ///< To discard, or to take from the bank.
    bool trading = false;
    SeatSet left_out;  ///< Rivals who are not to be asked.
    Seat countering = Seat::none;

    bool operator==(const PendingInput&) const = default;
};

/// Where the button that shows a hand stands.
struct ShowHandButton {
    Seat seat = Seat::none;  ///< Whom it was last shown to.
    bool on_left = false;
    bool placed = false;  ///< It could be clicked in the last frame, so it must stay where it is.
};

/// What the panels remember from frame to frame.
struct PanelState {
    PendingInput input;
    Terms draft;                             ///< From the side of the person at the trade panel.
    bool answering = false;                  ///< The offer on the table has been put to a person.
    PerSeat<std::optional<Action>> replies;  ///< Given together, and played in turn order.
    ShowHandButton show_hand;
    Seat peeking = Seat::none;
    Seat peeking_by_key = Seat::none;  ///< The peek lasts until Ctrl is let go.
    std::optional<Action> hinted;
};

/// All that a panel works with during one frame.
struct PanelContext {
    ui::Kit& kit;
    scene::Stage& stage;
    const GameInfo& game;
    const Pictures& pictures;
    PanelState& panels;
    Privacy& privacy;
    scene::Hint& hint;
    const PublicState& shown;
    const Moment* moment;
    PerSeat<std::optional<Hand>> hands;  ///< Those in sight.
    Seat asked;                          ///< The person who must decide now, or Seat::none.
    bool paused;
    Highlights highlights;
    Seat own_key = Seat::none;  ///< The person who has pressed Ctrl and their number in this frame.
    Seat flips_auto_decline = Seat::none;
    std::vector<Action> chosen;  ///< Played once every panel is drawn, so that all of them see one state.

    /// Whether the person at the screen is asked this.
    bool asks(Prompt prompt) const { return busy().empty() && shown.prompt() == prompt; }
    /// Why nobody can play just now, if so.
    Message busy() const;
    /// The seat's cards; of a hand that is out of sight, as many as could be asked for.
    Cards spendable(Seat seat) const;
    /// Why the person who is asked cannot do this; empty if they can.
    Message refusal(const Action& action) const;
    Message refusal(Verb verb) const;
    /// Judges a reply to the offer on the table, as if it were the seat's time to give it.
    Message refusal_of_reply(Seat seat, const Action& reply) const;
    /// Whether Escape is pressed, or the table is right-clicked.
    bool backs_out();

    /// A button that plays an action, and is disabled with the engine's reason when it is illegal.
    bool button(std::string_view id, ui::Rect rect, const Message& label, const Action& action,
                ui::Tone tone = ui::Tone::plain);
};

}  // namespace parlor::catan
