#include "audio/fixtures.hpp"

#include <sndfile.h>

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>
#include <stdexcept>
#include <vector>

#include "audio/format.hpp"

using parlor::audio::sample_rate;
using parlor::audio::stereo;

namespace {

constexpr double full_turn = 2 * std::numbers::pi;

std::size_t samples_in(double seconds) {
    return stereo * static_cast<std::size_t>(std::lround(seconds * sample_rate));
}

}  // namespace

void write_tone(const std::filesystem::path& file, Tone tone) {
    std::filesystem::create_directories(file.parent_path());
    SF_INFO info{
        .samplerate = tone.rate, .channels = tone.channels, .format = SF_FORMAT_OGG | SF_FORMAT_VORBIS};
    SNDFILE* output = sf_open(file.string().c_str(), SFM_WRITE, &info);
    if (!output) throw std::runtime_error(sf_strerror(nullptr));

    std::vector<float> samples;
    for (int frame = 0; frame < tone.seconds * tone.rate; ++frame) {
        const auto value = static_cast<float>(std::sin(full_turn * tone.hertz * frame / tone.rate));
        samples.insert(samples.end(), tone.channels, tone_amplitude * value);
    }
    sf_write_float(output, samples.data(), std::ssize(samples));
    sf_close(output);
}

ToneAssets::ToneAssets() {
    write_tone(*this / "sounds/beep_1.ogg", {.hertz = beep_hertz, .channels = 1});
    write_tone(*this / "music/a.ogg", {.hertz = first_piece_hertz});
    write_tone(*this / "music/b.ogg", {.hertz = second_piece_hertz});
    write_tone(*this / "ambience/shore.ogg", {.hertz = 0});
}

Samples excerpt(Samples samples, double start, double seconds) {
    return samples.subspan(samples_in(start), samples_in(seconds));
}

float peak(Samples samples) {
    if (samples.empty()) throw std::runtime_error("nothing was mixed");
    float highest = 0;
    for (const float sample : samples) highest = std::max(highest, std::fabs(sample));
    return highest;
}

double channel_rms(Samples samples, std::size_t channel) {
    double energy = 0;
    for (std::size_t at = channel; at < samples.size(); at += stereo) energy += samples[at] * samples[at];
    return std::sqrt(energy * stereo / samples.size());
}

double amplitude_at(Samples samples, double hertz) {
    const std::size_t frames = samples.size() / stereo;
    std::complex<double> sum;
    for (std::size_t frame = 0; frame < frames; ++frame) {
        sum += double{samples[frame * stereo]} * std::polar(1.0, full_turn * hertz * frame / sample_rate);
    }
    return 2 * std::abs(sum) / frames;
}

double quietest_moment(Samples samples) {
    const std::size_t window = samples_in(0.02);
    double quietest = channel_rms(samples, 0);
    for (std::size_t at = 0; at + window <= samples.size(); at += window / 2) {
        quietest = std::min(quietest, channel_rms(samples.subspan(at, window), 0));
    }
    return quietest;
}

double frequency(Samples samples) {
    double rises = 0;
    for (std::size_t at = stereo; at < samples.size(); at += stereo) {
        if (samples[at - stereo] < 0 && samples[at] >= 0) ++rises;
    }
    return rises * sample_rate * stereo / samples.size();
}
