// A JSON file of the player's, which they may have edited and a newer Parlor may have written.
#pragma once

#include <filesystem>
#include <string_view>

#include "core/json.hpp"

namespace parlor {

struct DocumentFormat {
    std::string_view name;
    int version = 1;
    int largest_mebibytes = 1;
};

/// Its keys are in lower case. A file that is absent gives no fields, and so does one that is not of this
/// format, which is renamed; `problem` then says why. Throws an Error if it cannot be read or renamed.
Json read_document(const std::filesystem::path& path, DocumentFormat format, Message& problem);
/// Renames a file that is damaged, and returns a clause that says so. Throws an Error if it cannot.
Message set_document_aside(const std::filesystem::path& path, const Message& cause);
bool is_newer(const Json& document, DocumentFormat format);
/// Throws an Error if it cannot.
void write_document(const std::filesystem::path& path, DocumentFormat format, Json document);

}  // namespace parlor
