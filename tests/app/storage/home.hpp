#pragma once

#include "app/driver.hpp"
#include "core/files.hpp"
#include "support/bot_steps.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

namespace parlor::app {

/// A player's folders, and one run of the program after another.
struct Home {
    ScratchFolder scratch;
    std::filesystem::path library = scratch / "data";
    std::filesystem::path settings = scratch / "config/settings.json";
    std::string game = GENERATE("monopoly", "catan");
    std::optional<Driver> running;

    ShellOptions options() const { return {.seed = 1, .library = library, .settings = settings}; }

    Driver& launch(std::unique_ptr<Session> session, ShellOptions chosen) {
        running.reset();
        running.emplace(std::move(session), std::move(chosen));
        running->settle();
        return *running;
    }
    Driver& launch(std::unique_ptr<Session> session = nullptr) {
        return launch(std::move(session), options());
    }

    /// Two people, at the first such prompt of a game that bots have played for them.
    std::unique_ptr<Session> at_prompt(std::string_view prompt, std::uint64_t seed = 1) const {
        std::unique_ptr<Session> session =
            Deals{game, game == "monopoly" ? "auctions=true" : ""}.seeded("human,human", seed);
        while (session->state({})["pending"].value("prompt", "") != prompt) {
            REQUIRE_FALSE(session->over());
            take_step(*session);
        }
        return session;
    }

    static Driver& roll(Driver& driver) {
        if (driver.can_click("curtain")) driver.play({"curtain"});
        driver.play({"roll"});
        return driver;
    }

    Driver& launch_and_roll() { return roll(launch(at_prompt("roll"))); }
};

}  // namespace parlor::app
