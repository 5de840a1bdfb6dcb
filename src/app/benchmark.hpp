#pragma once

#include <chrono>

#include "app/shell.hpp"
#include "app/window/window.hpp"
#include "match/choice.hpp"

namespace parlor::app {

struct Bench {
    std::span<const GameModule> games;
    render::Assets& assets;
    audio::Mixer& mixer;
    Window& window;
    render::Renderer& renderer;
    render::Quality quality;
    std::chrono::steady_clock::time_point launched;
};

/// Measures the menu and a late game between bots, and returns the figures as one JSON object.
std::string run_benchmark(const Bench& bench, const Choice& choice);

}  // namespace parlor::app
