#include "audio/voices.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

#include "audio/decoder.hpp"
#include "parlor/core/error.hpp"

namespace parlor::audio {
namespace {

/// Stereo speakers stand 30 degrees to either side.
constexpr float widest_angle = std::numbers::pi_v<float> / 6;

}  // namespace

void Voices::play(const CueVariant& variant, Placement placement) {
    const Buffer* buffer = buffer_for(variant.file);
    if (!buffer) return;

    Voice& voice = take_voice();
    voice.gain = placement.gain;
    const ALuint source = voice.source.id();
    const float angle = placement.pan * widest_angle;
    alSourceStop(source);
    alSourcei(source, AL_BUFFER, static_cast<ALint>(buffer->id()));
    alSourcef(source, AL_GAIN, voice.gain * volume_);
    alSourcef(source, AL_PITCH, variant.pitch);
    alSource3f(source, AL_POSITION, std::sin(angle), 0, -std::cos(angle));
    alSourcePlay(source);
}

void Voices::set_volume(float volume) {
    volume_ = volume;
    for (const Voice& voice : voices_) alSourcef(voice.source.id(), AL_GAIN, voice.gain * volume_);
}

const Buffer* Voices::buffer_for(const std::filesystem::path& file) {
    if (const auto found = buffers_.find(file); found != buffers_.end()) return &found->second;
    try {
        Decoder decoder(file, mono);
        std::vector<float> samples(decoder.frames_left());
        decoder.read(samples);
        Buffer& buffer = buffers_[file];
        buffer.fill(samples, mono);
        return &buffer;
    } catch (const Error&) {
        return nullptr;  // The file opened at start-up, and a missing sound must not end the game.
    }
}

Voices::Voice& Voices::take_voice() {
    auto chosen = std::ranges::find_if(voices_, [](const Voice& voice) { return !voice.source.playing(); });
    if (chosen == voices_.end()) chosen = std::ranges::min_element(voices_, {}, &Voice::start_order);
    chosen->start_order = ++cues_started_;
    return *chosen;
}

}  // namespace parlor::audio
