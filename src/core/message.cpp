#include "parlor/core/message.hpp"

#include <fmt/args.h>
#include <fmt/format.h>
#include <glib.h>

#include <algorithm>
#include <array>
#include <utility>

namespace parlor {
namespace {

constexpr std::array right_to_left_scripts{G_UNICODE_SCRIPT_ARABIC, G_UNICODE_SCRIPT_HEBREW,
                                           G_UNICODE_SCRIPT_SYRIAC, G_UNICODE_SCRIPT_THAANA,
                                           G_UNICODE_SCRIPT_NKO,    G_UNICODE_SCRIPT_ADLAM};

/// A catalog with no translations, which leaves the English of the source.
class NoCatalog final : public Catalog {
public:
    std::string_view find(const MessageKey& /*key*/) const override { return {}; }
};

/// Fences off text that runs from right to left, which would otherwise change places with its neighbours.
std::string isolated(std::string text) {
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (static_cast<unsigned char>(text[at]) < 0xC0) continue;
        const GUnicodeScript script =
            g_unichar_get_script(g_utf8_get_char_validated(&text[at], std::ssize(text) - at));
        if (std::ranges::count(right_to_left_scripts, script) > 0) return "\u2068" + text + "\u2069";
    }
    return text;
}

/// All but the last item, with the separator of a list between them.
Message all_but_last(const std::vector<Message>& items) {
    Message list = items.front();
    for (std::size_t at = 1; at + 1 < items.size(); ++at)
        list = msg_in("list", "{list}, {next}", {{"list", std::move(list)}, {"next", items[at]}});
    return list;
}

Message digit_groups(std::uint64_t value) {
    if (value < 1000) return verbatim(std::to_string(value));
    return msg_in("digit groups", "{thousands},{rest}",
                  {{"thousands", digit_groups(value / 1000)}, {"rest", fmt::format("{:03}", value % 1000)}});
}

std::uint64_t magnitude(std::int64_t value) {
    return value < 0 ? 0 - static_cast<std::uint64_t>(value) : static_cast<std::uint64_t>(value);
}

}  // namespace

// These are out of line because nearly every file makes messages, and would otherwise compile them again.
Message::Message() = default;
Message::Message(Phrase english) : key_{.singular = english} {}
Message::Message(MessageKey key, Arguments arguments) : key_(key), arguments_(std::move(arguments)) {}
Message::Message(const Message& other) = default;
Message::Message(Message&& other) noexcept = default;
Message& Message::operator=(const Message& other) = default;
Message& Message::operator=(Message&& other) noexcept = default;
Message::~Message() = default;
bool Message::operator==(const Message& other) const = default;

std::string Message::in(const Catalog& catalog) const {
    if (key_.singular.empty()) {
        const std::string_view found = translates_text_ ? catalog.find({.singular = text_}) : "";
        return found.empty() ? text_ : std::string(found);
    }
    std::string_view pattern = catalog.find(key_);
    if (pattern.empty()) pattern = key_.count == 1 ? key_.singular : key_.plural;
    if (arguments_.empty()) return std::string(pattern);

    fmt::dynamic_format_arg_store<fmt::format_context> values;
    for (const Argument& argument : arguments_) {
        std::string value = argument.value.in(catalog);
        if (argument.value.key_.singular.empty()) value = isolated(std::move(value));
        values.push_back(fmt::arg(std::string(argument.name).c_str(), value));
    }
    return fmt::vformat(pattern, values);
}

std::string Message::english() const {
    return in(NoCatalog{});
}

Argument::Argument(Literal placeholder, Message message)
    : name(placeholder.text), value(std::move(message)) {}
Argument::Argument(Literal placeholder, Phrase english) : name(placeholder.text), value(english) {}
Argument::Argument(Literal placeholder, const std::string& text)
    : name(placeholder.text), value(verbatim(text)) {}
Argument::Argument(Literal placeholder, std::int64_t whole_number)
    : name(placeholder.text), value(number(whole_number)) {}

Message msg(Literal english, Arguments arguments) {
    return {{.singular = english.text}, std::move(arguments)};
}

Message msg_in(Literal context, Literal english, Arguments arguments) {
    return {{.context = context.text, .singular = english.text}, std::move(arguments)};
}

Message msg_n(Literal singular, Literal plural, std::int64_t count, Arguments arguments) {
    arguments.emplace_back(Literal("count"), count);
    return {{.singular = singular.text, .plural = plural.text, .count = count}, std::move(arguments)};
}

Message verbatim(std::string_view text) {
    Message message;
    message.text_ = text;
    return message;
}

Message from_data(std::string_view text) {
    Message message = verbatim(text);
    message.translates_text_ = !text.empty();
    return message;
}

Message number(std::int64_t value) {
    Message digits = digit_groups(magnitude(value));
    return value < 0 ? msg_in("negative number", "-{digits}", {{"digits", std::move(digits)}}) : digits;
}

Message dollars(std::int64_t amount) {
    Arguments digits{{"digits", digit_groups(magnitude(amount))}};
    return amount < 0 ? msg_in("money", "-${digits}", std::move(digits))
                      : msg_in("money", "${digits}", std::move(digits));
}

Message listed(const std::vector<Message>& items) {
    if (items.size() < 2) return items.empty() ? Message{} : items.front();
    return msg_in("list", "{list} and {last}", {{"list", all_but_last(items)}, {"last", items.back()}});
}

Message alternatives(const std::vector<Message>& items) {
    if (items.size() < 2) return items.empty() ? Message{} : items.front();
    return msg_in("list", "{list} or {last}", {{"list", all_but_last(items)}, {"last", items.back()}});
}

Message sentences(const std::vector<Message>& items) {
    Message text;
    for (const Message& item : items) {
        if (item.empty()) continue;
        text = text.empty()
                   ? item
                   : msg_in("two sentences", "{first} {second}", {{"first", text}, {"second", item}});
    }
    return text;
}

}  // namespace parlor
