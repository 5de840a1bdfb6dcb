// Text for a player, before it is put into any language. Each message is a whole sentence or label with named
// arguments, so that a translation can reorder it. xgettext finds them by the names of the functions below.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace parlor {

/// The English of a message that has no arguments, for tables of constants.
class Phrase : public std::string_view {
public:
    constexpr Phrase() = default;

private:
    constexpr explicit Phrase(const char* english) : std::string_view(english) {}
    friend consteval Phrase phrase(const char* english);
};

consteval Phrase phrase(const char* english) {
    return Phrase(english);
}

/// Accepts only a string literal, so that a player's text can never become a format.
struct Literal {
    consteval Literal(const char* literal) : text(literal) {}
    std::string_view text;
};

/// What identifies a message in a catalog. `plural` is empty for a message that counts nothing.
struct MessageKey {
    std::string_view context;
    std::string_view singular;
    std::string_view plural;
    std::int64_t count = 1;

    bool operator==(const MessageKey&) const = default;
};

/// The translations of one language.
class Catalog {
public:
    virtual ~Catalog() = default;
    /// Empty if there is none. The key's texts are null-terminated.
    virtual std::string_view find(const MessageKey& key) const = 0;
};

struct Argument;
using Arguments = std::vector<Argument>;

class Message {
public:
    Message();
    Message(Phrase english);
    Message(MessageKey key, Arguments arguments);
    Message(const Message& other);
    Message(Message&& other) noexcept;
    Message& operator=(const Message& other);
    Message& operator=(Message&& other) noexcept;
    ~Message();

    bool empty() const { return key_.singular.empty() && text_.empty(); }
    std::string in(const Catalog& catalog) const;
    std::string english() const;
    bool operator==(const Message& other) const;

private:
    friend Message verbatim(std::string_view text);
    friend Message from_data(std::string_view text);

    MessageKey key_;
    Arguments arguments_;
    std::string text_;  ///< It stands in for the key, and is never read as a format.
    bool translates_text_ = false;
};

/// The value of a `{name}` in a message. A string is shown as it stands, and a number is grouped.
struct Argument {
    Argument(Literal placeholder, Message message);
    Argument(Literal placeholder, Phrase english);
    Argument(Literal placeholder, const std::string& text);
    Argument(Literal placeholder, std::int64_t whole_number);
    Argument(Literal placeholder, const char* untranslated) = delete;

    std::string_view name;
    Message value;

    bool operator==(const Argument&) const = default;
};

/// msg("{player} pays {amount}.", {{"player", name}, {"amount", dollars(rent)}})
Message msg(Literal english, Arguments arguments = {});
/// For English that has two meanings, or is too short to translate without a hint.
Message msg_in(Literal context, Literal english, Arguments arguments = {});
/// The form that suits `count`, which is also the argument `{count}`.
Message msg_n(Literal singular, Literal plural, std::int64_t count, Arguments arguments = {});

/// Text that is the same in every language: a player's own words, a path, a symbol.
Message verbatim(std::string_view text);
/// Text from a theme or another data file. The catalogs have that of the files that Parlor ships.
Message from_data(std::string_view text);

/// 1500 is "1,500".
Message number(std::int64_t value);
/// 1500 is "$1,500".
Message dollars(std::int64_t amount);
/// "a, b and c", for names and things, not for clauses.
Message listed(const std::vector<Message>& items);
/// "a, b or c".
Message alternatives(const std::vector<Message>& items);
/// Whole sentences, one after another. Empty ones are left out.
Message sentences(const std::vector<Message>& items);

}  // namespace parlor
