// Walks through screens on many kinds of display, and checks the layout of each.
#pragma once

#include <fmt/core.h>

#include <thread>

#include "app/driver.hpp"
#include "app/layout_faults.hpp"
#include "support/catch.hpp"

namespace parlor::app {

struct Display {
    glm::ivec2 pixels;
    float scale;
    bool pseudo_language = false;
};

inline constexpr auto displays =
    std::to_array<Display>({{{1280, 720}, 1},
                            {{1920, 1080}, 1},
                            {{3440, 1440}, 1},
                            {{3840, 2160}, 1},
                            {{2560, 1440}, 2},
                            {{1920, 1080}, 2},
                            {{1920, 1080}, 1.75F},
                            {{1280, 720}, 1.25F},
                            {{1280, 720}, 1.0625F},
                            {{1024, 768}, 1},
                            {{2560, 1080}, 2},
                            // The two smallest rooms that a screen is laid out for, with the longest texts.
                            {{1280, 720}, 1, true},
                            {{1920, 1080}, 2, true}});

/// Those on which a screen has the least room: each form at its tightest, in English and in the longest
/// texts.
inline constexpr auto smallest_displays = std::to_array<Display>(
    {{{1280, 720}, 1.0625F}, {{1920, 1080}, 2}, {{1280, 720}, 1, true}, {{1920, 1080}, 2, true}});

inline ShellOptions in_language_of(const Display& display, ShellOptions options) {
    if (display.pseudo_language) options.language = Language(PARLOR_TEST_CATALOGS, "pseudo");
    return options;
}

inline constexpr std::string_view four_people = "human,human,human,human";
inline constexpr std::string_view six_people = "human,human,human,human,human,human";

/// A driver that checks the layout after all that it does.
class Tour : public Driver {
public:
    Tour(const Display& display, std::unique_ptr<Session> session, ShellOptions options = {.seed = 1})
        : Driver(std::move(session), in_language_of(display, std::move(options))),
          pseudo_language_(display.pseudo_language),
          name_(fmt::format("{}x{} at {}{}", display.pixels.x, display.pixels.y, display.scale,
                            display.pseudo_language ? ", in the pseudo-language" : "")) {
        shell.set_monitor_scale(display.scale);
        frame(0);
        resize(display.pixels);
        check("the start");
    }

    void check(std::string_view step) {
        INFO(name_ << ", after " << step);
        CHECK(layout_faults() == no_faults);
        if (pseudo_language_) CHECK(untranslated_texts() == no_faults);
        if (find("menu") != nullptr) CHECK(board_faults_of(shell) == no_faults);
        if (find("timeline") != nullptr) CHECK(board_faults_of(shell) == no_faults);
    }

    void visit(std::initializer_list<std::string_view> ids) {
        for (const std::string_view id : ids) {
            play({id});
            check(id);
        }
    }

    /// A hint is a search, so it is asked for only where it has the least room.
    void ask_for_hint_if_cramped() {
        if (pseudo_language_ ||
            ui::screen(shell.kit()) == ui::Rect{0, 0, ui::least_screen.x, ui::least_screen.y})
            visit({"hint"});
    }

    /// Has every widget show its tooltip or its card.
    void point_at_everything() {
        for (const ui::Widget& widget : std::vector(ui::drawn(shell.kit()).widgets)) {
            point_at(widget.rect.centre() * ui::pixels_per_unit(shell.kit()));
            check("pointing at " + widget.id);
        }
    }

    void read_the_help() {
        for (int page = 0; can_click(fmt::format("help.{}", page)); ++page)
            visit({fmt::format("help.{}", page)});
        visit({"help.done"});
    }

    /// The review works on a thread, and the shell is not idle until it is done.
    void read_the_review() {
        click("review");
        click("review.tab.1");
        while (find("review.turn.0") == nullptr && !shell.idle()) {
            std::this_thread::sleep_for(std::chrono::milliseconds{5});
            frame();
        }
        // A review that has failed has no chart.
        REQUIRE(find("review.chart") != nullptr);
        for (const char* tab : {"review.tab.1", "review.tab.2", "review.tab.3", "review.tab.4"}) {
            click(tab);
            frame(5);
            frame(5);
            check(tab);
        }
        click("review.close");
    }

private:
    bool pseudo_language_;
    std::string name_;
};

}  // namespace parlor::app
