#include "audio/device.hpp"

#include <vector>

#include "audio/format.hpp"
#include "core/files.hpp"
#include "core/system.hpp"
#include "parlor/core/assert.hpp"

namespace parlor::audio {
namespace {

template <typename Function>
Function extension_function(const char* name) {
    return reinterpret_cast<Function>(alcGetProcAddress(nullptr, name));
}

std::vector<ALCint> context_attributes(Output output) {
    // The limiter keeps a pile of cues from clipping. HRTF would colour them on headphones.
    std::vector<ALCint> attributes{ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE, ALC_HRTF_SOFT, ALC_FALSE};
    if (output == Output::loopback) {
        attributes.insert(attributes.end(), {ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT, ALC_FORMAT_TYPE_SOFT,
                                             ALC_FLOAT_SOFT, ALC_FREQUENCY, sample_rate});
    }
    attributes.push_back(0);
    return attributes;
}

}  // namespace

std::unique_ptr<Device> Device::open(Output output) {
    if (output == Output::none) return nullptr;

    // A file is OpenAL Soft's only way to take settings, and it reads this one last, on its first use.
    if (output == Output::device) set_default_variable("ALSOFT_CONF", resource_path("data/alsoft.conf"));

    // ALSA and JACK print a screenful when they find no sound card, and no OpenAL setting reaches them.
    const MutedStderr muted;
    auto result = std::make_unique<Device>();
    if (output == Output::device) {
        result->device_.reset(alcOpenDevice(nullptr));
    } else if (alcIsExtensionPresent(nullptr, "ALC_SOFT_loopback")) {
        const auto open_loopback =
            extension_function<LPALCLOOPBACKOPENDEVICESOFT>("alcLoopbackOpenDeviceSOFT");
        result->device_.reset(open_loopback(nullptr));
        result->render_ = extension_function<LPALCRENDERSAMPLESSOFT>("alcRenderSamplesSOFT");
    }
    if (!result->device_) return nullptr;

    result->context_.reset(alcCreateContext(result->device_.get(), context_attributes(output).data()));
    if (!result->context_) return nullptr;
    result->select();
    return result;
}

void Device::select() const {
    if (alcGetCurrentContext() != context_.get()) alcMakeContextCurrent(context_.get());
}

bool Device::connected() const {
    ALCint connected = ALC_TRUE;  // An OpenAL that cannot tell leaves this as it is.
    alcGetIntegerv(device_.get(), ALC_CONNECTED, 1, &connected);
    return connected != ALC_FALSE;
}

void Device::render(std::span<float> samples) const {
    PARLOR_ASSERT(is_loopback());
    render_(device_.get(), samples.data(), static_cast<ALCsizei>(samples.size() / stereo));
}

void Device::Closer::operator()(ALCdevice* device) const {
    alcCloseDevice(device);
}

void Device::Closer::operator()(ALCcontext* context) const {
    if (alcGetCurrentContext() == context) alcMakeContextCurrent(nullptr);
    alcDestroyContext(context);
}

}  // namespace parlor::audio
