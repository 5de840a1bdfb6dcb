// What data files, saved games and the protocol call each value, in the order of its enum.
#pragma once

#include "core/names.hpp"

namespace parlor::monopoly {

inline constexpr Names<10> square_kind_names{"go",     "street", "railroad", "utility",      "tax",
                                             "chance", "chest",  "jail",     "free_parking", "go_to_jail"};
inline constexpr Names<2> deck_names{"chance", "chest"};
inline constexpr Names<11> effect_names{"advance",    "next_railroad", "next_utility", "back",
                                        "go_to_jail", "jail_free",     "gain",         "pay",
                                        "pay_each",   "collect_each",  "repairs"};
inline constexpr Names<22> verb_names{"roll",     "buy",           "decline",       "pass",
                                      "pay_fine", "use_jail_card", "pay_debt",      "declare_bankruptcy",
                                      "accept",   "reject",        "done",          "resign",
                                      "end_turn", "build",         "sell_building", "sell_all",
                                      "mortgage", "unmortgage",    "bid",           "offer",
                                      "counter",  "move"};
inline constexpr Names<8> prompt_names{"roll", "end_turn", "buy", "bid", "debt", "trade", "lift", "move"};
inline constexpr Names<8> cause_names{"rent",         "tax",    "card", "jail_fine",
                                      "mortgage_fee", "salary", "pot",  "estate"};

}  // namespace parlor::monopoly
