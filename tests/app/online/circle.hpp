// Several desktop games in one process, which meet over real sockets on the loopback address.
#pragma once

#include <list>

#include "app/driver.hpp"
#include "support/scratch_folder.hpp"
#include "support/seeded_chance.hpp"

namespace parlor::app {

/// One person's computer, on which the program is run again and again.
struct Computer {
    ScratchFolder folder;
    ShellOptions options{.pace = scene::Pace{.instant = true},
                         .seed = 1,
                         .library = folder / "data",
                         .settings = folder / "settings.json"};
    std::optional<Driver> running;

    Driver& launch();
    void quit();
    Driver* operator->() { return &*running; }

    const Visit& visit() const { return *running->shell.visit(); }
    const online::RoomInfo& room() const { return *visit().guest().room(); }
    bool is_present() const;
    bool is_in_game() { return running->find("menu") != nullptr || running->find("rematch") != nullptr; }
    // These two wait for what is being written.
    std::vector<KeptTable> tickets();
    std::vector<KeptGame> saved_games();
};

class Circle {
public:
    Circle() { restart_chance(); }

    /// It is on the menu.
    Computer& add(const std::function<void(ShellOptions&)>& prepare = {});
    /// As `run_until`, for every program that is running.
    void until(const std::function<bool()>& holds);
    /// Clicks it once it is there and enabled.
    void click(Computer& computer, std::string_view id);

    /// Clicks through the setup screen, and waits for the lobby.
    void host(Computer& computer, const std::string& game, std::initializer_list<std::string_view> setup);
    /// Pastes the link into the menu's dialog, clicks `button`, and waits to be let in.
    void join(Computer& computer, const std::string& link, std::u32string_view name,
              std::string_view button = "join.play");
    /// Has everyone make simple moves until it holds. Returns how many each made.
    std::vector<int> play_until(const std::function<bool()>& holds);

private:
    std::list<Computer> computers_;
};

/// Runs their frames until it holds. Throws, with all that they show, if it has not after a minute.
void run_until(const std::vector<Driver*>& drivers, const std::function<bool()>& holds);
/// Replaces a field's text, and leaves it without Enter, which would send the form.
void fill_in(Driver& driver, std::string_view id, std::u32string_view text);
inline std::u32string widened(std::string_view ascii) {
    return {ascii.begin(), ascii.end()};
}
/// How many of this process's sockets are listening, by the kernel's own list.
int listening_sockets();

}  // namespace parlor::app
