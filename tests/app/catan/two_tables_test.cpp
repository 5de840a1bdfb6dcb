// Two screens, each with a seat of its own, on one host.
#include "app/catan/driver.hpp"
#include "app/screens/toolbar.hpp"
#include "catan/session/hosting.hpp"
#include "catan/table/table.hpp"
#include "core/files.hpp"
#include "host/match_host.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::catan;

namespace {

struct SeatScreen {
    SeatScreen(MatchHost<Hosted>& host, int seat) : table(make_table(stage, host.connect({seat_at(seat)}))) {}

    void frame() {
        surface.begin_frame({1280, 720}, 0.5F);
        table->receive();
        table->update(0.5F, {});
        table->hud(surface.kit(), app::play_areas(ui::screen(surface.kit())), false);
        render::Overlay overlay;
        surface.end_frame(overlay);
        for (const render::Overlay::Batch& batch : overlay.batches)
            words += std::to_string(static_cast<int>(batch.texture)) + "\n";
        for (const ui::Label& label : ui::drawn(surface.kit()).labels) words += label.text + "\n";
        for (const ui::Widget& widget : ui::drawn(surface.kit()).widgets)
            words += widget.id + widget.refusal + "\n";
    }

    const ui::Widget* enabled(std::string_view id) const {
        const std::vector<ui::Widget>& widgets = ui::drawn(surface.kit()).widgets;
        const auto found = std::ranges::find(widgets, id, &ui::Widget::id);
        return found != widgets.end() && found->enabled() ? &*found : nullptr;
    }

    render::Assets assets;
    audio::Mixer mixer{audio::Output::none, resource_path("assets")};
    scene::Stage stage{assets, mixer, {}};
    ui::Surface surface{assets, stage.language()};
    std::unique_ptr<scene::Table> table;
    std::string words;  ///< Those of every frame so far, and its pictures.
};

struct TwoTables {
    explicit TwoTables(std::string_view hands)
        : host(deals.staged("human,human,human", around_the_eight(hands), idle_roll)) {
        run();
    }

    void run() {
        for (int frame = 0; frame < 30; ++frame) {
            one.frame();
            other.frame();
            host.advance({});
        }
    }

    void click(SeatScreen& screen, std::string_view id) {
        const ui::Widget* widget = screen.enabled(id);
        REQUIRE(widget != nullptr);
        screen.surface.queue(ui::PointerMoved{widget->rect.centre()});
        for (const bool down : {true, false}) screen.surface.queue(ui::ButtonChanged{ui::Button::left, down});
        run();
    }

    MatchHost<Hosted> host;
    SeatScreen one{host, 0};
    SeatScreen other{host, 1};
};

}  // namespace

TEST_CASE("two tables take turns on one host, and neither shows the other's cards") {
    TwoTables game(R"("hands": [[2,0,0,0,0],[0,0,0,0,2],[0,2,0,0,0]])");
    TwoTables swapped(R"("hands": [[2,0,0,0,0],[0,2,0,0,0],[0,0,0,0,2]])");
    for (TwoTables* each : {&game, &swapped}) {
        CHECK(each->one.table->asked() == seat_at(0));
        CHECK(each->other.table->asked() == Seat::none);
        CHECK(each->other.enabled("end_turn") == nullptr);
        each->click(each->one, "end_turn");
        CHECK(each->one.enabled("roll") == nullptr);
        each->click(each->other, "roll");
        CHECK(each->one.table->status().progress.throws == 2);
    }
    CHECK((game.one.words == swapped.one.words));
    CHECK((game.other.words != swapped.other.words));
}
