#include "app/online/circle.hpp"

#include <sys/socket.h>

#include <thread>

#include "core/files.hpp"

namespace parlor::app {
namespace {

/// Returns whether it found something to do.
bool make_a_simple_move(Driver& driver, Random& random) {
    if (driver.can_click("confirm.yes")) return driver.click("confirm.yes"), true;
    for (const char* id : {"tip.off", "curtain", "continue", "roll", "pay_debt", "decline", "end_turn"}) {
        if (driver.can_click(id)) return driver.click(id), true;
    }
    for (const ui::Widget& widget : ui::drawn(driver.shell.kit()).widgets) {
        for (const char* verb : {"reject", "victim.", "pass", "declare_bankruptcy"}) {
            if (widget.enabled() && widget.id.starts_with(verb))
                return driver.click(std::string(widget.id)), true;
        }
    }
    const std::vector<ui::Target>& targets = ui::drawn(driver.shell.kit()).targets;
    if (targets.empty()) return false;
    driver.click_pixel(targets.at(random.below(static_cast<int>(targets.size()))).pixel);
    return true;
}

}  // namespace

Driver& Computer::launch() {
    running.emplace(nullptr, options);
    running->settle();
    return *running;
}

void Computer::quit() {
    if (const Message unsaved = running->shell.close(); !unsaved.empty()) throw Error("file", unsaved);
    running.reset();
}

bool Computer::is_present() const {
    return running && running->shell.visit() != nullptr &&
           visit().guest().stage() == guest::Guest::Stage::present;
}

std::vector<KeptTable> Computer::tickets() {
    if (running) running->shell.await_disk();
    return TicketFile(*options.library).read().tables;
}

std::vector<KeptGame> Computer::saved_games() {
    if (running) running->shell.await_disk();
    return list_games(*options.library);
}

Computer& Circle::add(const std::function<void(ShellOptions&)>& prepare) {
    Computer& computer = computers_.emplace_back();
    if (prepare) prepare(computer.options);
    computer.launch();
    return computer;
}

void run_until(const std::vector<Driver*>& drivers, const std::function<bool()>& holds) {
    const auto limit = std::chrono::steady_clock::now() + std::chrono::minutes{1};
    while (std::chrono::steady_clock::now() < limit) {
        for (Driver* driver : drivers) driver->frame(0.5F);
        if (holds()) return;
        std::this_thread::sleep_for(std::chrono::milliseconds{1});
    }
    std::string shown;
    for (Driver* driver : drivers) {
        for (const ui::Label& label : ui::drawn(driver->shell.kit()).labels) shown += label.text + " | ";
        shown += "\n";
    }
    throw std::runtime_error("it never came about. The screens show:\n" + shown);
}

void Circle::until(const std::function<bool()>& holds) {
    std::vector<Driver*> drivers;
    for (Computer& computer : computers_) {
        if (computer.running) drivers.push_back(&*computer.running);
    }
    run_until(drivers, holds);
}

void Circle::click(Computer& computer, std::string_view id) {
    until([&] { return computer->can_click(id); });
    computer->click(id);
}

void Circle::host(Computer& computer, const std::string& game,
                  std::initializer_list<std::string_view> setup) {
    computer->play({"new." + game});
    computer->play(setup);
    computer->click("start");
    until([&] { return computer->can_click("invite.copy"); });
}

void Circle::join(Computer& computer, const std::string& link, std::u32string_view name,
                  std::string_view button) {
    computer->play({"join"});
    fill_in(*computer.running, "join.name", name);
    fill_in(*computer.running, "join.address", widened(link));
    computer->click(button);
    until([&] {
        return computer.is_present() && (computer->find("leave") != nullptr || computer.is_in_game());
    });
}

std::vector<int> Circle::play_until(const std::function<bool()>& holds) {
    Random random(1);
    std::vector<int> moves(computers_.size());
    // The limit on waiting is for each move, and not for the whole game.
    const auto someone_moves = [&] {
        bool moved = false;
        auto count = moves.begin();
        for (Computer& computer : computers_) {
            const bool is_asked = computer.is_present() && computer->shell.table().asked() != Seat::none;
            if (computer.is_present() && make_a_simple_move(*computer.running, random) && is_asked) {
                ++*count;
                moved = true;
            }
            ++count;
        }
        return moved;
    };
    while (!holds()) {
        if (std::ranges::max(moves) > 2'000) throw std::runtime_error("the game does not get there");
        until([&] { return holds() || someone_moves(); });
    }
    return moves;
}

void fill_in(Driver& driver, std::string_view id, std::u32string_view text) {
    if (driver.has_mouse() || ui::focus(driver.shell.kit()) != id) driver.click(id);
    driver.press_with(ui::Key::control, ui::Key::a);
    driver.press(ui::Key::backspace);
    for (const char32_t letter : text) driver.shell.surface().queue(ui::Typed{letter});
    driver.send({});
}

int listening_sockets() {
    return static_cast<int>(
        std::ranges::count_if(contents_of("/proc/self/fd"), [](const std::filesystem::path& path) {
            int listens = 0;
            socklen_t size = sizeof listens;
            return getsockopt(std::stoi(path.filename()), SOL_SOCKET, SO_ACCEPTCONN, &listens, &size) == 0 &&
                   listens != 0;
        }));
}

}  // namespace parlor::app
