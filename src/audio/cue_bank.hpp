// Which cues there are, and which variant of each comes next. It needs no device.
#pragma once

#include <filesystem>
#include <map>
#include <random>
#include <string>
#include <string_view>
#include <vector>

namespace parlor::audio {

/// The file and pitch for one playing of a cue.
struct CueVariant {
    std::filesystem::path file;
    float pitch = 1;  ///< 1 is the pitch of the file.
};

class CueBank {
public:
    /// NAME_1.ogg, NAME_2.ogg and so on are the variants of the cue NAME. Checks that each file opens.
    explicit CueBank(const std::filesystem::path& folder);

    bool has(std::string_view name) const { return cues_.contains(name); }

    /// Throws parlor::Error for an unknown cue.
    CueVariant next_variant(std::string_view name);

private:
    struct Cue {
        std::vector<std::filesystem::path> variants;
        std::size_t last = 0;
    };

    std::map<std::string, Cue, std::less<>> cues_;
    std::mt19937 random_;  ///< It is unseeded, so that a loopback mix repeats.
};

}  // namespace parlor::audio
