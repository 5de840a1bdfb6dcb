// Meters on the game's own sounds. Each test prints its figures, which docs/performance.md quotes.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "audio/fixtures.hpp"
#include "audio/loop.hpp"
#include "audio/playlist.hpp"
#include "core/files.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::audio;

namespace {

double decibels(double amplitude) {
    return 20 * std::log10(amplitude);
}

double rms(Samples samples) {
    double energy = 0;
    for (const float sample : samples) energy += sample * sample;
    return std::sqrt(energy / static_cast<double>(samples.size()));
}

std::vector<float> samples_of(const std::filesystem::path& file, std::size_t channels) {
    Decoder decoder(file, channels);
    std::vector<float> samples(decoder.frames_left() * channels);
    decoder.read(samples);
    return samples;
}

/// In dBFS, with silence after the cue.
double loudest_tenth(std::vector<float> cue) {
    constexpr std::size_t tenth = sample_rate / 10;
    cue.resize(cue.size() + tenth);
    double loudest = 0;
    for (std::size_t at = 0; at + tenth < cue.size(); at += tenth / 4)
        loudest = std::max(loudest, rms(Samples(cue).subspan(at, tenth)));
    return decibels(loudest);
}

/// The greatest jump from one frame to the next.
float steepest_step(Samples samples) {
    float steepest = 0;
    for (std::size_t at = stereo; at < samples.size(); ++at)
        steepest = std::max(steepest, std::fabs(samples[at] - samples[at - stereo]));
    return steepest;
}

}  // namespace

TEST_CASE("every cue has three variants of like level, which start at once, end softly and do not clip",
          "[levels]") {
    std::map<std::string, std::vector<double>> levels;
    float highest = 0;
    for (const std::filesystem::path& file : sound_files(resource_path("assets/sounds"))) {
        CAPTURE(file);
        const std::vector<float> samples = samples_of(file, mono);
        CHECK(peak(Samples(samples).first(sample_rate / 100)) > 0.01);
        CHECK(peak(Samples(samples).last(8)) < 0.003);
        CHECK(peak(samples) < 0.85);
        highest = std::max(highest, peak(samples));
        const std::string name = file.stem().string();
        levels[name.substr(0, name.rfind('_'))].push_back(loudest_tenth(samples));
    }
    double quietest = 0;
    double loudest = -100;
    double widest = 0;
    for (const auto& [cue, variants] : levels) {
        CAPTURE(cue);
        const auto [low, high] = std::ranges::minmax(variants);
        CHECK(std::set(variants.begin(), variants.end()).size() >= 3);
        CHECK(high - low < 3);
        quietest = std::min(quietest, low);
        loudest = std::max(loudest, high);
        widest = std::max(widest, high - low);
    }
    fmt::print(
        "{} cues: peak {:.1f} dBFS, loudest 100 ms from {:.1f} to {:.1f} dBFS, variants within {:.1f} dB\n",
        levels.size(), decibels(highest), quietest, loudest, widest);
}

TEST_CASE("three pieces of two minutes, of like level, join without a click or a gap", "[levels]") {
    const std::vector<std::filesystem::path> pieces = sound_files(resource_path("assets/music"));
    CHECK(pieces.size() >= 3);
    constexpr std::size_t second = stereo * sample_rate;
    constexpr std::size_t overlap = 4 * second;
    Playlist playlist(resource_path("assets/music"));
    std::vector<float> block(second / 20);
    std::size_t played = 0;
    std::size_t seam = 0;
    std::vector<double> levels;
    for (const std::filesystem::path& file : pieces) {
        CAPTURE(file);
        const std::vector<float> piece = samples_of(file, stereo);
        CHECK(piece.size() >= 120 * second);
        CHECK(peak(piece) < 0.7);
        CHECK(peak(Samples(piece).last(sample_rate / 10)) < 0.001);
        levels.push_back(decibels(rms(piece)));

        // From a second before its fade to a second after.
        seam += piece.size() - overlap;
        std::vector<float> join;
        for (; played < seam + overlap + second; played += block.size()) {
            playlist.read(block);
            if (played >= seam - second) join.insert(join.end(), block.begin(), block.end());
        }
        CHECK(steepest_step(join) < steepest_step(piece));
        CHECK(decibels(quietest_moment(join)) > -60);
        fmt::print(
            "{}: {} s, peak {:.1f} dBFS, RMS {:.1f} dBFS, steepest step {:.3f}; "
            "into the next: steepest step {:.3f}, quietest 20 ms {:.1f} dBFS\n",
            file.stem().string(), piece.size() / second, decibels(peak(piece)), levels.back(),
            steepest_step(piece), steepest_step(join), decibels(quietest_moment(join)));
    }
    CHECK(std::ranges::max(levels) - std::ranges::min(levels) < 3);
}

TEST_CASE("the ambience is quiet, leaves room for the music, and joins itself without a click or a gap",
          "[levels]") {
    const std::filesystem::path file = resource_path("assets/ambience/shore.ogg");
    const std::vector<float> once = samples_of(file, stereo);
    CHECK(decibels(rms(once)) < -35);
    CHECK(peak(once) < 0.2);

    constexpr std::size_t margin = stereo * sample_rate / 10;
    std::vector<float> looped(once.size() + margin);
    Loop(file).add_to(looped);
    const Samples join = Samples(looped).last(2 * margin);
    const float step = steepest_step(Samples(looped).subspan(once.size() - stereo, 2 * stereo));
    CHECK(step < steepest_step(join));
    CHECK(quietest_moment(join) >= quietest_moment(once));
    fmt::print(
        "ambience: {} s, peak {:.1f} dBFS, RMS {:.1f} dBFS; step at the join {:.4f}, steepest near it "
        "{:.4f}\n",
        once.size() / stereo / sample_rate, decibels(peak(once)), decibels(rms(once)), step,
        steepest_step(join));
}
