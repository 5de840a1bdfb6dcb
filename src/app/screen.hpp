// What the screens have in common, and how one leads to another.
#pragma once

#include <algorithm>
#include <span>
#include <variant>

#include "app/online/visit/tickets.hpp"
#include "app/storage/settings.hpp"
#include "match/saves/library.hpp"
#include "module/game_module.hpp"
#include "parlor/core/assert.hpp"
#include "ui/widgets.hpp"

namespace parlor::records {
class Grader;
class Keeper;
}  // namespace parlor::records

namespace parlor::review {
struct Judgement;
}  // namespace parlor::review

namespace parlor::app {

/// What the setup screen produces.
struct NewGame {
    const GameModule* game = nullptr;
    Setup setup;
    std::optional<int> starter;  ///< It is an index into the seats. Without one, the dice decide.
    SeatSet remote;  ///< These people play on a phone or another computer, which makes it an online table.
};

enum class Purpose : std::uint8_t { play, replay, review };

/// The games that the menu can offer.
struct MenuGames {
    std::vector<KeptGame> saved;
    bool continues_at_table = false;  ///< The game to continue is still on the table.
    std::vector<KeptTable> tables;
    std::string table_in_hand;  ///< The token of the online table that this window is at, if any.
};

/// One person's record in one game. Whatever is empty is chosen by who played last.
struct RecordPage {
    std::string person;
    std::string game;

    bool operator==(const RecordPage&) const = default;
};

namespace go {
struct Nowhere {};
/// Closes a dialog, or whatever else was opened over something.
struct Back {};
struct ToMenu {
    bool library_open = false;
    std::optional<RecordPage> record;  ///< The records are open there.
};
struct ToSetup {
    const GameModule* game;
};
/// Opens the editor from the setup screen. An empty id begins a new map.
struct EditMap {
    std::string id;
};
struct Watch {
    const GameModule* game;
};
/// Begins a new game, with a roll-off if it has no starter.
struct Begin {
    NewGame new_game;
};
/// Goes straight to the table, with the seats in this order.
struct Play {
    const GameModule* game;
    Setup setup;
};
struct Resume {};
struct Rematch {};
struct Open {
    KeptGame game;
    Purpose purpose;
    ToMenu back{.library_open = true};  ///< Where a replay or a review leads when it is closed.
};
struct Replay {
    std::optional<std::size_t> step;  ///< The replay shows the move that led there.
};
struct Review {};
/// Sets the position of a mistake up, from a replay or a review.
struct Retry {
    std::shared_ptr<const review::Judgement> mistake;
};
/// Starts a new game from a step of another, with the seats of `setup`.
struct Branch {
    std::shared_ptr<const Session> game;
    std::size_t step;
    Setup setup;
};
struct SaveAs {
    std::string name;
};
struct Rename {
    std::filesystem::path folder;
    std::string name;
};
struct Delete {
    std::filesystem::path folder;
};
/// An empty new name deletes the person's record.
struct RenamePerson {
    std::string from;
    std::string to;
};
/// Goes to an online table by its invitation.
struct Join {
    net::Address address;
    guest::Ticket ticket;
    std::optional<KeptTable> earlier;  ///< The same person's place there, which is tried first.
};
struct ReturnTo {
    KeptTable table;
};
/// Gives up one's place at an online table for good.
struct Forget {
    KeptTable table;
    bool closes;  ///< The table is deleted for everyone.
};
/// Shows how to play the game that is on the table.
struct Help {};
struct ToSettings {};
struct Quit {};
}  // namespace go

using Next = std::variant<go::Nowhere, go::Back, go::ToMenu, go::ToSetup, go::EditMap, go::Watch, go::Begin,
                          go::Play, go::Resume, go::Rematch, go::Open, go::Replay, go::Review, go::Retry,
                          go::Branch, go::SaveAs, go::Rename, go::Delete, go::RenamePerson, go::Join,
                          go::ReturnTo, go::Forget, go::Help, go::ToSettings, go::Quit>;

/// Returns the first, unless it goes nowhere.
inline Next either(const Next& first, const Next& second) {
    return std::holds_alternative<go::Nowhere>(first) ? second : first;
}

/// What outlives every screen.
struct Context {
    scene::Stage& stage;
    ui::Kit& kit;
    records::Keeper& records;
    records::Grader& grader;
    Settings settings;
    /// The speed chosen while only bots play. It lasts for this run, and is not that of anyone's own game.
    std::optional<scene::Pace> watching_pace;
    std::string_view last_ended;  ///< The id of the kind of game that was the last to end.
    bool has_library = false;
    bool under_dialog = false;  ///< A dialog stands over the screen, so play must wait.
};

class Screen {
public:
    virtual ~Screen() = default;

    /// Moves on by `seconds`, and lays out the interface.
    virtual Next run(float seconds) = 0;
    /// What stands on the table.
    virtual const scene::Table& table() const = 0;
    virtual void draw(render::DrawList& list) const { table().draw(list); }
    virtual scene::Extent extent() const { return table().extent(); }
    /// The part of the screen that the panels leave for it.
    virtual ui::Rect free_area() const = 0;
    /// Whether nothing will move until a person acts.
    virtual bool waiting() const { return true; }
    /// Whether it shows the progress of background work, which needs a frame now and then.
    virtual bool working() const { return false; }
    /// It is empty unless quitting would lose work that was done on this screen.
    virtual std::optional<ui::Question> warning_before_quitting() const { return std::nullopt; }
};

inline const GameModule& module_for(std::span<const GameModule> games, const GameKind& kind) {
    const auto found = std::ranges::find(games, &kind, &GameModule::kind);
    PARLOR_ASSERT(found != games.end());
    return *found;
}

/// The menus offer no yardstick, so Medium takes its seat.
inline std::vector<SeatSetup> without_yardsticks(std::vector<SeatSetup> seats) {
    for (SeatSetup& seat : seats) {
        if (seat.controller.is_yardstick()) seat.controller = Level::medium;
    }
    return seats;
}

/// Keeps the players in the same order round the table, beginning with `starter`.
inline Setup starting_with(Setup setup, int starter) {
    std::ranges::rotate(setup.seats, setup.seats.begin() + starter);
    return setup;
}

}  // namespace parlor::app
