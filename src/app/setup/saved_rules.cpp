#include "app/setup/saved_rules.hpp"

#include <fmt/core.h>

#include <utility>

#include "app/setup/option_rows.hpp"
#include "core/spelling.hpp"

namespace parlor::app {
namespace {

using ui::Font;
using ui::Rect;
using ui::Tone;

constexpr float rule_set_height = 64;

}  // namespace

SavedRules::SavedRules(ui::Kit& kit, const GameKind& kind, Setup& setup, std::optional<RuleSetFile> file)
    : kit_(kit), kind_(kind), setup_(setup), file_(std::move(file)) {
    if (file_) sets_ = file_->read(kind_);
}

const RuleSet* SavedRules::in_use() const {
    const RuleSet* found = nullptr;
    for (const RuleSet& set : sets_.sets) {
        const bool alike =
            set.problem.empty() && set.preset == setup_.preset && set.options == setup_.options;
        if (alike && (found == nullptr || set.name == last_used_)) found = &set;
    }
    return found;
}

void SavedRules::run_button(Rect rect) {
    const Message label = sets_.sets.empty()
                              ? msg("Save these rules…")
                              : msg("Saved rules ({sets})…", {{"sets", std::ssize(sets_.sets)}});
    if (!ui::button(kit_, "rules.open", rect,
                    ui::with_icon(sets_.faults.empty() ? ui::icon::star : ui::icon::warning, label),
                    {.refusal = file_ ? Message{} : msg("There is no folder for saved rules."),
                     .tip = msg("Keep these options under a name, or choose a set that you have kept.")}))
        return;
    // Another window may have changed them.
    sets_ = file_->read(kind_);
    open_ = true;
    typed_name_.clear();
    outcome_ = {};
}

void SavedRules::run_dialog() {
    if (!open_) return;
    Rect inside = ui::dialog(kit_, msg("Saved rules"), 700, 524);
    const Rect close =
        Rect::around(inside.cut_bottom(ui::button_height, ui::gap).centre(), 200, ui::button_height);
    run_naming(inside.cut_top(ui::button_height, ui::padding));
    if (const Message text = news(); !text.empty()) {
        const float height = std::min(ui::paragraph_height(kit_, text, inside.width, Font::caption), 90.0F);
        ui::paragraph(kit_, inside.cut_top(height, ui::gap), text, {Font::caption, ui::color::loss});
    }
    run_list(inside);
    if (ui::button(kit_, "rules.close", close, msg("Close")) || ui::take_key(kit_, ui::Key::escape))
        open_ = false;
    if (unconfirmed_) run_question();
}

Message SavedRules::news() const {
    if (!outcome_.empty() || sets_.faults.empty()) return outcome_;
    return msg_n("The file of saved rules has a fault: {cause}.",
                 "The file of saved rules has {count} faults. The first is in {cause}.",
                 std::ssize(sets_.faults), {{"cause", sets_.faults.front()}});
}

void SavedRules::run_naming(Rect row) {
    const Rect button = row.cut_right(120, ui::gap);
    ui::text_in_one_or_two_lines(kit_, row.cut_left(160, ui::gap), msg("Save these rules as"), {Font::body});
    const bool entered = ui::edit_ended(kit_) == true;
    if (sets_.sets.empty()) ui::edit_at_once(kit_, "rules.name");
    ui::text_field(kit_, "rules.name", row, typed_name_, longest_rule_set_name_bytes);
    const Message fault = rule_set_name_fault(kind_, typed_name_);
    const Message refusal = trimmed(typed_name_).empty() ? msg("It needs a name.")
                            : fault.empty()              ? Message{}
                                            : msg("Choose another name: {cause}.", {{"cause", fault}});
    if (entered) outcome_ = trimmed(typed_name_).empty() ? Message{} : refusal;
    if (!ui::button(kit_, "rules.save", button, msg("Save"), {Tone::primary, refusal}) &&
        !(entered && refusal.empty()))
        return;
    sets_ = file_->read(kind_);
    if (sets_.find(typed_name_) != nullptr) {
        unconfirmed_ = {Change::replace, typed_name_};
    } else {
        save(typed_name_);
    }
}

void SavedRules::run_list(Rect area) {
    if (sets_.sets.empty()) {
        ui::text(kit_, area, msg("The rules that you save are listed here, to choose again."),
                 {Font::body, ui::color::muted, ui::Align::centre});
    }
    const float height = static_cast<float>(sets_.sets.size()) * (rule_set_height + 6) - 6;
    ui::scroll(kit_, "rules.list", area, height, false, [&](Rect list) {
        for (int place = 0; place < std::ssize(sets_.sets); ++place) {
            const Rect row = list.cut_top(rule_set_height, 6);
            if (row.bottom() > area.y && row.y < area.bottom()) run_row(row, sets_.sets[place], place);
        }
    });
}

void SavedRules::run_row(Rect row, const RuleSet& set, int place) {
    const auto id = [&](const char* verb) { return fmt::format("rules.{}.{}", place, verb); };
    ui::fill(kit_, row, ui::color::well, 10);
    if (&set == in_use()) ui::outline(kit_, row.inset(1), ui::color::accent, 10);
    row = row.inset(ui::padding, 0);
    Rect buttons = row.cut_right(248, ui::padding).inset(0, 12);
    const Message description = description_of(set);
    row = row.inset(0, 8);
    ui::explain(kit_, row, description);
    ui::text(
        kit_, row.cut_top(26),
        ui::fitted(kit_, verbatim(truncated(set.name, longest_rule_set_name_bytes)), row.width, Font::strong),
        {Font::strong});
    ui::text(kit_, row, ui::fitted(kit_, description, row.width, Font::caption),
             {Font::caption, set.problem.empty() ? ui::color::muted : ui::color::loss});

    if (ui::button(kit_, id("use"), buttons.cut_left(96, ui::gap), msg_in("a set of rules", "Use"),
                   {.refusal = set.problem.empty() ? Message{} : description})) {
        setup_.preset = set.preset;
        setup_.options = set.options;
        last_used_ = set.name;
        open_ = false;
    }
    if (ui::button(kit_, id("replace"), buttons.cut_left(96, ui::gap), msg("Replace"),
                   {.tip = msg("Save the rules on the setup screen under this name.")}))
        unconfirmed_ = {Change::replace, set.name};
    if (ui::button(kit_, id("delete"), buttons, ui::icon::trash, {.tip = msg("Delete")}))
        unconfirmed_ = {Change::remove, set.name};
}

Message SavedRules::description_of(const RuleSet& set) const {
    if (!set.problem.empty()) return msg("These rules cannot be used: {cause}.", {{"cause", set.problem}});
    const Preset& preset = kind_.options.preset(set.preset);
    std::vector<const OptionSpec*> changes;
    for (const OptionSpec& spec : kind_.options.specs()) {
        if (set.options.find(spec.name)->second != preset.options.find(spec.name)->second)
            changes.push_back(&spec);
    }
    if (changes.empty()) return preset.label;
    return msg("{preset}, with {options}",
               {{"preset", preset.label}, {"options", options_text(changes, set.options)}});
}

void SavedRules::run_question() {
    const auto [change, name] = *unconfirmed_;
    const RuleSet* set = sets_.find(name);
    const Arguments named{{"name", in_quotes(set != nullptr ? set->name : name)}};
    const std::optional<bool> answer =
        change == Change::replace
            ? ui::confirm(kit_, {msg("Replace these rules?"),
                                 msg("{name} will hold the rules on the setup screen instead.", named),
                                 msg("Replace")})
            : ui::confirm(kit_,
                          {msg("Delete these rules?"),
                           msg("{name} will be gone for good. Your saved games keep their rules.", named),
                           msg("Delete")});
    if (answer) unconfirmed_.reset();
    if (answer == true) change == Change::replace ? save(name) : remove(name);
}

void SavedRules::save(const std::string& name) {
    outcome_ = {};
    try {
        if (const std::optional<std::filesystem::path> aside = file_->save(kind_, name, setup_)) {
            outcome_ =
                msg("The rules are saved in a new file. The one that could not be read is kept as {file}.",
                    {{"file", aside->string()}});
        }
        last_used_ = trimmed(name);
        typed_name_.clear();
        open_ = !outcome_.empty();
    } catch (const Error& error) {
        outcome_ = msg("The rules were not saved: {cause}.", {{"cause", error.message()}});
    }
    sets_ = file_->read(kind_);
}

void SavedRules::remove(const std::string& name) {
    outcome_ = {};
    try {
        file_->remove(kind_, name);
    } catch (const Error& error) {
        outcome_ = msg("The rules were not deleted: {cause}.", {{"cause", error.message()}});
    }
    sets_ = file_->read(kind_);
}

}  // namespace parlor::app
