#include "core/document.hpp"

#include <nlohmann/json.hpp>

#include <array>

#include "core/files.hpp"
#include "core/typed_field.hpp"
#include "parlor/core/error.hpp"

namespace parlor {

Json read_document(const std::filesystem::path& path, DocumentFormat format, Message& problem) {
    const std::size_t largest_bytes = static_cast<std::size_t>(format.largest_mebibytes) << 20U;
    if (std::error_code absent; !std::filesystem::exists(path, absent)) return Json::object();
    const std::string text = read_file(path, largest_bytes + 1);
    try {
        if (text.size() > largest_bytes)
            throw Error("file", msg("it is larger than {size} MiB", {{"size", format.largest_mebibytes}}));
        Json fields = with_folded_keys(parse_json(text));
        if (const std::optional<Field> name = Field(fields).find("format"))
            name->choice(std::array{format.name});
        return fields;
    } catch (const Error& fault) {
        problem = set_document_aside(path, fault.message());
    }
    return Json::object();
}

Message set_document_aside(const std::filesystem::path& path, const Message& cause) {
    return msg("{file}: {cause}; the file is kept as {new_name}",
               {{"file", path.string()},
                {"cause", cause},
                {"new_name", set_aside(path, ".bad").filename().string()}});
}

bool is_newer(const Json& document, DocumentFormat format) {
    const auto version = document.find("version");
    return version != document.end() && version->is_number() && *version > format.version;
}

void write_document(const std::filesystem::path& path, DocumentFormat format, Json document) {
    document.update({{"format", format.name}, {"version", format.version}});
    write_file(path, document.dump(2, ' ', false, Json::error_handler_t::replace) + "\n");
}

}  // namespace parlor
