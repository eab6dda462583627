// Turns source files, and the built-in library's, into Mote's markup.
#pragma once

#include "compiler/files.hpp"
#include "compiler/import/formats.hpp"
#include "lang/reading/reading.hpp"

#include <mote/compiler.hpp>

namespace mote::compiler {

inline constexpr std::size_t largest_source = std::size_t{8} << 20;

class SourceLoader final : public lang::Loader {
public:
    SourceLoader(lang::Sources& sources, Files& files, lang::Budget& budget,
                 lang::Diagnostics& diagnostics, YAxis y_axis)
        : sources_(sources),
          files_(files),
          budget_(budget),
          diagnostics_(diagnostics),
          y_axis_(y_axis) {}

    const lang::Markup* load(std::string_view path, lang::Span named_at) override;
    const lang::Markup* load_root(const std::filesystem::path& file, std::string_view bytes);

    // What load_root gave, and what it translated that from.
    const lang::Markup* root() const { return root_; }
    Format root_format() const { return root_format_; }

private:
    const lang::Markup* load_builtin(std::string_view name, lang::Span named_at);
    const lang::Markup* parse(const std::string& identity, std::string shown_path,
                              std::string_view bytes, std::optional<lang::Span> named_at);
    std::optional<lang::Markup> translate(lang::Markup root);

    lang::Sources& sources_;
    Files& files_;
    lang::Budget& budget_;
    lang::Diagnostics& diagnostics_;
    YAxis y_axis_;
    std::map<std::string, std::optional<lang::Markup>> loaded_;
    const lang::Markup* root_ = nullptr;
    Format root_format_ = Format::Mote;
};

}  // namespace mote::compiler
