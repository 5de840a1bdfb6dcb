#include "online/secrets.hpp"

#include <fmt/core.h>
#include <glib.h>

#include <memory>

#include "core/spelling.hpp"
#include "core/system.hpp"
#include "parlor/core/error.hpp"

namespace parlor::online {
namespace {

constexpr std::size_t longest_typed_code = 200;

}  // namespace

std::string fresh_code(std::string_view prefix) {
    std::string code(prefix);
    while (code.size() < code_length) code += code_letters[unguessable_number() % code_letters.size()];
    return code;
}

std::string read_code(std::string_view typed) {
    // Phones turn a hyphen into a dash, and end a word with a full stop.
    const std::unique_ptr<char, decltype(&g_free)> ascii(
        g_str_to_ascii(truncated(typed, longest_typed_code).c_str(), "C"), g_free);
    std::string code;
    for (const char letter : std::string_view(ascii.get())) {
        if (g_ascii_isalnum(letter)) code += g_ascii_toupper(letter);
    }
    if (code.size() != code_length || code.find_first_not_of(code_letters) != std::string::npos) {
        throw Error("no_table",
                    msg("{typed} is not a table's code, which has eight consonants, such as BKTR-MXSD.",
                        {{"typed", in_quotes(trimmed(typed))}}));
    }
    return code;
}

std::string spoken_code(std::string_view code) {
    return fmt::format("{}-{}", code.substr(0, code.size() / 2), code.substr(code.size() / 2));
}

std::string fresh_token() {
    return fmt::format("{:016x}{:016x}", unguessable_number(), unguessable_number());
}

bool is_token(std::string_view text) {
    constexpr std::size_t token_digits = 32;
    return text.size() == token_digits &&
           text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

std::string digest_of(std::string_view token) {
    const std::unique_ptr<char, decltype(&g_free)> digest(
        g_compute_checksum_for_string(G_CHECKSUM_SHA256, std::string(token).c_str(), std::ssize(token)),
        g_free);
    return digest.get();
}

}  // namespace parlor::online
