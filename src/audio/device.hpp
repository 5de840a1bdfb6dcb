// An OpenAL device and its context.
#pragma once

#include <AL/alc.h>
#include <AL/alext.h>

#include <memory>
#include <span>

#include "audio/mixer.hpp"

namespace parlor::audio {

class Device {
public:
    /// Opens and selects a device, or returns null if this output is unavailable. It prints nothing.
    static std::unique_ptr<Device> open(Output output);

    Device() = default;
    Device(Device&&) = default;
    virtual ~Device() = default;

    /// OpenAL's calls go to whichever device was selected last.
    void select() const;
    /// A device stays disconnected once its stream has failed, as when headphones are unplugged.
    virtual bool connected() const;
    bool is_loopback() const { return render_ != nullptr; }

    /// Mixes the next stereo samples. The device must be a loopback one.
    void render(std::span<float> samples) const;

private:
    struct Closer {
        void operator()(ALCdevice* device) const;
        void operator()(ALCcontext* context) const;
    };

    std::unique_ptr<ALCdevice, Closer> device_;
    std::unique_ptr<ALCcontext, Closer> context_;
    LPALCRENDERSAMPLESSOFT render_ = nullptr;
};

}  // namespace parlor::audio
