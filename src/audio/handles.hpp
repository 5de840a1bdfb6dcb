// Owners of OpenAL's objects. Their Device must be selected when they are made, used and destroyed.
#pragma once

#include <AL/al.h>
#include <AL/alext.h>

#include <span>

#include "audio/format.hpp"

namespace parlor::audio {

/// OpenAL will not delete a buffer that a source still holds, so declare buffers before sources.
class Buffer {
public:
    Buffer() { alGenBuffers(1, &id_); }
    ~Buffer() { alDeleteBuffers(1, &id_); }
    Buffer(const Buffer&) = delete;
    Buffer& operator=(const Buffer&) = delete;

    ALuint id() const { return id_; }

    void fill(std::span<const float> samples, std::size_t channels) {
        alBufferData(id_, channels == mono ? AL_FORMAT_MONO_FLOAT32 : AL_FORMAT_STEREO_FLOAT32,
                     samples.data(), static_cast<ALsizei>(samples.size_bytes()), sample_rate);
    }

private:
    ALuint id_ = 0;
};

class Source {
public:
    Source() { alGenSources(1, &id_); }
    ~Source() { alDeleteSources(1, &id_); }
    Source(const Source&) = delete;
    Source& operator=(const Source&) = delete;

    ALuint id() const { return id_; }

    ALint get(ALenum property) const {
        ALint value = 0;
        alGetSourcei(id_, property, &value);
        return value;
    }
    bool playing() const { return get(AL_SOURCE_STATE) == AL_PLAYING; }

private:
    ALuint id_ = 0;
};

}  // namespace parlor::audio
