#pragma once

#include <map>
#include <string>

#include "parlor/core/message.hpp"

namespace parlor::ui {

/// What has been typed in a number field, until it is accepted or given up.
struct NumberEdit {
    std::string text;
    int before = 0;  ///< The value when the typing began.
    int value = 0;   ///< The value as the field last left it.
    Message refusal;
    int last_frame = 0;
};

/// The keys are the fields' ids.
using NumberEdits = std::map<std::string, NumberEdit, std::less<>>;

}  // namespace parlor::ui
