#include "audio/cue_bank.hpp"

#include "audio/decoder.hpp"
#include "audio/format.hpp"
#include "core/spelling.hpp"
#include "parlor/core/error.hpp"

namespace parlor::audio {
namespace {

/// The pitch varies by a fifth of a semitone. With more, the tuned cues would clash with the music.
constexpr float pitch_spread = 0.012F;

std::string cue_name(const std::filesystem::path& file) {
    const std::string stem = file.stem().string();
    const std::size_t mark = stem.find_last_not_of("0123456789");
    return mark != std::string::npos && stem[mark] == '_' ? stem.substr(0, mark) : stem;
}

}  // namespace

CueBank::CueBank(const std::filesystem::path& folder) {
    for (const std::filesystem::path& file : sound_files(folder)) {
        const Decoder opens(file, mono);
        cues_[cue_name(file)].variants.push_back(file);
    }
}

CueVariant CueBank::next_variant(std::string_view name) {
    const auto found = cues_.find(name);
    if (found == cues_.end())
        throw Error("unknown_cue", msg("there is no sound called {name}", {{"name", in_quotes(name)}}));

    Cue& cue = found->second;
    const std::size_t count = cue.variants.size();
    if (count > 1) cue.last = (cue.last + 1 + random_() % (count - 1)) % count;
    std::uniform_real_distribution<float> pitch(1 - pitch_spread, 1 + pitch_spread);
    return {.file = cue.variants[cue.last], .pitch = pitch(random_)};
}

}  // namespace parlor::audio
