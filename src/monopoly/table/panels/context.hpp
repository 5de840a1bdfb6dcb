#pragma once

#include "monopoly/table/moment.hpp"
#include "parlor/monopoly/rules.hpp"
#include "scene/hint.hpp"
#include "scene/table.hpp"
#include "ui/widgets.hpp"

namespace parlor::monopoly {

/// The gap between the rows of a list, and between the buttons of one row.
inline constexpr float narrow_gap = 4;
inline constexpr float scroll_bar_width = 12;

/// What the panels remember from frame to frame.
struct PanelState {
    bool managing = false;
    std::optional<Offer> draft;  ///< The offer on the trade panel, from the drafter's side.
    bool peeking = false;        ///< The trade panel is put aside to show the board.
    std::optional<Verb> confirming;
    std::optional<Offer> last_offer;  ///< This turn's last offer, from which the next draft starts.
    Money bid = 0;
    Seat bid_of = Seat::none;              ///< The owner of `bid`, which the next bidder must not see.
    std::optional<TermsAnswer> terms;      ///< The last terms that a bot named.
    std::optional<RaisingAnswer> raising;  ///< The host's plan, until the game moves on.
    std::optional<Money> wants_raised;     ///< A sum to raise as soon as its plan comes.
};

/// All that a panel works with during one frame.
struct PanelContext {
    ui::Kit& kit;
    render::Assets& assets;
    const GameInfo& game;
    Timeline& timeline;
    Seat decider;  ///< The person at this screen who must decide next, or Seat::none.
    const std::optional<TableTypes::Question>& open_question;
    PanelState& panels;
    scene::Hint& hint;
    /// The game as the host last told it, which is ahead of `shown` while events play.
    const TableView& live;
    const TableView& shown;
    bool paused;
    Square hovered = no_square;                    ///< A deed to show enlarged.
    std::optional<TableTypes::Question> question;  ///< A question to put to the host.
    std::optional<Money> bid_limit;                ///< A limit that the bidder has just set.
    SquareSet highlighted;                         ///< The squares to outline on the board.
    /// These moves are played once every panel is drawn, so that all the panels see one state.
    std::vector<Action> chosen;

    /// The decider, once all that came before has been shown.
    std::optional<Seat> asked() const {
        return timeline.idle() && decider != Seat::none ? std::optional(decider) : std::nullopt;
    }
    /// Why nobody can play just now, or empty.
    Message busy() const;
    /// The same, or else what is wrong with a sum that is being typed.
    Message busy_or_bad_sum() const;
    /// Why the decider cannot do this, or empty if they can.
    Message refusal(const Action& action) const;
    void open_trade(const Offer& terms);

    /// A button that plays an action, and is disabled with the engine's reason when it is illegal.
    bool button(std::string_view id, ui::Rect rect, const Message& label, const Action& action,
                ui::Tone tone = ui::Tone::plain, const Message& tip = {});
};

}  // namespace parlor::monopoly
