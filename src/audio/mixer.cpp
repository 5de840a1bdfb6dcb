#include "audio/mixer.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "audio/cue_bank.hpp"
#include "audio/device.hpp"
#include "audio/format.hpp"
#include "audio/music_stream.hpp"
#include "audio/playlist.hpp"
#include "audio/voices.hpp"

namespace parlor::audio {
namespace {

/// OpenAL ignores a value that it dislikes, which would leave a voice with its previous cue's.
float within(float value, float low, float high) {
    return std::isnan(value) ? 0 : std::clamp(value, low, high);
}

/// Everything that exists only while there is a device.
struct Playback {
    explicit Playback(std::unique_ptr<Device> opened) : device(std::move(opened)) {}
    ~Playback() { device->select(); }

    std::unique_ptr<Device> device;  // first, so that it outlives its sources and buffers
    Voices voices;
    MusicStream music;
};

}  // namespace

struct Mixer::Parts {
    explicit Parts(const std::filesystem::path& assets)
        : cues(assets / "sounds"), playlist(assets / "music") {}

    /// Directs OpenAL's calls to this mixer's device; null when there is nothing to hear.
    Playback* select() const {
        if (!playback || !playback->device->connected()) return nullptr;
        playback->device->select();
        return playback.get();
    }

    CueBank cues;
    Playlist playlist;
    std::unique_ptr<Playback> playback;
    bool music_started = false;
};

Mixer::Mixer(Output output, const std::filesystem::path& assets) : parts_(std::make_unique<Parts>(assets)) {
    if (auto device = Device::open(output)) parts_->playback = std::make_unique<Playback>(std::move(device));
    set_volumes({});
}

Mixer::~Mixer() = default;

bool Mixer::audible() const {
    return parts_->select() != nullptr;
}

bool Mixer::has_cue(std::string_view name) const {
    return parts_->cues.has(name);
}

void Mixer::play(std::string_view cue, Placement placement) {
    const Take take = parts_->cues.next_take(cue);
    if (Playback* playback = parts_->select()) {
        playback->voices.play(take,
                              {.gain = within(placement.gain, 0, 1), .pan = within(placement.pan, -1, 1)});
    }
}

void Mixer::start_music() {
    parts_->music_started = true;
    update();
}

void Mixer::set_volumes(Volumes volumes) {
    if (Playback* playback = parts_->select()) {
        playback->voices.set_volume(within(volumes.cues, 0, 1));
        playback->music.set_volume(within(volumes.music, 0, 1));
    }
}

void Mixer::update() {
    Playback* playback = parts_->select();
    if (playback && parts_->music_started) playback->music.refill(parts_->playlist);
}

std::vector<float> Mixer::mix(double seconds) {
    const Playback* playback = parts_->select();
    if (!playback || !playback->device->is_loopback() || !std::isfinite(seconds) || seconds <= 0) return {};

    constexpr std::size_t step = stereo * sample_rate / 10;
    std::vector<float> samples(stereo * static_cast<std::size_t>(std::llround(seconds * sample_rate)));
    for (std::size_t done = 0; done < samples.size(); done += step) {
        update();
        playback->device->render(std::span(samples).subspan(done, std::min(step, samples.size() - done)));
    }
    return samples;
}

}  // namespace parlor::audio
