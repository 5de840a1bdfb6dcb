#pragma once

#include <optional>
#include <vector>

#include "monopoly/table/moment.hpp"
#include "monopoly/table/panels/card_art.hpp"
#include "parlor/monopoly/rules.hpp"
#include "scene/advice/hint.hpp"
#include "scene/table.hpp"
#include "ui/widgets.hpp"

namespace parlor::monopoly {

/// The gap between the cards of a row, and between a card and its buttons.
inline constexpr float narrow_gap = 4;
/// What the plus and the minus beside a sum add and take away.
inline constexpr Money cash_step = 10;

/// With so little time left, the clock sounds and turns red.
inline constexpr int seconds_of_warning = 60;

/// A square, and where it is on the screen.
struct Pointed {
    Square square = no_square;
    glm::vec2 at{};
};

/// Something that a bot says to a person.
struct Remark {
    Seat seat;
    Message words;
};

/// The sum in the auction's field. It starts afresh with each high bid, and the next bidder must not see it.
struct DraftBid {
    Seat bidder = Seat::none;
    Money over = 0;
    Money sum = 0;
};

/// What the panels remember from frame to frame.
struct PanelState {
    bool managing = false;
    std::optional<Pointed> popover;
    std::optional<Offer> draft;  ///< The offer that is being put together, from the drafter's side.
    std::optional<Verb> confirming;
    std::optional<Offer> sending;     ///< The draft that is on its way to an online host.
    std::optional<Offer> last_offer;  ///< This turn's last offer, from which the next draft starts.
    std::optional<Remark> remark;  ///< A bot's answer, until the person's next move or the bot's next turn.
    DraftBid bid;
    std::optional<TermsAnswer> terms;      ///< The last terms that a bot named.
    std::optional<RaisingAnswer> raising;  ///< The host's plan, until the game moves on.
    std::optional<Money> wants_raised;     ///< A sum to raise as soon as its plan comes.

    bool any_open() const { return managing || popover || draft || confirming; }
};

/// All that a panel works with during one frame.
struct PanelContext {
    ui::Kit& kit;
    render::Assets& assets;
    CardArt& cards;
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
    std::optional<int> seconds_left;               ///< Of a time limit.
    Square advised = no_square;                    ///< Where the hint would move to.
    Seat thinker = Seat::none;                     ///< A bot that keeps the table waiting.
    Square previewed = no_square;                  ///< Where the move that is pointed at would lead.
    Message halt;                                  ///< Why it is `paused`, if the game itself is not.
    std::optional<Action> on_its_way;              ///< The last move, until an online host has dealt with it.
    Pointed hovered;                               ///< A deed to show enlarged.
    std::optional<TableTypes::Question> question;  ///< A question to put to the host.
    std::optional<Money> bid_limit;                ///< A limit that the bidder has just set.
    SquareSet highlighted;                         ///< The squares to pick out on the board.
    /// These moves are played once every panel is drawn, so that all the panels see one state.
    std::vector<Action> chosen;

    /// The decider, once all that came before has been shown. Their own building and mortgaging never holds
    /// up their next click.
    std::optional<Seat> asked() const;
    /// Why nobody can play just now, or empty.
    Message busy() const;
    /// The same, or else what is wrong with a sum that is being typed.
    Message busy_or_bad_sum() const;
    /// Why the decider cannot do this, or empty if they can.
    Message refusal(const Action& action) const;
    /// The squares that a click would move to just now.
    SquareSet open_destinations() const;
    void open_trade(const Offer& terms);

    /// A button that plays an action, and is disabled with the engine's reason when it is illegal.
    bool button(std::string_view id, ui::Rect rect, const Message& label, const Action& action,
                ui::Tone tone = ui::Tone::plain, const Message& tip = {});
    /// The button that builds on a deed, sells from it, mortgages it or lifts its mortgage, with the sum. Its
    /// id is such as build.3.
    void property_button(ui::Rect rect, Verb verb, Square deed, ui::Tone tone = ui::Tone::plain);
    /// Draws a deed as a small card, which is enlarged under the pointer.
    void small_deed(ui::Rect rect, Square deed);
};

/// The deeds in the order in which people lay them out: group by group.
std::vector<Square> by_group(const Board& board, SquareSet deeds);

}  // namespace parlor::monopoly
