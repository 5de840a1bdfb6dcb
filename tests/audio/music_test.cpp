#include "audio/device.hpp"
#include "audio/fixtures.hpp"
#include "audio/mixer.hpp"
#include "audio/music_stream.hpp"
#include "core/files.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::audio;

TEST_CASE("the game's music reaches the mix") {
    Mixer mixer(Output::loopback, resource_path("assets"));
    mixer.start_music();
    const std::vector<float> samples = mixer.mix(10);
    CHECK(peak(excerpt(samples, 0, 0.5)) > 0.01);
    CHECK(channel_rms(excerpt(samples, 5, 5), 0) > 0.01);
    CHECK(channel_rms(excerpt(samples, 5, 5), 1) > 0.01);
    CHECK(peak(samples) < 0.5);
}

TEST_CASE("the pieces crossfade in turn and start over, without a gap") {
    const ToneAssets assets;
    Mixer mixer(Output::loopback, assets.path());
    mixer.set_volumes({.music = 1});
    mixer.start_music();
    const std::vector<float> samples = mixer.mix(8);
    CHECK(frequency(excerpt(samples, 0.3, 0.3)) == Approx(first_piece_hertz).margin(5));
    CHECK(amplitude_at(excerpt(samples, 0.8, 0.1), first_piece_hertz) > tone_amplitude / 2);
    CHECK(amplitude_at(excerpt(samples, 0.8, 0.1), second_piece_hertz) > tone_amplitude / 2);
    CHECK(frequency(excerpt(samples, 1.05, 0.3)) == Approx(second_piece_hertz).margin(5));
    CHECK(frequency(excerpt(samples, 1.8, 0.3)) == Approx(first_piece_hertz).margin(5));
    CHECK(quietest_moment(samples) > 0.6 * tone_amplitude);
}

TEST_CASE("the ambience loops under the music in step, at the music's volume") {
    const ToneAssets assets;
    // A whole number of waves fits the file, so a frame lost or gained at each join would weaken the tone.
    constexpr double hertz = 5000;
    write_tone(assets / "ambience/shore.ogg", {.hertz = hertz, .seconds = 0.25});
    const auto mix_at = [&](float volume) {
        Mixer mixer(Output::loopback, assets.path());
        mixer.set_volumes({.cues = 1, .music = volume});
        mixer.start_music();
        return mixer.mix(2);
    };
    const std::vector<float> samples = mix_at(1);
    const double level = amplitude_at(excerpt(samples, 0.1, 0.1), hertz);
    CHECK(level > 0.9 * tone_amplitude);
    CHECK(amplitude_at(excerpt(samples, 0.3, 0.3), first_piece_hertz) > 0.9 * tone_amplitude);
    CHECK(amplitude_at(samples, hertz) == Approx(level).epsilon(0.05));
    CHECK(amplitude_at(mix_at(0.5F), hertz) == Approx(level / 2).epsilon(0.05));
    CHECK(peak(mix_at(0)) == 0);
}

TEST_CASE("starting the music twice does not restart it") {
    const ToneAssets assets;
    Mixer mixer(Output::loopback, assets.path());
    mixer.start_music();
    mixer.mix(1.05);
    mixer.start_music();
    CHECK(frequency(mixer.mix(0.3)) == Approx(second_piece_hertz).margin(5));
}

TEST_CASE("the two volumes work separately, on what is already playing") {
    const ToneAssets assets;
    const auto mix_at = [&](Volumes volumes, bool with_cue) {
        Mixer mixer(Output::loopback, assets.path());
        mixer.start_music();
        if (with_cue) mixer.play("beep");
        mixer.mix(0.1);
        mixer.set_volumes(volumes);
        mixer.mix(0.1);
        return mixer.mix(0.4);
    };
    const std::vector<float> music = mix_at({.cues = 0, .music = 1}, true);
    const std::vector<float> cue = mix_at({.cues = 1, .music = 0}, true);
    CHECK(frequency(music) == Approx(first_piece_hertz).margin(5));
    CHECK(peak(music) == Approx(peak(mix_at({.cues = 1, .music = 1}, false))));
    CHECK(frequency(cue) == Approx(beep_hertz).epsilon(0.02));
    CHECK(peak(mix_at({.cues = 0, .music = 0.5F}, true)) == Approx(peak(music) / 2).epsilon(0.02));
    CHECK(peak(mix_at({.cues = 0.5F, .music = 0}, true)) == Approx(peak(cue) / 2).epsilon(0.02));
    CHECK(peak(mix_at({.cues = 0, .music = 0}, true)) == 0);
}

TEST_CASE("music survives a two-second stall, and resumes after a longer one") {
    const ToneAssets assets;
    const auto device = Device::open(Output::loopback);
    REQUIRE(device);
    Music music(assets.path());
    MusicStream stream;
    std::vector<float> two_seconds(2 * stereo * sample_rate);

    stream.refill(music, *device);
    device->render(two_seconds);
    CHECK(quietest_moment(two_seconds) > 0.6 * tone_amplitude);
    device->render(two_seconds);
    CHECK(peak(excerpt(two_seconds, 1, 1)) == 0);
    stream.refill(music, *device);
    device->render(two_seconds);
    CHECK(quietest_moment(two_seconds) > 0.6 * tone_amplitude);
    CHECK(alGetError() == AL_NO_ERROR);
}
