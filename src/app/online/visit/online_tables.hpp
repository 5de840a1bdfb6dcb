#pragma once

#include "app/online/lobby/invitation.hpp"
#include "app/online/online_play_screen.hpp"
#include "app/online/visit/arrival.hpp"
#include "app/online/visit/farewell.hpp"

namespace parlor::app {

/// The desktop game's online tables: the one that it is at, the way to the next, and the tickets for the
/// rest.
class OnlineTables {
public:
    struct Terms {
        std::optional<scene::Pace> pace;  ///< Without one, the table's speed is normal.
        /// With this, the table is hosted here and starts by itself. It is given the link.
        std::function<void(const std::string&)> announce;
    };

    OnlineTables(Context& context, Premises premises, Games kinds, Notices& notices);

    // Each of these opens a dialog, until `take_arrival` is true or the player turns back.
    void open_table(const NewGame& new_game, Terms terms);
    void join(const go::Join& request);
    void return_to(const KeptTable& table);

    /// Leaves the table, to which its ticket leads back, and stops hosting.
    void leave();
    /// The same, if the host no longer has a place for this screen.
    void leave_if_turned_away();
    /// Throws an Error, whose message is a whole sentence, if it cannot.
    void forget(const KeptTable& table, bool closes);
    /// Reads the tickets, and warns of any that it cannot use. The storage must have written them.
    std::vector<KeptTable> kept();

    /// Takes in what the network has brought. Returns whether a frame must show it.
    bool poll();
    /// True once for each new table, from which on `screen` is that table's.
    bool take_arrival();
    /// True once each time that the table begins to wait for a seat of this screen's.
    bool take_call() { return std::exchange(call_due_, false); }

    /// Null unless it is at a table.
    Visit* visit() const { return visit_.get(); }
    /// The lobby or the game, if it is at a table.
    Screen* screen() const { return play_ ? play_.get() : lobby_.get(); }
    /// Makes `screen` that of the table as it stands, which sets the camera if it is another.
    void update_screen();
    void resume();
    bool is_at(const KeptTable& table) const {
        return visit_ && visit_->kept().ticket.token == table.ticket.token;
    }
    /// Whether the request is for the table that it is at.
    bool leads_here(const go::Join& request) const {
        return visit_ && visit_->kept().ticket.table == request.ticket.table &&
               visit_->address() == request.address;
    }

    /// Why the way to a table has failed, or an empty message.
    Message failure() const { return arrival_ ? arrival_->failure() : Message{}; }
    bool in_dialog() const { return arrival_ || invitation_; }
    void run_dialogs();
    /// It is empty unless leaving would cut guests off.
    std::optional<ui::Question> warning_before_leaving(bool quits) const;

private:
    /// One lounge can be open at a time.
    void stop_hosting();
    void follow_room();

    Context& context_;
    Premises premises_;
    Games kinds_;
    Notices& notices_;
    std::vector<Message> warned_;
    std::unique_ptr<Visit> visit_;
    std::unique_ptr<Screen> lobby_;
    std::unique_ptr<OnlinePlayScreen> play_;
    std::optional<Invitation> invitation_;
    std::optional<Arrival> arrival_;
    std::function<void(const std::string&)> announce_;  ///< That of the arrival.
    std::vector<Farewell> farewells_;
    bool starts_itself_ = false;
    bool awaited_ = false;
    bool call_due_ = false;
};

}  // namespace parlor::app
