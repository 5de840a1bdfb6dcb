// A seeded monkey at the real program. PARLOR_CLICKS sets how many things it does in each run, and
// PARLOR_CLICKER_SEED which. Bots think on threads, so a run repeats only as far as they keep the same pace.
#include <fmt/ranges.h>

#include <cstdlib>
#include <deque>

#include "app/driver.hpp"
#include "support/bot_steps.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

using namespace parlor;
using app::Driver;
using app::no_faults;
using ui::Key;

namespace {

int from_environment(const char* name, int otherwise) {
    const char* text = std::getenv(name);
    return text == nullptr ? otherwise : std::stoi(text);
}

/// How likely a widget is to be clicked. What leads away from a game is rare, so that games get somewhere.
int weight_of(const ui::Widget& widget) {
    const auto among = [&](std::initializer_list<std::string_view> beginnings) {
        return std::ranges::any_of(beginnings,
                                   [&](std::string_view one) { return widget.id.starts_with(one); });
    };
    if (!widget.enabled()) return 0;
    // A seat that is given to a guest leads to a lobby, where the game waits for someone who never comes.
    if (widget.id.ends_with("remote") || among({"join"})) return 2;
    if (among({"quit", "watch.", "skip_to_result", "end_now", "resign", "pause", "scale.", "volume."}))
        return 1;
    if (among({"menu", "main_menu", "speed", "bot_speed.", "view", "undo", "hint", "log.", "seat.", "option.",
               "moment."}))
        return 4;
    return among({"roll", "end_turn", "start", "curtain", "continue", "unpause", "dice.table"}) ? 100 : 20;
}

/// Lantern Quay for six, where a person must choose a move. The clicker's frames use its time up.
std::unique_ptr<Session> short_game_at_a_move(std::uint64_t seed) {
    std::unique_ptr<Session> session =
        app::Deals{"monopoly", "speed_die=true time_limit=5 net_worth_goal=20000", seed % 2 == 1}.seeded(
            "human,easy,human,medium,human,easy", seed);
    while (!session->over() && (session->state({})["pending"].value("prompt", "") != "move" ||
                                !session->setup().humans().contains(session->pending().seat)))
        take_step(*session);
    return session;
}

class Clicker {
public:
    Clicker(std::string_view game, std::uint64_t seed) : random_(seed), seed_(seed) {
        if (game == "monopoly") {
            launch(short_game_at_a_move(seed));
            return;
        }
        std::unique_ptr<Session> session =
            app::Deals{game, "", seed % 2 == 1}.seeded("human,easy,human,medium", seed);
        take_steps(*session, random_.below(250));
        launch(std::move(session));
    }

    void step() {
        const int choice = random_.below(1000);
        if (choice < 560) {
            click_something();
        } else if (choice < 860) {
            press_a_key();
        } else if (choice < 930) {
            use_the_table();
        } else if (choice < 965) {
            send_a_burst();
        } else if (choice < 985) {
            type_something();
        } else if (choice < 992) {
            save_and_load();
        } else if (choice < 997) {
            resize();
        } else {
            note("close the window");
            driver_->shell.request_quit();
        }
        for (int frame = 0; frame < 3; ++frame) driver_->frame(random_.real(0, 0.6F));
        if (driver_->shell.finished()) launch(nullptr);
        check_screen();
    }

