#include "text/language.hpp"

#include <boost/locale/gnu_gettext.hpp>

#include "core/files.hpp"

namespace parlor {
namespace {

using Messages = boost::locale::message_format<char>;

Messages* read_catalog(const std::filesystem::path& folder, const std::string& code) {
    boost::locale::gnu_gettext::messages_info where;
    where.language = code;
    where.encoding = "UTF-8";
    where.domains.emplace_back("parlor");
    where.paths.push_back(folder.string());
    return boost::locale::gnu_gettext::create_messages_facet<char>(where);
}

}  // namespace

Language::Language(const std::filesystem::path& folder, const std::string& code)
    : code_(code), locale_(std::locale::classic(), read_catalog(folder, code)) {}

std::string_view Language::find(const MessageKey& key) const {
    if (!std::has_facet<Messages>(locale_)) return {};
    const auto& messages = std::use_facet<Messages>(locale_);
    // A MessageKey's texts are null-terminated.
    // NOLINTBEGIN(bugprone-suspicious-stringview-data-usage)
    const char* context = key.context.empty() ? nullptr : key.context.data();
    const char* found = key.plural.empty()
                            ? messages.get(0, context, key.singular.data())
                            : messages.get(0, context, key.singular.data(), static_cast<int>(key.count));
    // NOLINTEND(bugprone-suspicious-stringview-data-usage)
    return found == nullptr ? std::string_view{} : found;
}

Language english_in_familiar_terms() {
    return {resource_path("locale"), "en@familiar"};
}

}  // namespace parlor
