#pragma once

#include <initializer_list>
#include <vector>

#include "match/options.hpp"

namespace parlor {

struct OptionGroup {
    Phrase heading;
    std::vector<OptionSpec> specs;
};

/// The specs in this order, each with its group's heading.
inline std::vector<OptionSpec> in_groups(std::initializer_list<OptionGroup> groups) {
    std::vector<OptionSpec> all;
    for (const OptionGroup& group : groups) {
        for (const OptionSpec& spec : group.specs) all.emplace_back(spec).group = group.heading;
    }
    return all;
}

}  // namespace parlor
