// The renderer, on a real OpenGL context.
#include "app/driver.hpp"
#include "app/gl_spy.hpp"
#include "app/window/window.hpp"
#include "match/saves/library.hpp"
#include "scene/motion.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

using namespace parlor;
using namespace parlor::app;

namespace {

constexpr glm::ivec2 pixels{640, 360};

/// How many of the pictures' bytes differ by more than `slack`.
int differences(const render::Image& one, const render::Image& other, int slack) {
    REQUIRE(one.pixels.size() == other.pixels.size());
    int differing = 0;
    for (std::size_t at = 0; at < one.pixels.size(); ++at)
        differing += std::abs(one.pixels[at] - other.pixels[at]) > slack ? 1 : 0;
    return differing;
}

/// A white cube on a white floor, seen from the front and above, and lit by the usual lamp.
struct CubeScene {
    CubeScene() {
        frame.scene.eye = {0, 5, 7};
        frame.scene.view_projection = glm::perspective(0.5F, 16.0F / 9, 1.0F, 200.0F) *
                                      glm::lookAt(frame.scene.eye, glm::vec3{0}, {0, 1, 0});
        frame.scene.items = {{assets.model("slab").parts.front().mesh, {}, glm::mat4{1}},
                             {assets.quad(),
                              {.color = glm::vec4{0.3F, 0.3F, 0.3F, 1}},
                              scene::placed({}, glm::vec3{60}),
                              render::Layer::surface}};
    }

    /// The green of the pixel at which a point is seen.
    int shade_at(const render::Image& image, glm::vec3 point) const {
        const glm::vec4 clip = frame.scene.view_projection * glm::vec4{point, 1};
        const glm::ivec2 at((glm::vec2{clip.x, -clip.y} / clip.w + 1.0F) / 2.0F * glm::vec2(pixels));
        return image.pixels.at((static_cast<std::size_t>(at.y) * image.width + at.x) * 4 + 1);
    }

    render::Assets assets;
    render::Frame frame{.size = pixels};
};

constexpr glm::ivec2 saved_picture{384, 256};
constexpr glm::ivec2 board_picture{4096, 4096};

void save_picture(const std::filesystem::path& game) {
    render::save_png(picture_in(game),
                     {saved_picture.x, saved_picture.y,
                      std::vector<std::uint8_t>(std::size_t{4} * saved_picture.x * saved_picture.y, 200)});
}

/// The game in a window, whose textures can be counted.
struct Watched {
    explicit Watched(ShellOptions options) : driver(nullptr, std::move(options)) { look(); }

    void look() {
        driver.settle();
        render::Frame frame = driver.frame();
        // Only the flat things have textures that matter here, and the pieces are slow to draw.
        std::erase_if(frame.scene.items,
                      [](const render::Item& item) { return item.layer == render::Layer::piece; });
        renderer.draw(frame);
    }

    long uploaded(glm::ivec2 size) const {
        return std::ranges::count_if(spy.textures, [&](const auto& entry) { return entry.second == size; });
    }

    Window window{pixels};
    GlSpy spy;
    Driver driver;
    render::Renderer renderer{GlSpy::loader(), driver.assets, render::Quality::low};
};

}  // namespace

TEST_CASE("a picture mended frame by frame equals one drawn afresh") {
    const Window window(pixels);
    Driver driver(Deals{GENERATE("monopoly", "catan")}.seeded("easy,easy,easy", 1), {.pace = scene::Pace{4}});
    render::Renderer kept(Window::loader(), driver.assets, render::Quality::automatic);
    for (int look = 0; look < 2; ++look) {
        render::Frame frame;
        for (int count = 0; count < 60; ++count) {
            frame = driver.shell.run_frame(pixels, 0.06F);
            // Whether caustics are drawn depends on the machine's speed.
            std::erase_if(frame.scene.items,
                          [](const render::Item& item) { return item.layer == render::Layer::caustics; });
            kept.draw(frame);
        }
        const render::Image fresh =
            render::Renderer(Window::loader(), driver.assets, render::Quality::automatic).capture(frame);
        CHECK(differences(kept.capture(frame), fresh, 2) == 0);
    }
    CHECK(driver.session().progress().throws > 0);
}

