// The renderer, on a real OpenGL context.
#include "app/driver.hpp"
#include "app/window.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::app;

TEST_CASE("a picture mended frame by frame equals one drawn afresh") {
    constexpr glm::ivec2 pixels{640, 360};
    const Window window(pixels);
    Driver driver(Deals{GENERATE("monopoly", "catan")}.seeded("easy,easy,easy", 1), {.pace = {4}});
    render::Renderer kept(Window::loader(), driver.assets, render::Quality::automatic);
    for (int look = 0; look < 2; ++look) {
        render::Frame frame;
        for (int count = 0; count < 60; ++count) {
            frame = driver.shell.run_frame(pixels, 0.06F);
            kept.draw(frame);
        }
        const render::Image mended = kept.capture(frame);
        const render::Image fresh =
            render::Renderer(Window::loader(), driver.assets, render::Quality::high).capture(frame);
        int differing = 0;
        for (std::size_t at = 0; at < fresh.pixels.size(); ++at)
            differing += std::abs(fresh.pixels[at] - mended.pixels.at(at)) > 2 ? 1 : 0;
        CHECK(differing == 0);
    }
    CHECK(driver.session().progress().throws > 0);
}
