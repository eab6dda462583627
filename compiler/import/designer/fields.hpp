// A pex or plist file as one flat set of values, under the plist's names.
#pragma once

#include "compiler/import/formats.hpp"

namespace mote::compiler::designer {

struct Field {
    lang::Text name;  // as the file has it
    lang::Text value;
    bool was_read = false;
};

// Keys match in any letter case.
class Fields {
public:
    Fields(const lang::Markup& root, lang::Diagnostics& diagnostics);

    Format format() const { return format_; }
    lang::Span root() const { return root_; }

    // Null if it is missing or empty.
    const Field* find(std::string_view key);
    // Nothing if it is missing or empty, or once its text has been reported.
    std::optional<double> number(std::string_view key);
    // For a number that changes nothing, so that bad text there is only a warning.
    double idle_number(std::string_view key);

    // At the key's value, or at the root if there is none.
    void report(lang::Code code, std::string_view key, std::string message, std::string fix = {});
    void warn_of_unread(std::string_view player);
    bool has_errors() const { return has_errors_; }
    lang::Diagnostics& diagnostics() const { return diagnostics_; }

private:
    void add_pex_element(const lang::Markup& element);
    void add_plist_entries(const lang::Markup& dict);
    void add(std::string_view key, lang::Text name, const lang::Text& value);
    void report_at(lang::Code code, lang::Span place, std::string message, std::string fix = {});

    Format format_;
    lang::Span root_;
    lang::Diagnostics& diagnostics_;
    std::map<std::string, Field> fields_;
    bool has_errors_ = false;
};

}  // namespace mote::compiler::designer
