#include "audio/decoder.hpp"

#include <algorithm>

#include "audio/format.hpp"
#include "core/files.hpp"
#include "parlor/core/assert.hpp"
#include "parlor/core/error.hpp"

namespace parlor::audio {
namespace {

namespace fs = std::filesystem;

/// A file that is cut short or damaged can claim any length.
constexpr sf_count_t most_frames = sf_count_t{sample_rate} * 60 * 60;

}  // namespace

std::vector<fs::path> sound_files(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        if (entry->path().extension() == ".ogg") files.push_back(entry->path());
    }
    if (error) fail_to_read(folder, verbatim(error.message()));
    if (files.empty()) fail_to_read(folder, msg("it holds no .ogg files"));
    std::ranges::sort(files);
    return files;
}

Decoder::Decoder(const fs::path& path, std::size_t channels) : channels_(channels) {
    PARLOR_ASSERT(channels == mono || channels == stereo);
    SF_INFO info{};
    file_.reset(sf_open(path.string().c_str(), SFM_READ, &info));
    if (!file_) fail_to_read(path, verbatim(sf_strerror(nullptr)));
    if (static_cast<std::size_t>(info.channels) != channels || info.samplerate != sample_rate) {
        fail_to_read(path, channels == mono ? msg("it must be mono at {rate} Hz", {{"rate", sample_rate}})
                                            : msg("it must be stereo at {rate} Hz", {{"rate", sample_rate}}));
    }
    if (info.frames <= 0 || info.frames > most_frames)
        fail_to_read(path, msg("it is empty, cut short or over an hour long"));
    frames_left_ = static_cast<std::size_t>(info.frames);
}

void Decoder::read(std::span<float> samples) {
    const std::size_t wanted = std::min(samples.size() / channels_, frames_left_);
    const sf_count_t result = sf_readf_float(file_.get(), samples.data(), static_cast<sf_count_t>(wanted));
    const auto frames = static_cast<std::size_t>(std::max(result, sf_count_t{0}));
    frames_left_ = frames == wanted ? frames_left_ - frames : 0;
    std::ranges::fill(samples.subspan(frames * channels_), 0.0F);
}

std::optional<Decoder> try_to_open(const fs::path& path, std::size_t channels) {
    try {
        return Decoder(path, channels);
    } catch (const Error&) {
        return std::nullopt;
    }
}

}  // namespace parlor::audio
