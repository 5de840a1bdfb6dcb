#pragma once

#include <filesystem>
#include <locale>

#include "parlor/core/message.hpp"

namespace parlor {

/// The gettext catalog of one language. It owes nothing to the process's locale, so several can be in use at
/// once, on any thread. Copies share the catalog.
class Language final : public Catalog {
public:
    /// English, which needs no catalog.
    Language() = default;
    /// Reads FOLDER/CODE/LC_MESSAGES/parlor.mo. Whatever that lacks is said in English.
    Language(const std::filesystem::path& folder, const std::string& code);

    /// It is empty for English.
    const std::string& code() const { return code_; }
    std::string_view find(const MessageKey& key) const override;

private:
    std::string code_;
    std::locale locale_ = std::locale::classic();
};

/// It says knight, robber and railroad where Parlor's own terms are Scarecrow, Magpie and ferry.
Language english_in_familiar_terms();

}  // namespace parlor
