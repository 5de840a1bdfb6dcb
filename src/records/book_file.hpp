// The file of the records. docs/records.md describes it.
#pragma once

#include <filesystem>
#include <functional>

#include "records/book.hpp"

namespace parlor::records {

inline constexpr const char* records_file = "records.json";
/// It holds the same, and stands in when the first is damaged or missing.
inline constexpr const char* spare_records_file = "records.spare.json";

struct StoredBook {
    Book book;
    std::vector<Message> warnings;
    bool from_newer_version = false;  ///< Such a file is never written.
};

/// Reads the library's records afresh into `stored`, lets `change` edit them and writes any difference, while
/// no other window can. Throws an Error if it cannot read or write them; `stored` keeps what it has by then.
void update_book(const std::filesystem::path& library, StoredBook& stored,
                 const std::function<void(Book&)>& change);

}  // namespace parlor::records