    /// Whatever has been done to it, there is a way back to a table, and the game there goes on.
    void check_that_play_goes_on() {
        note("go back to a game");
        Driver& driver = *driver_;
        // At full speed, bots would finish each rematch before its menu could be opened.
        driver.shell.set_pace({});
        for (int tries = 0; !driver.can_click("players") || driver.shell.visit() != nullptr; ++tries) {
            INFO(history());
            REQUIRE(tries < 40);
            // Continue would lead back to an online table.
            const bool is_online = driver.shell.visit() != nullptr;
            if (!(is_online ? click_first_of({"confirm.no", "main_menu", "new.catan"})
                            : click_first_of({"confirm.no", "rematch", "results", "resume", "new.catan"})) &&
                !(driver.find("back") != nullptr && driver.find("start") != nullptr && start_anyhow()))
                driver.press(Key::escape);
            wait_a_moment();
            if (driver.can_click("confirm.yes") &&
                (driver.shows("Give up the game") || driver.shows("Close without saving")))
                driver.click("confirm.yes");
            if (driver.find("players") != nullptr && !driver.can_click("players")) driver.click("resume");
        }
        driver.click("players");
        for (const Seat seat : driver.session().setup().everyone())
            driver.click(fmt::format("player.{}.level.1", index(seat)));
        driver.click("done");
        click_first_of({"unpause"});
        const int goal = driver.session().progress().turns + 4;
        for (int frames = 0; driver.session().progress().turns < goal && !driver.session().over(); ++frames) {
            if (frames == 100'000) FAIL("the game is stuck after " << history());
            driver.frame(1);
        }
    }

private:
    void launch(std::unique_ptr<Session> session) {
        if (driver_) driver_->shell.close();
        driver_.reset();
        const app::ShellOptions options{
            .seed = seed_++, .library = folder_ / "games", .settings = folder_ / "settings.json"};
        driver_ = std::make_unique<Driver>(std::move(session), options);
    }

    void note(std::string deed) {
        history_.push_back(std::move(deed));
        if (history_.size() > 20) history_.pop_front();
    }

    std::string history() const { return fmt::format("{}", fmt::join(history_, ", ")); }

    template <class Items>
    const auto& any_of(const Items& items) {
        return items.at(random_.below(static_cast<int>(items.size())));
    }

    glm::vec2 any_pixel() {
        const ui::Rect screen = ui::screen(driver_->shell.kit());
        return glm::vec2{random_.real(0, screen.width), random_.real(0, screen.height)} *
               ui::pixels_per_unit(driver_->shell.kit());
    }

    Key any_key() { return static_cast<Key>(random_.below(static_cast<int>(Key::count))); }

    void wait_a_moment() {
        driver_->shell.await_disk();
        for (int frame = 0; frame < 3; ++frame) driver_->frame(0.5F);
    }

    bool click_first_of(std::initializer_list<std::string_view> ids) {
        const auto* found =
            std::ranges::find_if(ids, [&](std::string_view id) { return driver_->can_click(id); });
        if (found != ids.end()) driver_->click(*found);
        return found != ids.end();
    }

    /// On a setup screen that may have been left in any state.
    bool start_anyhow() {
        click_first_of({"page.0"});
        for (int seat = 0; seat < max_seats && driver_->find("where.0") != nullptr; ++seat)
            click_first_of({fmt::format("seat.{}.level.0", seat)});
        if (click_first_of({"start"})) return true;
        for (int seat = 0; driver_->find(fmt::format("seat.{}.name", seat)) != nullptr; ++seat)
            driver_->type(fmt::format("seat.{}.name", seat), std::u32string(seat + 1, U'N'));
        click_first_of({"page.1"});
        driver_->click("preset.0");
        return click_first_of({"start", "theme.more", "map.more"});
    }

    void click_something() {
        const ui::Kit& kit = driver_->shell.kit();
        if (!ui::drawn(kit).targets.empty() && random_.below(4) != 0) {
            const ui::Target target = any_of(ui::drawn(kit).targets);
            note(target.id);
            return driver_->click_pixel(target.pixel);
        }
        int total = 0;
        const ui::Widget* chosen = nullptr;
        for (const ui::Widget& widget : ui::drawn(kit).widgets) {
            const int weight = widget.visible.contains(widget.rect.centre()) ? weight_of(widget) : 0;
            total += weight;
            if (weight > 0 && random_.below(total) < weight) chosen = &widget;
        }
        if (chosen == nullptr) return;
        note(chosen->id);
        driver_->click_pixel(chosen->rect.centre() * ui::pixels_per_unit(kit));
    }

    void press_a_key() {
        constexpr std::array common{Key::space, Key::enter, Key::enter, Key::tab,
                                    Key::left,  Key::right, Key::up,    Key::down};
        const Key key = random_.below(3) == 0 ? any_key() : any_of(common);
        note(fmt::format("key {}", static_cast<int>(key)));
        if (random_.below(8) == 0) return driver_->press_with(Key::shift, key);
        driver_->press(key);
    }

    void use_the_table() {
        note("the mouse");
        const glm::vec2 pixel = any_pixel();
        driver_->point_at(pixel);
        switch (random_.below(4)) {
            case 0: return driver_->click_pixel(pixel);
            case 1: return driver_->drag(static_cast<ui::Button>(random_.below(3)), pixel, any_pixel());
            case 2: return driver_->turn_wheel(random_.real(-3, 3));
            default: return;
        }
    }

    /// Keys and a click that overlap each other, all within one slow frame.
    void send_a_burst() {
        note("a burst");
        const Key first = any_key();
        const Key second = any_key();
        driver_->send({ui::KeyChanged{first, true}, ui::PointerMoved{any_pixel()},
                       ui::ButtonChanged{ui::Button::left, true}, ui::KeyChanged{second, true},
                       ui::KeyChanged{first, false}, ui::ButtonChanged{ui::Button::left, false},
                       ui::KeyChanged{second, false}});
    }

    void type_something() {
        note("typing");
        constexpr std::u32string_view letters = U"0159 Wiß%#/.ЖΩ小\U0001F3B2";
        for (int count = random_.below(40); count > 0; --count)
            driver_->shell.surface().queue(ui::Typed{any_of(letters)});
        driver_->send({});
    }

    void resize() {
        constexpr std::array<glm::ivec2, 7> sizes{
            {{1280, 720}, {1920, 1080}, {1024, 768}, {2560, 1080}, {1366, 768}, {900, 1200}, {960, 540}}};
        const glm::ivec2 pixels = any_of(sizes);
        note(fmt::format("{}x{}", pixels.x, pixels.y));
        driver_->set_pixels(pixels);
    }

    /// Keeps the game under a name, and opens that save in its place.
    void save_and_load() {
        Driver& driver = *driver_;
        if (!driver.can_click("menu") || driver.shell.visit() != nullptr || driver.session().over()) return;
        note("save and load");
        driver.click("menu");
        if (!driver.can_click("save_as")) return;
        const std::unique_ptr<Session> saved = driver.session().clone();
        const std::string name = fmt::format("Save {}", ++saves_);
        driver.click("save_as");
        driver.type("name", std::u32string(name.begin(), name.end()));
        driver.shell.await_disk();

        const std::vector<KeptGame> games = list_games(folder_ / "games");
        const auto kept = std::ranges::find(games, name, &KeptGame::name);
        INFO(history());
        REQUIRE(kept != games.end());
        const OpenedGame opened = open_game(std::array{&saved->kind()}, *kept);
        CHECK(opened.session->steps() == saved->steps());
        CHECK(opened.session->setup() == saved->setup());
        for (const char* id : {"menu", "main_menu", "confirm.yes", "library", "shelf.1", "game.0.open"})
            click_first_of({id});
    }

    void check_screen() {
        Driver& driver = *driver_;
        const auto usable = [&] {
            return std::ranges::any_of(ui::drawn(driver.shell.kit()).widgets, &ui::Widget::enabled);
        };
        for (int waits = 0; waits < 2 && !usable(); ++waits) wait_a_moment();
        const std::vector<std::string> faults = driver.layout_faults();
        if (usable() && faults.empty()) return;
        INFO(history());
        CHECK(usable());
        CHECK(faults == no_faults);
    }

    ScratchFolder folder_;
    Random random_;
    std::uint64_t seed_;
    std::unique_ptr<Driver> driver_;
    std::deque<std::string> history_;
    int saves_ = 0;
};

}  // namespace

TEST_CASE("nothing that a person can press throws, wedges the game or breaks the layout", "[clicker]") {
    constexpr int steps_between_checks = 1500;
    const char* game = GENERATE("monopoly", "catan");
    const int seed = from_environment("PARLOR_CLICKER_SEED", 1);
    INFO(game << ", seed " << seed);
    Clicker clicker(game, seed);
    for (int left = from_environment("PARLOR_CLICKS", 1000); left > 0; --left) {
        clicker.step();
        if (left % steps_between_checks == 1) clicker.check_that_play_goes_on();
    }
}
