// The sets of options that a player has saved under names. docs/saved-rules.md describes their file.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "match/session.hpp"

namespace parlor {

inline constexpr std::string_view rule_sets_file_name = "rules.json";
inline constexpr std::size_t longest_rule_set_name_bytes = 100;

struct RuleSet {
    std::string name;
    std::string preset;    ///< The id of the built-in preset that it started from.
    OptionValues options;  ///< All of them, resolved.
    Message problem;       ///< Why it cannot be used; empty if it can.
};

/// One game's sets, in the order of the file.
struct RuleSets {
    std::vector<RuleSet> sets;
    /// What is wrong with the file apart from these sets, as clauses that name it.
    std::vector<Message> faults;

    /// Null if none has this name, however it is spelt (see `loose_key`).
    const RuleSet* find(std::string_view name) const;
};

/// Each call reads the file afresh, and each change keeps all else that it holds by then.
class RuleSetFile {
public:
    RuleSetFile(Games games, std::filesystem::path path) : games_(games), path_(std::move(path)) {}

    /// It never throws, and never changes the file.
    RuleSets read(const GameKind& kind) const;
    /// Adds the setup's options, or puts them in the place of the set of that name. A file that is not JSON
    /// is renamed first, and its new path returned. Throws an Error if the set is not saved.
    std::optional<std::filesystem::path> save(const GameKind& kind, std::string_view name,
                                              const Setup& setup) const;
    /// Throws an Error if the set may still be there.
    void remove(const GameKind& kind, std::string_view name) const;

private:
    Games games_;
    std::filesystem::path path_;
};

/// Why a set cannot have this name, as a clause; empty if it can.
Message rule_set_name_fault(const GameKind& kind, std::string_view name);

/// The built-in preset of this name, or else the player's own set, under the id of the preset that it started
/// from. Throws an Error if there is neither, or if the set cannot be used.
Preset choose_rules(Games games, const GameKind& kind, std::string_view name);

}  // namespace parlor
