// The renderer, on a real OpenGL context.
#include "app/driver.hpp"
#include "app/window.hpp"
#include "render/damage.hpp"
#include "support/catch.hpp"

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
            frame.scene.slide = {count % 7, -count % 11};
            kept.draw(frame);
        }
        const render::Image fresh =
            render::Renderer(Window::loader(), driver.assets, render::Quality::high).capture(frame);
        CHECK(differences(kept.capture(frame), fresh, 2) == 0);
    }
    CHECK(driver.session().progress().throws > 0);
}

TEST_CASE("a slid picture shows the table where the camera says it is") {
    const Window window(pixels);
    Driver driver(Deals{"catan"}.seeded("easy,easy,easy", 1));
    render::Frame slid = driver.shell.run_frame(pixels, 0);
    render::Frame aimed = slid;
    slid.scene.slide = {12, -9};
    aimed.scene.view_projection = render::slid_view_projection(slid);
    render::Renderer renderer(Window::loader(), driver.assets, render::Quality::low);
    const render::Image expected = renderer.capture(aimed);
    // Only rounding at edges differs.
    CHECK(differences(renderer.capture(slid), expected, 24) < 2000);
    slid.scene.slide.x += 1;
    CHECK(differences(renderer.capture(slid), expected, 24) > 10'000);
}

TEST_CASE("the water moves while the game does, and halts soon after it rests") {
    const Window window(pixels);
    Driver driver(Deals{"catan"}.seeded("easy,easy,easy", 1));
    render::Frame frame = driver.shell.run_frame(pixels, 0);
    render::Renderer renderer(Window::loader(), driver.assets, render::Quality::low);
    const render::Image before = renderer.capture(frame);
    frame.at_rest = false;
    renderer.draw(frame, 1);
    CHECK(renderer.water_moves());
    CHECK(differences(renderer.capture(frame), before, 8) > 500);

    frame.at_rest = true;
    renderer.draw(frame, 60);
    CHECK_FALSE(renderer.water_moves());
    CHECK_FALSE(renderer.refining());
}
