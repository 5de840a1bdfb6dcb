// Clicks through the main screens of both games, and writes a picture of each to a folder.
#include <fmt/core.h>

#include <thread>

#include "app/driver.hpp"
#include "app/window/window.hpp"
#include "match/simulation/length_meter.hpp"
#include "support/bot_steps.hpp"
#include "support/scratch_folder.hpp"

namespace parlor::app {
namespace {

constexpr glm::ivec2 pixels{1600, 900};
constexpr const char* seats = "human,medium,hard,easy";

/// One run of the program, with a renderer looking on.
class Sitting : public Driver {
public:
    Sitting(std::filesystem::path folder, const ScratchFolder& library, std::unique_ptr<Session> session)
        : Driver(std::move(session), {.seed = 3,
                                      .library = library.path(),
                                      .length_games = games_for_a_length,
                                      .coach_effort = 1.0F}),
          folder_(std::move(folder)),
          renderer_(Window::loader(), assets, render::Quality::high) {
        shell.set_frame_capture([this](const render::Frame& shown) { return renderer_.capture(shown); });
        set_pixels(pixels);
        // Bots by themselves would play to the end.
        if (shell.session() == nullptr || !shell.table().only_bots_left() || shell.session()->over())
            settle();
    }

    void picture(const std::string& name) {
        point_at({-1, -1});
        settle();
        picture_now(name);
    }

    void picture_now(const std::string& name) {
        render::save_png(folder_ / (name + ".png"), renderer_.capture(frame(0)));
    }

    /// Watches until the camera has held its next shot for a while.
    void await_next_shot() {
        constexpr float step = 1.0F / 30;
        constexpr int frames_held = 33;
        // Time stands still while a bot thinks, so that every run takes the same pictures.
        const auto watch = [&] { frame(shell.table().animating() ? step : 0); };
        while (shell.camera().in_shot()) watch();
        for (int held = 0; held < frames_held && !session().over(); watch()) {
            if (shell.table().animating()) held = shell.camera().in_shot() ? held + 1 : 0;
        }
    }

    void await_review() {
        while (!shows("playouts at each point")) {
            std::this_thread::sleep_for(std::chrono::milliseconds{100});
            frame();
        }
    }

private:
    std::filesystem::path folder_;
    render::Renderer renderer_;
};

struct Subject {
    const char* game;
    const char* name;
    std::uint64_t seed;
    int round;
    std::vector<std::string_view> trade;  ///< The clicks that put a trade together.
    std::array<int, 2> shots;             ///< Which of the camera's shots are pictured, counted from 1.
};

/// As bots would have played it, up to the first seat's roll in the subject's round.
std::unique_ptr<Session> under_way(const Subject& subject, std::string_view theme = {},
                                   std::string_view players = seats) {
    const std::unique_ptr<Session> plain = Deals{subject.game}.seeded(players, subject.seed);
    Setup setup = plain->setup();
    setup.theme = theme;
    std::unique_ptr<Session> session = start_session(plain->kind(), setup);
    while (!session->over() && (session->round() < subject.round || session->pending().is_chance()))
        take_step(*session);
    return session;
}

void picture_game(const std::filesystem::path& folder, const ScratchFolder& library, const Subject& subject) {
    const std::string name = subject.name;
    {
        Sitting playing(folder, library, under_way(subject));
        playing.play({"tip.off"});
        playing.picture(name);
        playing.play({"menu", "help", "help.1"});
        playing.picture(name + "-help");
        playing.play({"help.done"});
        if (!playing.can_click("trade")) playing.play({"roll"});
        playing.play({"trade"});
        for (const std::string_view id : subject.trade) playing.play({id});
        playing.picture(name + "-trade");
        playing.shell.close();
    }
    std::unique_ptr<Session> whole = under_way(subject);
    take_steps(*whole, 100'000);
    Sitting over(folder, library, std::move(whole));
    over.click("review");
    over.await_threads();
    over.picture(name + "-coach");
    over.play({"verdict.try", "retry.answer"});
    over.picture(name + "-try-again");
    over.play({"retry.back"});
    over.click("review.tab.1");
    over.await_review();
    over.picture(name + "-review");
    over.play({"review.turn.1"});
    over.picture(name + "-replay");
}

void picture_shots(const std::filesystem::path& folder, const ScratchFolder& library,
                   const Subject& subject) {
    Sitting watching(folder, library, under_way(subject, {}, "medium,medium,hard,easy"));
    for (int shot = 1, pictured = 0; shot <= subject.shots.back(); ++shot) {
        watching.await_next_shot();
        if (shot == subject.shots.at(pictured))
            watching.picture_now(fmt::format("{}-close-{}", subject.name, ++pictured));
    }
}

void picture_auction(const std::filesystem::path& folder, const ScratchFolder& library) {
    constexpr std::string_view position =
        R"({"deeds": {"1": {"owner": 1}, "5": {"owner": 0}, "8": {"owner": 0},
        "9": {"owner": 0}, "16": {"owner": 2}, "21": {"owner": 3}, "39": {"owner": 1}}})";
    const Deals deals{"monopoly"};
    Sitting auction(folder, library,
                    deals.staged(seats, position, R"(["roll", {"dice": [2, 4]}])", "official"));
    auction.play({"tip.off", "decline", "bid"});
    auction.picture("lantern-quay-auction");
}

