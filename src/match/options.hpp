// A game's options, described as data. The setup screen, `--set` and saved games all work from this.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/json.hpp"
#include "parlor/core/message.hpp"

namespace parlor {

inline constexpr std::size_t longest_id_bytes = 255;

/// A number, a toggle as 0 or 1, or the id of something such as a map.
using OptionValue = std::variant<int, std::string>;

enum class OptionUnit : std::uint8_t { none, dollars, minutes };

struct OptionSpec {
    std::string_view name;
    Phrase label;
    Phrase help;
    int lowest = 0;
    int highest = 1;
    int step = 1;  ///< The setup screen steps by this, but any value in range is allowed.
    OptionUnit unit = OptionUnit::none;
    Phrase zero;  ///< The setup screen shows this instead of 0.
    /// Its value in a preset or a stored file that does not name it. An option that is added to a released
    /// game needs one, and it must play as that game did.
    std::optional<OptionValue> unless_named;
    Phrase group;  ///< The heading that the setup screen lists it under.

    bool is_id() const { return unless_named && std::holds_alternative<std::string>(*unless_named); }
    bool is_toggle() const { return !is_id() && lowest == 0 && highest == 1; }
};

using OptionValues = std::map<std::string, OptionValue, std::less<>>;

// The option must be there, and of this kind.
int number_option(const OptionValues& values, std::string_view name);
bool toggle_option(const OptionValues& values, std::string_view name);
const std::string& id_option(const OptionValues& values, std::string_view name);

struct Preset {
    std::string name;
    Message label;
    Message help;
    OptionValues options;
};

/// One game's options and presets. Every fault is an Error that names the option or preset.
class OptionBook {
public:
    OptionBook(std::vector<OptionSpec> specs, const std::filesystem::path& presets_file);

    const std::vector<OptionSpec>& specs() const { return specs_; }
    const OptionSpec& spec(std::string_view name) const;
    /// The first is the default.
    const std::vector<Preset>& presets() const { return presets_; }
    const Preset& preset(std::string_view name) const;

    /// Changes the values that this JSON object names.
    void overlay(OptionValues& values, const Field& changes) const;
    /// Changes one value, given as OPTION=VALUE.
    void assign(OptionValues& values, std::string_view assignment) const;
    /// Reads an object that must name every option that has no `unless_named`.
    OptionValues read_all(const Field& object) const;
    Json to_json(const OptionValues& values) const;

private:
    std::vector<OptionSpec> specs_;
    std::vector<Preset> presets_;
};

}  // namespace parlor
