#include "audio/decoder.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "audio/format.hpp"
#include "parlor/core/error.hpp"

namespace parlor::audio {
namespace {

namespace fs = std::filesystem;

/// A file that is cut short or damaged can claim any length.
constexpr sf_count_t most_frames = sf_count_t{sample_rate} * 60 * 60;

[[noreturn]] void fail(const fs::path& path, std::string_view cause) {
    throw Error("file", fmt::format("cannot read {}: {}", path.string(), cause));
}

}  // namespace

std::vector<fs::path> sound_files(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        if (entry->path().extension() == ".ogg") files.push_back(entry->path());
    }
    if (error) fail(folder, error.message());
    if (files.empty()) fail(folder, "it holds no .ogg files");
    std::ranges::sort(files);
    return files;
}

Decoder::Decoder(const fs::path& path, std::size_t channels) : channels_(channels) {
    SF_INFO info{};
    file_.reset(sf_open(path.string().c_str(), SFM_READ, &info));
    if (!file_) fail(path, sf_strerror(nullptr));
    if (static_cast<std::size_t>(info.channels) != channels || info.samplerate != sample_rate) {
        fail(path, fmt::format("it must be {} at {} Hz", channels == mono ? "mono" : "stereo", sample_rate));
    }
    if (info.frames <= 0 || info.frames > most_frames)
        fail(path, "it is empty, cut short or over an hour long");
    frames_left_ = static_cast<std::size_t>(info.frames);
}

void Decoder::read(std::span<float> samples) {
    const std::size_t wanted = std::min(samples.size() / channels_, frames_left_);
    const sf_count_t result = sf_readf_float(file_.get(), samples.data(), static_cast<sf_count_t>(wanted));
    const auto frames = static_cast<std::size_t>(std::max(result, sf_count_t{0}));
    frames_left_ = frames == wanted ? frames_left_ - frames : 0;
    std::ranges::fill(samples.subspan(frames * channels_), 0.0F);
}

}  // namespace parlor::audio
