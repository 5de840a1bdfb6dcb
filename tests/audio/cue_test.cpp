#include <cmath>
#include <limits>
#include <set>

#include "audio/decoder.hpp"
#include "audio/fixtures.hpp"
#include "audio/format.hpp"
#include "audio/mixer.hpp"
#include "core/files.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::audio;

namespace {

std::vector<float> beep(Mixer& mixer, Placement placement = {}) {
    mixer.play("beep", placement);
    return mixer.mix(1.1);
}

}  // namespace

TEST_CASE("the mix is silent when nothing plays") {
    Mixer mixer(Output::loopback, resource_path("assets"));
    REQUIRE(mixer.audible());
    const std::vector<float> samples = mixer.mix(0.25);
    CHECK(samples.size() == 22'050);
    CHECK(peak(samples) == 0);
}

TEST_CASE("every cue of the game is heard at once, stays clear of clipping, and ends") {
    Mixer mixer(Output::loopback, resource_path("assets"));
    mixer.set_volumes({.cues = 1});
    for (const char* cue :
         {"click",    "dice_floor", "dice_wall", "dice_clack", "hop",        "turn",      "card",
          "shuffle",  "cash_in",    "cash_out",  "rent",       "salary",     "deed",      "pass",
          "house",    "hotel",      "demolish",  "mortgage",   "unmortgage", "jail",      "release",
          "auction",  "bid",        "gavel",     "offer",      "deal",       "no_deal",   "debt",
          "bankrupt", "full_set",   "win",       "road",       "settlement", "city",      "harvest",
          "blocked",  "magpie",     "wings",     "steal",      "discard",    "scarecrow", "windfall",
          "market",   "harbor",     "award",     "dice_pick",  "dice_shake", "your_turn"}) {
        CAPTURE(cue);
        REQUIRE(mixer.has_cue(cue));
        mixer.play(cue, {.pan = -1});  // the loudest that one channel gets
        const std::vector<float> samples = mixer.mix(4);
        CHECK(peak(excerpt(samples, 0, 0.015)) > 0.01);
        CHECK(peak(samples) > 0.05);
        CHECK(peak(samples) < 0.85);
        CHECK(peak(excerpt(samples, 3.9, 0.1)) == 0);
    }
}

TEST_CASE("pan moves a cue from left to right") {
    const ToneAssets assets;
    Mixer mixer(Output::loopback, assets.path());
    const auto right_share = [&](float pan) {
        const std::vector<float> samples = beep(mixer, {.pan = pan});
        return channel_rms(samples, 1) / (channel_rms(samples, 0) + channel_rms(samples, 1));
    };
    CHECK(right_share(-1) < 0.25);
    CHECK(right_share(-0.4F) == Approx(0.33).margin(0.12));
    CHECK(right_share(0) == Approx(0.5).margin(0.01));
    CHECK(right_share(0.4F) == Approx(0.67).margin(0.12));
    CHECK(right_share(1) > 0.75);
    CHECK(right_share(6) > 0.75);
}

TEST_CASE("gain scales a cue, and a senseless gain is silence") {
    const ToneAssets assets;
    Mixer mixer(Output::loopback, assets.path());
    const double full = channel_rms(beep(mixer), 0);
    CHECK(channel_rms(beep(mixer, {.gain = 0.25F}), 0) == Approx(full / 4).epsilon(0.05));
    CHECK(peak(beep(mixer, {.gain = -1})) == 0);
    CHECK(peak(beep(mixer, {.gain = std::numeric_limits<float>::quiet_NaN()})) == 0);
}

TEST_CASE("a cue uses all its variants, never one twice running, at slightly different pitches") {
    const ToneAssets assets;
    for (const int variant : {1, 2, 3}) {
        write_tone(assets / ("sounds/two_words_" + std::to_string(variant) + ".ogg"),
                   {.hertz = 1000.0 * variant, .channels = 1});
    }
    Mixer mixer(Output::loopback, assets.path());
    std::set<long> variants;
    std::set<double> pitches;
    long last = 0;
    for (int take = 0; take < 20; ++take) {
        mixer.play("two_words");
        const double hertz = frequency(excerpt(mixer.mix(1.1), 0.1, 0.8));
        const long variant = std::lround(hertz / 1000);
        CHECK(variant != last);
        CHECK(hertz == Approx(1000.0 * variant).epsilon(0.02));
        variants.insert(variant);
        pitches.insert(hertz);
        last = variant;
    }
    CHECK(variants.size() == 3);
    CHECK(pitches.size() > 10);
}

TEST_CASE("a flood of cues does not clip, and the newest is still heard") {
    const ToneAssets assets;
    write_tone(assets / "sounds/long_1.ogg", {.hertz = 500, .seconds = 3, .channels = 1});
    Mixer mixer(Output::loopback, assets.path());
    for (int count = 0; count < 100; ++count) mixer.play("beep");
    mixer.play("long");
    const std::vector<float> samples = mixer.mix(2);
    CHECK(peak(samples) > 0.7);
    CHECK(peak(samples) < 1.0001);  // the limiter's ceiling, but for rounding
    CHECK(frequency(excerpt(samples, 1.5, 0.5)) == Approx(500).epsilon(0.02));
}

TEST_CASE("two mixers do not disturb each other") {
    const ToneAssets assets;
    Mixer first(Output::loopback, assets.path());
    {
        Mixer second(Output::loopback, assets.path());
        first.play("beep");
        CHECK(peak(second.mix(0.1)) == 0);
        CHECK(peak(first.mix(0.1)) > 0.1);
    }
    CHECK(peak(first.mix(0.1)) > 0.1);
}
