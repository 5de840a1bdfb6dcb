// A game's options, as rows of the setup screen and as words.
#pragma once

#include "match/session.hpp"
#include "ui/kit.hpp"

namespace parlor::app {

/// The options that the rules panel lists. The choice of board has a panel of its own.
std::vector<const OptionSpec*> listed_options(const GameKind& kind);
/// Those of them whose values differ.
std::vector<const OptionSpec*> changed_options(const GameKind& kind, const OptionValues& one,
                                               const OptionValues& other);

/// With its unit: "$1,500", "45 min" or "On".
Message value_text(const OptionSpec& spec, int value);
/// "Auctions (On) and Starting cash ($900)".
Message options_text(const std::vector<const OptionSpec*>& specs, const OptionValues& values);

/// A switch or a stepper, with the id option.NAME. `tip` shows under the pointer.
void run_option(ui::Kit& kit, ui::Rect row, const OptionSpec& spec, OptionValues& values, const Message& tip);
/// All that are listed, under the headings of their groups, with a mark on each that differs from `usual`.
void run_option_list(ui::Kit& kit, ui::Rect area, const GameKind& kind, OptionValues& values,
                     const OptionValues& usual);

}  // namespace parlor::app
