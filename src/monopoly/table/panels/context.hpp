#pragma once

#include "monopoly/feed/assistant.hpp"
#include "monopoly/table/moment.hpp"
#include "parlor/monopoly/rules.hpp"
#include "scene/hint.hpp"
#include "scene/table.hpp"
#include "ui/widgets.hpp"

namespace parlor::monopoly {

/// What the panels remember from frame to frame.
struct PanelState {
    bool managing = false;
    std::optional<Offer> draft;  ///< On the trade panel, from the side of the person at it.
    bool peeking = false;        ///< The trade panel is put aside to show the board.
    std::optional<Verb> confirming;
    std::optional<Offer> last_offer;  ///< Made in this turn, to be sweetened rather than built again.
    Money bid = 0;
    Seat bid_of = Seat::none;              ///< Whose `bid` it is: the next person must not see it.
    std::optional<TermsAnswer> terms;      ///< The last that a bot gave.
    std::optional<RaisingAnswer> raising;  ///< The host's plan, until the game moves on.
    std::optional<Money> wants_raised;     ///< Asked for before its plan had come.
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
    const TableView&
        live;  ///< The game as the host last told it, which is ahead of `shown` while events play.
    const TableView& shown;
    bool paused;
    Square hovered = no_square;                    ///< A deed to show enlarged.
    std::optional<TableTypes::Question> question;  ///< To put to the host.
    std::optional<Money> bid_limit;                ///< Set just now by the person who is asked to bid.
    SquareSet lit;                                 ///< Squares to pick out on the board.
    std::vector<Action> chosen;  ///< Played once every panel is drawn, so that all of them see one state.

    /// The decider, once all that came before has been shown.
    std::optional<Seat> asked() const {
        return timeline.idle() && decider != Seat::none ? std::optional(decider) : std::nullopt;
    }
    /// Why nobody can play just now, if so.
    Message busy() const;
    /// Why the human who is to decide cannot do this; empty if they can.
    Message refusal(const Action& action) const;
    void open_trade(const Offer& terms);

    /// A button that plays an action, and is disabled with the engine's reason when it is illegal.
    bool button(std::string_view id, ui::Rect rect, const Message& label, const Action& action,
                ui::Tone tone = ui::Tone::plain, const Message& tip = {});
};

}  // namespace parlor::monopoly
