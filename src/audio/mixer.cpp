#include "audio/mixer.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "audio/cue_bank.hpp"
#include "audio/device.hpp"
#include "audio/format.hpp"
#include "audio/music_stream.hpp"
#include "audio/voices.hpp"

namespace parlor::audio {
namespace {

/// OpenAL ignores a value out of range, which would leave a voice with its previous cue's value.
float within(float value, float low, float high) {
    return std::isnan(value) ? 0 : std::clamp(value, low, high);
}

}  // namespace

/// Everything that exists only while there is a device.
struct Playback {
    explicit Playback(std::unique_ptr<Device> opened) : device(std::move(opened)) {}
    ~Playback() { device->select(); }

    std::unique_ptr<Device> device;  ///< It comes first, so that it outlives its sources and buffers.
    Voices voices;
    MusicStream stream;
};

struct Mixer::Parts {
    Parts(DeviceOpener opener, const std::filesystem::path& assets)
        : open_device(std::move(opener)), cues(assets / "sounds"), music(assets) {}

    /// Directs OpenAL's calls to this mixer's device; null when there is nothing to hear.
    Playback* select() const {
        if (!playback || !playback->device->connected()) return nullptr;
        playback->device->select();
        return playback.get();
    }

    void apply_volumes() const {
        if (Playback* selected = select()) {
            selected->voices.set_volume(volumes.cues);
            selected->stream.set_volume(volumes.music);
        }
    }

    /// OpenAL never connects a lost device again, so all that was made on it is made anew.
    void reopen(Clock::time_point now) {
        next_try = now + retry_interval;
        playback.reset();
        if (auto device = open_device()) playback = std::make_unique<Playback>(std::move(device));
        apply_volumes();
    }

    DeviceOpener open_device;
    CueBank cues;
    Music music;
    Volumes volumes;
    std::unique_ptr<Playback> playback;
    Clock::time_point next_try;
    bool music_started = false;
};

Mixer::Mixer(Output output, const std::filesystem::path& assets)
    : Mixer([output] { return Device::open(output); }, assets) {}

Mixer::Mixer(DeviceOpener open_device, const std::filesystem::path& assets)
    : parts_(std::make_unique<Parts>(std::move(open_device), assets)) {
    parts_->reopen(Clock::now());
}

Mixer::~Mixer() = default;

bool Mixer::audible() const {
    return parts_->select() != nullptr;
}

bool Mixer::has_cue(std::string_view name) const {
    return parts_->cues.has(name);
}

void Mixer::play(std::string_view cue, Placement placement) {
    const CueVariant variant = parts_->cues.next_variant(cue);
    if (Playback* playback = parts_->select()) {
        playback->voices.play(variant,
                              {.gain = within(placement.gain, 0, 1), .pan = within(placement.pan, -1, 1)});
    }
}

void Mixer::start_music() {
    parts_->music_started = true;
    update();
}

void Mixer::set_volumes(Volumes volumes) {
    parts_->volumes = {.cues = within(volumes.cues, 0, 1), .music = within(volumes.music, 0, 1)};
    parts_->apply_volumes();
}

void Mixer::update(Clock::time_point now) {
    if (!audible() && now >= parts_->next_try) parts_->reopen(now);
    Playback* playback = parts_->select();
    if (playback && parts_->music_started) playback->stream.refill(parts_->music, *playback->device);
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