TEST_CASE("a shot that is held is refined, a part at a time, to the finished picture") {
    const Window window(pixels);
    Driver driver(Deals{"monopoly"}.seeded("easy,easy,easy", 1));
    driver.shell.set_gliding(false);
    render::Renderer renderer(Window::loader(), driver.assets, render::Quality::automatic);
    renderer.draw(driver.shell.run_frame(pixels, 0));
    for (int count = 0; count < 2000 && !driver.shell.camera().in_shot(); ++count)
        driver.shell.run_frame(pixels, 0.1F);
    REQUIRE(driver.shell.camera().in_shot());
    const render::Frame held = driver.shell.run_frame(pixels, 0);
    renderer.draw(held);
    for (int count = 0; count < 200 && renderer.refining(); ++count) renderer.draw(held);
    CHECK_FALSE(renderer.refining());
    const render::Image fresh =
        render::Renderer(Window::loader(), driver.assets, render::Quality::automatic).capture(held);
    CHECK(differences(renderer.capture(held), fresh, 2) == 0);
}

TEST_CASE("high darkens corners, lets a glow spill, and blurs what is out of focus") {
    const Window window(pixels);
    CubeScene cube;
    render::Renderer high(Window::loader(), cube.assets, render::Quality::high);
    const render::Image sharp = high.capture(cube.frame);
    const render::Image plain =
        render::Renderer(Window::loader(), cube.assets, render::Quality::medium).capture(cube.frame);
    // The lamp reaches both of these.
    constexpr glm::vec3 at_foot{0, 0, 0.56F};
    constexpr glm::vec3 in_the_open{0, 0, 1.8F};
    CHECK(cube.shade_at(plain, at_foot) == Approx(cube.shade_at(plain, in_the_open)).margin(2));
    CHECK(cube.shade_at(sharp, at_foot) < cube.shade_at(sharp, in_the_open) - 10);

    cube.frame.scene.focus = {.distance = 8.3F, .blur = 0.02F};
    const int blurred_in_focus = differences(high.capture(cube.frame), sharp, 16);
    cube.frame.scene.focus.distance = 3;
    CHECK(differences(high.capture(cube.frame), sharp, 16) > blurred_in_focus + 1000);

    cube.frame.scene.focus = {};
    cube.frame.scene.items.front().material.glow = 1;
    CHECK(cube.shade_at(high.capture(cube.frame), at_foot) > cube.shade_at(sharp, in_the_open));
}

TEST_CASE("ambient motion moves pieces at high, but not on a software driver at auto") {
    const Window window(pixels);
    const render::Assets assets;
    render::Renderer renderer(Window::loader(), assets, render::Quality::automatic);
    CHECK(renderer.ambient_motion().moves_pieces != renderer.in_software());
    renderer.set_quality(render::Quality::high);
    CHECK(renderer.ambient_motion().moves_pieces);
}

TEST_CASE("the water moves while the game does, and halts soon after it rests") {
    const Window window(pixels);
    Driver driver(Deals{"catan"}.seeded("easy,easy,easy", 1));
    render::Frame frame = driver.shell.run_frame(pixels, 0);
    render::Renderer renderer(Window::loader(), driver.assets, render::Quality::low);
    const render::Image before = renderer.capture(frame);
    frame.at_rest = false;
    renderer.draw(frame, 1);
    CHECK(renderer.ambient_motion().pace == 1);
    CHECK(differences(renderer.capture(frame), before, 8) > 500);

    frame.at_rest = true;
    renderer.draw(frame, 60);
    CHECK(renderer.ambient_motion().pace == 0);
    CHECK_FALSE(renderer.refining());
}

