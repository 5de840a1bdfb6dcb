// The game's sound: short cues placed across the table, and music behind them. Use it from one thread.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <string_view>
#include <vector>

namespace parlor::audio {

/// `loopback` mixes to memory, through Mixer::mix, and needs no sound card.
enum class Output : std::uint8_t { device, loopback, none };

struct Placement {
    float gain = 1;  ///< From 0 to 1.
    float pan = 0;   ///< From -1 (left) to 1 (right).
};

/// Each from 0 to 1.
struct Volumes {
    float cues = 0.8F;
    float music = 0.5F;
};

class Device;

class Mixer {
public:
    using Clock = std::chrono::steady_clock;
    /// An opener returns null if no device is available at the moment.
    using DeviceOpener = std::function<std::unique_ptr<Device>()>;

    /// The least time from one try at opening a device to the next.
    static constexpr std::chrono::seconds retry_interval{2};

    /// `assets` holds sounds/NAME_N.ogg (mono), and music/*.ogg and ambience/shore.ogg (stereo), all at
    /// 44,100 Hz. Whatever the output, a missing or empty folder or an unreadable file is a parlor::Error
    /// that names the path.
    Mixer(Output output, const std::filesystem::path& assets);
    Mixer(DeviceOpener open_device, const std::filesystem::path& assets);
    ~Mixer();

    /// False for Output::none and while there is no sound device. Calls are then silent.
    bool audible() const;
    bool has_cue(std::string_view name) const;

    /// Plays a variant other than the last. An unknown cue is a parlor::Error, even when not audible.
    void play(std::string_view cue, Placement placement = {});
    /// Streams the pieces in turn for ever, with crossfades, over the ambience. A second call changes
    /// nothing.
    void start_music();
    void set_volumes(Volumes volumes);

    /// Call once a frame. The music survives two seconds without it, and resumes after a longer stall.
    /// While there is no device it tries to open one, on which the music goes on from where it was.
    void update(Clock::time_point now = Clock::now());
    /// Interleaved stereo at 44,100 Hz, calling update() as needed. Empty unless the output is loopback.
    std::vector<float> mix(double seconds);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace parlor::audio
