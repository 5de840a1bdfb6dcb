// The page's files, in memory, so that no request ever reaches the disk.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <unordered_map>

namespace parlor::net {

struct PageFile {
    std::string contents;
    std::string type;
    std::string tag;  ///< Its ETag, in quotation marks.
};

class PageFiles {
public:
    /// A folder that is not there has no files.
    explicit PageFiles(const std::filesystem::path& folder);

    /// By a request's path, without its query. Null if there is none.
    const PageFile* find(std::string_view path) const;

private:
    std::unordered_map<std::string, PageFile> files_;
};

/// The Content-Security-Policy for a page that was asked for under the name `host`.
std::string policy_for(std::string_view host);

}  // namespace parlor::net