TEST_CASE("every pixel of the window is opaque, the sea's too") {
    const Window window(pixels);
    Driver driver(Deals{"catan"}.seeded("easy,easy,easy", 1));
    render::Renderer renderer(Window::loader(), driver.assets,
                              GENERATE(render::Quality::low, render::Quality::high));
    renderer.draw(driver.shell.run_frame(pixels, 0));
    const render::Image shown = GlSpy::window_pixels(pixels);
    int clear = 0;
    for (std::size_t at = 3; at < shown.pixels.size(); at += 4) clear += shown.pixels[at] != 255 ? 1 : 0;
    CHECK(clear == 0);
}

TEST_CASE("a strict driver with small textures shows the same table") {
    // The second window is itself larger than the driver's textures.
    const glm::ivec2 size = GENERATE(as<glm::ivec2>{}, pixels, glm::ivec2{1200, 400});
    const Window window(size);
    Driver driver(Deals{"monopoly"}.seeded("easy,easy,easy", 1));
    const render::Frame frame = driver.shell.run_frame(size, 0);
    const auto shown_by = [&](render::Renderer::Loader loader) {
        render::Renderer renderer(loader, driver.assets, render::Quality::medium);
        renderer.draw(frame);
        return GlSpy::window_pixels(size);
    };
    const render::Image expected = shown_by(Window::loader());
    GlSpy spy(1024);
    const render::Image shown = shown_by(GlSpy::loader());
    CHECK(spy.longest_side == 1024);
    CHECK(spy.resolves > 0);
    CHECK(spy.mismatched_resolves == 0);
    // Only the edges of print are softer.
    CHECK(differences(shown, expected, 48) < std::ssize(shown.pixels) / 40);
}

TEST_CASE("only the saved games in sight have pictures in memory, and none once the list is closed") {
    const ScratchFolder library;
    const auto session = Deals{"catan"}.seeded("human,easy,easy", 1);
    for (int count = 0; count < 20; ++count) save_picture(save_named(library.path(), *session, "Sunday"));
    Watched game({.seed = 1, .library = library.path()});
    Driver& driver = game.driver;
    const std::size_t usual = driver.assets.texture_count();
    const auto check_pictures = [&] {
        game.look();
        const long rows =
            std::ranges::count_if(ui::drawn(driver.shell.kit()).widgets,
                                  [](const ui::Widget& widget) { return widget.id.ends_with(".open"); });
        // Of the first row and the last, only the margin may be in sight.
        CHECK(game.uploaded(saved_picture) >= rows - 2);
        CHECK(game.uploaded(saved_picture) <= rows);
        CHECK(driver.assets.texture_count() == usual + rows);
        return rows;
    };

    driver.click("library");
    for (int page = 0; page < 8; ++page) {
        CHECK(check_pictures() >= 4);
        driver.press(ui::Key::page_down);
    }
    CHECK(driver.find("game.19.open") != nullptr);

    for (const KeptGame& retaken : list_games(library.path())) {
        const std::filesystem::path file = picture_in(retaken.folder);
        std::filesystem::last_write_time(file,
                                         std::filesystem::last_write_time(file) + std::chrono::seconds(5));
    }
    CHECK(check_pictures() >= 4);

    driver.click("close");
    CHECK(check_pictures() == 0);
}

TEST_CASE("a theme's pictures are released with its table, and the standard ones are kept for the menu") {
    Watched game({.seed = 1});
    game.driver.click("new.monopoly");
    game.look();
    const std::size_t usual = game.driver.assets.texture_count();
    CHECK(game.uploaded(board_picture) == 1);

    game.driver.click("theme.more");
    game.look();
    CHECK(game.driver.assets.texture_count() > usual);
    CHECK(game.uploaded(board_picture) == 2);

    game.driver.click("theme.less");
    game.look();
    CHECK(game.driver.assets.texture_count() == usual);
    CHECK(game.uploaded(board_picture) == 1);
}
