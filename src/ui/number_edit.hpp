#pragma once

#include <map>
#include <string>

namespace parlor::ui {

/// What has been typed in a number field, until it is accepted or given up.
struct NumberEdit {
    std::string text;
    int before = 0;  ///< The value when the typing began.
    int value = 0;   ///< As the field last left it.
    std::string refusal;
    int last_frame = 0;
};

/// By the fields' ids. The Kit keeps them, as the user data of its Dear ImGui context.
using NumberEdits = std::map<std::string, NumberEdit, std::less<>>;

}  // namespace parlor::ui
