// Desktop games at one table of a lounge in this process. Its chance is seeded, each message takes a tenth of
// a second each way, and no time passes on the network until a test says so.
#pragma once

#include <nlohmann/json.hpp>

#include "app/tour.hpp"
#include "support/local_network.hpp"

namespace parlor::app {

/// A screen's connection to the lounge.
struct Cable {
    std::shared_ptr<Wire> wire;
    bool plugged = true;
    ScratchFolder library;  ///< It keeps the ticket that leads back to the table.

    void unplug();
};

class Party {
public:
    static constexpr float round_seconds = 0.05F;

    /// `game` must have no steps. `settings` are those of the protocol's `create`.
    explicit Party(std::unique_ptr<Session> game, Json settings = {{"speed", 100}});
    ~Party();

    /// Joins the next open seat, or with no name watches. The first to sit is the host, and the game begins
    /// once every seat is taken.
    template <class Screen = Driver>
    Screen& join(const std::string& name, const Display& display = {{1280, 720}, 1}) {
        auto screen = std::make_shared<Screen>(nullptr, options_for(cables_.emplace_back(), display));
        admit(screen, name, display);
        return *screen;
    }
    Cable& cable_of(const Driver& screen);

    /// Moves the host, the network and every screen on. Screens that are `minimised` run no frame.
    void round(float seconds = round_seconds);
    void pass(double seconds);
    /// Fails the test if it has not come about after minutes at the table.
    void until(const std::function<bool()>& holds, float step_seconds = round_seconds);
    /// Until every screen has shown all of the game so far.
    void settle(float step_seconds = 0.25F);
    /// Clicks each once it can be clicked.
    void play(Driver& screen, std::initializer_list<std::string_view> ids);

    /// Has the host play a list of actions for the seats that are pending, and chance such as {"dice": [1,
    /// 2]}.
    void stage(std::string_view steps);
    /// Has the host play this many steps at once, with a Medium bot's moves.
    void rush(int steps);

    const Session& session() const;
    Revision revision() const;
    /// The table as a screen has last been told it.
    static const online::RoomInfo& room(const Driver& screen) {
        return *screen.shell.visit()->guest().room();
    }
    LocalNetwork& network() { return network_; }

    std::set<const Driver*> minimised;

private:
    ShellOptions options_for(Cable& cable, const Display& display);
    void admit(const std::shared_ptr<Driver>& screen, const std::string& name, const Display& display);
    /// Runs `work` with the seeded chance, and then whatever it has given the pool to do.
    void seeded(const std::function<void()>& work);
    /// The lounge tells of steps that it did not take itself only when something else happens.
    void nudge();

    LocalNetwork network_;
    Random chance_{1};
    std::string code_;
    std::list<Cable> cables_;
    std::vector<std::shared_ptr<Driver>> screens_;
};

}  // namespace parlor::app