void picture_card(const std::filesystem::path& folder, const ScratchFolder& library) {
    Sitting drawing(folder, library, Deals{"monopoly"}.staged(seats, "{}"));
    drawing.play(
        {"tip.off", "menu", "players", "real_dice", "done", "roll", "die.0.3", "die.1.4", "dice.enter"});
    drawing.picture("lantern-quay-card");
}

void picture_hot_seat(const std::filesystem::path& folder, const ScratchFolder& library,
                      const Subject& subject) {
    Sitting sharing(folder, library, under_way(subject, {}, "human,human,human,human"));
    sharing.play({"tip.off", "roll"});
    sharing.picture(subject.name + std::string("-hot-seat"));
}

void picture_six_seats(const std::filesystem::path& folder, const ScratchFolder& library,
                       const Subject& subject, std::string_view assignment) {
    std::unique_ptr<Session> session =
        Deals{subject.game, assignment}.seeded("human,medium,hard,easy,medium,medium", subject.seed);
    while (session->round() < subject.round / 2 || session->pending().is_chance()) take_step(*session);
    Sitting table(folder, library, std::move(session));
    table.play({"tip.off", "roll"});
    table.picture(subject.name + std::string("-six"));
}

void picture_editor(Sitting& setting_up) {
    while (!setting_up.shows("Twin Lands")) setting_up.play({"map.more"});
    setting_up.play({"map.edit", "brush.mountains"});
    setting_up.picture("magpie-isle-editor");
}

/// The invitation is this machine's loopback address, since nothing here may listen anywhere else.
void picture_lobby(const std::filesystem::path& folder) {
    const ScratchFolder library;
    Sitting host(folder, library, nullptr);
    std::array<Driver, 2> guests;
    const auto until = [&](const std::function<bool()>& holds) {
        while (!holds()) {
            std::this_thread::sleep_for(std::chrono::milliseconds{5});
            host.frame();
            for (Driver& guest : guests) guest.frame();
        }
    };
    host.play({"new.catan", "seat.1.remote", "seat.2.remote", "seat.3.remote", "start"});
    until([&] { return host.shell.visit() != nullptr; });
    guests[0].shell.join(host.shell.visit()->link(), "Ada");
    until([&] { return guests[0].can_click("ready"); });
    guests[0].click("ready");
    guests[1].shell.join(host.shell.visit()->link(), "Noor");
    until([&] { return guests[1].can_click("ready"); });
    guests[0].type(ChatPanel::field_id, U"Who is bringing the sheep?");
    until([&] { return host.shows("the sheep"); });
    host.picture("lobby");
}

void picture_all(const std::filesystem::path& folder) {
    const Window window({320, 180});
    const ScratchFolder library;
    const Subject town{
        "monopoly",
        "lantern-quay",
        12,
        22,
        {"recap.close", "trade.with.1", "trade.deed.28", "trade.deed.3", "trade.deed.18", "give.cash+10"},
        {3, 4}};
    const Subject island{"catan", "magpie-isle", 3, 14, {"give.grain", "get.any"}, {5, 6}};
    picture_game(folder, library, town);
    picture_game(folder, library, island);
    picture_shots(folder, library, town);
    picture_shots(folder, library, island);
    picture_auction(folder, library);
    picture_card(folder, library);
    picture_lobby(folder);
    picture_hot_seat(folder, library, island);
    picture_six_seats(folder, library, town, "speed_die=true");
    picture_six_seats(folder, library, island, "map=mirror-lake");
    {
        Sitting winter(folder, library, under_way(town, "snowbell-hollow"));
        winter.play({"tip.off"});
        winter.picture("snowbell-hollow");
        winter.shell.close();
    }
    Sitting menu(folder, library, nullptr);
    menu.picture("menu");
    menu.play({"library"});
    menu.picture("saved-games");
    menu.play({"close"});
    menu.click("new.monopoly");
    menu.await_threads();
    menu.picture("lantern-quay-setup");
    menu.play({"back"});
    menu.click("new.catan");
    menu.await_threads();
    menu.picture("magpie-isle-setup");
    picture_editor(menu);
}

}  // namespace
}  // namespace parlor::app

int main(int count, char** arguments) {
    try {
        if (count != 2) throw std::runtime_error("expected the folder for the pictures");
        parlor::app::picture_all(arguments[1]);
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "gallery: %s\n", error.what());
        return 1;
    }
}
