// Devices that come and go, and that have other speakers than two.
#include "audio/device.hpp"

#include <algorithm>

#include "audio/fixtures.hpp"
#include "audio/music_stream.hpp"
#include "core/files.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::audio;

namespace {

/// A socket for headphones that mix to memory.
struct Socket {
    struct Headphones : Device {
        explicit Headphones(const Socket& in)
            : Device(std::move(*Device::open(Output::loopback))), socket(in), pulls_before(in.pulls) {}
        bool connected() const override { return socket.pulls == pulls_before; }

        const Socket& socket;
        int pulls_before;
    };

    Mixer::DeviceOpener opener() {
        return [this]() -> std::unique_ptr<Device> {
            ++tries;
            return plugged ? std::make_unique<Headphones>(*this) : nullptr;
        };
    }
    void pull() {
        plugged = false;
        ++pulls;
    }

    bool plugged = true;
    int pulls = 0;
    int tries = 0;
};

/// The peak of each speaker, when a tone that is only on the left is played as music.
std::vector<float> peaks_of_left_tone(ALCint layout, std::size_t speakers) {
    const auto device = Device::open(Output::loopback);
    ALCdevice* raw = alcGetContextsDevice(alcGetCurrentContext());
    const std::array<ALCint, 7> attributes{ALC_FORMAT_CHANNELS_SOFT,
                                           layout,
                                           ALC_FORMAT_TYPE_SOFT,
                                           ALC_FLOAT_SOFT,
                                           ALC_FREQUENCY,
                                           sample_rate,
                                           0};
    const auto reset = reinterpret_cast<LPALCRESETDEVICESOFT>(alcGetProcAddress(raw, "alcResetDeviceSOFT"));
    REQUIRE(reset(raw, attributes.data()) == ALC_TRUE);

    const ToneAssets assets;
    Music music(assets.path());
    Music::Block& block = music.unheard.emplace_back();
    music.playlist.read(block);
    for (std::size_t right = 1; right < block.size(); right += stereo) block[right] = 0;
    MusicStream stream;
    stream.refill(music, *device);

    constexpr std::size_t frames = Music::block_frames / 2;
    std::vector<float> samples(stereo * frames);
    device->render(samples);
    std::vector<float> peaks(speakers);
    for (std::size_t at = 0; at < speakers * frames; ++at)
        peaks[at % speakers] = std::max(peaks[at % speakers], samples[at]);
    return peaks;
}

}  // namespace

TEST_CASE("music is heard on a mono device, and its sides stay apart on a stereo one") {
    CHECK(peaks_of_left_tone(ALC_MONO_SOFT, mono)[0] > tone_amplitude / 2);
    const std::vector<float> peaks = peaks_of_left_tone(ALC_STEREO_SOFT, stereo);
    CHECK(peaks[0] == Approx(tone_amplitude).epsilon(0.1));
    CHECK(peaks[1] < 0.001);
}

TEST_CASE("after a device is lost the music goes on from where it was, at the same volume") {
    constexpr Volumes volumes{.music = 0.3F};
    constexpr double block_seconds = double{Music::block_frames} / sample_rate;
    Mixer steady(Output::loopback, resource_path("assets"));
    steady.set_volumes(volumes);
    steady.start_music();
    const std::vector<float> expected = steady.mix(4);

    Socket socket;
    Mixer mixer(socket.opener(), resource_path("assets"));
    mixer.set_volumes(volumes);
    mixer.start_music();
    mixer.mix(60.5 * block_seconds);
    mixer.update();
    socket.pull();
    CHECK_FALSE(mixer.audible());
    socket.plugged = true;
    mixer.update(Mixer::Clock::now() + Mixer::retry_interval);

    // The block that was cut short is played again from its start.
    const std::vector<float> resumed = mixer.mix(1);
    std::vector<float> error(resumed.size());
    std::ranges::transform(resumed, excerpt(expected, 60 * block_seconds, 1), error.begin(), std::minus());
    CHECK(peak(excerpt(resumed, 0.1, 0.9)) > 0.01);
    CHECK(peak(excerpt(error, 0.1, 0.9)) < 0.0001);
}

TEST_CASE("the buffers that a lost device gives up do not count as heard") {
    const ToneAssets assets;
    Socket socket;
    const Socket::Headphones device(socket);
    Music music(assets.path());
    MusicStream stream;
    stream.refill(music, device);
    const Music::Block first = music.unheard.front();
    std::vector<float> all(3 * stereo * sample_rate);
    device.render(all);
    socket.pull();
    stream.refill(music, device);
    CHECK((music.unheard.front() == first));
}

TEST_CASE("a device that appears later is found, by tries that are spaced out") {
    const ToneAssets assets;
    Socket socket{.plugged = false};
    Mixer mixer(socket.opener(), assets.path());
    mixer.set_volumes({.cues = 1, .music = 0});
    const Mixer::Clock::time_point start = Mixer::Clock::now() + Mixer::retry_interval;
    for (int frame = 0; frame < 100; ++frame) mixer.update(start + std::chrono::milliseconds(50 * frame));
    CHECK(socket.tries == 4);

    socket.plugged = true;
    mixer.update(start + std::chrono::seconds(6));
    mixer.update(start + std::chrono::seconds(60));
    CHECK(socket.tries == 5);
    mixer.start_music();
    mixer.play("beep");
    const std::vector<float> samples = mixer.mix(0.5);
    CHECK(frequency(samples) == Approx(beep_hertz).epsilon(0.1));
    CHECK(amplitude_at(samples, first_piece_hertz) < 0.01);
}
