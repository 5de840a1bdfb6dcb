#include "core/spelling.hpp"

#include <glib.h>

#include <algorithm>
#include <iterator>

namespace parlor {
namespace {

constexpr std::size_t most_characters_quoted = 60;
constexpr std::size_t longest_character_bytes = 4;

/// Copies and frees a string that GLib allocated.
std::string from_glib(char* text) {
    g_autofree const char* owned = text;
    return owned;
}

/// GLib's functions need valid UTF-8, which a flag or a file's name need not be.
std::string valid_utf8(std::string_view text) {
    return text.empty() ? "" : from_glib(g_utf8_make_valid(&text.front(), std::ssize(text)));
}

/// The length in bytes of the space that the text starts with, or 0 if it starts with none.
std::size_t leading_space_bytes(std::string_view text) {
    if (text.empty()) return 0;
    const gunichar first = g_utf8_get_char_validated(&text.front(), std::ssize(text));
    return g_unichar_isspace(first) != 0 ? g_unichar_to_utf8(first, nullptr) : 0;
}

}  // namespace

std::string_view trimmed(std::string_view text) {
    while (const std::size_t bytes = leading_space_bytes(text)) text.remove_prefix(bytes);
    while (!text.empty()) {
        const char* end = &text.back() + 1;
        const char* last = g_utf8_find_prev_char(&text.front(), end);
        if (last == nullptr || last + leading_space_bytes({last, end}) != end) break;
        text.remove_suffix(end - last);
    }
    return text;
}

std::string folded(std::string_view name) {
    return from_glib(g_utf8_casefold(valid_utf8(trimmed(name)).c_str(), -1));
}

std::string name_key(std::string_view name) {
    const std::string letters = folded(name);
    std::string key;
    for (const char* at = letters.c_str(); *at != '\0'; at = g_utf8_next_char(at)) {
        const char* next = g_utf8_next_char(at);
        if (*at != '-' && *at != '_' && g_unichar_isspace(g_utf8_get_char(at)) == 0) key.append(at, next);
    }
    return key;
}

std::string loose_key(std::string_view name) {
    // The marks of other blocks, such as the vowels of Indian scripts, are letters in their own right.
    constexpr gunichar first_accent = 0x300;
    constexpr gunichar last_accent = 0x36F;
    constexpr std::u32string_view apostrophes = U"'`‘’ʼ";
    const std::string letters =
        name_key(from_glib(g_utf8_normalize(folded(name).c_str(), -1, G_NORMALIZE_NFKD)));
    std::string key;
    for (const char* at = letters.c_str(); *at != '\0'; at = g_utf8_next_char(at)) {
        const gunichar code = g_utf8_get_char(at);
        if ((code >= first_accent && code <= last_accent) ||
            apostrophes.find(code) != std::u32string_view::npos)
            continue;
        const char* next = g_utf8_next_char(at);
        const std::string letter(at, next);
        // Letters such as ø and ł have an accent that Unicode does not take apart.
        const bool is_latin = g_unichar_get_script(code) == G_UNICODE_SCRIPT_LATIN;
        const std::string plain = is_latin ? from_glib(g_str_to_ascii(letter.c_str(), "C")) : letter;
        // GLib spells ø as "oe", where it spells every other such letter without its stroke.
        key += letter == "ø" ? "o" : plain == "?" ? letter : plain;
    }
    return key;
}

bool same_name(std::string_view one, std::string_view other) {
    return name_key(one) == name_key(other);
}

std::string truncated(std::string_view text, std::size_t most_characters) {
    std::string start = valid_utf8(text.substr(0, (most_characters + 1) * longest_character_bytes));
    const auto most = static_cast<glong>(most_characters);
    if (g_utf8_strlen(start.c_str(), -1) <= most) return start;
    return from_glib(g_utf8_substring(start.c_str(), 0, most)) + "…";
}

Message in_quotes(std::string_view text) {
    return msg_in("quotation", "\"{text}\"", {{"text", truncated(text, most_characters_quoted)}});
}

Message listed_names(const std::vector<std::string_view>& names) {
    std::vector<Message> items(names.size());
    std::ranges::transform(names, items.begin(), verbatim);
    return listed(items);
}

}  // namespace parlor
